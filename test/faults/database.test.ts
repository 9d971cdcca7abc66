import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import journal from '../../drizzle/meta/_journal.json' with { type: 'json' };
import { backUp } from '../../src/db/backup.ts';
import { openStores } from '../../src/db/stores.ts';
import { scratchFolder } from '../support/authority.ts';
import { run } from '../support/built.ts';
import { fileIn, outsider } from './support.ts';

const PAGE = 4096;
const modeOf = (path) => statSync(path).mode & 0o777;

async function open(dataDir = scratchFolder()) {
  const stores = await openStores(dataDir);
  onTestFinished(stores.close);
  return { ...stores, dataDir, path: fileIn(dataDir) };
}

/** A closed database with this many kilobytes of rows, in a folder of its own. */
async function filled(kilobytes, sql = '') {
  const source = await open();
  const rows = `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${kilobytes})
    insert into handled select hex(randomblob(250)), i from n; ${sql}`;
  await outsider(source.path).executeMultiple(rows);
  await source.file.compact();
  const dataDir = scratchFolder();
  copyFileSync(source.path, fileIn(dataDir));
  return dataDir;
}

async function changed(preparing, change) {
  const dataDir = await preparing;
  writeFileSync(fileIn(dataDir), change(readFileSync(fileIn(dataDir))));
  return dataDir;
}

const scribble = (bytes) => bytes.fill(0x5a, bytes.length - 20 * PAGE, bytes.length - 10 * PAGE);

describe('a file that cannot be used', () => {
  it.each([
    ['is damaged', () => changed(filled(200), scribble)],
    ['is damaged', () => changed(filled(6000), scribble)],
    ['is damaged', () => changed(filled(200), (bytes) => bytes.subarray(0, 30 * PAGE))],
    ['is not a chayixia database', () => changed(filled(1), () => 'A shopping list. '.repeat(500))],
    ['is not a chayixia database', () => filled(1, 'drop table __drizzle_migrations')],
    ['is from a newer release', () => filled(1, 'update __drizzle_migrations set created_at = created_at + 1')],
  ])('%s: start and backup say so and leave it alone (%#)', async (what, prepare) => {
    const dataDir = await prepare();
    const before = readFileSync(fileIn(dataDir));
    const { code, stderr } = await run(['start'], { DATA_DIR: dataDir, API_PORT: '0', BLOCKLISTS: 'none' });
    expect([code, stderr]).toEqual([1, expect.stringMatching(`^The database \\S+ ${what}.*backup.*\n$`)]);
    await expect(backUp(dataDir, join(dataDir, 'copy'))).rejects.toThrow(what);
    expect(readFileSync(fileIn(dataDir)).equals(before)).toBe(true);
  });

  it('is written no more once a query has met damage', async () => {
    const { chats, path } = await open(await changed(filled(6000), scribble));
    const before = readFileSync(path);
    await expect(chats.prune(Date.now())).rejects.toThrow('is damaged');
    await expect(chats.change('chat', {})).rejects.toThrow('is damaged');
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it('names a data folder that cannot be made', async () => {
    const { path } = await open();
    await expect(openStores(join(path, 'below'))).rejects.toThrow('set DATA_DIR to another folder');
  });
});

describe('a lock held by another program', () => {
  it('is waited for without stopping reads, and the writes then commit in order', async () => {
    const { chats, quotas, path } = await open();
    const other = outsider(path);
    const lock = await other.transaction('write');
    await lock.execute("insert into handled values ('theirs', 1)");
    const writes = Promise.all([1, 2, 3].map((quota) => quotas.setLimit('user', { quota })));
    // Only a running event loop gets to release the lock.
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(await quotas.limitsOf('user')).toEqual([]);
    await lock.commit();
    await writes;
    expect(await chats.claim('ours')).toBe(true);
    const seen = await other.execute('select quota, (select count(*) from handled) as keys from limits');
    expect(seen.rows).toMatchObject([{ quota: 3, keys: 2 }]);
  });

  it('is named in the end, without the values of the query, and the file recovers', async () => {
    const { chats, file, path } = await open(await filled(1));
    const before = readFileSync(path);
    const troubles = [];
    file.onTrouble((error) => troubles.push(error?.trouble));
    const lock = await outsider(path).transaction('write');
    vi.useFakeTimers({ toFake: ['Date'] });
    const hurrying = setInterval(() => vi.setSystemTime(Date.now() + 1000), 20);
    onTestFinished(() => {
      clearInterval(hurrying);
      vi.useRealTimers();
    });
    await expect(file.claim()).rejects.toThrow('is locked by another program. Close that program');
    const error = await chats.claim('a private question').catch((thrown) => thrown);
    expect(error.message).toContain('is locked');
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain('private');
    expect([await file.isWorking(), readFileSync(path).equals(before)]).toEqual([false, true]);
    lock.close();
    expect([await file.isWorking(), await chats.claim('next')]).toEqual([true, true]);
    expect(troubles).toEqual(['locked', undefined]);
  });
});

describe('the data folder', () => {
  it('is set up by several processes at once', async () => {
    const DATA_DIR = join(scratchFolder(), 'new');
    const asks = await Promise.all([1, 2, 3].map(() => run(['ask', '查一下', '--json'], { DATA_DIR })));
    expect(asks.map(({ stderr }) => stderr).join()).not.toContain('database');
    expect((await outsider(fileIn(DATA_DIR)).execute('select * from __drizzle_migrations')).rows).toHaveLength(
      journal.entries.length,
    );
  });

  it('is set up by connections that migrate in step', async () => {
    const dataDir = scratchFolder();
    const all = await Promise.all([1, 2, 3, 4].map(() => open(dataDir)));
    expect((await Promise.all(all.map(({ chats }) => chats.claim('key')))).filter(Boolean)).toHaveLength(1);
  });

  it.each([
    ['ours alone', [], 0o700],
    ['shared', ['notes.txt'], 0o755],
  ])('keeps our files private when it already exists and is %s', async (_, others, mode) => {
    const dataDir = await filled(1);
    for (const name of others) writeFileSync(join(dataDir, name), '');
    chmodSync(dataDir, 0o755);
    chmodSync(fileIn(dataDir), 0o644);
    await (await open(dataDir)).file.claim();
    const ours = readdirSync(dataDir).filter((name) => !others.includes(name));
    expect(ours.map((name) => modeOf(join(dataDir, name)))).toEqual([0o600, 0o600, 0o600, 0o600]);
    expect(modeOf(dataDir)).toBe(mode);
  });
});

describe('a backup', () => {
  it('never overwrites, and leaves nothing behind when it fails', async () => {
    const [dataDir, folder] = [await filled(1), scratchFolder()];
    const target = join(folder, 'copy.db');
    await expect(backUp(scratchFolder(), target)).rejects.toThrow('There is no database');
    await expect(backUp(dataDir, join(folder, 'missing', 'copy.db'))).rejects.toThrow('a folder that exists');
    const racing = await Promise.allSettled([backUp(dataDir, target), backUp(dataDir, target)]);
    expect(racing.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    writeFileSync(target, 'precious');
    await expect(backUp(dataDir, target)).rejects.toThrow('already exists');
    expect([readdirSync(folder), readFileSync(target, 'utf8')]).toEqual([['copy.db'], 'precious']);
  });
});
