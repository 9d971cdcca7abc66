import * as en from '../../nlp/lexicon/en/platform-topics.ts';
import * as zh from '../../nlp/lexicon/zh/platform-topics.ts';
import { anyOf } from '../../nlp/patterns.ts';
import { cut, cutEnd, head, tidy } from './phrase.ts';
import { aroundNames, cutNames, namesPlatform } from './platform-names.ts';

const ABOUT_THE_PLATFORM = anyOf(...zh.ABOUT_THE_PLATFORM, ...en.ABOUT_THE_PLATFORM);

const isOrdinary = (name: string): boolean => zh.ORDINARY_SENSES.some(([ordinary]) => ordinary.test(name));

const hasOrdinarySense = (name: string, rest: string): boolean =>
  zh.ORDINARY_SENSES.some(([ordinary, signs]) => ordinary.test(name) && signs.test(rest));

const opensAsTopic = (name: string, rest: string): boolean =>
  !rest || ABOUT_THE_PLATFORM.test(rest) || hasOrdinarySense(name, rest);

/** 上 means "on", except in 上市, 上海 and the like. */
const PLACE = '(?:上面|里面|上(?![市海班线涨传架映])|里(?!程)|中(?=的|关于|有))';
const LINKING = '(?:有没有(?:人(?:讨论|聊|说|提)过?|关于)?|有关于?|关于|的)?';

interface Form {
  cut: typeof cut;
  pattern: RegExp;
  /** Given the name and the rest of the question, both folded: is the platform only its topic? */
  isTopic?: (name: string, rest: string) => boolean;
}

/** The ways to name a platform inside a question, the plainest first. */
const FORMS: Form[] = [
  { cut, pattern: aroundNames('^(?:在|用|去|到|从|通过|使用) ?', `(?: ?${PLACE}${LINKING}|[ ,:]+(?!的))`) },
  {
    cut,
    pattern: aroundNames('^', ` ?${PLACE}${LINKING}`),
    isTopic: (name, rest) => /^\p{sc=Han}/u.test(name) && hasOrdinarySense(name, rest),
  },
  { cut, pattern: aroundNames('^(?:on|in|via|from|using) ', '(?: (?:for|about)\\b|[ ,:])') },
  { cut, pattern: aroundNames('^', '(?: (?:for|about) | ?:(?!//)| ?(?:有关于?|关于))') },
  { cut, pattern: aroundNames('^[\\[【(#@]', '[\\]】) ]') },
  {
    cut: cutEnd,
    pattern: aroundNames('(?:[ ,]+(?:用|去|从|通过|来自)|[ ,]*在) ?', ` ?${PLACE}?(?:[查搜找](?:一下|索)?)?$`),
  },
  { cut: cutEnd, pattern: aroundNames(' ?[\\[【(]', '[\\]】)]$') },
  {
    cut: cutEnd,
    pattern: aroundNames(' (?:on|via) ', '[.!]?$'),
    isTopic: (_, rest) => en.DONE_TO_THE_PLATFORM.test(rest),
  },
  {
    cut: cutEnd,
    pattern: aroundNames(' (?:in|from) ', '[.!]?$'),
    isTopic: (name, rest) => isOrdinary(name) || en.DONE_TO_THE_PLATFORM.test(rest),
  },
  // Without a space, only a word for what is posted there shows a route: B站线性代数教程.
  {
    cut,
    pattern: aroundNames('^', '(?:[ ,]|(?=如何(?:评价|看待)|.{2,}(?:教程|攻略|测评|评测|帖子)$))'),
    isTopic: opensAsTopic,
  },
  {
    cut: cutEnd,
    pattern: aroundNames('(?<=\\p{sc=Han}.*)[ ,]', '$'),
    isTopic: (name, rest) => isOrdinary(name) || zh.TAKES_AN_OBJECT.test(rest),
  },
  { cut, pattern: aroundNames('在 ?', ` ?${PLACE}(?=的|有)`) },
];

export interface Route {
  sites: string[];
  query: string;
}

/** Takes the platforms that a question names out of it. One that is only its topic stays. */
export function findRoute(question: string): Route {
  for (const form of namesPlatform(question) ? FORMS : []) {
    const found = cutNames(question, form.pattern, form.cut);
    if (!found) continue;
    const query = tidy(found.rest);
    if (!form.isTopic?.(found.name, head(query))) return { sites: found.sites, query };
  }
  return { sites: [], query: question };
}
