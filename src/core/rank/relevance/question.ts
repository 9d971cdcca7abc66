import { hasHan } from '../../../base/text.ts';
import { foldAligned, isHan } from '../../../nlp/letters.ts';
import type { PlaceKind } from '../../../nlp/places.ts';
import { DURATION_UNITS, MEASURE, TEMPERATURE_UNITS, unitOf, WEIGHT_UNITS } from '../../../nlp/quantities.ts';
import { figuresOf, type Value } from '../../../nlp/values.ts';
import { isStopCharacter, wordsOf } from '../../../nlp/words.ts';
import { sum } from './model.ts';

/** The kind of value that answers a question. */
type Kind = 'date' | 'number' | 'person' | 'place' | 'name';

export interface Question {
  folded: string;
  isChinese: boolean;
  /** What is looked for in a page: stems, numbers, and Chinese characters and their pairs. */
  terms: string[];
  /** Each term's share of the question. They sum to 1. */
  shares: number[];
  /** The term that names what is asked for: 导演 in "X的导演是谁", "directed" in "who directed X". */
  focus: number;
  /** Undefined when no single value is the answer, as for how and why. */
  kind: Kind | undefined;
  /** The units that a number in the answer is likely to have. */
  units: string[];
  placeKind: PlaceKind | undefined;
  /** The dates and numbers that the question itself states. */
  figures: Value[];
  years: number[];
  /** It has a question word, and is not just keywords. */
  asks: boolean;
  /** Several answers can be right at once, as for a cast or a list. */
  manyAnswers: boolean;
}

/** A longer question is judged on its start. */
const MAX_LENGTH = 300;
const MAX_TERMS = 80;
/** Against a word. A Chinese word makes two characters and about two pairs. A year alone says little. */
const CHINESE_TERMS = [0.2, 0.4];
const NUMBER_TERM = 0.4;

const ASKING =
  /请问|为什么|为啥|是什么|(?:什么|啥)时[候间]|什么|啥|咋样?|怎么样|怎么|怎样|如何|有?多[长少]时间|有?多少|有?多(?=[高长大深远久重宽])|有?哪[里儿个些位家部一]*|何时|谁|几/g;

/** The first that matches decides. */
const KINDS: [Kind | undefined, RegExp][] = [
  [
    undefined,
    /为什么|为啥|为何|(?:怎么|咋)(?!样)|如何|区别|流程|步骤|方法|教程|^why\b|\bwhat (?:happens|to do)\b|\bhow (?:to|do|does|did|can|is|are)\b/,
  ],
  ['number', /多[长少]时间/],
  [
    'date',
    /(?:什么|啥)时[候间]|何时|哪一?[年天]|几[月号]|(?:时间|日期)(?:是.{0,3})?$|^when\b|\b(?:what|which) (?:year|date|day|month)\b|\bdate\b/,
  ],
  ['name', /冠军|亚军|主[席办]国是|^who won|runner.up/],
  ['person', /谁|哪位|^who(?:m|se)?\b|\bwho$/],
  [
    'number',
    /多少|(?<!哪)几(?![何乎])|多[高长大深远久重宽]|\bhow (?:many|much|long|often|old|tall|high|far|big|deep|fast|large|heavy|hot|cold)\b/,
  ],
  [
    'place',
    /在哪|哪里|哪儿|哪[个些]?(?:国|城市|省)|地点|(?:国家?|城市|首都|举办地)$|^where\b|\b(?:what|which) (?:city|country|state)\b|\blocation\b/,
  ],
  [
    'number',
    /(?:[数量率额价费]|价格|票房|营收|收入|利润|规模|人口|面积|[高长深]度|水深|身高|海拔|市值|gdp|比例|温度)$|\bwhat (?:temp|percent|age\b)|\b(?:number|population|price|cost|revenue|salary|percentage|height|depth|age|rate)\b/,
  ],
  ['person', /(?:导演|主演|作者|编剧|得主|[主配]角|总[统理裁]|首相|长官|主席|创始人|ceo)(?:有哪些)?$|\bwho\b/],
  ['name', /叫(?:什么|啥)|哪[个部家支些]|名[字称]|\bwhich\b|\bname\b|\bcalled\b/],
];

/** It tells the kind of the answer, and pages seldom repeat it. */
const KIND_WORD = /(?:时间|日期|人数|数量|地点|国家?|城市)[是在为 ]*$/;

const MANY_ANSWERS =
  /哪些|哪几|都有|主演|演员|成员|推荐|最?好$|哪家|\b(?:who|what|which) (?:are|were)\b|(?<!won |for |the award )\bbest\b|\blist\b/;

const IMPLIED_UNITS: [RegExp, string[]][] = [
  [/率|比例|增长|增速|涨幅|percent|\brate\b/, ['%']],
  [/多重|重量|体重|\bweigh(?:s|t)?\b|how heavy/, WEIGHT_UNITS],
  [
    /钱|价|票房|营收|收入|利润|市值|how much(?: (?:is|are|was|were|do|does|did|will|would|for|to|money)\b|$)|price|\bcosts?\b|revenue|salary|worth/,
    ['cny', 'usd', 'eur', 'gbp'],
  ],
  [/温度|[油水气室体]温|\btemp(?:erature)?\b|how (?:hot|cold)/, TEMPERATURE_UNITS],
  [/多久|多[长少]时间/, DURATION_UNITS],
  [/how often/, [...DURATION_UNITS, 'tim']],
  [/how long (?:is|was|are|.* be)\b/, ['m', 'word', 'pag', 'charact', ...DURATION_UNITS]],
  [/how long/, DURATION_UNITS],
  [/多[高长深远宽]|[高长深]度|水深|身高|海拔|how (?:tall|high|far|deep)|height|depth/, ['m']],
  [/人[数口]/, ['人']],
  [/how old|what age|\bage of\b|\bage$/, ['', '岁', '年', '个月']],
];
const STATED_UNIT = new RegExp(`(第)几|(?:多少|几)[万亿]?(${MEASURE})|(?:how many|number of) ([a-z]+)(?: ([a-z]+))?`);

function unitsOf(folded: string): string[] {
  const stated = STATED_UNIT.exec(folded)?.slice(1).filter(Boolean).map(unitOf).filter(Boolean);
  if (stated?.includes('度') && !folded.includes('度电')) return TEMPERATURE_UNITS;
  return stated ?? IMPLIED_UNITS.find(([pattern]) => pattern.test(folded))?.[1] ?? [];
}

/** Chinese names the thing asked for last, unless it opens with 谁. English names it first, or with a closing verb. */
function focusOf(folded: string, topic: string): string | undefined {
  const words = wordsOf(topic.replace(KIND_WORD, '')).map((word) => word.key);
  if (hasHan(folded)) return /多([高长大深远重宽])/.exec(folded)?.[1] ?? words.at(folded.startsWith('谁') ? 0 : -1);
  return words.at(/^(?:when|where) /.test(folded) ? -1 : 0);
}

export const asksForFigure = ({ kind }: Question): boolean => kind === 'date' || kind === 'number';

export function readQuestion(query: string): Question {
  const folded = foldAligned(query.slice(0, MAX_LENGTH))
    .replace(/[\s?!.。]+/g, (gap) => (gap === '.' ? gap : ' '))
    .trim();
  const topic = folded.replace(ASKING, ' ');
  const words = wordsOf(topic).map((word) => word.key);
  const characters = [...topic].filter((character) => isHan(character.charCodeAt(0)) && !isStopCharacter(character));
  const content = [...words, ...characters];
  // "The Who" has nothing but small words.
  const terms = [...new Set(content.length ? content : (folded.match(/[\p{L}\p{N}]+/gu) ?? []))].slice(0, MAX_TERMS);
  const focus = focusOf(folded, topic) ?? '';
  const sizes = terms.map((term) =>
    isHan(term.charCodeAt(0)) && term !== focus
      ? (CHINESE_TERMS[term.length - 1] ?? 1)
      : /^\d/.test(term)
        ? NUMBER_TERM
        : 1,
  );
  const figures = figuresOf(folded);
  return {
    folded,
    isChinese: hasHan(folded),
    terms,
    shares: sizes.map((size) => size / sum(sizes)),
    focus: terms.indexOf(focus),
    kind: KINDS.find(([, pattern]) => pattern.test(folded))?.[0],
    asks: topic !== folded || /\b(?:wh(?:o|at|en|ere|ich|y)|how)\b/.test(folded),
    manyAnswers: MANY_ANSWERS.test(folded),
    units: unitsOf(folded),
    placeKind: /哪个?国|国家?$|country/.test(folded) ? 'country' : /城市|city/.test(folded) ? 'city' : undefined,
    figures,
    years: figures.flatMap((figure) => (figure.kind === 'date' && figure.parts[0]) || []),
  };
}
