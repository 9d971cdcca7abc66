import { foldAligned, isHan } from './letters.ts';
import { isStopCharacter, wordsOf } from './words.ts';

/** The kind of value that answers a question. */
export type Kind = 'date' | 'number' | 'person' | 'place' | 'name';

export interface Question {
  folded: string;
  /** What is looked for in a page: stems, numbers, and Chinese characters and their pairs. */
  terms: string[];
  /** Undefined when no single value is the answer, as for how and why. */
  kind: Kind | undefined;
}

/** A question longer than this is judged on its start. */
const MAX_TERMS = 80;

const ASKING = /请问|为什么|是什么|什么时候|什么|怎么样|怎么|怎样|如何|多少|哪[里儿个些位家部一]*|谁|几/g;

/** The first that matches decides. */
const KINDS: [Kind | undefined, RegExp][] = [
  [undefined, /为什么|为何|怎么(?!样)|如何|区别|流程|步骤|方法|教程|\bwhy\b|\bhow (?:to|do|does|did|can|is|are)\b/],
  [
    'date',
    /什么时[候间]|何时|哪一?[年天]|几[月号]|(?:时间|日期)(?:是.{0,3})?[?。 ]?$|^when\b|\b(?:what|which) (?:year|date|day|month)\b|\bdate\b/,
  ],
  ['person', /谁|哪位|\bwho(?:m|se)?\b/],
  ['number', /多少|几|多[高长大深远久重宽]|\bhow (?:many|much|long|old|tall|high|far|big|deep|fast|large|heavy)\b/],
  [
    'place',
    /在哪|哪里|哪儿|哪[个些]?(?:国|城市|省)|地点|(?:国家?|城市|首都|举办地)[?。 ]?$|\bwhere\b|\b(?:what|which) (?:city|country|state)\b|\blocation\b/,
  ],
  [
    'number',
    /(?:[数量率额价]|价格|票房|营收|收入|利润|规模|人口|面积|[高长深]度|海拔|市值|gdp|比例)[?。 ]?$|\b(?:number|population|price|cost|revenue|salary|percentage|height|age|rate)\b/,
  ],
  ['person', /(?:导演|主演|作者|编剧|得主|[主配]角|总[统理裁]|首相|长官|主席|创始人|ceo)(?:有哪些)?[?。 ]?$/],
  ['name', /冠军|哪[个部家支些]|名[字称]|\bwhich\b|\bname\b|\bcalled\b/],
];

export function readQuestion(query: string): Question {
  const folded = foldAligned(query).trim();
  const topic = folded.replace(ASKING, ' ');
  const characters = [...topic].filter((character) => isHan(character.charCodeAt(0)) && !isStopCharacter(character));
  const terms = [...new Set([...wordsOf(topic).map((word) => word.key), ...characters])].slice(0, MAX_TERMS);
  return { folded, terms, kind: KINDS.find(([, pattern]) => pattern.test(folded))?.[0] };
}
