import { integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { CallOutcome } from '../../base/answer.ts';

export const engineHealth = sqliteTable('engine_health', {
  id: text().primaryKey(),
  outcome: text().$type<CallOutcome>().notNull(),
  success: real().notNull(),
  latencyMs: real('latency_ms').notNull(),
  strikes: integer().notNull(),
  restUntil: integer('rest_until').notNull(),
  updatedAt: integer('updated_at').notNull(),
});

export const blocklists = sqliteTable('blocklists', {
  source: text().primaryKey(),
  fetchedAt: integer('fetched_at').notNull(),
  text: text().notNull(),
});
