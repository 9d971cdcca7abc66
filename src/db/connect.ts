import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { BaseSQLiteDatabase } from 'drizzle-orm/sqlite-core';
import { drizzle, type SqliteRemoteDatabase } from 'drizzle-orm/sqlite-proxy';
import { migrate } from 'drizzle-orm/sqlite-proxy/migrator';
import { DbConnection } from './connection.ts';
import { toDatabaseError } from './error.ts';
import { createPrivate, preparePrivateFolder } from './folder.ts';
import { expectIntact, MIGRATIONS, needsMigrating, readOnly } from './inspect.ts';
import type { SqlResult } from './sqlite.ts';

/** Use `batch` for atomic writes: a `transaction` would take in the statements of concurrent callers. */
export type Db = Omit<BaseSQLiteDatabase<'async', SqlResult>, 'transaction' | 'get'> &
  Pick<SqliteRemoteDatabase, 'batch'> & { $client: DbConnection };

/** A larger file takes too long to check for every command, so that is left to `start` and `backup`. */
const ALWAYS_CHECKED_BYTES = 4 * 2 ** 20;

export const databaseFile = (dataDir: string): string => join(dataDir, 'chayixia.db');

export async function connect(dataDir: string): Promise<Db> {
  const file = databaseFile(dataDir);
  try {
    preparePrivateFolder(dataDir);
    createPrivate(file);
    const isBehind = await readOnly(file, async (reading) => {
      const behind = await needsMigrating(reading);
      if (behind || statSync(file).size <= ALWAYS_CHECKED_BYTES) await expectIntact(reading);
      return behind;
    });
    const connection = new DbConnection(file);
    // The first only takes effect on a new file, and setting it on any other would be a write.
    await connection.executeMultiple(`${isBehind ? 'PRAGMA auto_vacuum = INCREMENTAL;' : ''}PRAGMA journal_mode = WAL`);
    const db = drizzle(
      (sql, params) => connection.execute({ sql, params }),
      (statements) => connection.batch(statements),
    );
    const migrateOnce = () =>
      migrate(db, async (scripts) => void (await connection.batch(scripts.map((sql) => ({ sql })))), MIGRATIONS);
    // Of two processes that migrate at once, one fails, and then finds the work done.
    if (isBehind) await migrateOnce().catch(migrateOnce);
    return Object.assign(db, { $client: connection }) as unknown as Db;
  } catch (error) {
    throw toDatabaseError(file, error);
  }
}
