import { foldAligned } from '../assess/letters.ts';
import { coverage, type Scan } from '../assess/scan.ts';
import type { Span } from '../assess/words.ts';
import type { Claim } from './claim.ts';
import { type Comparison, compare } from './compare.ts';
import { DEBUNK, FACT_CHECK, HEARSAY, NO, QUESTION, TURN, UNSURE } from './cues.ts';

/** `debunks` calls the claim untrue, `denies` negates it, and `differs` gives another figure or the opposite word. */
export type Attitude = 'debunks' | 'denies' | 'differs' | 'agrees';

export interface Stance {
  attitude: Attitude;
  /** Verbatim. */
  quote: string;
  coverage: number;
}

/** How many of a page's sentences are looked at closely. */
const SENTENCES_READ = 6;
const LEAST_COVERAGE = { debunks: 0.55, denies: 0.75, differs: 0.8, agrees: 0.7 };
/** A claim of up to this many characters has no word to spare. */
const SHORT_CLAIM = 10;
/** A verdict this short is about the sentence before it. */
const BRIEF = 40;

interface Passage {
  text: string;
  folded: string;
  before: string;
  next?: { folded: string; through: string };
}

/** The part of a sentence that it calls untrue, if it does so itself or the next sentence does. */
function doubted({ folded, next }: Passage): { part: string; byNext: boolean } | undefined {
  const cue = DEBUNK.exec(folded);
  const hearsay = HEARSAY.exec(folded);
  const isAsked = QUESTION.test(folded);
  const upToTurn = (text: string): string => text.slice(0, text.slice(1).search(TURN) + 1 || undefined);
  if (cue) {
    const end = cue.index + cue[0].length;
    const rest = /^[^,;:。]*/.exec(folded.slice(end))?.[0] ?? '';
    const isLabel = cue.index === 0;
    const from = hearsay && hearsay.index < cue.index ? folded.lastIndexOf(',', hearsay.index) + 1 : 0;
    return { part: `${folded.slice(from, cue.index)},${isLabel ? folded.slice(end) : rest}`, byNext: false };
  }
  if (!next) return undefined;
  const isDismissed =
    DEBUNK.test(next.folded) &&
    (hearsay || isAsked || next.folded.length <= BRIEF) &&
    !HEARSAY.test(next.folded.slice(0, next.folded.search(DEBUNK)));
  return isDismissed || (isAsked && NO.test(next.folded)) ? { part: upToTurn(folded), byNext: true } : undefined;
}

const contradicts = (found: Comparison): boolean =>
  found.negationDiffers || found.opposes || found.otherFigure || found.swaps;

function neededToAgree({ size }: Claim): number {
  return Math.max(LEAST_COVERAGE.agrees, Math.min(1, SHORT_CLAIM / size) * 0.94);
}

function stanceOf(claim: Claim, passage: Passage): Stance | undefined {
  const { text, folded, next } = passage;
  const doubt = DEBUNK.test(claim.folded) ? undefined : doubted(passage);
  if (doubt) {
    const rumour = compare(claim, doubt.part);
    if (rumour.coverage < LEAST_COVERAGE.debunks || contradicts(rumour)) return undefined;
    return { attitude: 'debunks', quote: doubt.byNext && next ? next.through : text, coverage: rumour.coverage };
  }
  const adds = (cue: RegExp, where = folded): boolean => cue.test(where) && !cue.test(claim.folded);
  const found = compare(claim, folded);
  if (QUESTION.test(folded) || adds(HEARSAY)) return undefined;
  const stance = (attitude: Attitude): Stance => ({ attitude, quote: text, coverage: found.coverage });
  if (
    found.denies &&
    !found.opposes &&
    !found.otherFigure &&
    !found.lacksFigure &&
    !found.lacksName &&
    found.coverage >= LEAST_COVERAGE.denies
  )
    return stance('denies');
  if (adds(UNSURE) || found.lacksName || found.negationDiffers) return undefined;
  if (contradicts(found)) return found.coverage >= LEAST_COVERAGE.differs ? stance('differs') : undefined;
  return found.coverage >= neededToAgree(claim) && !found.lacksFigure && !found.replaces ? stance('agrees') : undefined;
}

function passagesOf({ doc, folded, sentences }: Scan, shares: number[]): Passage[] {
  const cut = (text: string, span?: Span): string => (span ? text.slice(span.start, span.end) : '');
  return sentences
    .map((sentence, i) => ({ sentence, i, share: coverage(sentence.matches, shares) }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, SENTENCES_READ)
    .map(({ sentence, i }) => {
      const next = sentences[i + 1];
      return {
        text: cut(doc.text, sentence),
        folded: cut(folded, sentence),
        before: cut(folded, sentences[i - 1]),
        next: next && { folded: cut(folded, next), through: cut(doc.text, { start: sentence.start, end: next.end }) },
      };
    });
}

const ORDER: Attitude[] = ['debunks', 'denies', 'agrees', 'differs'];

/** What one document says of the claim. A page that both repeats and debunks it debunks it. */
export function stanceOfPage(claim: Claim, page: Scan): Stance | undefined {
  const shares = claim.terms.map(() => 1 / claim.terms.length);
  const stances = passagesOf(page, shares).flatMap((passage) => stanceOf(claim, passage) ?? []);
  const [best] = stances.sort(
    (a, b) => ORDER.indexOf(a.attitude) - ORDER.indexOf(b.attitude) || b.coverage - a.coverage,
  );
  const isWary = FACT_CHECK.test(`${foldAligned(page.doc.title)}\n${page.folded}`);
  return best?.attitude === 'agrees' && isWary ? undefined : best;
}
