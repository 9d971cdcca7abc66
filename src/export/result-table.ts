import type { Answer } from '../base/answer.ts';
import type { Lang } from '../base/lang.ts';
import { GRADE_NAMES, LABELS } from '../base/wording.ts';
import { quotesCell } from './answer-cell.ts';
import type { ExportTable } from './formats.ts';
import { EXPORT_TEXTS } from './texts.ts';

export const titleOf = ({ request, results }: Answer): string =>
  request.query || results[0]?.title || request.url || '';

/** An answer's results, one a row, each with what is quoted from it. */
export function resultTable(answer: Answer, lang: Lang): ExportTable {
  const texts = EXPORT_TEXTS[lang];
  const { supporting = [], refuting = [] } = answer.verdict ?? {};
  const quotes = [...refuting, ...supporting, ...(answer.answer?.quotes ?? [])];
  const rows = answer.results.map((result, i) => [
    result.title,
    String(i + 1),
    result.url,
    result.site,
    GRADE_NAMES[lang][result.grade],
    result.publishedAt ?? '',
    result.labels.map((label) => LABELS[lang][label]).join(', '),
    result.summary,
    quotesCell(
      quotes.filter(({ sources }) => sources.includes(i + 1)),
      texts,
    ),
  ]);
  return { header: texts.resultColumns, rows };
}
