import type { Answer } from '../base/answer.ts';
import { UsageError, UserError } from '../base/errors.ts';
import type { Settings } from '../base/settings.ts';
import { safeFileName } from '../export/file-name.ts';
import { type ExportTarget, FILE_FORMATS } from '../export/formats.ts';
import { titleOf } from '../export/result-table.ts';
import type { App } from '../jobs/app.ts';
import { checkSetUp, exportFile, exportToNotion, isExportable } from '../jobs/exports.ts';
import { saveNew } from './files.ts';

const TARGETS = [...FILE_FORMATS, 'notion'] as const;
const ALIASES: Record<string, string> = { word: 'docx', excel: 'xlsx', markdown: 'md' };

/** Reads `--export` before any search is spent on it. */
export function exportTargets(typed: string, settings: Settings): ExportTarget[] {
  const targets = (
    typed
      .normalize('NFKC')
      .toLowerCase()
      .match(/[^\s,;、.]+/g) ?? [typed]
  ).map((word) => {
    const target = TARGETS.find((known) => known === word || known === ALIASES[word]);
    if (!target) throw new UsageError(`--export takes ${TARGETS.join(', ')}, not "${word}"`);
    checkSetUp(target, settings);
    return target;
  });
  return [...new Set(targets)];
}

async function exportTo(app: App, answer: Answer, target: ExportTarget): Promise<string> {
  const { lang } = answer.request;
  if (target === 'notion') return exportToNotion(app, answer, lang);
  return saveNew(safeFileName(titleOf(answer)), target, (await exportFile(app, answer, target, lang)).bytes);
}

/** The paths and addresses of the exports. One that fails is reported, and costs neither the others nor the answer. */
export async function runExports(app: App, answer: Answer, targets: ExportTarget[]): Promise<string[]> {
  const fail = (error: unknown): [] => {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
    return [];
  };
  if (!isExportable(answer)) return fail(new UserError('This answer has no sources, so nothing was exported'));
  return (await Promise.all(targets.map((target) => exportTo(app, answer, target).catch(fail)))).flat();
}
