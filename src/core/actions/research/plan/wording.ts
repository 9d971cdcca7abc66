import { foldAligned } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import * as zh from '../../../../nlp/lexicon/zh/research.ts';
import { oneOf } from '../../../../nlp/patterns.ts';

export const ASKING = new RegExp(
  [
    `有?多${oneOf(zh.MEASURES)}(?!时间)`,
    oneOf(zh.ASKING),
    String.raw`\?`,
    String.raw`^(?:how (?:many|much|\w+(?= ${oneOf(en.AUXILIARIES)} ))|${oneOf(en.ASKING)})(?:'s| ${oneOf(en.AUXILIARIES)})?(?: (?:the|an?|i))? `,
  ].join('|'),
  'g',
);
const FRAMING = new RegExp(
  [
    `^${oneOf(zh.OPENING_FRAMES)}`,
    `的?(?:发展)?${oneOf(zh.CLOSING_FRAMES)}(?:[和与及]?(?:未来|发展)?(?:${oneOf(zh.CLOSING_FRAMES)}|挑战))?$`,
    `^(?:the )?(?:current )?${oneOf(en.FRAMES)} of `,
  ].join('|'),
  'g',
);

/** Cuts a text wherever a pattern matches its folded form. */
export function piecesOf(text: string, pattern: RegExp): string[] {
  const marks = [...foldAligned(text).matchAll(pattern)];
  const starts = [0, ...marks.map((mark) => mark.index + mark[0].length)];
  return starts.map((start, i) => text.slice(start, marks[i]?.index).trim()).filter(Boolean);
}

export const without = (text: string, pattern: RegExp): string => piecesOf(text, pattern).join(' ');

/** What a question is about, without the words that ask. */
export const subjectOf = (query: string): string => without(without(query, ASKING), FRAMING) || query;
