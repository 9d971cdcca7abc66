import type { Answer } from '../base/answer.ts';
import type { Job } from '../base/job.ts';
import { escapeMarkdown } from '../base/markdown.ts';
import { plainText } from '../base/view.ts';
import { failureLines } from '../render/card/caveats.ts';
import { markdownDocument } from '../render/rich/document.ts';

const whyEmpty = (answer: Answer): string => plainText({ lines: failureLines(answer, answer.request.lang) });

/** Why a job failed, engine by engine. */
export const errorOf = ({ status, answer }: Job): string | undefined =>
  status === 'failed' && answer ? whyEmpty(answer) : undefined;

/** The report or the card, or the reason for a refusal. */
export function markdownOf(answer: Answer, timeZone?: string): string {
  if (answer.document) return answer.document.markdown;
  if (answer.status === 'refused') return whyEmpty(answer).split('\n').map(escapeMarkdown).join('\n\n');
  return markdownDocument(answer, answer.request.lang, timeZone);
}

/** Null while the job runs, and when it was cancelled. */
export const resultOf = ({ status, answer }: Job, timeZone?: string): string | null =>
  answer && status !== 'cancelled' ? markdownOf(answer, timeZone) : null;
