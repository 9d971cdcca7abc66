import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { isFinished, type Job } from '../base/job.ts';
import type { Phase, Progress } from '../base/task.ts';
import { SECOND } from '../base/time.ts';
import type { Jobs } from '../jobs/jobs.ts';

/** Some clients time out after five seconds of silence. */
const KEEP_ALIVE_MS = 4 * SECOND;

/** Data that is not a string is sent as JSON. */
export type ServerEvent = [name: string | undefined, data: object | string];

/** The events that one protocol sends for a job. */
export interface Protocol {
  opening(job: Job): ServerEvent[];
  progress(event: Progress): ServerEvent;
  closing(job: Job): ServerEvent[];
}

export function stageOf(event: Progress): { phase: Phase; turn: number; detail: string } {
  if (event.type === 'stage') return { phase: event.phase, turn: event.turn, detail: event.detail };
  return event.type === 'call'
    ? { phase: 'search', turn: 0, detail: event.query }
    : { phase: 'read', turn: 0, detail: '' };
}

type Send = (event: ServerEvent) => void;

/** Sends events until `produce` ends or the client leaves. */
export function eventStream(context: Context, produce: (send: Send) => Promise<void>): Response {
  // Asks nginx to pass each event on as it comes.
  context.header('X-Accel-Buffering', 'no');
  return streamSSE(context, async (stream) => {
    let written: Promise<unknown> = Promise.resolve();
    const keepAlive = setInterval(() => stream.write(': keep-alive\n\n'), KEEP_ALIVE_MS);
    stream.onAbort(() => clearInterval(keepAlive));
    await produce(([event, value]) => {
      const data = typeof value === 'string' ? value : JSON.stringify(value);
      if (!stream.aborted) written = written.then(() => stream.writeSSE({ event, data }));
    })
      .catch((error) => {
        // A search rejects when its client has left.
        if (!context.req.raw.signal.aborted) throw error;
      })
      .finally(() => clearInterval(keepAlive));
    await written;
  });
}

/** A job's events from the first. When the process stops first, the stream ends without its closing events. */
export const streamJob = (context: Context, jobs: Jobs, job: Job, protocol: Protocol): Response =>
  eventStream(context, async (send) => {
    protocol.opening(job).forEach(send);
    const ended = await jobs.watch(job.id, (event) => send(protocol.progress(event)), context.req.raw.signal);
    if (ended && isFinished(ended)) protocol.closing(ended).forEach(send);
  });
