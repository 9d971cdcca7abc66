import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Answer } from '../../base/answer.ts';
import type { Action } from '../../base/request.ts';

export const cache = sqliteTable(
  'cache',
  {
    key: text().primaryKey(),
    expiresAt: integer('expires_at').notNull(),
    answer: text({ mode: 'json' }).$type<Answer>().notNull(),
  },
  (table) => [index('cache_expires').on(table.expiresAt)],
);

export interface LoggedPage {
  url: string;
  /** A grade, or the reason for its removal. */
  treatment: string;
  score?: number;
  labels?: string[];
  why?: string[];
}

export const searchLog = sqliteTable(
  'search_log',
  {
    id: integer().primaryKey(),
    at: integer().notNull(),
    user: text().notNull(),
    cacheKey: text('cache_key').notNull(),
    /** `typing`: an inline query, which may be half a question. */
    action: text().$type<Action | 'typing'>().notNull(),
    query: text().notNull(),
    expansion: text(),
    status: text().$type<Answer['status']>().notNull(),
    cached: integer({ mode: 'boolean' }).notNull(),
    tookMs: integer('took_ms').notNull(),
    pages: text({ mode: 'json' }).$type<LoggedPage[]>().notNull(),
  },
  (table) => [index('search_log_user').on(table.user, table.at), index('search_log_at').on(table.at)],
);
