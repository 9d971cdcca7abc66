import type { ScoredPage } from '../relevance/evidence.ts';

/** A longer shared ending is content, as in two editions of one text. */
const MAX_FOOTER = 300;

function sharedEnding(a: string, b: string): number {
  let length = 0;
  while (length <= MAX_FOOTER && length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length > MAX_FOOTER || 2 * length > Math.min(a.length, b.length) ? 0 : length;
}

/** Where the ending starts that a page shares with another of its publisher, such as a plea for corrections. */
export function footerStart({ folded, publisher }: ScoredPage, pages: ScoredPage[]): number {
  const others = pages.filter((other) => other.publisher === publisher && other.folded !== folded);
  return folded.length - Math.max(0, ...others.map((other) => sharedEnding(folded, other.folded)));
}
