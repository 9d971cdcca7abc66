import { chmodSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../base/errors.ts';
import { toDatabaseError } from './error.ts';
import { Sqlite } from './sqlite.ts';

const OUR_NAMES = /^(chayixia\.(db|lock)(-\w+)?|browser)$/;
const OTHERS_BITS = 0o077;
const STICKY_BIT = 0o1000;
/** Long enough for a process that was just killed to be gone. */
const CLAIM_WAIT_MS = 500;

function makePrivate(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.uid !== process.getuid?.() || stats.mode & STICKY_BIT) return;
  if (stats.mode & OTHERS_BITS) chmodSync(path, stats.mode & ~OTHERS_BITS);
}

/** Creates an empty private file, unless one is there. SQLite gives its side files the same mode. */
export function createPrivate(file: string): boolean {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Our files become private, and so does the folder unless it holds something of somebody else's. */
export function preparePrivateFolder(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const names = readdirSync(dataDir);
  const ours = names.filter((name) => OUR_NAMES.test(name));
  for (const name of ours) makePrivate(join(dataDir, name));
  if (ours.length === names.length) makePrivate(dataDir);
}

/**
 * Makes this the only server on the folder, and returns the function that releases it. The claim is an open transaction on an empty
 * file, since the system releases SQLite's locks however a process ends.
 */
export function claimFolder(dataDir: string): () => void {
  const file = join(dataDir, 'chayixia.lock');
  try {
    createPrivate(file);
    const lock = new Sqlite(file, CLAIM_WAIT_MS);
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return () => lock.close();
  } catch (thrown) {
    const error = toDatabaseError(file, thrown);
    if (error.trouble !== 'locked') throw error;
    throw new UserError(
      `Another "chayixia start" or "chayixia web" is already running on the data folder ${dataDir}. Stop it first, or give this one its own DATA_DIR and bot tokens.`,
    );
  }
}
