import { hasHan } from '../../../base/text.ts';
import { POSSESSIVES } from '../../../nlp/lexicon/en/follow-up.ts';
import { head } from '../phrase.ts';
import { askedFor, subjectOf } from './subject.ts';
import { isCircumstance, isName, splice } from './terms.ts';
import type { QuestionTerm } from './vocabulary.ts';

/** An "it" that stands for nothing: "is it safe to eat raw eggs", "what time is it". */
const EMPTY_IT =
  /\bit(?:'s)? (?:\w+ ){1,3}(?:to|that|if|when) \w+|\bit (?:going to |gonna )?(?:rain|snow)|\b(?:time|day|date|year) is it\b|\bit like (?:to|in)\b|\bit called when\b|\bit called (?!that|this|so\b)\w+|\bit (?:worth|ok|okay|normal|safe|bad) \w+ing (?!(?:in|on|at|for|to|with|now|today|again|anymore)\b)\w+|^is it \w+ season\b/;
/** "How cold is it in Norway" asks about the place. */
const OF_WEATHER = /\b(?:(?:hot|cold|warm|humid|dark) is it|is it (?:hot|cold|warm|humid|dark)) in /;
const EXISTENTIAL = /\b(?:is|are|was|were|be) there\b|\bthere (?:is|are|was|were|be|been)\b/;

function pointsBack(term: QuestionTerm, terms: QuestionTerm[], message: string): boolean {
  const next = terms[terms.indexOf(term) + 1];
  // "Is it toxic to cats" has no verb after "to".
  const endsInCategory = terms.at(-2)?.key === 'to' && /^(?:animal|group)$/.test(terms.at(-1)?.category ?? '');
  const isOfWeather = OF_WEATHER.test(head(message)) && terms.at(-1)?.category === 'place';
  if (isName(term) || isOfWeather) return false;
  if (term.role === 'demonstrative')
    return !isName(next) && next?.role !== 'attribute' && !(next && term.key === 'that');
  if (/^it(?:'s)?$/.test(term.key)) return !EMPTY_IT.test(head(message)) || endsInCategory;
  if (term.key === 'there') return !EXISTENTIAL.test(head(message));
  return term.role.endsWith('pronoun');
}

/** Whether the pronoun at `place` means a name earlier in its own message: "why do cats purr when they sleep". */
function meansOwnName(terms: QuestionTerm[], index: number, message: string): boolean {
  const name = terms.slice(0, index).find((term) => isName(term) && !isCircumstance(term));
  const { key, start } = terms[index] as QuestionTerm;
  if (!name) return false;
  if (/[,?]|\b(?:and|if|when|that|but|after|before)\b/.test(head(message).slice(name.end, start))) return true;
  // Within one clause, an object cannot mean the subject: "can dogs eat it".
  const isLast = terms.slice(index + 1).every(({ role }) => role === 'function');
  return !isLast && (hasHan(key) || POSSESSIVES.includes(key));
}

/** The message with its pronoun replaced. Undefined when it has none, or has itself named what the pronoun means. */
export function resolvePronoun(question: string, message: string, terms: QuestionTerm[]): string | undefined {
  const place = terms.findIndex((term) => pointsBack(term, terms, message));
  const pronoun = terms[place];
  if (!pronoun) return undefined;
  if (meansOwnName(terms, place, message)) return undefined;
  const wanted = pronoun.role === 'person-pronoun' ? 'person' : pronoun.role === 'place-pronoun' ? 'place' : undefined;
  const subject = (wanted && askedFor(question, wanted)) ?? subjectOf(question);
  const before = terms[place - 1]?.key ?? '';
  if (pronoun.key === 'there')
    return splice(message, pronoun, `${/^(?:get|go|fly|drive|travel)$/.test(before) ? 'to' : 'in'} ${subject}`);
  const isPossessive = POSSESSIVES.includes(pronoun.key) && place < terms.length - 1;
  return splice(
    message,
    pronoun,
    isPossessive ? `${subject}'s` : pronoun.key.endsWith("'s") ? `${subject} is` : subject,
  );
}
