import { hasHan } from '../../../base/text.ts';
import { MONTHS, ORDINALS } from '../../../nlp/lexicon/en/grounding.ts';
import { parseNumeral } from '../../../nlp/numerals.ts';
import { type Quantity, quantitiesOf } from '../../../nlp/quantities.ts';
import { figuresOf } from '../../../nlp/values.ts';
import { stem, type TextRange } from '../../../nlp/words.ts';

/** A number, or a date (`unit` is `date`) with its year, month and day. */
export interface StatedFigure extends TextRange {
  /** In the base unit, when it has one that is converted. */
  amount: number;
  /** Before any conversion. */
  written: number;
  /** Empty unless it is one that both languages' spellings are known for. */
  unit: string;
  parts?: number[];
  /** How far the amount that it was rounded from may lie. */
  tolerance?: number;
}

const BASE_UNITS = ['%', 'm', 'kg', 'km2', 'usd', 'cny', 'eur', 'gbp'];
const DURATIONS: [unit: string, factor: number, spellings: string][] = [
  ['s', 1, '秒 seconds'],
  ['s', 60, '分钟 minutes min'],
  ['s', 3600, '小时 hours'],
  ['s', 86_400, '天 days'],
  ['s', 604_800, '周 weeks'],
  ['month', 1, '个月 months'],
  ['month', 12, '年 years'],
];
const UNITS = new Map([
  ...BASE_UNITS.map((unit) => [unit, { unit, factor: 1 }] as const),
  ...DURATIONS.flatMap(([unit, factor, names]) =>
    names.split(' ').map((name) => [stem(name), { unit, factor }] as const),
  ),
]);
const NEVER_IMPLIED = /^(?:usd|cny|eur|gbp|%)$/;
const MAX_ROUNDING = 0.06;
const APPROXIMATE = /[约近超逾多余万亿]|左右|about|around|over|nearly|almost|than|roughly|approximately|some|illion/;
const LONE_MONTH = new RegExp(
  String.raw`(?<=\b(?:in|to|from|and|until|of|by|every|between|through|since|early|late) )(?:${MONTHS.join('|')})\b`,
  'g',
);
const ORDINAL = new RegExp(String.raw`(?<!\b(?:per|a|one|each|every) )\b(?:${ORDINALS.slice(1).join('|')})\b`, 'g');
/** A count in Chinese whose measure word is too rare to be a unit. */
const COUNT = /[两二三四五六七八九十]{1,3}(?=[杯片粒本首顿趟遍碗勺瓶盒袋门间栋篇])/g;
/** Words that a rewording may turn into a figure. */
const IMPLIED: [RegExp, number, string?][] = [
  [/\b(?:an?|one|per|each|every|first|once|single|daily|annual)\b|[一每首]/, 1],
  [/\b(?:both|twice|doubled?|pair)\b|[两双二]/, 2],
  [/\bhalf\b|半/, 50, '%'],
  [/\bhalf an hour\b|半个?小时/, 1800, 's'],
  [/\bdecade\b/, 10],
  [/\bdozen\b/, 12],
];

const plain = (amount: number, start: number, end: number): StatedFigure => ({
  start,
  end,
  amount,
  written: amount,
  unit: '',
});

/** One figure, or the two ends of a range. */
function fromQuantity({ start, end, amount, low, high, unit: word }: Quantity, folded: string): StatedFigure[] {
  const { unit = '', factor = 1 } = UNITS.get(folded.startsWith('小时', end) ? '小时' : word) ?? {};
  const perWritten = (2 * amount * factor) / (low + high) || 1;
  const digits = folded.slice(start, end).replace(/km2|\D/g, '');
  const isRounded = APPROXIMATE.test(folded.slice(Math.max(0, start - 14), end + 2)) || (unit && !digits.endsWith('0'));
  const lastDigit = (amount * factor) / Number(`${digits || low}`.replace(/0+$/, ''));
  const tolerance = isRounded && low === high ? Math.min(lastDigit / 2, amount * factor * MAX_ROUNDING) || 0 : 0;
  return [...new Set([low, high])].map((written) => ({
    start,
    end,
    amount: written * perWritten,
    written,
    unit,
    tolerance,
  }));
}

/** The figures in an era, such as "3.4 million years ago". The 1990s are 90, as in 90年代. */
function fromEra({ start, end }: TextRange, folded: string): StatedFigure[] {
  const era = folded.slice(start, end).replace(/^\d\d(?=\d0s)/, '');
  return quantitiesOf(era).map(({ amount }) => plain(amount, start, end));
}

/** The text with its figures blanked out, at the same length. */
const withoutFigures = (folded: string, figures: TextRange[]): string =>
  figures.map(({ start, end }, i) => folded.slice(figures[i - 1]?.end, start) + '_'.repeat(end - start)).join('') +
  folded.slice(figures.at(-1)?.end);

/** The amounts in a folded text, however they are spelled, with the parts of its dates and the digits in its names. */
export function figuresIn(folded: string): number[] {
  const values = figuresOf(folded);
  return [
    ...values.flatMap((value) => (value.kind === 'date' ? value.parts.filter(Boolean) : +value.amount.toPrecision(12))),
    ...(withoutFigures(folded, values).match(/\d+/g) ?? []).map(Number),
  ];
}

/** Every figure of a folded text, with the digits in its names. */
export function statedFigures(folded: string): StatedFigure[] {
  const values = figuresOf(folded);
  const rest = withoutFigures(folded, values);
  const found = (pattern: RegExp, amountOf: (word: string) => number) =>
    Array.from(rest.matchAll(pattern), ({ 0: word, index }) => plain(amountOf(word), index, index + word.length));
  const date = (range: TextRange, parts: number[]) => ({
    ...plain(parts[0] ?? 0, range.start, range.end),
    unit: 'date',
    parts,
  });
  return [
    ...values.flatMap((value) => {
      if (value.kind === 'number') return fromQuantity(value, folded);
      return value.parts.some(Boolean) ? date(value, value.parts) : fromEra(value, folded);
    }),
    ...found(/\d+/g, Number),
    ...found(COUNT, parseNumeral),
    ...found(ORDINAL, (word) => ORDINALS.indexOf(word) + 1),
    ...found(LONE_MONTH, (word) => MONTHS.indexOf(word) + 1).map((month) => date(month, [0, month.amount, 0])),
  ];
}

const isNear = (a: number, b: number, tolerance = 0): boolean => Math.abs(a - b) <= tolerance + 1e-9 * Math.abs(a);

/** Whether `said` repeats `given`: in another spelling or unit, rounded, or with less of a date. */
export function repeats(said: StatedFigure, given: StatedFigure): boolean {
  if (said.parts && given.parts) {
    const [year, month, day] = said.parts.map((part, i) => !part || part === given.parts?.[i]);
    return Boolean(month && day && (year || (said.parts[1] && !given.parts[0])));
  }
  // A bare 1500 reads as a year, and "3 to 5 May" as a number and a date.
  if (said.parts) return !said.parts[1] && said.amount === given.written;
  if (given.parts)
    return (
      !NEVER_IMPLIED.test(said.unit) && [given.parts[0], ...(said.unit ? [] : given.parts)].includes(said.written || -1)
    );
  if (said.unit && given.unit) return said.unit === given.unit && isNear(said.amount, given.amount, said.tolerance);
  const tolerance = ((said.tolerance ?? 0) * said.written) / said.amount || 0;
  return isNear(said.written, given.written, tolerance);
}

/** Whether a folded text has a figure, a currency or a percentage that its folded material has not. */
export function addsFigure(said: string, given: string): boolean {
  const implied = IMPLIED.flatMap(([words, amount, unit = '']) =>
    words.test(given) ? { ...plain(amount, 0, 0), unit } : [],
  );
  const centuries = Array.from(given.matchAll(/\b(\d\d)\d0s\b/g), ([, hundreds]) => plain(Number(hundreds) + 1, 0, 0));
  // A numeral inside a Chinese name is spelled out in its translation: 三峡, the Three Gorges.
  const inNames = hasHan(said)
    ? []
    : (given.match(/[三四五六七八九十]/g) ?? []).map((numeral) => plain(parseNumeral(numeral), 0, 0));
  const held = [...statedFigures(given), ...implied, ...centuries, ...inNames];
  const units = new Set(held.map(({ unit }) => unit));
  return statedFigures(said).some((figure) => {
    const year = figure.parts?.[0];
    if (year && !held.some(({ written }) => written === year)) return true;
    if (NEVER_IMPLIED.test(figure.unit) && !units.has(figure.unit)) return true;
    return !held.some((other) => repeats(figure, other));
  });
}
