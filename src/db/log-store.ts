import { and, count, countDistinct, desc, eq, gte, inArray, lt, ne, sql } from 'drizzle-orm';
import type { Db } from './connect.ts';
import { prepared } from './prepared.ts';
import { deleteInSteps } from './prune.ts';
import { cache, searchLog } from './schema/searches.ts';
import type { SqlResult } from './sqlite.ts';

export type LogEntry = typeof searchLog.$inferInsert;

export interface UsageTotals {
  searches: number;
  users: number;
  cached: number;
  failed: number;
}

export class LogStore {
  readonly #db: Db;
  readonly #insert = prepared((entry: LogEntry) => this.#db.insert(searchLog).values(entry));

  constructor(db: Db) {
    this.#db = db;
  }

  async add(entry: LogEntry): Promise<void> {
    await this.#insert(entry);
  }

  /** Newest first. */
  historyOf(user: string, limit: number): Promise<LogEntry[]> {
    const asked = and(eq(searchLog.user, user), ne(searchLog.action, 'typing'));
    return this.#db.select().from(searchLog).where(asked).orderBy(desc(searchLog.at)).limit(limit);
  }

  async totalsSince(at: number): Promise<UsageTotals> {
    const [totals] = await this.#db
      .select({
        searches: count(),
        users: countDistinct(searchLog.user),
        cached: count(sql`nullif(${searchLog.cached}, 0)`),
        failed: count(sql`nullif(${searchLog.status} = 'unavailable', 0)`),
      })
      .from(searchLog)
      .where(gte(searchLog.at, at));
    return totals as UsageTotals;
  }

  /** Erases a user's searches and the cached answers to them. Returns how many searches there were. */
  async forget(user: string, cacheKeys?: string[]): Promise<number> {
    const theirs = and(eq(searchLog.user, user), cacheKeys && inArray(searchLog.cacheKey, cacheKeys));
    const keys = this.#db.select({ key: searchLog.cacheKey }).from(searchLog).where(theirs);
    const [, erased] = await this.#db.batch([
      this.#db.delete(cache).where(inArray(cache.key, keys)),
      this.#db.delete(searchLog).where(theirs),
    ]);
    return (erased as SqlResult).changes;
  }

  prune(before: number, signal?: AbortSignal): Promise<void> {
    return deleteInSteps(this.#db, searchLog, lt(searchLog.at, before), signal);
  }
}
