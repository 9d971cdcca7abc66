import { segmentWords } from '../../base/text.ts';
import * as en from '../../nlp/lexicon/en/talk.ts';
import * as zh from '../../nlp/lexicon/zh/talk.ts';
import { anyOf, wordsPattern } from '../../nlp/patterns.ts';
import { head, sequence } from './phrase.ts';

const QUERY_WORD = wordsPattern([...zh.QUERY_WORDS, ...en.QUERY_WORDS]);
const startingWith = (...parts: (string[] | string)[]): RegExp =>
  sequence('^(?!', QUERY_WORD, ')', ...parts.map((part) => (typeof part === 'string' ? part : wordsPattern(part))));

/** The sentence goes on about looking something up: 查一下就知道了, 搜一下再说. */
const GOES_ON = anyOf(
  startingWith(zh.PARTICLES, '+(?:$|[ ,。!?~])'),
  startingWith(zh.THEN, zh.OUTCOMES),
  startingWith('再', zh.NEXT_STEPS),
  startingWith(zh.ALSO, zh.CONCESSIONS),
  startingWith(zh.CONTINUATIONS),
  startingWith(zh.PEOPLE, '(?:自己)?', zh.THEIR_OWN),
  /^比较好[吧啊]?$/,
  /^[^ ].{0,12}(?:就(?:知道|明白|清楚|懂|行|好|可以|有)[了啦]|再(?:说|回复|告诉|发言|[来去]?问)[你我他她们吧]*|的话就.*|很难吗|真(?:好用|方便|不错))[ .。!?~]*$/,
);

/** The verb is the subject, or half of an ordinary word: 搜索引擎, 查询速度, 核实过了. */
const ORDINARY_CHINESE = anyOf(startingWith([...zh.PREDICATE_OPENINGS, ...zh.COMPOUND_ENDINGS]), /^中(?:$|[ ,.。…])/);
const ORDINARY_ENGLISH = anyOf(
  startingWith(en.COMPOUND_ENDINGS),
  startingWith([...en.PREDICATE_OPENINGS, ...en.PREDICATES], '(?![-.])'),
  /^first(?=$|,| then| before)/,
  /^(?:is|was|are|were|has|had|does|did|will|would|can|could|should|wo)(?:n['’]?t\b|['’]t\b| not\b)/,
  /^(?:me|it|that|this)(?:$|[,.!?]| (?:up|lol|yourself|later|first|then|on|before|and|if)\b)/,
  /^(?:on|in) (?:this|that|the|my|our|your)\b|^\S+ \S+ (?:is|was) (?:so |really )?(?:broken|down|terrible|useless|bad|slow)\b/,
);
/** "Search" is singular, so "are" and "were" can only open a question. */
const AUXILIARY =
  /^(?:is|was|has|had|will|would)\b(?! it\b| there\b|.*(?:\?$|\b(?:worth|safe|healthy|legal|(?:good|bad) for)\b)) ?/;
const COMPLEMENT = sequence(
  '^(?:(?:an?|the) )?(?:',
  wordsPattern(en.COMPLEMENT_OPENINGS),
  String.raw`|[a-z]{2,}[^e ]ed\b|[a-z]{4,}ly\b)`,
);
const SPEAKERS_OWN = wordsPattern(en.HERE_AND_NOW);

/** "Search is really slow" says something of search. In "search is coffee a diuretic" a subject follows the verb. */
function isAboutSearch(words: string): boolean {
  const verb = AUXILIARY.exec(words)?.[0];
  if (!verb) return false;
  const rest = words.slice(verb.length);
  // A question needs a subject and what is asked of it.
  const least = /^an? /.test(rest) ? 4 : /^the /.test(rest) ? 3 : 2;
  return rest.split(' ').length < least || COMPLEMENT.test(rest) || SPEAKERS_OWN.test(rest);
}

const WEAK_COMPOUND = startingWith(en.WEAK_COMPOUND_ENDINGS);
const COMPOUND_GOES_ON = anyOf(
  sequence(
    '^(?:$|[^ ]| ',
    wordsPattern([...en.AFTER_COMPOUND, ...en.PREDICATE_OPENINGS]),
    String.raw`| [a-z]+(?:[^e]ed|ing)\b)`,
  ),
  wordsPattern([...en.PREDICATES, ...en.STATEMENT_WORDS, ...en.HERE_AND_NOW]),
  /^ [a-z]+s (?:the|an?|my|when|if|on|over|up|out)\b/,
);

/** "Search bar needs a fix" is about a search bar, and "search bar exam dates" is not. */
function isWeakCompound(words: string): boolean {
  const noun = WEAK_COMPOUND.exec(words)?.[0];
  return noun !== undefined && COMPOUND_GOES_ON.test(words.slice(noun.length));
}

const REMARK = /[了啊呀啦嘛吧哦][ .。!~]*$/;
const isPredicate = (word: string): boolean => zh.PREDICATES.includes(word) || /^很.?$/.test(word);

/** The marks of a question. */
export const ASKS = anyOf(/\?/, wordsPattern([...zh.QUESTION_WORDS, ...en.QUESTION_WORDS]));

export function goesOnAsTalk(rest: string): boolean {
  const words = head(rest).replace(/^, ?/, '');
  return (words.startsWith(' ') ? /^ (?:it|that|them)[.!?]*$/ : GOES_ON).test(words);
}

/** A few words on how something went: 调研 做完了. */
export const isRemark = (rest: string): boolean => /^ \p{sc=Han}{0,4}[完坏挂崩好]了[ .。!~]*$/u.test(head(rest));

/** Chinese that states something, and asks nothing. */
export const isStatement = (words: string): boolean =>
  !ASKS.test(words) &&
  !/(.)[不没]\1/.test(words) &&
  (REMARK.test(words) || segmentWords(words.replace('在线', '')).some(isPredicate));

/** Whether a verb that is also a noun (搜索, search), followed by this and no colon, is not a command. */
export function isOrdinaryUse(rest: string): boolean {
  const words = head(rest);
  return ORDINARY_CHINESE.test(words) || (/^\p{sc=Han}/u.test(words) && isStatement(words));
}

/** The same after an English verb. */
export function isOrdinaryEnglish(rest: string): boolean {
  const words = head(rest.trim());
  return /^[-'’/_.(]\S/.test(rest) || ORDINARY_ENGLISH.test(words) || isWeakCompound(words) || isAboutSearch(words);
}

const PERSONAL = wordsPattern([...zh.PERSONAL, ...en.PERSONAL]);
const NOT_PERSONAL = wordsPattern(zh.NOT_PERSONAL, 'g');

/** The words are about the people in the chat, or their own affairs. */
export const isPersonal = (text: string): boolean => PERSONAL.test(head(text).replace(NOT_PERSONAL, ''));
