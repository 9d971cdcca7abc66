import { hasHan, wordSegments } from '../../../base/text.ts';
import * as en from '../../../nlp/lexicon/en/grounding.ts';
import { OPPOSITES as OPPOSITES_EN } from '../../../nlp/lexicon/en/opposites.ts';
import { CONTRASTS } from '../../../nlp/lexicon/zh/equivalents.ts';
import * as zh from '../../../nlp/lexicon/zh/grounding.ts';
import { OPPOSITES as OPPOSITES_ZH } from '../../../nlp/lexicon/zh/opposites.ts';
import { NEGATION } from '../../../nlp/negation.ts';
import { anyOf, wordsPattern } from '../../../nlp/patterns.ts';
import { stem } from '../../../nlp/words.ts';
import { termFinder, termsOf } from './terms.ts';

const NEGATIVE = anyOf(wordsPattern([...en.IMPLICIT_NEGATIONS, ...zh.IMPLICIT_NEGATIONS], 'g'), NEGATION);
const EVERY_NEGATION = new RegExp(NEGATION, 'g');
const NOT_NEGATIVE = wordsPattern([...en.FALSE_NEGATIONS, ...zh.FALSE_NEGATIONS], 'g');
const DIRECTED = wordsPattern([...en.DIRECTED, ...zh.DIRECTED]);
const PASSIVE = /\bby\b|[被由]/;
const SIDES = [...CONTRASTS, ...OPPOSITES_ZH, ...OPPOSITES_EN].map((entry) =>
  entry.split('|').map((side) => side.split(' ')),
);
const UPPER_BOUND =
  /\b(?:(?:no|not) more than|not exceed|less than|fewer than|at most|up to)\b|不[得能应宜要]?超过|不高于/g;
const LOWER_BOUND = /\b(?:(?:no|not) (?:less|fewer) than|more than|at least|over(?= \W?\d))\b|不[少低]于/g;

const STEMMED_SIDES = SIDES.map((sides) => sides.map((side) => side.map(stem)));

/** The words that a term excludes: its opposites, or the other seasons. */
export const contrastsOf = (key: string): string[] =>
  STEMMED_SIDES.flatMap((sides) =>
    sides.some((side) => side.includes(key)) ? sides.filter((side) => !side.includes(key)).flat() : [],
  ).filter((word) => word.length > 1);

export const negationCount = (folded: string): number => folded.replace(NOT_NEGATIVE, ' ').match(NEGATIVE)?.length ?? 0;

/** The first term after a clause's negation, which is what it denies. */
export function negatedTerm(folded: string): string | undefined {
  const text = folded.replace(NOT_NEGATIVE, ' ');
  const at = text.search(NEGATION);
  return at < 0
    ? undefined
    : termsOf(text)
        .find(({ end }) => end > at)
        ?.key.replace(NEGATION, '');
}

/** For each contrast, the sides that a clause has a word of. Negative words are counted as negations instead. */
function sidesIn(clause: string): number[][] {
  const text = clause
    .replace(UPPER_BOUND, ' below ')
    .replace(LOWER_BOUND, ' above ')
    .replace(NOT_NEGATIVE, (words) => ` ${words} `);
  const positive = text.replace(NEGATIVE, ' ');
  // Stems would join "lower" with "low" and "later" with "late", so only verb endings are cut.
  const forms = (word: string) => [
    word,
    word.replace(/s$/, ''),
    word.replace(/(?:e[sd]|ing)$/, ''),
    word.replace(/(?:ed|ing)$/, 'e'),
  ];
  const words = new Set(wordSegments(positive).flatMap(({ segment }) => forms(segment)));
  const has = (word: string) => words.has(word) || (word.length > 1 && hasHan(word) && text.includes(word));
  return SIDES.map((sides) => sides.flatMap((side, i) => (side.some(has) ? i : [])));
}

/** Whether "A beat B" has become "B beat A". */
function swapsRoles(said: string, given: string): boolean {
  const [own, other] = [DIRECTED.exec(said), DIRECTED.exec(given)];
  if (!own || !other) return false;
  const [isBefore, isAfter] = [
    termFinder(given.slice(0, other.index)),
    termFinder(given.slice(other.index + other[0].length)),
  ];
  const terms = termsOf(said).filter(({ start, end }) => end <= own.index || start >= own.index + own[0].length);
  const moves = terms.flatMap(({ key, start }) =>
    isBefore(key) === isAfter(key) ? [] : { first: start < own.index, moved: isBefore(key) !== start < own.index },
  );
  const crossed = [true, false].every((first) => moves.some((move) => move.first === first && move.moved));
  return crossed && PASSIVE.test(said) === PASSIVE.test(given);
}

/** The contrasts on which two clauses take different sides. */
export function contrastsBetween(said: string, given: string): string[][][] {
  const [own, others] = [sidesIn(said), sidesIn(given)];
  return SIDES.filter(
    (_, i) => own[i]?.length && others[i]?.length && !own[i].some((side) => others[i]?.includes(side)),
  );
}

/** Whether a clause says the opposite of the one that it rewords. Two reversals cancel: "not safe" is "dangerous". */
export function reverses(said: string, given: string): boolean {
  const contrasts = contrastsBetween(said, given);
  if (contrasts.some((sides) => sides.length > 2)) return true;
  const [ownCount, givenCount] = [negationCount(said), negationCount(given)];
  // "Neither … nor" and 不…也不 differ in their counts, so two are taken for a double negative only beside a negative word.
  const isNegated = (text: string, count: number) =>
    count > 0 && !(count === 2 && text.match(EVERY_NEGATION)?.length === 1);
  const turns = [
    contrasts.length > 0,
    isNegated(said, ownCount) !== isNegated(given, givenCount),
    swapsRoles(said, given),
  ];
  return turns.filter(Boolean).length % 2 === 1;
}
