import { connect } from '../../src/db/connect.ts';

/** The columns in which copies of a row differ, as SQL of the copy's number `n`. */
const VARIED = {
  jobs: { id: "'job' || n", key: "'key' || n", message: "'message' || n", user: "'user' || n % 5000" },
  search_log: { id: 'NULL', cache_key: "'key' || n", user: "'user' || n % 5000" },
  cache: { key: "'key' || n" },
};

/** Fills a database with copies of its first search: the card, the log entry and the cached answer. */
export async function fillHistory(dataDir, searches) {
  const { $client: client } = await connect(dataDir);
  for (const [table, varied] of Object.entries(VARIED)) {
    const { rows } = await client.execute(`SELECT name FROM pragma_table_info('${table}')`);
    const values = rows.map(({ name }) => varied[name] ?? `"${name}"`);
    await client.execute(
      `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${searches})
       INSERT INTO ${table} SELECT ${values} FROM copies, (SELECT * FROM ${table} LIMIT 1)`,
    );
  }
  await client.execute('PRAGMA wal_checkpoint(TRUNCATE)');
  client.close();
}
