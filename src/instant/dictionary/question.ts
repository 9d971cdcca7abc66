import { segmentWords } from '../../base/text.ts';
import { wordList } from '../../nlp/word-list.ts';
import type { Phrase } from '../phrase.ts';

export interface WordQuestion {
  /** As typed. */
  word: string;
  /** Where it stands in the question. */
  at: number;
}

const WORD = `["'“‘「『]?(?<word>[a-z][a-z'-]{1,30}(?: [a-z'-]{1,15}){0,2}?|[一-鿿]{1,4}?)["'”’」』]?`;
const FORMS = [
  `(?:请问)?(?:成语|单词|词语|英文|英语)? ?${WORD} ?(?:这个?(?:单词|成语|词语?|字)|一词)?的?(?:中文|汉语)?(?:(?:是|系)?(?:什么|啥|神马|甚么|咩)(?:意思|含义)|(?:意思|释义|词义|含义)(?:是(?:什么|啥))?|怎么解释|是何意)[啊呀呢]?`,
  `(?=[a-z])${WORD} ?的?(?:中文(?:是什么|是啥|翻译)?|翻译|怎么翻译)`,
  `(?:解释(?:一?下)?(?:成语|单词|词语)|查?(?:词典|字典|单词))[ :]*${WORD}`,
  `(?:please |can you )?(?:define(?: the word)?[ :]|(?:dictionary|def) ?:)[ :]*${WORD}`,
  `(?:what(?:'?s| is) )?(?:the )?(?:meaning|definition) of (?:the word )?${WORD}`,
  `what(?: does| do|'?s) (?:the word )?${WORD} means?(?: in english)?`,
  `${WORD} (?:meaning|definition)`,
].map((form) => new RegExp(`^${form}$`, 'd'));

/** These point at something else, or ask what a thing signifies and not what a word means. */
const NOT_WORDS =
  wordList(`这, 那, 你, 我, 他, 她, 它, 这个, 那个, 这是, 这话, 你这, 这句话, 你这话, 到底, 什么, 没, 有, 不好, 人生, 生命, 活着, life, this, that, it, you, they
  he, she, the, love`);
const NOT_WORD_ENDINGS = wordList(
  '结局, 歌词, 台词, 电影, 梗, 名字, 手势, 标志, 图标, 表情, 符号, 亮了, 灯亮, 显示, 红灯, 黄灯, 闪烁, 花语, 偏高, 偏低, 阳性, 阴性',
);
/** Terms and sayings of their own: "high definition", "hidden meaning", 小意思. */
const SET_PHRASE =
  /^(?:(?:high|standard|low|muscle|function|class|type) definition|(?:true|hidden|double|deeper|literal|real) meaning|(?:.|不够|几个|意思|.[有没]|有点)意思)$/;
/** English phrases that a dictionary has are verbs with a particle. */
const PHRASAL = /^\S+ (?:up|out|off|on|in|over|down|away|back|through|around|hoc|facto|quo|se|vu)(?: (?:with|to|of))?$/;

function isWord(word: string, typed: string): boolean {
  if (NOT_WORDS.includes(word) || (/^[这那你我他她]/.test(word) && word.length < 4)) return false;
  // Capitals are an abbreviation, which the web explains better.
  if (/^[a-z]/.test(word))
    return !/^[A-Z]{2,5}$/.test(typed) && /[aeiouy]/.test(word) && (!word.includes(' ') || PHRASAL.test(word));
  if (/^(?:梦[见到]|送)/.test(word)) return false;
  const parts = segmentWords(word);
  // The segmenter splits many idioms, but those have four characters and no longer word inside: not 尿酸高 or 猫摇尾巴.
  const isPhrase = word.length === 3 || parts.some(({ length }) => length === 3);
  return parts.length === 1 || !(isPhrase || NOT_WORD_ENDINGS.some((ending) => word.endsWith(ending)));
}

export function matchWord({ text, typed }: Phrase): WordQuestion | undefined {
  if (!/意|义|解释|典|单词|中文|翻译|def|dict|mean/.test(text) || SET_PHRASE.test(text)) return undefined;
  for (const form of FORMS) {
    const [at, end] = form.exec(text)?.indices?.groups?.word ?? [];
    if (at !== undefined)
      return isWord(text.slice(at, end), typed.slice(at, end)) ? { word: typed.slice(at, end), at } : undefined;
  }
  return undefined;
}

export function reviseWord(previous: Phrase, { typed }: Phrase): string | undefined {
  const fresh = /^(?:那[么麼]? ?|(?:and|what about|how about) )([a-z'-]+|[一-鿿]{1,4}?) ?呢?$/iu.exec(typed)?.[1];
  const old = matchWord(previous);
  return old && fresh && previous.typed.slice(0, old.at) + fresh + previous.typed.slice(old.at + old.word.length);
}
