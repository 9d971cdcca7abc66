import type { Answer } from '../base/answer.ts';
import type { Lang } from '../base/lang.ts';
import type { Attachment } from '../base/view.ts';
import { GRADES, LABELS } from '../base/wording.ts';
import { answerMarkdown } from './answer-markdown.ts';
import { type ExportFormat, toAttachment } from './formats.ts';
import { EXPORT_TEXTS } from './texts.ts';

/** An answer as a file. The tables hold its results, one a row; the Markdown of a report or a crawl is that document. */
export function exportAnswer(answer: Answer, format: ExportFormat, lang: Lang, footer: string[]): Promise<Attachment> {
  const texts = EXPORT_TEXTS[lang];
  const name = answer.request.query || answer.results[0]?.title || answer.request.url || '';
  const rows = answer.results.map((result, i) => [
    result.title,
    String(i + 1),
    result.url,
    result.site,
    GRADES[result.grade],
    result.publishedAt ?? '',
    result.labels.map((label) => LABELS[lang][label]).join(', '),
    result.summary,
  ]);
  const markdown = (): string => answer.document?.markdown.trimEnd() ?? answerMarkdown(answer, name, lang, footer);
  return toAttachment({ name, markdown, table: { header: texts.resultColumns, rows }, json: answer }, format);
}
