import { and, eq, lte, notInArray, sql } from 'drizzle-orm';
import type { Db } from './connect.ts';
import { subscriptions } from './schema/chats.ts';

export type Subscription = typeof subscriptions.$inferSelect;

export class SubscriptionStore {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async add(subscription: typeof subscriptions.$inferInsert): Promise<void> {
    await this.#db.insert(subscriptions).values(subscription);
  }

  /** Oldest first. */
  of(home: string): Promise<Subscription[]> {
    return this.#db.select().from(subscriptions).where(eq(subscriptions.home, home)).orderBy(subscriptions.id);
  }

  /** One user's, in every chat. */
  ofUser(user: string): Promise<Subscription[]> {
    const isTheirs = sql`${subscriptions.asker} ->> 'user' = ${user}`;
    return this.#db.select().from(subscriptions).where(isTheirs).orderBy(subscriptions.id);
  }

  async get(id: number): Promise<Subscription | undefined> {
    return (await this.#db.select().from(subscriptions).where(eq(subscriptions.id, id)))[0];
  }

  async nextDue(now: number, except: number[]): Promise<Subscription | undefined> {
    const due = this.#db
      .select()
      .from(subscriptions)
      .where(and(lte(subscriptions.nextAt, now), notInArray(subscriptions.id, except)));
    return (await due.orderBy(subscriptions.nextAt).limit(1))[0];
  }

  /** False when it has been removed. */
  async update(id: number, changes: Partial<Subscription>): Promise<boolean> {
    return (await this.#db.update(subscriptions).set(changes).where(eq(subscriptions.id, id))).changes > 0;
  }

  async remove(id: number): Promise<void> {
    await this.#db.delete(subscriptions).where(eq(subscriptions.id, id));
  }

  async removeAllOf(home: string): Promise<void> {
    await this.#db.delete(subscriptions).where(eq(subscriptions.home, home));
  }
}
