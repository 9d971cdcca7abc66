import { hasHan } from '../../../../base/text.ts';
import { type Features, highest } from '../../relevance/model.ts';
import type { ChoiceContext } from '../context.ts';
import { isComplete, LABELLED } from '../cues.ts';
import { filledBy, shareOf } from '../keywords.ts';
import { findWord, maskOf, textOf } from '../segments.ts';
import { restIn, type SpanView } from './view.ts';

/** Segments: how far back a match still introduces what follows, and how far down a heading's match fades by half. */
const [REACH, FADE] = [12, 3];

/** The share of the question that a page in the other language could hold, since the glossary lacks some words. */
function matchable({ page }: SpanView, { keywords, plain }: ChoiceContext): number {
  if (page.isChinese) return 1;
  return (
    1 - 0.7 * keywords.reduce((total, { spellings }, i) => total + (spellings.every(hasHan) ? (plain[i] ?? 0) : 0), 0)
  );
}

/** The cells that may name a row, or the label of a line such as "Cook time: 15 min". */
const labelsOf = ({ shape, ownText }: SpanView): string[] =>
  shape === 'row' ? ownText.split(' | ', 3) : shape === 'prose' ? (LABELLED.exec(ownText)?.slice(1) ?? []) : [];

/** How well the question names a label. A label that only repeats the title's subject does not count. */
function labelOf(view: SpanView, context: ChoiceContext): number {
  const { keywords, rare } = context;
  if (!view.anchor.mask) return 0;
  const named = highest(labelsOf(view), (label) => {
    const mask = maskOf(label, keywords);
    return filledBy(label, mask, keywords) * Math.min(1, 4 * shareOf(mask, rare));
  });
  return named && named * restIn(view, view.reachMask, context);
}

/** Where the question's words stand: in the span, just before it, in its headings and in the title. */
export function matchFeatures(view: SpanView, context: ChoiceContext): Features {
  const { page, anchor, leadIn, heading, before, first, bodyMask, headerMask, reachMask: all } = view;
  const { rare, plain, intent, keywords, headlineWords } = context;
  const own = view.shape === 'row' ? anchor.mask & ~headerMask : anchor.mask | (leadIn?.mask ?? 0);
  const belowHeading = view.shape === 'prose' ? first - 1 - anchor.heading : 0.5 * (first - 1 - anchor.heading);
  const earlier = intent === 'error' ? page.segments.slice(Math.max(0, first - REACH), first) : [];
  const label = labelOf(view, context);
  return {
    own: shareOf(own, rare),
    body: shareOf(bodyMask, rare),
    near: shareOf(own | headerMask | (before?.mask ?? 0) | anchor.path | page.titleMask, rare),
    all: shareOf(all, rare),
    allPlain: shareOf(all, plain) / matchable(view, context),
    beyondTitle: shareOf((bodyMask | anchor.path) & ~page.titleMask, rare) / (1.1 - shareOf(page.titleMask, rare)),
    heading: shareOf(heading?.mask ?? 0, rare),
    underHeading: heading
      ? (filledBy(textOf(page, heading), heading.mask, keywords) * shareOf(heading.mask, rare) ** 0.5 * FADE) /
        (FADE + belowHeading)
      : 0,
    afterQuestion: before && !isComplete(textOf(page, before)) ? shareOf(before.mask, rare) : 0,
    afterError: highest(earlier, ({ mask }) => shareOf(mask, rare)),
    rowLabel: view.shape === 'row' ? label * shareOf(all, plain) : 0,
    lineLabel: view.shape === 'row' || (intent !== 'fact' && intent !== 'open') ? 0 : label,
    headlineWords: headlineWords.reduce(
      (total, [word, share]) => total + (findWord(view.bodyText, word) >= 0 ? share : 0),
      0,
    ),
  };
}
