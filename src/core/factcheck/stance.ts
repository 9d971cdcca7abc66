import { NEGATION } from '../../nlp/negation.ts';
import { addsCue, type Claim } from './claim.ts';
import { type Comparison, compare } from './compare.ts';
import { ABOUT_FALSEHOOD, CONFIRMATION, CORRECTION, DEBUNK, HEARSAY, QUESTION, TURN, UNSURE } from './cues.ts';
import { debunkedParts, dismissedPart, dismissesUntold } from './rumour.ts';

/**
 * - `agrees`: asserts the same, and not as hearsay.
 * - `refutes`: restates the claim, and calls it untrue, negates it, or has another figure or the opposite word.
 * - `differs`: has another figure or the opposite word, but also words of its own, so it may be about something else.
 * - `doubts`: calls a part of it untrue, or negates a part.
 * - `corrects`: sets something straight about its subject.
 * - `mentions`: shares words with it, and objects to nothing.
 */
export type Attitude = 'agrees' | 'refutes' | 'differs' | 'doubts' | 'corrects' | 'mentions';

export interface Stance extends Pick<Comparison, 'coverage' | 'missing'> {
  attitude: Attitude;
  /** It takes the next sentence to say so. */
  withNext?: boolean;
}

/** A folded sentence with its context. */
export interface StancePassage {
  sentence: string;
  next: string;
  /** Its page lists or debunks rumours, so a bare statement may be one of them. */
  wary: boolean;
}

/** How much of the claim a passage must have. */
const LEAST = { agrees: 0.7, debunked: 0.6, denied: 0.75, differs: 0.8, doubts: 0.15, third: 0.5 };
/** The characters that must be found, or all of a claim that has fewer. */
const CORE_SIZE = 9;
/** A long Chinese claim, often a headline, may have this many pairs of characters that its report does without. */
const MAX_MISSING = 2;

const isAtOdds = ({ reverses, figures }: Comparison): boolean =>
  reverses || figures === 'other' || figures === 'unclear';

function restates({ size, isShort }: Claim, found: Comparison): boolean {
  const { coverage, predicate, lacksName, lacksWord, replaces, scatters, figures, reverses } = found;
  if (found.missing.length > (isShort ? 0 : MAX_MISSING)) return false;
  if (lacksName || lacksWord || replaces || scatters || reverses || figures !== 'same' || predicate < LEAST.third)
    return false;
  // A character found on its own counts half.
  return coverage >= Math.max(LEAST.agrees, Math.min(CORE_SIZE, size - 0.5) / size);
}

/** The stance of a passage that contradicts the words which it shares with the claim. */
function objection(claim: Claim, found: Comparison, isOutright: boolean): Attitude | undefined {
  const { coverage, subject, predicate, isToThePoint, lacksName, figures, replaces } = found;
  if (isAtOdds(found)) return undefined;
  const isWhole = Math.min(subject, predicate) >= LEAST.third && !lacksName && !replaces;
  if (isOutright && isWhole && figures === 'same') return 'refutes';
  const isSameSubject = !claim.isShort || found.hasOpening || subject >= LEAST.third;
  return isToThePoint && coverage >= LEAST.doubts && isSameSubject ? 'doubts' : undefined;
}

/** The passage calls these words untrue. To debunk the claim's negation is to agree with the claim. */
function onRumour(claim: Claim, found: Comparison): Attitude | undefined {
  if (found.negation === 'same') return objection(claim, found, found.coverage >= LEAST.debunked);
  return found.negation === 'dropped' && restates(claim, found) ? 'agrees' : undefined;
}

/** The passage has no negation of its own. */
function onEcho(claim: Claim, found: Comparison): Attitude | undefined {
  const { negation, figures, coverage, lacksName } = found;
  if (negation === 'dropped') return restates(claim, found) ? 'refutes' : undefined;
  if (negation !== 'same') return undefined;
  if (!isAtOdds(found)) return restates(claim, found) ? 'agrees' : undefined;
  const isComparable = !lacksName && !found.addsPlace && (figures === 'other' ? !found.replaces : figures === 'same');
  if (!isComparable || coverage < LEAST.differs) return undefined;
  return found.inserts ? 'differs' : 'refutes';
}

function onStatement(claim: Claim, found: Comparison, { sentence, next, wary }: StancePassage): Attitude | undefined {
  const { negation, coverage } = found;
  const isPlain = !found.scatters && !addsCue(HEARSAY, claim, sentence) && !addsCue(UNSURE, claim, sentence);
  const asserts = !claim.negated.size;
  if (negation === 'denied') return objection(claim, found, asserts && isPlain && coverage >= LEAST.denied);
  if (negation === 'added') return found.sharesNegated ? undefined : objection(claim, found, false);
  const isContested = wary || (TURN.test(`${sentence}${next}`) && next.search(NEGATION) >= 0);
  if (isContested && addsCue(HEARSAY, claim, sentence) && negation === 'same' && !CONFIRMATION.test(sentence + next)) {
    return !found.replaces ? objection(claim, found, false) : undefined;
  }
  // Rumours are seldom negative, and "in fact" brings in the page's own view.
  const isOwnView = !wary || sentence.search(TURN) === 0 || (negation === 'same' && !asserts);
  return isPlain && isOwnView ? onEcho(claim, found) : undefined;
}

function otherwise(found: Comparison, { sentence, wary }: StancePassage): Attitude | undefined {
  if (!CORRECTION.test(sentence)) return wary || HEARSAY.test(sentence) ? undefined : 'mentions';
  if (!found.subject || found.coverage < LEAST.doubts || found.sharesNegated || isAtOdds(found)) return undefined;
  return found.figures === 'same' && dismissesUntold(sentence) ? 'doubts' : 'corrects';
}

const stanceOf = (attitude: Attitude | undefined, { coverage, missing }: Comparison): Stance[] =>
  attitude ? [{ attitude, coverage, missing }] : [];

function rumourStances(claim: Claim, rumour: string): Stance[] {
  const found = compare(claim, rumour);
  return stanceOf(onRumour(claim, found), found);
}

/** A claim that is itself about something false can only be matched word for word. */
function matchingStances(claim: Claim, passage: StancePassage): Stance[] {
  const found = compare(claim, passage.sentence);
  const isLike = DEBUNK.test(passage.sentence) === DEBUNK.test(claim.folded) && !QUESTION.test(passage.sentence);
  return isLike && onStatement(claim, found, { ...passage, wary: false }) === 'agrees' ? stanceOf('agrees', found) : [];
}

/** Every way in which one sentence can be taken. */
export function stancesOf(claim: Claim, passage: StancePassage): Stance[] {
  const { sentence, next } = passage;
  if (ABOUT_FALSEHOOD.test(claim.folded)) return matchingStances(claim, passage);
  const debunked = debunkedParts(sentence);
  const dismissed = debunked.length ? undefined : dismissedPart(sentence, next);
  if (dismissed) return rumourStances(claim, dismissed).map((stance) => ({ ...stance, withNext: true }));
  const onRumours = debunked.flatMap((part) => rumourStances(claim, part));
  if (QUESTION.test(sentence)) return onRumours;
  const found = compare(claim, sentence);
  return [...onRumours, ...stanceOf(onStatement(claim, found, passage) ?? otherwise(found, passage), found)];
}
