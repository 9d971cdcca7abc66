import { compareValues } from '../assess/values.ts';
import type { Span } from '../assess/words.ts';
import type { FirmLink } from './align.ts';
import type { Statement } from './statement.ts';

/** `misplaced`: the passage has the claim's figure, but another one stands where it should. */
export type FigureMatch = 'same' | 'missing' | 'misplaced' | 'other';

type Figure = Statement['figures'][number];

const WORST_FIRST: FigureMatch[] = ['other', 'misplaced', 'missing'];

const gap = (a: Span, b: Span): number => Math.max(a.start - b.end, b.start - a.end);

/** A report may say "yesterday" for the day that opens a claim, and name both banks instead of counting them. */
const goesWithoutSaying = ({ kind, start, end }: Figure, { folded }: Statement): boolean =>
  kind === 'date' ? start === 0 : /^[一两二三四五][^十百千万亿]?$/.test(folded.slice(start, end));

/** Sets each of the claim's figures against the passage's figure of that kind which stands by the same words. */
export function matchFigures(claim: Statement, passage: Statement, links: FirmLink[]): FigureMatch {
  const free = new Set(passage.figures);
  const matches = claim.figures.map((figure): FigureMatch => {
    const anchor = (links.findLast(({ own }) => own.start < figure.start) ?? links[0])?.other ?? figure;
    const rivals = [...free]
      .filter((other) => compareValues(figure, other) !== 'unrelated')
      .sort((a, b) => gap(a, anchor) - gap(b, anchor));
    const same = rivals.find((other) => compareValues(figure, other) === 'same');
    if (!same) return rivals.length ? 'other' : goesWithoutSaying(figure, claim) ? 'same' : 'missing';
    free.delete(same);
    return same === rivals[0] || (figure.kind === 'date' && figure.start === 0) ? 'same' : 'misplaced';
  });
  return WORST_FIRST.find((match) => matches.includes(match)) ?? 'same';
}
