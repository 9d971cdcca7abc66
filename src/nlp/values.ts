import { type DateValue, datesOf } from './dates.ts';
import { isHan } from './letters.ts';
import { isForeign, type Name } from './names.ts';
import { MEASURE, type Quantity, quantitiesOf } from './quantities.ts';

export type Value = DateValue | Quantity | Name;

/** After four digits, this makes them an amount and not a year. */
const COUNTED = new RegExp(
  `^ ?(?:[万亿多余]|(?!年)(?:${MEASURE})|(?:m|km|met(?:er|re)s|feet|ft|miles|people|million)\\b)`,
);

/** The dates and quantities of a folded text, in order. */
export function figuresOf(folded: string): (DateValue | Quantity)[] {
  const dates = datesOf(folded).filter(
    ({ start, end }) => !(/^\d+$/.test(folded.slice(start, end)) && COUNTED.test(folded.slice(end, end + 9))),
  );
  const rest = dates.map(({ start, end }, i) => folded.slice(dates[i - 1]?.end, start) + '_'.repeat(end - start));
  return [...dates, ...quantitiesOf(rest.join('') + folded.slice(dates.at(-1)?.end))].sort((a, b) => a.start - b.start);
}

/** From 0 to 1: a full date, a number with a unit and a full name say most. */
export function detailOf(value: Value): number {
  if (value.kind === 'date') return value.parts.filter(Boolean).length / 3;
  if (value.kind === 'number') return value.unit ? 1 : 0;
  return value.words.length > 1 || value.end - value.start === 3 ? 1 : 0;
}

export type Relation = 'same' | 'different' | 'unrelated';

function compareDates(a: number[], b: number[]): Relation {
  const both = [0, 1, 2].filter((i) => a[i] && b[i]);
  return both.length ? (both.every((i) => a[i] === b[i]) ? 'same' : 'different') : 'unrelated';
}

const within = (part: Name, whole: Name): boolean => part.words.every((word) => whole.words.includes(word));

function compareNames(a: Name, b: Name): Relation {
  const ofA = a.words.at(-1) ?? '';
  const ofB = b.words.at(-1) ?? '';
  const short = ofA.length <= ofB.length ? ofA : ofB;
  const long = short === ofA ? ofB : ofA;
  const isChinese = isHan(short.charCodeAt(0));
  // Foreign names end in various ways in Chinese: 卡梅隆, 卡梅伦.
  const root =
    a.kind === 'person' && isChinese && isForeign(short) ? short.slice(0, Math.min(3, short.length - 1)) : short;
  if (long.startsWith(root) || within(a, b) || within(b, a)) return 'same';
  return a.kind === b.kind && isChinese === isHan(long.charCodeAt(0)) ? 'different' : 'unrelated';
}

/**
 * `same` allows for spelling, rounding and detail (1.2万 and 12,000; May 2020 and 2020-05-29; a name and its surname).
 * Values that cannot be set against each other, such as dollars and yuan, are `unrelated`.
 */
export function compareValues(a: Value, b: Value): Relation {
  if (a.kind === 'date') return b.kind === 'date' ? compareDates(a.parts, b.parts) : 'unrelated';
  if (a.kind !== 'number') return b.kind === 'date' || b.kind === 'number' ? 'unrelated' : compareNames(a, b);
  if (b.kind !== 'number') return 'unrelated';
  const close = Math.abs(a.amount - b.amount) < 0.999 * Math.max(a.slack, b.slack);
  // A head count is often given without its noun.
  if (a.unit === b.unit || a.unit + b.unit === '人') return close ? 'same' : 'different';
  // Two sentences that each count one of something do not agree on anything.
  return a.amount === b.amount && a.amount !== 1 ? 'same' : 'unrelated';
}
