import type { Answer } from '../base/answer.ts';
import type { Progress, Task } from '../base/task.ts';
import type { App } from '../jobs/app.ts';
import { describeProgress } from '../render/card/progress.ts';
import { OPERATOR } from './session.ts';

/** Answers a task, with a spinner on standard error when a person is watching. */
export async function answerWithProgress(app: App, task: Task, signal?: AbortSignal): Promise<Answer> {
  const spinner = process.stderr.isTTY ? (await import('yocto-spinner')).default().start() : undefined;
  const emit = (event: Progress) => {
    if (spinner) spinner.text = describeProgress(event, task.request.lang);
  };
  try {
    return await app.answers.get(task, OPERATOR, { signal, emit: spinner && emit });
  } finally {
    spinner?.stop();
  }
}
