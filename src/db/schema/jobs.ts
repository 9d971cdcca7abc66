import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Answer } from '../../base/answer.ts';
import type { Asker, JobStatus } from '../../base/job.ts';
import type { Progress, Task } from '../../base/task.ts';

export const jobs = sqliteTable(
  'jobs',
  {
    id: text().primaryKey(),
    /** Names the message that asked, so that a redelivery is recognised. */
    key: text().unique(),
    source: text().$type<Asker['source']>().notNull(),
    user: text().notNull(),
    group: text(),
    callerId: text('caller_id'),
    status: text().$type<JobStatus>().notNull(),
    attempts: integer().notNull(),
    message: text(),
    delivered: integer({ mode: 'boolean' }).notNull(),
    createdAt: integer('created_at').notNull(),
    finishedAt: integer('finished_at'),
    delivery: text({ mode: 'json' }),
    task: text({ mode: 'json' }).$type<Task>().notNull(),
    events: text({ mode: 'json' }).$type<Progress[]>(),
    answer: text({ mode: 'json' }).$type<Answer>(),
  },
  (table) => [
    index('jobs_user').on(table.user, table.createdAt),
    index('jobs_message').on(table.message),
    index('jobs_delivered').on(table.delivered),
    index('jobs_created').on(table.createdAt),
  ],
);
