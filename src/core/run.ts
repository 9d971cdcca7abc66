import type { Answer } from '../base/answer.ts';
import type { Run, Task } from '../base/task.ts';
import { read } from './pages/read.ts';
import { search } from './search/search.ts';
import type { Toolkit } from './toolkit.ts';

/** Does what a task asks, here and now. */
export async function runTask(toolkit: Toolkit, task: Task, run: Run): Promise<Answer> {
  switch (task.request.action) {
    case 'read':
    case 'crawl':
      return read(toolkit.opener, task);
    case 'research':
      return (await import('./research/research.ts')).research(toolkit, task, run);
    default:
      return search(toolkit, task, run);
  }
}
