import { NUMERAL, parseNumeral } from '../../nlp/numerals.ts';
import type { Phrase } from '../phrase.ts';
import { hasType, ofType, scanner } from '../scan.ts';
import { spelledFrom } from '../spelling.ts';
import { FILLERS } from '../words.ts';
import { type Formula, parseFormula, writeFormula } from './formula.ts';
import { BRACKETS, CONSTANTS, CUES, FUNCTIONS, NOT_SUMS, OPERATORS, REWRITES, SUFFIXES } from './words.ts';

export interface SumQuestion {
  formula: Formula;
  /** The formula as it was understood. */
  written: string;
}

const VOCABULARY = {
  number: /(?:\d{1,3}(?:,\d{3}(?!\d))+|\d+)(?:\.\d+)?(?:e[-+]?\d+)?|\.\d+/y,
  operator: OPERATORS,
  suffix: SUFFIXES,
  function: FUNCTIONS,
  constant: CONSTANTS,
  bracket: BRACKETS,
  cue: CUES,
  filler: FILLERS,
};
const scan = scanner(() => VOCABULARY);

/** Dates, telephone numbers, and ranges of years. */
const NOT_ARITHMETIC =
  /^(?:\d{4}([-/])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2\d{4}|\+?(?:\d{1,4}[- ]){0,2}\d{3,4}-\d{3,4}-\d{4}|0\d+-[\d-]+|(?:19|20)\d\d-20\d\d)$/;
/** Formations, routines and short dates (4-3-3, 5/3/1, 11/22/63), and the sizes of screens. */
const CODE_OR_SIZE =
  /^(?:\d(?:-\d){2,}|\d\d?(?:\/\d\d?){2,}|\d{3,4}x(?:480|720|768|1080|1200|1440|1600|1920|2160|2400))$/;
/** A sum has its numbers all in figures or all in words, unlike the phone 一加13. */
const BRAND = /^一加 ?\d+$/;
const NUMERALS = new RegExp(NUMERAL, 'g');
const rewrites = REWRITES.map(([pattern, formula]) => [new RegExp(pattern, 'g'), formula] as const);

const IDLE = /一下|算一算|一共|再|然后/g;
const mayBeSum = spelledFrom(() => [
  ...Object.values(VOCABULARY),
  NUMERALS,
  IDLE,
  ...rewrites.map(([pattern]) => pattern),
  ['的一半'],
]);

function inFigures(text: string): string {
  const figures = text
    .replace(IDLE, '')
    .replace('的一半', '/2')
    .replace(/百分之(?![几多])/g, ' 100分之')
    .replace(/(?<![一二两三四五六七八九\d])千分之/g, ' 1000分之')
    .replace(/零点([零一二三四五六七八九]+)/g, (_, digits) => `0.${`${parseNumeral(`一点${digits}`)}`.slice(2)}`)
    // A power is an operation here, not a way to write a number.
    .replaceAll('^', ' ^ ')
    .replace(NUMERALS, (numeral) =>
      /^[\d.,]+$/.test(numeral) ? numeral : `${Number(parseNumeral(numeral).toPrecision(15))}`,
    )
    .replaceAll('零', '0')
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
  return rewrites.reduce(
    (sum, [pattern, formula]) => sum.replace(pattern, (_, ...parts) => formula(...parts)),
    figures,
  );
}

export function matchSum(phrase: Phrase): SumQuestion | undefined {
  if (!mayBeSum(phrase.text) || BRAND.test(phrase.text)) return undefined;
  const text = inFigures(phrase.text);
  if (!/[\dπ]|\bpi\b/.test(text)) return undefined;
  const tokens = scan({ ...phrase, text, typed: text });
  if (hasType(tokens, 'other')) return undefined;
  const terms = ofType(tokens, 'number', 'operator', 'suffix', 'function', 'constant', 'bracket');
  const [first, last] = [terms[0], terms.at(-1)];
  // Words may stand around a sum, but not inside it.
  if (!first || !last || tokens.indexOf(last) - tokens.indexOf(first) >= terms.length) return undefined;
  const bare = text.slice(first.at, last.at + last.text.length);
  if (!hasType(tokens, 'cue') && (NOT_SUMS.includes(bare) || NOT_ARITHMETIC.test(bare) || CODE_OR_SIZE.test(bare)))
    return undefined;
  const formula = parseFormula(terms);
  // A number is no sum, with or without a sign or a percent mark.
  const isSum = terms.some(({ type, key }, i) => (type === 'operator' && i > 0) || type === 'function' || key === '!');
  return formula && isSum ? { formula, written: writeFormula(formula) } : undefined;
}
