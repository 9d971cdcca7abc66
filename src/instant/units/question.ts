import { hasHan } from '../../base/text.ts';
import { wordList } from '../../nlp/word-list.ts';
import type { Phrase } from '../phrase.ts';
import { replaced } from '../revise.ts';
import { AMOUNT, amountOf, hasType, ofType, scanner, spanOf, type WordToken } from '../scan.ts';
import { AND, FILLERS, HOW_MUCH, INTO } from '../words.ts';
import { BY_CASE, type MeasureUnit, readingsOf, unitsByName, usualTarget } from './table.ts';

export interface ConversionQuestion {
  /** More than one in 6 ft 2 in. */
  parts: { amount: number; unit: MeasureUnit; typed: string }[];
  target: { unit: MeasureUnit; typed: string };
}

const HOW_LARGE = wordList(
  '多大, 多重, 多长, 多高, 多远, 多快, 多宽, how big, how long, how far, how tall, how heavy, how fast',
);
/** A search can answer these, given what is measured: millilitres and grams of flour, a screen's inches and its area. */
const RELATED = [
  'mass volume',
  'area length',
  'area volume',
  'length volume',
  'length time',
  'energy power',
  'bandwidth data',
  'energy mass',
  'mass pressure',
];

const scan = scanner(() => ({
  number: AMOUNT,
  unit: [...unitsByName().keys()],
  half: ['半', 'half', 'and a half', 'half a', 'half an'],
  minus: ['-', '−', '零下', '负', 'minus', 'negative'],
  ask: [...HOW_MUCH, ...HOW_LARGE],
  into: [...INTO, 'per'],
  filler: [...FILLERS, ...AND, '个', '身高', '体重', '面积'],
}));
type Token = ReturnType<typeof scan>[number];

/** Settles the words that have two roles: 两 (two, or the weight), "in", and 度 after 华氏 100. */
function tokensOf(phrase: Phrase): Token[] {
  const reorder = (text: string) =>
    text.replace(/([华華摄攝]氏)( ?(?:零下|-)?[\d.零一二三四五六七八九十百]+ ?|多少|[几幾])度/, '$2$1度');
  const all = scan({ ...phrase, text: reorder(phrase.text), typed: reorder(phrase.typed) });
  return all.flatMap((token, i): Token | [] => {
    const [before, after] = [all[i - 1], all[i + 1]];
    if (
      token.text === '两' &&
      (before?.type === 'number' || (after?.type !== 'unit' && after?.text !== '个' && after?.text !== '两'))
    )
      return { ...token, type: 'unit' };
    const byCase = BY_CASE.get(token.typed);
    if (byCase) return { ...token, key: byCase };
    if (token.text === 'in' && before?.type !== 'number' && after) return { ...token, type: 'into' };
    if (/^degrees?$/.test(token.text) && all.some(({ text }) => /^(?:°?c|celsius)$/.test(text)))
      return { ...token, key: '°f' };
    if (/^degrees?$/.test(token.text) && all.some(({ text }) => /^(?:°?f|fahrenheit)$/.test(text)))
      return { ...token, key: '°c' };
    return token.type === 'filler' ? [] : token;
  });
}

interface Measure {
  amount?: number;
  unit: Pick<WordToken, 'key' | 'typed'>;
}

/** Each unit with the amount before it. Undefined when a number is left over. */
function measuresIn(tokens: Token[]): Measure[] | undefined {
  const measures: Measure[] = [];
  for (const [i, token] of tokens.entries()) {
    const [before, after, last] = [tokens[i - 1], tokens[i + 1], measures.at(-1)];
    if (token.type === 'unit') {
      const amount = before?.type === 'number' ? amountOf(before) : before?.type === 'half' ? 0.5 : undefined;
      const [sign, half] = [
        tokens[i - 2]?.type === 'minus' ? -1 : 1,
        before?.type === 'half' && tokens[i - 2]?.type === 'number',
      ];
      measures.push({ unit: token, amount: half ? amountOf(tokens[i - 2] as Token) + 0.5 : amount && sign * amount });
    } else if ((token.type === 'number' || token.type === 'half') && after?.type !== 'unit' && after?.type !== 'half') {
      // 两斤半, 1米75 and 5 ft 7 leave the last unit unsaid.
      if (before?.type !== 'unit' || !last?.amount) return undefined;
      if (token.type === 'half') last.amount += 0.5;
      else if (/^(?:米|m|尺)$/.test(before.key))
        last.amount += Number(`0.${/^\d/.test(token.text) ? token.text : amountOf(token)}`);
      else if (/^(?:ft|foot|feet|'|英尺|呎)$/.test(before.key))
        measures.push({ amount: amountOf(token), unit: { key: 'in', typed: 'in' } });
      else return undefined;
    }
  }
  return measures;
}

/** The measures that are given, and the one that is asked for. */
function sidesOf(tokens: Token[], measures: Measure[]): [given: Measure[], wanted: Measure[]] {
  const given = measures.filter(({ amount }) => amount !== undefined);
  if (given.length) return [given, measures.filter((measure) => !given.includes(measure))];
  const asked = measures.find(({ unit }) => tokens[tokens.indexOf(unit as Token) - 1]?.type === 'ask');
  // "Feet in a mile" asks for feet, and "km in miles" for miles.
  const isReversed =
    measures.length === 2 &&
    /[^s]$/.test(measures[1]?.unit.key ?? '') &&
    /^feet$|..s$/.test(measures[0]?.unit.key ?? '') &&
    tokens.some(({ text }) => text === 'in' || text === 'per');
  const wanted = asked ?? (isReversed ? measures[0] : measures[1]);
  return [measures.filter((measure) => measure !== wanted), wanted ? [wanted] : []];
}

const MAY_CONVERT = /[\d一二两三四五六七八九十半=→>]|换算|转换|等于|(?:多少|几).|\b(?:to|in|into|per|many|conver\w+)\b/;
/** 码 is a yard and 钱 a weight, except in 42码是多少厘米 and 一克多少钱. */
const SIZE_OR_PRICE =
  /(?<!两是?|等于|合)多少钱|(?<![\d.])[1-4]\d(?:\.5)? ?码.*(?:厘米|公分|毫米|cm|mm|寸|尺|多[长大])|(?:厘米|公分|毫米|cm|mm).*(?:多少|几)码/;

export function matchConversion(phrase: Phrase): ConversionQuestion | undefined {
  if (!scan.mayKnow(phrase.text) || !MAY_CONVERT.test(phrase.text) || SIZE_OR_PRICE.test(phrase.text)) return undefined;
  const tokens = tokensOf(phrase);
  const measures = hasType(tokens, 'other') ? undefined : measuresIn(tokens);
  if (!measures) return undefined;
  const [given, [wanted, ...further]] = sidesOf(tokens, measures);
  const isAsked = hasType(tokens, 'ask', 'into');
  if (
    !given[0] ||
    (given[0].amount === undefined && (!wanted || !isAsked)) ||
    (!wanted && !isAsked && (given.length < 2 || hasHan(phrase.text)))
  )
    return undefined;
  // Only "feet and inches" names two.
  if (further.some(({ unit }) => !/^(?:in|inch|inches|英寸|吋)$/.test(unit.key))) return undefined;
  const readings = ({ unit }: Measure) => readingsOf(unit.key, phrase.lang);
  const sources = readings(given[0]);
  const typed = wanted?.unit.typed ?? usualTarget(sources[0] as MeasureUnit);
  if (!typed) return undefined;
  const targets = readingsOf(wanted?.unit.key ?? typed.normalize('NFKC').toLowerCase(), phrase.lang);
  const shared = sources.find((source) => targets.some(({ dimension }) => dimension === source.dimension))?.dimension;
  const pick = (units: MeasureUnit[]) =>
    units.find(({ dimension }) => dimension === shared) ?? (units[0] as MeasureUnit);
  const parts = given.map((measure) => ({
    amount: measure.amount ?? 1,
    unit: pick(readings(measure)),
    typed: measure.unit.typed,
  }));
  const [from, unit] = [pick(sources), pick(targets)];
  const isDescending = parts.every(
    (part, i) => part.unit.dimension === from.dimension && (!i || part.unit.size < (parts[i - 1]?.unit.size ?? 0)),
  );
  if (!isDescending || (from === unit && parts.length < 2)) return undefined;
  const isMistake =
    given[0].amount !== undefined &&
    hasType(tokens, 'into') &&
    !RELATED.includes([from.dimension, unit.dimension].sort().join(' '));
  return shared || isMistake ? { parts, target: { unit, typed } } : undefined;
}

/** A new amount replaces the old one, with its unit if it has one. A unit alone is the new target. */
export function reviseConversion(previous: Phrase, change: Phrase): string | undefined {
  const [old, fresh] = [tokensOf(previous), tokensOf(change)];
  if (hasType(fresh, 'other')) return undefined;
  const [given, [wanted]] = sidesOf(old, measuresIn(old) ?? []);
  const [number] = ofType(fresh, 'number');
  const [unit] = ofType(fresh, 'unit');
  const numbers = ofType(old, 'number');
  if (!number)
    return wanted ? replaced(previous, [[wanted.unit as Token, unit]]) : unit && `${previous.typed} → ${unit.typed}`;
  const amounts = old.filter(
    (token) => numbers.includes(token) || (unit && given.some((measure) => measure.unit === token)),
  );
  return replaced(previous, [[spanOf(previous, amounts), spanOf(change, ofType(fresh, 'number', 'unit'))]]);
}
