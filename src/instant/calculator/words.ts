import { wordList, wordTable } from '../../nlp/word-list.ts';

export const OPERATORS = wordTable(`+: +, 加, 加上, plus
  -: -, −, –, 减, 减去, 减掉, minus, 负, negative
  ×: *, ×, x, ·, ✖, 乘, 乘以, 乘上, times, multiplied by
  ÷: /, ÷, 除以, 除, divided by, over
  ^: ^, **, to the power of, to the power, raised to, raised to the power of
  mod: mod, modulo, 模, 取余, 取模`);
export const SUFFIXES = wordTable(`%: %, percent, per cent; !: !, 的阶乘, 阶乘, factorial; °: °, 度, degrees, deg`);
export const FUNCTIONS = wordTable(`√: sqrt, √, 根号, 根号下, square root of, square root, root
  ∛: cbrt, ∛, cube root of; ln: ln; log: log, lg, log10; log2: log2; exp: exp; abs: abs; sin: sin; cos: cos; tan: tan`);
export const CONSTANTS = wordTable('π: π, pi; e: e');
export const BRACKETS = wordTable('(: (, [, 【; ): ), ], 】');

/** These say that the message is a sum, whatever else it could be. */
export const CUES =
  wordList(`=, 等于, 等于几, 得, 得几, 算, 计算, 算算, 算一算, 结果, 答案, 求, 是几, 多少, 多少钱, 几, calculate, calc, compute, evaluate
  solve, work out, equals, equal, how much`);
/** Names that look like sums. */
export const NOT_SUMS = wordList(
  '7-11, 7/11, 9/11, 9-11, 24/7, 24x7, 7x24, 7*24, 50/50, 20/20, 9-5, 4x4, 2x4, 1920x1080, 12-3-30, 5/20',
);

const N = String.raw`(\d+(?:\.\d+)?)`;
/** What stands just before a suffix such as 的平方. */
const OPERAND = String.raw`(\d+(?:\.\d+)?|\([^()]*\))`;
const discount = (tenths: string): string => (/^\d\d$/.test(tenths) ? `${tenths}%` : `${Number(tenths) * 10}%`);

/** Wordings whose parts are not in the order of a formula. They apply once all numbers are in figures. */
export const REWRITES: [pattern: string, formula: (...parts: string[]) => string][] = [
  [`${N} ?分之 ?${N}`, (whole, part) => (whole === '100' ? `${part}%` : `(${part}/${whole})`)],
  [`${OPERAND} ?(?:的|开) ?(?:算术)?平方根|${OPERAND} ?开(?:平方|根号|方)`, (a, b) => `√${a ?? b}`],
  [`${OPERAND} ?(?:的立方根|开立方)`, (a) => `∛${a}`],
  [`${OPERAND} ?开 ?${N} ?次方根?`, (a, n) => `${a}^(1/${n})`],
  [' ?的?平方| squared', () => '^2'],
  [' ?的?立方| cubed', () => '^3'],
  [String.raw` ?的 ?([-负]?\d+(?:\.\d+)?) ?次[方幂]?| to the (\d+)(?:st|nd|rd|th)?(?: power)?`, (a, b) => `^${a ?? b}`],
  [`${N} ?[元块]? ?(?:打|的) ?${N} ?折后?`, (price, tenths) => `${price}*${discount(tenths)}`],
  [`${N} ?(?:是|占) ?${N} ?的 ?(?:百分之(?:几|多少)|百分比|多少%)`, (part, whole) => `${part}/${whole}*100`],
  [`${N} is what (?:percentage|percent|%) of ${N}`, (part, whole) => `${part}/${whole}*100`],
  [`what (?:percentage|percent|%) of ${N} is ${N}`, (whole, part) => `${part}/${whole}*100`],
  [String.raw`${N} ?(?:%|percent) off (?:of )?\$?${N}`, (share, price) => `${price}*(100-${share})%`],
  [String.raw`(%|percent)(?: tip)? (?:of|on) \$?`, () => '%*'],
  [String.raw`(?<=[\d%)]) ?[元块]? ?的 ?(?=[\d.]+ ?%|\(\d+/)`, () => '*'],
  [` ?的 ?${N} ?倍`, (times) => `*${times}`],
  [`${N} ?除以? ?${N} ?的?余数?`, (a, b) => `${a} mod ${b}`],
  [String.raw`(\d+/\d+) of `, (fraction) => `(${fraction})*`],
  [
    `[元块]?(上?涨价?|增加|增长|提高|下?[降跌]价?|减少|降低)了?(?=${N}%)`,
    (verb) => (/[涨增提]/.test(verb) ? '+' : '-'),
  ],
  [`(sum|product) of ${N} and `, (result, first) => `${first}${result === 'sum' ? '+' : '*'}`],
  ['half of ', () => '0.5*'],
];
