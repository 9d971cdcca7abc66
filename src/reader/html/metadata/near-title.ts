import { hasHan } from '../../../base/text.ts';
import { terms } from '../../../nlp/words.ts';
import { closest, linesOf, type Outline, type TextBlock } from '../outline.ts';

/** A title stands at most this many blocks above its text. */
const REACH = 8;
const TITLE_NAME = /(?:^|[ _-])(?:tit|title|headline|subject|bt)\d?(?: |$)|[a-z]Title/;

const isTitleLike = ({ level, size, text, box, code, row, isBold }: TextBlock): boolean =>
  size >= 10 &&
  size < 160 &&
  !code &&
  !row &&
  !/[。.:：]$/.test(text) &&
  (level > 0 || isBold || Boolean(closest(box, ({ names }) => TITLE_NAME.test(names), 1)));

/**
 * The title that stands just above the text, for a page whose declared title or logo names only the site.
 * A site's name is told by its words, which the text does not use.
 */
export function nearTitle(
  { blocks }: Outline,
  main: TextBlock[],
  title: string,
  headline: TextBlock | undefined,
): string | undefined {
  const start = main[0]?.index ?? -1;
  const isAbove = headline && start - headline.index <= REACH && !headline.linked;
  if (start < 0 || isAbove || title.length > 40 || title.split(' ').length > 3) return undefined;
  const candidates = blocks.slice(Math.max(0, start - REACH), start + 1).filter(isTitleLike);
  if (!candidates.length) return undefined;
  const rest = main.slice(0, 30).filter((block) => !candidates.includes(block));
  const textTerms = new Set(terms(linesOf(rest).slice(0, 2000)));
  const share = (text: string): number => {
    // Short Latin words are in any text.
    const own = terms(text).filter((term) => term.length > 4 || hasHan(term));
    return own.filter((term) => textTerms.has(term)).length / (own.length || 1);
  };
  if (share(title) > 0.25) return undefined;
  const rank = ({ level, isBold }: TextBlock): number => level || (isBold ? 8 : 7);
  return candidates.filter(({ text }) => share(text) >= 0.4).sort((a, b) => rank(a) - rank(b))[0]?.text;
}
