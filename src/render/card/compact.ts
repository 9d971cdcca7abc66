import type { Answer } from '../../base/answer.ts';
import { oneLine, truncate } from '../../base/text.ts';
import { type Line, line } from '../../base/view.ts';
import { caveatLines, failureLines, removalLines, smallPrint } from './caveats.ts';
import { type FoldOptions, foldLong, splitProse } from './fold.ts';
import { footerLines } from './footer.ts';
import { paragraphs } from './full.ts';
import { leadLines } from './lead.ts';
import { heightOf } from './measure.ts';
import type { CardOptions, CardPage } from './options.ts';
import { shortResultLine, summaryOf } from './result.ts';
import { type Room, tightened } from './room.ts';
import { TEXTS } from './texts.ts';

/** Under an answer taller than this, the first page lists one result fewer. */
const TALL_LEAD = 5;
const REMOVED_SHOWN = 5;
const PAGE_SUMMARY_ROOM = 4;

const foldingFor = ({ lang, folds = false }: CardOptions): FoldOptions => ({ folds, hint: TEXTS[lang].goesOn });

function compactLead(answer: Answer, options: CardOptions, most: number, listed?: number): Line[] {
  const { lang, isPush, linksCitations: linked = true } = options;
  return leadLines(answer, lang, { most, linked, listed, isPush, compact: true, folding: foldingFor(options) });
}

export function firstPageSize(answer: Answer, options: CardOptions, pageSize: number): number {
  const lead = compactLead(answer, { ...options, linksCitations: false }, 1);
  return answer.picture || heightOf(lead) > TALL_LEAD ? pageSize - 1 : pageSize;
}

/** For a page that was asked for by its address, the summary is the answer unless a passage is quoted. */
function pageSummary({ request, results: [result], answer }: Answer, options: CardOptions, room: Room): Line[] {
  if (request.action !== 'read' || answer || !result || !room.summary) return [];
  const summary = truncate(oneLine(summaryOf(result, options.lang)), PAGE_SUMMARY_ROOM * room.summary);
  return summary
    ? foldLong(
        splitProse(summary).map((text, index) => line(index ? `…${text}` : text)),
        foldingFor(options),
      )
    : [];
}

/** The compact card: the answer, a line or two for each result, and everything else as small print. */
export function compactLines(answer: Answer, page: CardPage, options: CardOptions, room: Room): Line[] {
  const { lang, timeZone } = options;
  const lead = page.start ? [] : compactLead(answer, options, room.citations, page.results.length);
  const listed = page.results.map((result, index) =>
    shortResultLine(result, page.start + index + 1, lang, answer.searchedAt),
  );
  const removed = page.isLast ? removalLines(answer, lang, Math.min(REMOVED_SHOWN, room.removed), room.text) : [];
  return [
    ...paragraphs([
      answer.status === 'ok' ? [] : failureLines(answer, lang, timeZone, true),
      tightened(lead, room),
      [...tightened(listed, room), ...pageSummary(answer, options, room)],
    ]),
    ...caveatLines(answer, lang, timeZone, true),
    ...removed.map(({ spans }) => ({ spans, small: true })),
    ...footerLines(answer, lang, room.text).map(smallPrint),
  ];
}
