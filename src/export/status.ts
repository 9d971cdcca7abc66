import type { Answer } from '../base/answer.ts';
import type { ExportTexts } from './texts.ts';

/** How the search ended, with the reason when it was refused or failed. */
export function statusOf({ status, problem }: Answer, texts: ExportTexts): string {
  return problem ? texts.detail(texts.statuses[status], texts.problems[problem.kind]) : texts.statuses[status];
}
