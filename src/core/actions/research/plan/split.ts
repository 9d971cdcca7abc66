import { hasHan, oneLine } from '../../../../base/text.ts';
import { foldAligned } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import * as zh from '../../../../nlp/lexicon/zh/research.ts';
import { oneOf } from '../../../../nlp/patterns.ts';
import { completed, MAX_LIST_LENGTH, MAX_PARTS, membersOf } from './members.ts';
import { ASKING, piecesOf, subjectOf, without } from './wording.ts';

const NEXT_QUESTION = new RegExp(
  [
    String.raw`(?:(?<=\?)|;)(?![^"“《]*(?:[”》]|"[^"]*$))`,
    `, ?${oneOf(zh.FURTHER_QUESTION)},?`,
    `(?<=${oneOf(zh.QUESTION_ENDS)}|多${oneOf(zh.MEASURES)}),`,
    `,? and (?=${oneOf(en.ASKING)} )`,
  ].join('|'),
  'g',
);
const PRONOUN = new RegExp(`^${oneOf(zh.PRONOUNS)}的?|${oneOf(en.PRONOUNS)}`);
const SEPARATELY = new RegExp(oneOf(zh.SEPARATELY));

/** Each of several questions in one message, as it was typed. */
export const questionsIn = (query: string): string[] =>
  piecesOf(query, NEXT_QUESTION).filter((piece) => /[\p{L}\p{N}]/u.test(piece));

function listedIn(query: string): string[] {
  if (query.length > MAX_LIST_LENGTH) return [];
  const folded = foldAligned(query);
  const separately = SEPARATELY.exec(folded);
  const members = membersOf(separately ? query.slice(0, separately.index) : subjectOf(query));
  if (separately) return completed(members).map((member) => member + query.slice(separately.index + 2));
  // Other lists, such as "Tom and Jerry", may well be one name.
  const hasOwner = members[0]?.includes('的') || (!members[0]?.includes(' ') && members.at(-1)?.includes(' of '));
  return hasOwner && !folded.includes('pros and cons') ? completed(members) : [];
}

/** A later question that depends on the first gets its subject. */
function withSubject(question: string, subject: string): string {
  const pronoun = PRONOUN.exec(foldAligned(question));
  if (pronoun) return question.slice(0, pronoun.index) + subject + question.slice(pronoun.index + pronoun[0].length);
  const asked = foldAligned(without(question, ASKING));
  return !asked || zh.ATTRIBUTES.includes(asked) ? `${subject}${hasHan(question) ? '' : ' '}${question}` : question;
}

/** The questions within a question: each of several, or the members of a list. */
export function splitQuestion(query: string): string[] {
  const [first = '', ...later] = questionsIn(query);
  const owner = /\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/u.exec(subjectOf(first))?.[0] ?? subjectOf(first).replace(/的.*/, '');
  const parts = later.length ? [first, ...later.map((question) => withSubject(question, owner))] : listedIn(query);
  const distinct = [...new Set(parts.map(oneLine))];
  return distinct.length > 1 ? distinct.slice(0, MAX_PARTS) : [];
}
