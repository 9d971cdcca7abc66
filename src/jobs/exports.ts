import type { Answer } from '../base/answer.ts';
import { UserError } from '../base/errors.ts';
import type { Lang } from '../base/lang.ts';
import type { Settings } from '../base/settings.ts';
import type { Attachment } from '../base/view.ts';
import { safeFileName } from '../export/file-name.ts';
import {
  DOCUMENT_TYPES,
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportTarget,
  FILE_FORMATS,
  type FileFormat,
  toAttachment,
} from '../export/formats.ts';
import { resultTable, titleOf } from '../export/result-table.ts';
import { writeWord } from '../export/write-word.ts';
import { findChromium } from '../reader/browser/chromium.ts';
import { markdownDocument } from '../render/rich/document.ts';
import type { App } from './app.ts';

/** About 200 pages. Only a crawled site is longer. */
const MAX_DOCUMENT_CHARACTERS = 500_000;

/** The optional ways to export that the operator has set up. */
export interface ExportAbilities {
  pdf: boolean;
  notion: boolean;
}

export const exportAbilities = (settings: Settings): ExportAbilities => ({
  pdf: findChromium(settings) !== undefined,
  notion: Boolean(settings.NOTION_TOKEN && settings.NOTION_PAGE),
});

const SET_UP_ADVICE = {
  pdf: 'A PDF needs Chromium: install it, or set CHROMIUM_PATH and BROWSER=on',
  notion: 'Export to Notion needs NOTION_TOKEN and NOTION_PAGE',
};

export function checkSetUp(target: ExportTarget, settings: Settings): void {
  if ((target === 'pdf' || target === 'notion') && !exportAbilities(settings)[target])
    throw new UserError(SET_UP_ADVICE[target]);
}

export const isExportable = ({ status, finished, writing, results }: Answer): boolean =>
  status === 'ok' && finished && !writing && results.length > 0;

const isTooLong = ({ document }: Answer): boolean => (document?.markdown.length ?? 0) > MAX_DOCUMENT_CHARACTERS;

/** The ways in which this answer can be exported. */
export const exportsOf = (answer: Answer, { pdf, notion }: ExportAbilities): ExportTarget[] =>
  isTooLong(answer)
    ? [...EXPORT_FORMATS]
    : [...FILE_FORMATS.filter((format) => pdf || format !== 'pdf'), ...(notion ? ['notion' as const] : [])];

function markdownToLayOut({ settings }: App, answer: Answer, lang: Lang): string {
  if (isTooLong(answer))
    throw new UserError(
      `Word, PDF and Notion take up to ${MAX_DOCUMENT_CHARACTERS} characters. Export this as Markdown`,
    );
  return markdownDocument(answer, lang, settings.TIME_ZONE);
}

const blocksOf = async (markdown: string) => (await import('../export/document/parse.ts')).parseDocument(markdown);

/** An answer as Markdown, as JSON, or as a table of its results. */
export function exportAnswer(answer: Answer, format: ExportFormat, lang: Lang, timeZone?: string): Promise<Attachment> {
  const markdown = () => markdownDocument(answer, lang, timeZone);
  return toAttachment({ name: titleOf(answer), markdown, table: resultTable(answer, lang), json: answer }, format);
}

/** Rejects with a `UserError` that says why the file cannot be made. */
export async function exportFile(app: App, answer: Answer, format: FileFormat, lang: Lang): Promise<Attachment> {
  if (format !== 'docx' && format !== 'pdf') return exportAnswer(answer, format, lang, app.settings.TIME_ZONE);
  checkSetUp(format, app.settings);
  const title = titleOf(answer);
  const markdown = markdownToLayOut(app, answer, lang);
  const file = { name: `${safeFileName(title)}.${format}`, contentType: DOCUMENT_TYPES[format] };
  if (format === 'docx') return { ...file, bytes: await writeWord({ title, markdown, lang }) };
  const [blocks, { toPrintPage }, { browser }] = await Promise.all([
    blocksOf(markdown),
    import('../export/document/print-page.ts'),
    app.services(),
  ]);
  return { ...file, bytes: await browser.print(toPrintPage(title, blocks, lang)) };
}

/** Writes to the operator's workspace, so the caller decides who may. Returns the new page's address. */
export async function exportToNotion(app: App, answer: Answer, lang: Lang): Promise<string> {
  checkSetUp('notion', app.settings);
  const [blocks, { publish }, { http }] = await Promise.all([
    blocksOf(markdownToLayOut(app, answer, lang)),
    import('../export/notion/publish.ts'),
    app.services(),
  ]);
  // A Notion page shows its title above the blocks.
  const [first, ...rest] = blocks;
  if (first?.type !== 'heading' || first.level > 1) return publish(titleOf(answer), blocks, app.settings, http);
  return publish(first.spans.map(({ text }) => text).join(''), rest, app.settings, http);
}
