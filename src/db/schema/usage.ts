import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** One row for each question that counts against a quota. It holds no text, so it outlives /forget. */
export const charges = sqliteTable(
  'charges',
  {
    id: text().primaryKey(),
    day: text().notNull(),
    user: text().notNull(),
    group: text(),
    amount: integer().notNull(),
  },
  (table) => [index('charges_user').on(table.day, table.user), index('charges_group').on(table.day, table.group)],
);

/** What the operator has decided about one user or group. */
export const limits = sqliteTable('limits', {
  subject: text().primaryKey(),
  quota: integer(),
  banned: integer({ mode: 'boolean' }).notNull().default(false),
});

export const budgets = sqliteTable(
  'budgets',
  {
    name: text().notNull(),
    period: text().notNull(),
    /** Empty for the budget as a whole. */
    payer: text().notNull(),
    used: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.name, table.period, table.payer] })],
);
