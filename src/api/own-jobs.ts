import { HTTPException } from 'hono/http-exception';
import type { Asker, Job } from '../base/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { type ResearchParameters, researchTask } from './parameters.ts';

export interface Cancellation {
  cancelled: number;
  task_ids: string[];
}

/** The jobs of one token. Another token's job is a 404, like one that does not exist. */
export class OwnJobs {
  readonly #jobs: Jobs;
  readonly #asker: Asker;

  constructor(jobs: Jobs, asker: Asker) {
    this.#jobs = jobs;
    this.#asker = asker;
  }

  async submit(given: ResearchParameters): Promise<Job> {
    const job = await this.#jobs.submit({ asker: this.#asker, task: researchTask(given), callerId: given.caller_id });
    if (!job) throw new Error('The job was not stored');
    return job;
  }

  async get(id: string): Promise<Job> {
    const job = await this.#jobs.get(id);
    if (job?.user !== this.#asker.user) throw new HTTPException(404, { message: 'There is no task with this id' });
    return job;
  }

  /** Oldest first. */
  running(): Job[] {
    return this.#jobs.running().filter(({ user }) => user === this.#asker.user);
  }

  async cancel(jobs: Job[]): Promise<Cancellation> {
    const ended = await Promise.all(jobs.map(({ id }) => this.#jobs.cancel(id)));
    const ids = jobs.filter((_, index) => ended[index]).map(({ id }) => id);
    return { cancelled: ids.length, task_ids: ids };
  }

  cancelFor(callerId: string): Promise<Cancellation> {
    return this.cancel(this.running().filter((job) => job.callerId === callerId));
  }
}
