import type { Quote } from '../../../base/answer.ts';
import { hasHan } from '../../../base/text.ts';
import { foldAligned, widthOf } from '../../../nlp/letters.ts';
import { compareValues } from '../../../nlp/values.ts';
import { wordsOf } from '../../../nlp/words.ts';
import type { Doc } from '../relevance/scan.ts';
import type { AnswerCandidate, AnswerCandidates } from './candidate.ts';
import { STALER } from './newest-first.ts';

export interface DocQuote extends Omit<Quote, 'sources' | 'agreeing'> {
  /** The document that it was chosen from, then every other that has it word for word. */
  docs: number[];
  /** The documents that give the same date, number or name in other words. */
  agreeing: number[];
}

/** The confidence from which a passage answers. */
const ANSWERS = 0.35;
const MAX_QUOTES = 3;
/** A further quote scores within this gap of the first, and only follows while the answer is narrower than `width`. */
const FURTHER = { value: { gap: 4, width: 300 }, usual: { gap: 0.6, width: 250 } };
/** A further quote holds this share of the question itself, or a value with this much support. */
const [OWN_COVER, BACKED] = [0.3, 0.4];
/** From this confidence, a figure stands alone. */
const SURE = 0.5;
/** A further quote is at least this likely to answer, against the first. */
const AS_LIKELY = 0.5;
/** The share of its words that a quote has in common with an earlier one when it adds nothing. */
const REPEATS = 0.6;

export const answers = ({ confidence }: AnswerCandidate): boolean => confidence >= ANSWERS;

const agree = ({ value: a }: AnswerCandidate, { value: b }: AnswerCandidate): boolean =>
  Boolean(a && b && compareValues(a, b) === 'same');

function repeats(earlier: AnswerCandidate, later: AnswerCandidate): boolean {
  if (earlier.doc === later.doc && earlier.start < later.end && later.start < earlier.end) return true;
  // A full name or date adds to a surname or a year.
  if (
    (later.features.value.fullValue ?? 0) > (earlier.features.value.fullValue ?? 0) &&
    agree(earlier, later) &&
    earlier.value?.kind !== 'number'
  )
    return false;
  if (earlier.value && later.value && earlier.value.kind !== 'name') return agree(earlier, later);
  const [said = [], says = []] = [earlier, later].map((one) =>
    wordsOf(foldAligned(one.quote().text)).map(({ key }) => key),
  );
  return says.filter((word) => said.includes(word)).length >= REPEATS * says.length;
}

/** The best candidate, and those that are nearly as likely and say something else. Steps, lists, code and fresh figures stand alone. */
function chosen({ candidates, intent, current }: AnswerCandidates): AnswerCandidate[] {
  const [best] = candidates;
  if (!best || !answers(best)) return [];
  const isShort = ({ shape }: AnswerCandidate): boolean => shape === 'prose' || shape === 'code';
  if ((current && best.staleness < STALER) || best.shape !== 'prose') return [best];
  const { gap, width } = FURTHER[intent === 'fact' && (best.value || !hasHan(best.quote().text)) ? 'value' : 'usual'];
  const picked = [best];
  let used = widthOf(best.quote().text);
  for (const next of candidates) {
    if (next.score < best.score - gap || used >= width || picked.length === MAX_QUOTES) break;
    const isAsClose = (next.features.match.own ?? 0) >= OWN_COVER || (next.features.value.valueVote ?? 0) >= BACKED;
    const belongs =
      isAsClose &&
      next.confidence >= AS_LIKELY * best.confidence &&
      !next.features.value.otherUnit &&
      !next.features.mismatch.mismatch &&
      // A second figure would only cast doubt on the first. Where sources disagree, the conflict says so.
      !(best.value?.kind === 'number' && best.confidence >= SURE) &&
      next.staleness < best.staleness + STALER &&
      (intent === 'fact' ? !next.quote().parts : next.doc === best.doc);
    if (
      !belongs ||
      !isShort(next) ||
      (best.value?.kind === 'number' && !next.value) ||
      picked.some((earlier) => repeats(earlier, next))
    )
      continue;
    picked.push(next);
    used += widthOf(next.quote().text);
  }
  return picked;
}

/** The answer, or nothing when the best candidate is too unlikely to be right. */
export const chooseQuotes = (found: AnswerCandidates, docs: Doc[]): DocQuote[] =>
  chosen(found).map((candidate) => {
    const quote = candidate.quote();
    const { asOf } = candidate;
    const holders = new Set([
      candidate.doc,
      ...docs.flatMap(({ text }, doc) => (text.includes(quote.text) ? doc : [])),
    ]);
    const agreeing = found.candidates.filter(
      (other) => answers(other) && !holders.has(other.doc) && agree(candidate, other),
    );
    return {
      ...quote,
      ...(asOf && { asOf }),
      docs: [...holders],
      agreeing: [...new Set(agreeing.map(({ doc }) => doc))],
    };
  });
