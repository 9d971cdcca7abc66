import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Client, createClient } from '@libsql/client/sqlite3';
import type { LibSQLDatabase } from 'drizzle-orm/libsql';
import { migrate } from 'drizzle-orm/libsql/migrator';
import { drizzle } from 'drizzle-orm/libsql/sqlite3';
import { messageOf, UserError } from '../base/errors.ts';

/** Use `batch` for atomic writes: with this driver concurrent `transaction` calls fail. */
export type Db = LibSQLDatabase & { $client: Client };

const MIGRATIONS = fileURLToPath(new URL('../../drizzle', import.meta.url));
const LOCK_WAIT_MS = 5000;

export const databaseFile = (dataDir: string): string => join(dataDir, 'chayixia.db');

export async function connect(dataDir: string): Promise<Db> {
  const file = databaseFile(dataDir);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // SQLite gives its side files the mode of this one.
    closeSync(openSync(file, 'a', 0o600));
    // One connection, or the pragmas would miss the rest of the pool.
    const client = createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: LOCK_WAIT_MS });
    await client.executeMultiple('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON');
    const db = drizzle(client);
    await migrate(db, { migrationsFolder: MIGRATIONS });
    return db;
  } catch (error) {
    throw new UserError(`Cannot open the database ${file}: ${messageOf(error)}`);
  }
}
