import { compareValues } from '../../../nlp/values.ts';
import type { AnswerCandidate } from './candidate.ts';

/** What a page loses in score for each unit of staleness. It is set by hand, since the sets hold few such questions. */
const PENALTY = 5;
/** How much staler a page must be than another to be outdated by it: about one shelf life against none. */
export const STALER = 0.15;
/** The share of the question that a newer passage needs. An announcement words things less plainly than an explainer. */
const ON_SUBJECT = 0.4;

/** Whether `newer` gives another figure of the same unit, on a page that is clearly more recent. */
export const outdates = (newer: AnswerCandidate, older: AnswerCandidate): boolean =>
  older.staleness - newer.staleness >= STALER &&
  (newer.features.match.all ?? 0) >= ON_SUBJECT &&
  Boolean(
    newer.value &&
      older.value &&
      newer.value.kind === 'number' &&
      compareValues(newer.value, older.value) === 'different',
  );

/** For an answer that changes with time. The figure in force goes first, and is as sure to answer as one that it replaces. */
export function withNewestFirst(candidates: AnswerCandidate[]): AnswerCandidate[] {
  for (const candidate of candidates) candidate.score -= PENALTY * candidate.staleness;
  const sorted = candidates.toSorted((a, b) => b.score - a.score);
  const [first] = sorted;
  if (!first) return [];
  const lead = sorted.reduce((best, other) => (outdates(other, best) ? other : best));
  const replaced = sorted.filter((older) => outdates(lead, older));
  Object.assign(lead, {
    score: first.score,
    confidence: Math.max(...[lead, ...replaced].map(({ confidence }) => confidence)),
  });
  for (const older of replaced) older.confidence = 0;
  return [lead, ...sorted.filter((other) => other !== lead)];
}
