import Database from 'libsql';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 100;

export interface SqlStatement {
  sql: string;
  params?: unknown[];
}

export interface SqlResult {
  rows: unknown[][];
  /** How many rows were written. */
  changes: number;
}

export const isRead = (sql: string): boolean => /^select /i.test(sql);

/** An open SQLite file, on which each statement is compiled once. */
export class Sqlite {
  readonly #database: Database.Database;
  readonly #statements = new LRUCache<string, Database.Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => (isRead(sql) ? this.#database.prepare(sql).raw() : this.#database.prepare(sql)),
  });

  constructor(path: string, lockWaitMs: number) {
    this.#database = new Database(path, { timeout: lockWaitMs });
  }

  execute({ sql, params = [] }: SqlStatement): SqlResult {
    const statement = this.#statements.memo(sql);
    return isRead(sql)
      ? { rows: statement.all(params) as unknown[][], changes: 0 }
      : { rows: [], changes: statement.run(params).changes };
  }

  /** All of the statements take effect, or none. */
  transact(statements: SqlStatement[]): SqlResult[] {
    this.exec('BEGIN IMMEDIATE');
    try {
      const results = statements.map((statement) => this.execute(statement));
      this.exec('COMMIT');
      return results;
    } finally {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      if (this.#database.inTransaction) this.exec('ROLLBACK');
    }
  }

  exec(script: string): void {
    this.#database.exec(script);
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }
}
