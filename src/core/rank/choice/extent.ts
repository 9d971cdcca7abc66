import { isDiagram, isNavigation } from './cues.ts';
import { announces, levelOf, type Segment, type SegmentedPage, textOf, widthIn } from './segments.ts';

/** In widths, where a Chinese character counts twice. Prose reads on into the next block until it has `enough`. */
export const ROOM = {
  fact: { enough: 120, most: 300 },
  event: { enough: 260, most: 460 },
  topic: { enough: 160, most: 420 },
  prose: { enough: 260, most: 600 },
  long: { enough: 600, most: 1400 },
};

export function range(from: number, to: number): number[] {
  const numbers: number[] = [];
  for (let at = from; at < to; at++) numbers.push(at);
  return numbers;
}

export const typeAt = ({ segments }: SegmentedPage, index: number): string | undefined => segments[index]?.block.type;

const isNoise = ({ block }: Segment, text: string): boolean =>
  block.type === 'code' ? isDiagram(text) : block.type === 'paragraph' && isNavigation(text);

/** The end of the segments from `from` that `belongs` accepts, within one post and a width. */
export function extent(
  page: SegmentedPage,
  from: number,
  most: number,
  belongs: (at: number, used: number) => boolean,
): number {
  const { segments } = page;
  let to = from + 1;
  let used = widthIn(page, segments[from] as Segment);
  for (let next = segments[to]; next && next.block.post === segments[from]?.block.post; next = segments[++to]) {
    if (!belongs(to, used) || isNoise(next, textOf(page, next))) break;
    used += widthIn(page, next) + 1;
    if (used > most && !(next.block.type === 'code' && announces(page, segments[to - 1]) && used < 2 * most)) break;
  }
  // A lead-in or a heading is not left without what it announces.
  while (to > from + 1 && (announces(page, segments[to - 1]) || levelOf(segments[to - 1]))) to--;
  return to;
}
