import type { DocConflict } from '../relevance/conflicts.ts';
import type { AnswerCandidate, AnswerCandidates } from './candidate.ts';
import { answers } from './choose.ts';
import { outdates } from './newest-first.ts';

/** The share of the question that an old passage holds, at least, for its figure to be worth a mention. */
const SAME_THING = 0.7;

const sideOf = (candidate: AnswerCandidate): DocConflict['values'][number] => ({
  value: candidate.valueText ?? '',
  quote: candidate.quote().text,
  docs: [candidate.doc],
  ...(candidate.asOf && { asOf: candidate.asOf }),
});

/** The answer against an older figure that it has replaced, which is no real disagreement. */
export function findSuperseded({ candidates, current }: AnswerCandidates): DocConflict | undefined {
  const [lead] = candidates;
  if (!current || !lead?.asOf || !answers(lead)) return undefined;
  const older = candidates.find(
    (other) => other.asOf && outdates(lead, other) && (other.features.match.all ?? 0) >= SAME_THING,
  );
  return older && { values: [sideOf(lead), sideOf(older)], superseded: true };
}
