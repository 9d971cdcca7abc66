import { connect } from '../../src/db/connect.ts';

/** The columns in which copies of a row differ, as SQL of the copy's number `n`. */
const VARIED = {
  jobs: { id: "'job' || n", key: "'key' || n", message: "'message' || n", user: "'user' || (n % 5000)" },
  search_log: { id: 'NULL', cache_key: "'key' || n", user: "'user' || (n % 5000)" },
  cache: { key: "'key' || n" },
};

export async function withDatabase(dataDir, use) {
  const { $client: connection } = await connect(dataDir);
  return use((sql) => connection.execute({ sql })).finally(() => connection.close());
}

/** Fills a database with copies of its first search: the card, the log entry and the cached answer. */
export const fillHistory = (dataDir, searches) =>
  withDatabase(dataDir, async (execute) => {
    // The next fake Telegram numbers its updates afresh, and its first must not pass for a repeat.
    await execute('UPDATE jobs SET key = id');
    for (const [table, varied] of Object.entries(VARIED)) {
      const { rows } = await execute(`SELECT name FROM pragma_table_info('${table}')`);
      const values = rows.map(([name]) => varied[name] ?? `"${name}"`);
      await execute(
        `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${searches})
         INSERT INTO ${table} SELECT ${values} FROM copies, (SELECT * FROM ${table} LIMIT 1)`,
      );
    }
    await execute('PRAGMA wal_checkpoint(TRUNCATE)');
  });
