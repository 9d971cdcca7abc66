import { type Answer, isUnanswered } from '../../base/answer.ts';
import type { Lang } from '../../base/lang.ts';
import { oneLine } from '../../base/text.ts';
import { type Line, line, lineText } from '../../base/view.ts';
import { conflictLines } from './conflict.ts';
import { type FoldOptions, foldLong } from './fold.ts';
import { heightOf } from './measure.ts';
import { warningsOf } from './notes.ts';
import { type CitationOptions, quoteLines } from './quote.ts';
import { shortSite } from './result.ts';
import { TEXTS } from './texts.ts';
import { verdictLines } from './verdict.ts';

const COMPACT_CONFLICTS = 2;
const SHORT_LEAD_IN = 3;

export interface LeadOptions extends CitationOptions {
  compact?: boolean;
  /** A subscription's new results are not expected to answer anything. */
  isPush?: boolean;
  /** Without it the answer is shown whole. */
  folding?: FoldOptions;
}

export function answerLines(answer: Answer, lang: Lang, { folding, ...citing }: LeadOptions): Line[] {
  if (!answer.answer) return [];
  const { text, quotes, byModel } = answer.answer;
  const written = byModel ? [line(`💡 ${oneLine(text)} ${TEXTS[lang].byModel}`)] : [];
  const quoted = quotes.flatMap((quote, index) =>
    quoteLines(answer, quote, index || byModel ? '' : '💡 ', lang, { ...citing, splits: Boolean(folding) }),
  );
  const lines = [...written, ...quoted];
  // A short lead-in says nothing without the first of its items.
  const hasItems = !byModel && quotes[0]?.parts?.slice(0, 2).some(({ type }) => type !== 'prose');
  const least = hasItems && heightOf(lines.slice(0, 1)) <= SHORT_LEAD_IN ? 2 : 1;
  return folding ? foldLong(lines, { ...folding, least }) : lines;
}

export const unansweredLines = (answer: Answer, lang: Lang): Line[] =>
  isUnanswered(answer) ? [line(`🤷 ${TEXTS[lang].unanswered}`)] : [];

export function pictureLines({ picture, results }: Answer, lang: Lang): Line[] {
  const source = picture && results[picture.source - 1];
  if (!source) return [];
  return [line(`🖼 ${TEXTS[lang].picture} `, { text: shortSite(source.site), url: picture.url })];
}

/** Conflicts and warnings. On the compact card, a value that `answered` shows is not repeated. */
export function cautionLines(answer: Answer, lang: Lang, compact = false, answered: Line[] = []): Line[] {
  const inSight = compact ? answered.flatMap((row) => (row.folded ? [] : lineText(row))).join('\n') : '';
  const conflicts = answer.conflicts.flatMap((conflict) => conflictLines(conflict, lang, inSight));
  return [
    ...conflicts.slice(0, compact ? COMPACT_CONFLICTS : Infinity),
    ...warningsOf(answer, lang, compact).map((warning) => line(warning)),
  ];
}

/** What stands above the results on the first page of a finished card. */
export function leadLines(answer: Answer, lang: Lang, options: LeadOptions): Line[] {
  if (!answer.finished) return [];
  const { compact = false, isPush } = options;
  const answered = answerLines(answer, lang, options);
  return [
    ...pictureLines(answer, lang),
    ...verdictLines(answer, lang, options, compact),
    ...answered,
    ...cautionLines(answer, lang, compact, answered),
    ...(isPush ? [] : unansweredLines(answer, lang)),
  ];
}
