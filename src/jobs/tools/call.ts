import type { Asker } from '../../base/job.ts';
import { oneLine } from '../../base/text.ts';
import { describeProgress } from '../../render/card/progress.ts';
import { markdownReply } from '../../render/rich/markdown.ts';
import type { App } from '../app.ts';
import type { Tool } from './definitions.ts';
import { type AnswerInPieces, inPieces, type ResultPiece } from './pieces.ts';

export interface ToolCall {
  asker: Asker;
  signal: AbortSignal;
  onProgress?: (message: string) => void;
}

function contentOf({ title, url, text, textLength, nextOffset, tables, jsonLd }: ResultPiece, index: number): string[] {
  const blocks = [
    text,
    nextOffset && `(${textLength} characters in all. For the next piece, call read with offset ${nextOffset}.)`,
    (tables || jsonLd) && JSON.stringify({ tables, jsonLd }),
  ].flatMap((block) => block || []);
  return blocks.length ? [`---\n[${index + 1}] ${oneLine(title)} <${url}>`, ...blocks] : [];
}

/** Runs a tool. `text` holds all that a model needs, for the clients that show it nothing else. */
export async function callTool(
  app: App,
  tool: Tool,
  given: Record<string, unknown>,
  { asker, signal, onProgress }: ToolCall,
): Promise<{ text: string; answer: AnswerInPieces; failed: boolean }> {
  const task = tool.task(given);
  const whole = await app.answers.get(task, asker, {
    signal,
    emit: onProgress && ((event) => onProgress(describeProgress(event, task.request.lang))),
  });
  const answer = inPieces(whole, tool.selection?.(given) ?? { length: 0 });
  const card = markdownReply(answer, { timeZone: app.settings.TIME_ZONE, reader: 'agent' });
  return {
    text: [card, ...answer.results.flatMap(contentOf)].join('\n\n'),
    // A model has no use for the report a second time as HTML.
    answer: { ...answer, document: answer.document && { ...answer.document, html: undefined } },
    failed: answer.status === 'unavailable' || answer.status === 'refused',
  };
}
