import { randomUUID } from 'node:crypto';
import { answerOf } from '../base/answer.ts';
import type { Asker, Job } from '../base/job.ts';
import type { Request } from '../base/request.ts';
import type { Task, TaskOptions } from '../base/task.ts';
import { followUp } from '../core/query/follow-up.ts';
import { translationRequest } from '../core/query/translation.ts';
import { requestFor } from '../core/query/understand.ts';
import type { App } from '../jobs/app.ts';
import { badField } from './context.ts';

/** The question that results from a client's earlier messages, oldest first. */
export const lastQuestionOf = (messages: string[]): Request | undefined =>
  messages.reduce<Request | undefined>((previous, text) => {
    if (!previous) return requestFor(text);
    const intent = translationRequest(text) ? null : followUp(text, previous);
    return intent && 'request' in intent ? intent.request : previous;
  }, undefined);

/** The API stores no job for an answer, so one is made up from the cache. */
async function jobFromCache(app: App, task: Task, asker: Asker): Promise<Job> {
  const answer = (await app.answers.peek(task)) ?? answerOf(task.request, 'nothing-found');
  return {
    ...asker,
    id: randomUUID(),
    task,
    answer,
    status: 'cached',
    delivered: true,
    attempts: 1,
    createdAt: Date.now(),
  };
}

/** What `text` asks for after the `previous` question. Undefined for thanks and laughter. */
export async function taskAfter(
  app: App,
  previous: Request,
  text: string,
  asker: Asker,
  options: TaskOptions = {},
): Promise<Task | undefined> {
  const intent = followUp(text, previous);
  if (!intent) return undefined;
  // These protocols need an answer with sources, so simpler pages are searched for and the model is not asked.
  if (intent.kind === 'plain') return { request: intent.request, options };
  let next: Task | undefined;
  const keep = async (task: Task): Promise<undefined> => {
    next = task;
  };
  const job = await jobFromCache(app, { request: previous, options }, asker);
  const result = await app.followUp(job, text, asker, { intent, submit: keep });
  if (result?.kind === 'no-such-result') throw badField('message', `the last answer has ${result.count} results`);
  return next;
}
