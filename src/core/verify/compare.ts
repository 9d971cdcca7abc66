import { hasHan } from '../../base/text.ts';
import { compareValues } from '../assess/values.ts';
import { align, coverageOf, isCharacter, type Link } from './align.ts';
import type { Claim } from './claim.ts';
import { PIVOT } from './cues.ts';
import { OPPOSITES } from './opposites.ts';
import { type Statement, statementOf } from './statement.ts';

/** How a passage's wording stands to the claim's. */
export interface Comparison {
  coverage: number;
  /** One denies the very words that the other asserts. */
  denies: boolean;
  /** A negation stands in one and not in the other, though it may be about something else. */
  negationDiffers: boolean;
  /** It has the opposite of a word of the claim, and not the word. */
  opposes: boolean;
  /** It gives another figure of the same kind, and not the claim's. */
  otherFigure: boolean;
  lacksFigure: boolean;
  lacksName: boolean;
  /** It has other words in the place of some of the claim's. */
  replaces: boolean;
  /** Who does what to whom is the other way round. */
  swaps: boolean;
}

/** A negation is about the words that follow within this many tokens. */
const DENIAL_REACH = 3;

function negations(claim: Claim, passage: Statement, links: Link[]): Pick<Comparison, 'denies' | 'negationDiffers'> {
  const pairs = links.flatMap(({ own, at, firm }) => (firm && passage.tokens[at] ? [[own, passage.tokens[at]]] : []));
  const flipped = pairs.flatMap((pair) => {
    const distances = pair.flatMap(({ sinceNegation }) => sinceNegation ?? []);
    return distances.length === 1 ? distances : [];
  });
  const isNegated = pairs.some(([, token]) => token && passage.negated.has(token.clause));
  const onlyOne = isNegated !== claim.negated.size > 0;
  return {
    denies: onlyOne && flipped.some((distance) => distance < DENIAL_REACH),
    negationDiffers: onlyOne || flipped.length > 0,
  };
}

function opposes(claim: Claim, passage: Statement): boolean {
  const holder = ({ folded, tokens }: Statement) => {
    const keys = new Set(tokens.map(({ key }) => key));
    return (side: string[] = []) => side.some((word) => (hasHan(word) ? folded.includes(word) : keys.has(word)));
  };
  const [claimHas, passageHas] = [holder(claim), holder(passage)];
  const turned = (a?: string[], b?: string[]) => claimHas(a) && !passageHas(a) && passageHas(b);
  return OPPOSITES.some(([a, b]) => turned(a, b) || turned(b, a));
}

function figures(claim: Claim, passage: Statement): Pick<Comparison, 'otherFigure' | 'lacksFigure'> {
  const unmet = claim.figures
    .map((figure) => ({ figure, relations: passage.figures.map((other) => compareValues(figure, other)) }))
    .filter(({ relations }) => !relations.includes('same'));
  // A claim that opens with its day is often met by a report that says "yesterday".
  const isDateline = ({ kind, start, end }: Claim['figures'][number]) =>
    kind === 'date' && start === 0 && claim.folded[end] === ',';
  return {
    otherFigure: unmet.some(({ relations }) => relations.includes('different')),
    lacksFigure: unmet.some(({ figure }) => !isDateline(figure)),
  };
}

/** Whether a gap in the claim is filled, between the same neighbours, by about as many other words. */
function replaces(passage: Statement, links: Link[]): boolean {
  const used = new Set(links.filter(({ firm }) => firm).map(({ at }) => at));
  let last = -1;
  return links.some(({ at, firm }, i) => {
    if (!firm) return false;
    const [before, gap] = [links[last], links.slice(last + 1, i)];
    last = i;
    if (!before || !gap.some((link) => link.at < 0)) return false;
    const between = at - before.at - 1;
    return between > 0 && between <= gap.length + 1 && !used.has(at - 1) && Boolean(passage.tokens[at]);
  });
}

function swaps(claim: Claim, passage: Statement, links: Link[]): boolean {
  const pivot = PIVOT.exec(claim.folded);
  const there = pivot ? passage.folded.indexOf(pivot[0]) : -1;
  if (!pivot || there < 0) return false;
  const crossed = links.filter(
    ({ own, at }) => at >= 0 && own.start < pivot.index !== (passage.tokens[at]?.start ?? 0) < there,
  );
  return crossed.some(({ own }) => own.start < pivot.index) && crossed.some(({ own }) => own.start > pivot.index);
}

export function compare(claim: Claim, folded: string): Comparison {
  const passage = statementOf(folded);
  const links = align(claim, passage);
  const missing = links.filter(({ firm }) => !firm).map(({ own }) => own);
  return {
    coverage: coverageOf(links),
    ...negations(claim, passage, links),
    opposes: opposes(claim, passage),
    ...figures(claim, passage),
    lacksName: missing.some(
      (token) =>
        (!isCharacter(token) && /^\d/.test(token.key)) ||
        claim.names.some(({ start, end }) => token.start >= start && token.start < end),
    ),
    replaces: replaces(passage, links),
    swaps: swaps(claim, passage, links),
  };
}
