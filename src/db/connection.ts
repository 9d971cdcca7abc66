import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { SECOND } from '../base/time.ts';
import { DatabaseError, toDatabaseError } from './error.ts';
import { isRead, Sqlite, type SqlResult, type SqlStatement } from './sqlite.ts';

/** The driver waits for a lock with the whole process stopped, so it gets a moment, and the rest is waited here. */
const BLOCKING_WAIT_MS = 10;
const LOCK_CHECK_MS = 100;
const LOCK_TIMEOUT_MS = 5 * SECOND;
/** A burst may grow the write-ahead log past this; it is cut back afterwards. */
const WAL_BYTES = 4 * 2 ** 20;

const PRAGMAS = `PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = ${WAL_BYTES}`;
const LOCK_TESTS = { read: 'PRAGMA schema_version', write: 'BEGIN IMMEDIATE; ROLLBACK' };

type Access = keyof typeof LOCK_TESTS;
type Call<T> = (sqlite: Sqlite) => T;

/** Runs statements, with handling for a file that is locked, full or damaged. */
export class DbConnection {
  readonly file: string;
  /** Why the last write failed, until one succeeds. */
  trouble?: DatabaseError;
  onTrouble?: (trouble?: DatabaseError) => void;
  readonly #path: string;
  readonly #lockedSince: Partial<Record<Access, number>> = {};
  #sqlite?: Sqlite;
  #closed = false;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(file: string, { readOnly = false } = {}) {
    this.file = file;
    this.#path = readOnly ? `${pathToFileURL(file).href}?mode=ro` : file;
  }

  execute(statement: SqlStatement): Promise<SqlResult> {
    const call: Call<SqlResult> = (sqlite) => sqlite.execute(statement);
    const onlyReads = isRead(statement.sql) || statement.sql.startsWith('vacuum into ');
    return onlyReads ? this.#retrying('read', call) : this.#write(call);
  }

  batch(statements: SqlStatement[]): Promise<SqlResult[]> {
    return this.#write((sqlite) => sqlite.transact(statements));
  }

  executeMultiple(script: string): Promise<void> {
    return this.#write((sqlite) => sqlite.exec(script));
  }

  /** Waits for other programs to release their locks, and writes nothing. */
  expectUnlocked(): Promise<void> {
    return this.executeMultiple(LOCK_TESTS.write);
  }

  close(): void {
    this.#closed = true;
    this.#disconnect();
  }

  /** Writes keep their order while they wait. Reads go past them. */
  #write<T>(call: Call<T>): Promise<T> {
    const write = this.#lastWrite.then(() =>
      this.trouble?.trouble === 'damaged' ? Promise.reject(this.trouble) : this.#retrying('write', call),
    );
    this.#lastWrite = write.then(
      // A statement that changes no row succeeds on a full disk too.
      (result) => (result as SqlResult | undefined)?.changes === 0 || this.#setTrouble(undefined),
      (error: DatabaseError) => error.trouble === 'other' || this.#setTrouble(error),
    );
    return write;
  }

  #setTrouble(trouble: DatabaseError | undefined): void {
    if (trouble?.trouble === this.trouble?.trouble) return;
    this.trouble = trouble;
    this.onTrouble?.(trouble);
  }

  async #retrying<T>(access: Access, call: Call<T>): Promise<T> {
    for (;;) {
      try {
        return this.#attempt(access, call);
      } catch (thrown) {
        const error = toDatabaseError(this.file, thrown);
        if (error.trouble === 'damaged') this.#setTrouble(error);
        if (error.trouble !== 'locked') throw error;
        // The driver leaves a statement that met a lock unfinished, and its connection then commits nothing more.
        if (!this.#lockedSince[access]) this.#disconnect();
        this.#lockedSince[access] ??= Date.now();
        const givesUp = Date.now() - this.#lockedSince[access] >= LOCK_TIMEOUT_MS;
        await sleep(givesUp ? 0 : LOCK_CHECK_MS);
        if (givesUp) throw error;
      }
    }
  }

  #attempt<T>(access: Access, call: Call<T>): T {
    this.#sqlite ??= this.#open();
    if (this.#lockedSince[access]) this.#sqlite.exec(LOCK_TESTS[access]);
    this.#lockedSince[access] = undefined;
    return call(this.#sqlite);
  }

  #open(): Sqlite {
    if (this.#closed) throw new DatabaseError(this.file, 'other', 'it has been closed');
    const sqlite = new Sqlite(this.#path, BLOCKING_WAIT_MS);
    sqlite.exec(PRAGMAS);
    return sqlite;
  }

  #disconnect(): void {
    this.#sqlite?.close();
    this.#sqlite = undefined;
  }
}
