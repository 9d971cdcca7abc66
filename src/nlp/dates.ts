import { parseNumeral } from './numerals.ts';
import { matchesOf } from './patterns.ts';
import type { TextRange } from './words.ts';

export interface DateValue extends TextRange {
  kind: 'date';
  /** Year, month and day, with 0 for a part that is not given. */
  parts: number[];
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`\b(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?\b`;
const SMALL = String.raw`(\d\d?|[一二三四五六七八九十]{1,3})`;
const MONTH_DAY = `${SMALL} ?月(?: ?${SMALL} ?[日号])?`;

/** Each spelling, with the order of its groups. `e` is a day or a month, whichever it can be. An era has none. */
const SPELLINGS: [string, string][] = [
  [String.raw`([12]\d{3}|[一二][〇零一二三四五六七八九]{3}) ?年(?: ?${MONTH_DAY})?`, 'ymd'],
  [MONTH_DAY, 'md'],
  [String.raw`([12]\d{3})[-/.]([01]?\d)[-/.]([0-3]?\d)(?!\d)`, 'ymd'],
  [String.raw`([0-3]?\d)[-/.]([0-3]?\d)[-/.]([12]\d{3})(?!\d)`, 'eey'],
  [String.raw`${DAY} (?:of )?${MONTH}(?: ?,? (\d{4})\b)?`, 'dmy'],
  [String.raw`${MONTH} ${DAY}(?: ?, ?| )?(\d{4}\b)?`, 'mdy'],
  [String.raw`${MONTH},? (?:of )?(\d{4})\b`, 'my'],
  [
    String.raw`\d\d?(?:st|nd|rd|th) century|\d{3}0s\b|\d[\d,.]{0,9}(?: [bm]illion)? years ago|\d\d? ?(?:世纪|年代)|公元前? ?\d{1,4} ?年`,
    '',
  ],
  [String.raw`(?<![$€£¥a-z])(1\d{3}|20\d\d)(?![\d%]|[.,]\d)`, 'y'],
];
const DATE = new RegExp(String.raw`(?<![\d.])(?:${SPELLINGS.map(([pattern]) => pattern).join('|')})`, 'g');
const ROLES = SPELLINGS.map(([, roles]) => roles).join('');

function partsOf(groups: (string | undefined)[]): number[] {
  const parts = [0, 0, 0];
  const either: number[] = [];
  groups.forEach((group, i) => {
    if (!group) return;
    const value = MONTHS.indexOf(group.slice(0, 3)) + 1 || parseNumeral(group);
    if (ROLES[i] === 'e') either.push(value);
    else parts['ymd'.indexOf(ROLES.charAt(i))] = value;
  });
  // 3/4/2020 is March or April, so only its year is known.
  if (Math.max(...either) > 12) parts.splice(1, 2, Math.min(...either), Math.max(...either));
  return parts;
}

/** The dates in a folded text. */
export const datesOf = (folded: string): DateValue[] =>
  matchesOf(DATE, folded).map((match) => ({
    kind: 'date',
    start: match.index,
    end: match.index + match[0].replace(/[ ,.]+$/, '').length,
    parts: partsOf(match.slice(1)),
  }));
