import { and, eq, gt, lt, sql } from 'drizzle-orm';
import type { Answer } from '../base/answer.ts';
import type { Db } from './connect.ts';
import { prepared } from './prepared.ts';
import { deleteInSteps } from './prune.ts';
import { cache } from './schema/searches.ts';

export class CacheStore {
  readonly #db: Db;
  readonly #select = prepared(({ key, now }: { key: string; now: number }) =>
    this.#db
      .select({ answer: cache.answer })
      .from(cache)
      .where(and(eq(cache.key, key), gt(cache.expiresAt, now))),
  );
  readonly #upsert = prepared((entry: typeof cache.$inferInsert) =>
    this.#db
      .insert(cache)
      .values(entry)
      .onConflictDoUpdate({ target: cache.key, set: { answer: sql`excluded.answer`, expiresAt: entry.expiresAt } }),
  );

  constructor(db: Db) {
    this.#db = db;
  }

  async get(key: string, now: number): Promise<Answer | undefined> {
    return (await this.#select({ key, now }))[0]?.answer;
  }

  async put(key: string, answer: Answer, expiresAt: number): Promise<void> {
    await this.#upsert({ key, answer, expiresAt });
  }

  /** Only while it is there: an answer that was erased stays erased. */
  async improve(key: string, answer: Answer): Promise<void> {
    await this.#db.update(cache).set({ answer }).where(eq(cache.key, key));
  }

  prune(now: number, signal?: AbortSignal): Promise<void> {
    return deleteInSteps(this.#db, cache, lt(cache.expiresAt, now), signal);
  }
}
