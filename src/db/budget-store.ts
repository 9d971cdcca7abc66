import { and, eq, lt, ne, sql } from 'drizzle-orm';
import type { Db } from './connect.ts';
import { prepared } from './prepared.ts';
import { deleteInSteps } from './prune.ts';
import { budgets } from './schema/usage.ts';

type BudgetKey = Omit<typeof budgets.$inferSelect, 'used'>;

export class BudgetStore {
  readonly #db: Db;
  readonly #add = prepared(({ amount, limit, ...account }: BudgetKey & { amount: number; limit: number }) =>
    this.#db
      .insert(budgets)
      .values({ ...account, used: sql`max(0, ${amount})` })
      .onConflictDoUpdate({
        target: [budgets.name, budgets.period, budgets.payer],
        set: { used: sql`max(0, ${budgets.used} + ${amount})` },
        setWhere: sql`${amount} <= 0 or ${budgets.used} + ${amount} <= ${limit}`,
      }),
  );

  constructor(db: Db) {
    this.#db = db;
  }

  /** Adds `amount` unless that would pass `limit`, in one statement. */
  async take(account: BudgetKey, amount: number, limit: number): Promise<boolean> {
    return amount <= limit && (await this.#add({ ...account, amount, limit })).changes > 0;
  }

  async used({ name, period, payer }: BudgetKey): Promise<number> {
    const same = and(eq(budgets.name, name), eq(budgets.period, period), eq(budgets.payer, payer));
    return (await this.#db.select().from(budgets).where(same))[0]?.used ?? 0;
  }

  /** Drops the daily shares of groups and users. */
  prune(beforeDay: string, signal?: AbortSignal): Promise<void> {
    return deleteInSteps(this.#db, budgets, and(ne(budgets.payer, ''), lt(budgets.period, beforeDay)), signal);
  }
}
