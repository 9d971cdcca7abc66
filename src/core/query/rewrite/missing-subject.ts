import { hasHan } from '../../../base/text.ts';
import * as en from '../../../nlp/lexicon/en/follow-up.ts';
import * as zh from '../../../nlp/lexicon/zh/follow-up.ts';
import { oneOf } from '../../../nlp/patterns.ts';
import { head, sequence } from '../phrase.ts';
import { isCircumstance, isName, rangeOf } from './terms.ts';
import type { QuestionTerm } from './vocabulary.ts';

// No list holds every attribute and verb, so these go by the form of the sentence and of its words.

/** A longer name is a subject, wherever it stands. */
const MAX_NAME_LENGTH = 4;
const MAX_LENGTH = 8;

const SCALAR = oneOf(zh.SCALAR_ADJECTIVES);
const DIMENSION = `(?:.{1,2}${oneOf(zh.ATTRIBUTE_ENDINGS)}|..${oneOf(zh.LONG_ATTRIBUTE_ENDINGS)}|${oneOf(zh.BEHAVIOUR_OPENINGS)}.)`;
const CHINESE_FORMS = [
  // A subject would come first: 多久浇一次水, 拿过冠军吗.
  /^(?:有(?:几|多少|没有)|(.)不\1|[要需]?多久|在哪[个家]|几[点岁月天]|[^不难]过.+[吗没]$)/,
  // A question needs a predicate, so a lone word is one: 伤肝吗.
  /^(?:容易|经常|很)?..(?:吗|不)$/,
  // What is high, loud or severe is a measure of something: 噪音大吗.
  sequence('^..', '(?:', SCALAR, '(?:吗|不', SCALAR, ')|严不严重|[要得]多久)$'),
  sequence('^', DIMENSION, '(?:的?是?(?:多少|什么|几)|怎么?样|咋样|如何|在哪[里儿]?|有?多.|(.)不\\1.?|.{1,2}吗)$'),
];

/** A lone noun after "the" is a part of what was just named: "is the fan loud". */
const DEFINITE =
  /^(?:how (?!tall|old|high)\w+ |when |what time )?(?:is|are|was|were) the (?:last |first |next |nearest |best )?([a-z]+)(?: [a-z]+)?$/;
const ENGLISH_FORMS = [sequence('^(?:is|are) [a-z]+(?: [a-z]+)? ', oneOf(en.PROVISIONS), '$'), /^any (?:\w+ )?[a-z]+$/];

function lacksEnglishSubject(names: QuestionTerm[], message: string): boolean {
  if (/.[A-Z\d]/.test(message)) return false;
  const words = head(message);
  if (ENGLISH_FORMS.some((form) => form.test(words))) return true;
  const noun = DEFINITE.exec(words)?.[1];
  // After "how tall is the", two words are one name.
  const isOneWord = names.length === 1 || /^(?:is|are|was|were) /.test(words);
  return (
    Boolean(noun) && isOneWord && !en.UNIQUE_THINGS.includes(noun ?? '') && !names.some(({ category }) => category)
  );
}

/** Whether a question has left out what it is about, although it holds words that could be names. */
export function lacksSubject(terms: QuestionTerm[], message: string): boolean {
  const names = terms.filter((term) => isName(term) && !isCircumstance(term));
  if (!hasHan(message)) return lacksEnglishSubject(names, message);
  const words = head(message);
  const { start, end } = rangeOf(names);
  if (end - start > MAX_NAME_LENGTH || words.length > MAX_LENGTH) return false;
  if (names[0]?.start === 0 && (names[0].category || /^[a-z\d]/.test(words))) return false;
  // 电池鼓包怎么办 starts with a part of the subject.
  if (terms[0]?.role === 'attribute' && terms[0].key.length > 1 && /^.{2,5}(?:吗|怎么办)$/.test(words)) return true;
  if (/推荐|帮|好[看听吃玩用]的/.test(words)) return false;
  // 是处方药吗, but not 会计好考吗.
  if (zh.AFTER_SUBJECT.includes(terms[0]?.key ?? '') && words.endsWith('吗')) return true;
  return CHINESE_FORMS.some((form) => form.test(words));
}

const OWN_PLANS = [
  sequence('^', oneOf(zh.OWN_TIMES), '+(?:该|要|想)?(?:[吃喝看玩做干穿听][点些]?(?:什么|啥)|去哪)'),
  sequence(String.raw`^(?:what|where) (?:to|(?:should|can|shall) (?:i|we)) \w+ `, oneOf(en.OWN_TIMES), '$'),
];

/** The asker is the subject: 晚上吃什么, "what to do this weekend". */
export const asksAboutOwnPlans = (message: string): boolean => OWN_PLANS.some((form) => form.test(head(message)));
