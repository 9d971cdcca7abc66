// The entailment model has known blind spots, which words can see.

import { foldAligned } from '../../nlp/letters.ts';
import { sentenceSpans } from '../../nlp/sentences.ts';
import type { Scan } from '../rank/relevance/scan.ts';
import { align } from './align.ts';
import type { ClaimReading } from './check-claim.ts';
import { addsCue, type Claim } from './claim.ts';
import type { Comparison } from './compare.ts';
import { DEBUNK, HEARSAY, TURN } from './cues.ts';
import { holdsAmounts } from './figures.ts';
import type { ModelSignals } from './model-signals.ts';
import type { EvidencePassage } from './passages.ts';
import { statementOf } from './statement.ts';
import { swaps } from './wording.ts';

type Guard = (reading: ClaimReading, passage: EvidencePassage & ModelSignals, found: Comparison) => boolean;

/** The log odds below which the model sees no sign of a side. */
const LEAST_ODDS = -1.5;
/** The share of a claim, or of its ending, from which a passage has the same words. */
const SAME_WORDS = { claim: 0.85, ending: 0.7 };

const yearsIn = (text: string): string[] => text.match(/(?<!\d)(?:19|20)\d\d(?!\d)/g) ?? [];

/** The claim gives one year's amount, and the passage speaks of another year. */
function isOtherYear(claim: Claim, folded: string): boolean {
  const [claimed, [first]] = [yearsIn(claim.folded), yearsIn(folded)];
  return claim.figures.length > 1 && claimed.length > 0 && first !== undefined && !claimed.includes(first);
}

/** The passage says the same of something else, and its page never has the claim's first word. */
const isOtherSubject = (page: Scan | undefined, { replaces, predicate }: Comparison): boolean =>
  replaces && !page?.counts[0] && predicate >= SAME_WORDS.ending;

/** One of its sentences has who does what to whom, or the two sides of a comparison, the other way round. */
const swapsRoles = (claim: Claim, folded: string): boolean =>
  sentenceSpans(folded).some(({ start, end }) => {
    const sentence = statementOf(folded.slice(start, end));
    return swaps(claim, sentence, align(claim, sentence));
  });

/** The model mistakes a quoted rumour for a statement, shared words for one meaning, and any number for the right one. */
export const maySupport: Guard = (
  { claim, pages },
  { doc, folded, entails, settles = -Infinity, reply, wary },
  found,
) => {
  if (reply?.isYes === false || Math.max(entails, settles) <= LEAST_ODDS) return false;
  // Rumours are seldom negative, and "in fact" brings in the page's own view.
  const isAmongRumours = wary && !reply && folded.search(TURN) !== 0;
  if (!claim.negated.size && (isAmongRumours || addsCue(DEBUNK, claim, folded) || addsCue(HEARSAY, claim, folded)))
    return false;
  if (found.scatters && found.keepsOrder && found.coverage >= SAME_WORDS.claim) return false;
  if (isOtherSubject(pages[doc], found) || swapsRoles(claim, folded)) return false;
  const said = `${foldAligned(reply?.question ?? '')} ${folded}`;
  return found.figures !== 'other' && holdsAmounts(claim, said) && !isOtherYear(claim, folded);
};

/** The model takes the same news about someone else, and another rumour about the same subject, for contradictions. */
export const mayRefute: Guard = ({ claim, pages }, { doc, folded, contradicts, settles = 0, reply }, found) => {
  const debunks = addsCue(DEBUNK, claim, folded);
  if (reply?.isYes && settles > 0) return false;
  if (contradicts <= LEAST_ODDS && reply?.isYes !== false && !debunks) return false;
  const isOtherRumour = debunks && HEARSAY.test(folded) && found.hasOpening && !found.isToThePoint;
  return !isOtherSubject(pages[doc], found) && !isOtherRumour && !isOtherYear(claim, folded);
};
