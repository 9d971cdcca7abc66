import { hasHan } from '../../../base/text.ts';
import * as en from '../../../nlp/lexicon/en/follow-up.ts';
import * as zh from '../../../nlp/lexicon/zh/follow-up.ts';
import { wordsPattern } from '../../../nlp/patterns.ts';
import { cut, cutEnd, head, tidy, without } from '../phrase.ts';
import { asksAboutOwnPlans, lacksSubject } from './missing-subject.ts';
import { resolvePronoun } from './pronouns.ts';
import { subjectOf } from './subject.ts';
import { swap } from './swap.ts';
import { isCircumstance, isName, splice, termsOf } from './terms.ts';
import type { QuestionTerm } from './vocabulary.ts';

/** A longer message says what it is about. */
const MAX_LENGTH = 100;
const ELLIPSIS_OPENING =
  /^(?:(?:and |so |ok,? )?(?:what|how) about |same (?:for|but) |(?:那么?)?(?:如果是|要是|换成|改成) ?)/;
const ELLIPSIS_ENDING = /(?:的话呢?|的?呢| instead)$/;
const CONJUNCTION =
  /^(?:那么?(?![不曲里儿边个些])|还有(?=[ ,])|(?:and|so|then|but)\b|ok(?=,| (?:and|so|but|then|wh\w+|how|is|are|do|does|can)\b))[ ,]*/;
/** These ask for something of their own, whatever particle ends them: 推荐个耳机呢. */
const REQUEST = /^(?:推荐|介绍|[来讲说找])一?[个款部本首些几]./;
const WHY = /^(?:为什么|为啥|为何|why|why not|how come|why is that)[呢啊]?$/;
const OF_A_PLACE = /天气|气温|现在几点|几点了|\bweather\b/;
/** 什么是人口 asks about the word itself. */
const DEFINITION = /^什么(?:是|叫)|^(?:what is|what's|define) (?:an? )?\w+$|是什么意思$/;

const OUTING = wordsPattern([...zh.OUTING_WORDS, ...en.OUTING_WORDS]);

const hasName = (terms: QuestionTerm[]): boolean => terms.some((term) => isName(term) && !isCircumstance(term));

const isAboutPlace = (question: string): boolean =>
  OUTING.test(head(question)) || termsOf(question).some(({ category }) => category === 'place');

function withSubject(subject: string, message: string, terms: QuestionTerm[]): string {
  // The space lets the next follow-up find where the subject ends.
  if (hasHan(message) && isName(terms[0]) && hasName(terms)) return `${subject} ${message}`;
  if (hasHan(message)) return splice(message, { start: 0, end: 0 }, subject);
  if (terms.every(({ role }) => role === 'attribute')) return `${subject} ${message}`;
  const last = terms.at(-1);
  if (last?.role === 'attribute') return `${message} ${/^how/i.test(message) ? 'for' : 'of'} ${subject}`;
  return last?.role === 'predicate' && /\b(?:to|i) \w+$/i.test(message) && !/^wh/i.test(message)
    ? `${message} ${subject}`
    : `${subject}: ${message}`;
}

/** A message without the words that tie it to the last one: 那…呢, "what about". */
export function withoutEllipsis(typed: string): { message: string; isElliptical: boolean } {
  const opened = cut(typed, ELLIPSIS_OPENING) ?? cut(typed, CONJUNCTION);
  const closed = cutEnd(opened?.rest ?? typed, ELLIPSIS_ENDING);
  return { message: tidy(closed?.rest ?? opened?.rest ?? typed), isElliptical: Boolean(opened ?? closed) };
}

/**
 * The whole question that a message stands for after `question`. Undefined when the message stands alone.
 * `isAsked`: it ended in a question mark, which makes a lone name a follow-up.
 *
 * @example
 * rewrite('故宫几点开门', '门票多少钱'); // 故宫门票多少钱
 * rewrite('故宫门票多少钱', '那颐和园呢'); // 颐和园门票多少钱
 */
export function rewrite(question: string, typed: string, isAsked = false): string | undefined {
  if (!question || typed.length > MAX_LENGTH) return undefined;
  const { message, isElliptical } = withoutEllipsis(typed);
  if (!message) return undefined;
  if (WHY.test(head(message))) return `${without(question, /为什么|^why /)} ${message}`;
  const terms = termsOf(message);
  const resolved = resolvePronoun(question, message, terms);
  if (resolved) return resolved;
  const asks =
    terms.some(({ role }) => role === 'question') ||
    /吗|^(?:is|are|do|does|did|can|was|will|should) /.test(head(message));
  if (isElliptical && !asks && !REQUEST.test(head(message))) return swap(question, message);
  // A lone year, or "in winter", is no question.
  const isFragment = /^(?:(?:19|20)\d\d ?年?$|(?:in|on|for) )/.test(head(message));
  if (isFragment && terms.every(({ role, category }) => category || role === 'function'))
    return swap(question, message);
  const [only] = terms;
  const isLikeBefore =
    terms.length === 1 && only?.category && termsOf(question).some(({ category }) => category === only.category);
  if (isLikeBefore && isAsked) return swap(question, message);
  // 天气怎么样 and 晚上吃什么 continue a question about a place, and no other.
  if ((OF_A_PLACE.test(head(message)) || asksAboutOwnPlans(message)) && !isAboutPlace(question)) return undefined;
  if (DEFINITION.test(head(message)) || /\bof (?:19|20)\d\d/.test(message)) return undefined;
  const isLacking = lacksSubject(terms, message);
  if (hasName(terms) && !isLacking) return undefined;
  const saysSomething = terms.some(({ role }) => role !== 'function' && role !== 'name') || terms.some(isName) === asks;
  const isAboutYou =
    terms.some(({ key }) => key === '你' || key === 'your') || /\bare you\b|\bam i\b|^我是/.test(head(message));
  const isQuestion = saysSomething && (asks || terms.some(({ role }) => role !== 'function'));
  return !isAboutYou && (isQuestion || (isLacking && hasName(terms)))
    ? withSubject(subjectOf(question), message, terms)
    : undefined;
}
