import * as en from '../../nlp/lexicon/en/topics.ts';
import * as zh from '../../nlp/lexicon/zh/topics.ts';
import { wordsPattern } from '../../nlp/patterns.ts';
import { holdsAny } from '../../nlp/word-list.ts';
import { sequence } from './phrase.ts';

// The signs of each kind of question, for folded text.

type Sign = Pick<RegExp, 'test'>;

const isInsideWord = (text: string, at: number): boolean => at > 0 && /\w\w/.test(text.slice(at - 1, at + 1));

function holdsWhole(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (!isInsideWord(text, at) && !isInsideWord(text, at + word.length)) return true;
  return false;
}

/** One of the words, as `wordsPattern` would find it. Compiling that for every list would slow the first questions. */
function words(...lists: string[][]): Sign {
  const all = lists.flat();
  return { test: (text) => all.some((word) => text.includes(word) && holdsWhole(text, word)) };
}

const either = (...signs: Sign[]): Sign => ({ test: (text) => signs.some((sign) => sign.test(text)) });

/** A sign that does not count inside these longer words. */
function except(sign: Sign, ...lists: string[][]): Sign {
  const exceptions = wordsPattern(lists.flat(), 'g');
  return { test: (text) => sign.test(text) && (!holdsAny(text, ...lists) || sign.test(text.replace(exceptions, ' '))) };
}

export const ERROR = either(
  words(zh.ERRORS, en.ERRORS),
  /[a-z](?:error|exception)\b|\b(?:error|fatal|panic|warning)(?::|\[| [a-z]*\d)|\berr(?:!|_)/,
);

const CODE = except(
  either(
    words(zh.PROGRAMMING, en.PROGRAMMING),
    /\bgo ?(?:语言|泛型|切片|接口|并发|mod|channel|generics|slice)|(?<![a-z])\.net\b|\w::\w|\w\(\)/,
  ),
  zh.NOT_PROGRAMMING,
);
const ORDINARY_SENSES = Object.entries(en.ORDINARY_SENSES).map(([name, signs]) => [name, words(signs)] as const);
export const isProgramming = (text: string): boolean =>
  CODE.test(
    ORDINARY_SENSES.reduce(
      (rest, [name, signs]) => (rest.includes(name) && signs.test(text) ? rest.replaceAll(name, ' ') : rest),
      text,
    ),
  );

export const DEFINITION = either(
  words(zh.DEFINITION, en.DEFINITION),
  /^(?:what (?:is|are)|what's|who (?:is|was)|define)\b/,
);
export const SETTING_UP = words(zh.SETTING_UP, en.SETTING_UP);
export const METHOD = either(
  sequence(wordsPattern(zh.HOW), '(?!', wordsPattern(zh.NOT_METHODS), '|看?$)'),
  words(zh.METHODS, en.METHODS),
  /^(?:install|set ?up) /,
);

const GOODS = except(words(zh.GOODS, en.GOODS), zh.NOT_GOODS);
const CHOOSING = words(zh.CHOOSING, en.CHOOSING);
const BUYING = except(
  either(words(zh.BUYING, en.BUYING), /\d ?[元块]?(?:以内|以下|左右).*推荐|预算 ?\d|\bunder \$?\d+\b/),
  en.NOT_BUYING,
);
export const isShopping = (text: string): boolean => BUYING.test(text) || (GOODS.test(text) && CHOOSING.test(text));

export const PAPERS = except(words(zh.PAPERS, en.PAPERS), zh.NOT_PAPERS, en.NOT_PAPERS);

const STOCK_CODE =
  /(?<![\d.])(?:60[0135]|00[0-3]|30[01]|688)\d{3}(?![\d.]| ?[元块人个字])|\b(?:s[hz]\d{6}|\d{4,6}\.(?:hk|tw|s[hzs]))\b|\$[a-z]{1,5}\b(?<!\$path|\$home)/;
const SHARES = except(either(words(zh.STOCKS, en.STOCKS), STOCK_CODE), zh.NOT_STOCKS, en.NOT_STOCKS);
const [PRICE_MOVES, OTHER_MARKETS, OTHER_STOCK] = [
  words(zh.PRICE_MOVES),
  words(zh.OTHER_MARKETS),
  words(en.OTHER_STOCK),
];
export const isAboutStocks = (text: string): boolean =>
  SHARES.test(OTHER_STOCK.test(text) ? text.replace(/\bstock\b(?! price)/g, '') : text) ||
  (PRICE_MOVES.test(text) && !OTHER_MARKETS.test(text));

export const TRENDING = words(zh.TRENDING, en.TRENDING);
export const POLICY = either(words(zh.POLICY), /\b(?:china|chinese)\b.*\b(?:policy|regulations?)\b/);
export const ABROAD = words(zh.ABROAD, en.ABROAD);
export const EVENTS = except(words(zh.EVENTS, en.EVENTS), zh.NOT_EVENTS, en.NOT_EVENTS);
/** News, unless the question sets it in the past. */
export const INCIDENTS = words(zh.INCIDENTS, en.INCIDENTS);
export const PAST = either(words(zh.PAST, en.PAST), /(?<!\d)(?:1\d|20[01])\d{1,2}(?!\d)/);
export const RECENT = words(zh.RECENT, en.RECENT);

export const SHORT_VIDEO = words(zh.SHORT_VIDEO, en.SHORT_VIDEO);
export const VIDEO = except(words(zh.VIDEO, en.VIDEO), en.NOT_VIDEO);
export const LIFESTYLE = words(zh.LIFESTYLE);
export const IN_DEPTH = either(words(zh.IN_DEPTH), /怎么看$|(?:什么|怎样|怎么样)的?一?种?体验/);
export const ANALYSIS = except(words(zh.ANALYSIS, en.ANALYSIS), zh.NOT_ANALYSIS);
export const FIGURES = except(words(zh.FIGURES, en.FIGURES), zh.NOT_FIGURES);
