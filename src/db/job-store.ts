import { and, desc, eq, inArray, lt } from 'drizzle-orm';
import type { Asker, Job } from '../base/job.ts';
import type { Task } from '../base/task.ts';
import type { Db } from './connect.ts';
import { prepared } from './prepared.ts';
import { deleteInSteps } from './prune.ts';
import { jobs } from './schema/jobs.ts';
import { charges } from './schema/usage.ts';

function toJob({ key: _, ...row }: typeof jobs.$inferSelect): Job {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as unknown as Job;
}

const ownedBy = (user: string, ids?: string[]) => and(eq(jobs.user, user), ids && inArray(jobs.id, ids));

export class JobStore {
  readonly #db: Db;
  readonly #insert = prepared((job: typeof jobs.$inferInsert) =>
    this.#db.insert(jobs).values(job).onConflictDoNothing(),
  );
  readonly #select = prepared(({ id }: { id: string }) => this.#db.select().from(jobs).where(eq(jobs.id, id)));
  readonly #update = prepared(({ id, ...changes }: Partial<Job> & { id: string }) =>
    this.#db.update(jobs).set(changes).where(eq(jobs.id, id)),
  );

  constructor(db: Db) {
    this.#db = db;
  }

  /** False when a job with this key exists. */
  async add(job: Job, key?: string): Promise<boolean> {
    return (await this.#insert({ ...job, key })).changes > 0;
  }

  async get(id: string): Promise<Job | undefined> {
    return (await this.#select({ id })).map(toJob)[0];
  }

  async withKey(key: string): Promise<Job | undefined> {
    return (await this.#db.select().from(jobs).where(eq(jobs.key, key))).map(toJob)[0];
  }

  async shownIn(message: string): Promise<Job | undefined> {
    const rows = this.#db.select().from(jobs).where(eq(jobs.message, message)).orderBy(desc(jobs.createdAt)).limit(1);
    return (await rows).map(toJob)[0];
  }

  async latestOf(user: string): Promise<Job | undefined> {
    const rows = this.#db.select().from(jobs).where(eq(jobs.user, user)).orderBy(desc(jobs.createdAt)).limit(1);
    return (await rows).map(toJob)[0];
  }

  /** Jobs whose answer has not reached its asker, finished or not, oldest first. */
  async undelivered(sources: Asker['source'][]): Promise<Job[]> {
    const waiting = and(eq(jobs.delivered, false), inArray(jobs.source, sources));
    return (await this.#db.select().from(jobs).where(waiting)).map(toJob).sort((a, b) => a.createdAt - b.createdAt);
  }

  async update(id: string, changes: Partial<Job>): Promise<void> {
    await this.#update({ ...changes, id });
  }

  /** Stores the ending and takes back the charge in one step, so that quotas add up after a crash. */
  async updateAndRefund(id: string, changes: Partial<Job>): Promise<void> {
    await this.#db.batch([
      this.#db.update(jobs).set(changes).where(eq(jobs.id, id)),
      this.#db.delete(charges).where(eq(charges.id, id)),
    ]);
  }

  async removeByKeys(keys: string[]): Promise<void> {
    await this.#db.delete(jobs).where(inArray(jobs.key, keys));
  }

  async tasksOf(user: string, ids: string[]): Promise<Task[]> {
    return (await this.#db.select({ task: jobs.task }).from(jobs).where(ownedBy(user, ids))).map(({ task }) => task);
  }

  async forget(user: string, ids?: string[]): Promise<void> {
    await this.#db.delete(jobs).where(ownedBy(user, ids));
  }

  prune(before: number, signal?: AbortSignal): Promise<void> {
    return deleteInSteps(this.#db, jobs, lt(jobs.createdAt, before), signal);
  }
}
