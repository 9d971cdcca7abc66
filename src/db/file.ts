import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { DbConnection } from './connection.ts';
import type { DatabaseError } from './error.ts';
import { claimFolder } from './folder.ts';
import { expectIntact, readOnly } from './inspect.ts';

/** Checking reads the whole file, so past this size it would keep a restarted bot silent for many seconds. */
const CHECKED_AT_START_BYTES = 128 * 2 ** 20;

/** Locks, checks and compacts the SQLite file. */
export class DatabaseFile {
  readonly #connection: DbConnection;
  #release?: () => void;

  constructor(connection: DbConnection) {
    this.#connection = connection;
  }

  /** Rejects unless this is the only server on an intact file that no other program has locked. */
  async claim(): Promise<void> {
    const { file } = this.#connection;
    const release = claimFolder(dirname(file));
    try {
      if (statSync(file).size <= CHECKED_AT_START_BYTES) await readOnly(file, expectIntact);
      await this.#connection.expectUnlocked();
      this.#release = release;
    } catch (error) {
      release();
      throw error;
    }
  }

  /** Told when writes begin to fail, and without an error when they work again. */
  onTrouble(listener: (trouble?: DatabaseError) => void): void {
    this.#connection.onTrouble = listener;
  }

  /** After a failed write, it finds out with a write of its own. */
  async isWorking(): Promise<boolean> {
    const sql = this.#connection.trouble && 'PRAGMA user_version = 0';
    const test = sql
      ? this.#connection.executeMultiple(sql)
      : this.#connection.execute({ sql: 'select 1 from jobs limit 1' });
    return test.then(
      () => true,
      () => false,
    );
  }

  /** Gives free pages back to the disk, and empties the write-ahead log, where erased rows would otherwise linger. */
  compact(): Promise<void> {
    return this.#connection.executeMultiple('PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)');
  }

  /** A server that stops leaves everything in the one file, if it can. */
  async close(): Promise<void> {
    if (this.#release && !this.#connection.trouble) await this.compact().catch(() => {});
    this.#connection.close();
    this.#release?.();
    this.#release = undefined;
  }
}
