import { and, eq, inArray, lt, type SQL, sql } from 'drizzle-orm';
import type { Db } from './connect.ts';
import { prepared } from './prepared.ts';
import { deleteInSteps } from './prune.ts';
import { charges, limits } from './schema/usage.ts';

export type Charge = typeof charges.$inferInsert;
export type Limit = typeof limits.$inferSelect;

const total = (day: string, scope: 'user' | 'group', id: string): SQL<number> =>
  sql`(select coalesce(sum(${charges.amount}), 0) from ${charges} where ${and(eq(charges.day, day), eq(charges[scope], id))})`;

export class QuotaStore {
  readonly #db: Db;
  readonly #insert = prepared(
    ({ id, day, user, group, amount, ...quota }: Charge & { userQuota: number; groupQuota: number }) => {
      const groupHasRoom = group ? sql`${total(day, 'group', group)} + ${amount} <= ${quota.groupQuota}` : sql`true`;
      const row = sql`select ${id}, ${day}, ${user}, ${group ?? null}, ${amount}
      where ${total(day, 'user', user)} + ${amount} <= ${quota.userQuota} and ${groupHasRoom}`;
      return this.#db.insert(charges).select(row).onConflictDoNothing();
    },
  );
  readonly #selectLimits = prepared(({ user, group = user }: { user: string; group?: string }) =>
    this.#db
      .select()
      .from(limits)
      .where(inArray(limits.subject, [user, group])),
  );

  constructor(db: Db) {
    this.#db = db;
  }

  /** One statement checks and charges, so concurrent questions cannot overdraw. Charging an id again changes nothing. */
  async charge(charge: Charge, quota: { user: number; group: number }): Promise<boolean> {
    const { changes } = await this.#insert({ ...charge, userQuota: quota.user, groupQuota: quota.group });
    return changes > 0 || (await this.#db.$count(charges, eq(charges.id, charge.id))) > 0;
  }

  async refund(id: string): Promise<void> {
    await this.#db.delete(charges).where(eq(charges.id, id));
  }

  async used(day: string, scope: 'user' | 'group', id: string): Promise<number> {
    return (await this.#db.values<[number]>(sql`select ${total(day, scope, id)}`))[0]?.[0] ?? 0;
  }

  limitsOf(user: string, group?: string): Promise<Limit[]> {
    return this.#selectLimits({ user, group });
  }

  async setLimit(subject: string, changes: Partial<Omit<Limit, 'subject'>>): Promise<void> {
    await this.#db
      .insert(limits)
      .values({ subject, ...changes })
      .onConflictDoUpdate({ target: limits.subject, set: changes });
  }

  prune(beforeDay: string, signal?: AbortSignal): Promise<void> {
    return deleteInSteps(this.#db, charges, lt(charges.day, beforeDay), signal);
  }
}
