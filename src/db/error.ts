import { DrizzleQueryError } from 'drizzle-orm/errors';
import { messageOf, UserError } from '../base/errors.ts';

const RESTORE = 'Move it away with its -wal and -shm files, then put a backup in its place or start without one.';

const ADVICE = {
  locked: 'is locked by another program. Close that program, such as an sqlite3 shell or a database browser.',
  full: 'cannot be written: the disk is full or failing. Free some space; what is stored is safe.',
  denied: 'cannot be opened or written. Let this user write to it and its folder, or set DATA_DIR to another folder.',
  damaged: `is damaged, and has been left as it is. ${RESTORE}`,
  foreign: `is not a chayixia database, and has been left as it is. ${RESTORE}`,
  newer: 'is from a newer release of chayixia, and has been left as it is. Upgrade, or restore an older backup.',
  other: 'refused a query.',
};

export type DatabaseFault = keyof typeof ADVICE;

/** By SQLite's primary result code (sqlite.org/rescode.html) or the system's error code. */
const FAULTS: [(number | string)[], DatabaseFault][] = [
  [[5, 15], 'locked'],
  [[10, 13, 'ENOSPC', 'EDQUOT', 'EFBIG'], 'full'],
  [[3, 8, 14, 'EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'ENOENT'], 'denied'],
  [[11], 'damaged'],
  [[26], 'foreign'],
];

/** Names the file, what is wrong with it and the fix. It never holds a query's values. */
export class DatabaseError extends UserError {
  readonly trouble: DatabaseFault;

  constructor(file: string, trouble: DatabaseFault, detail?: string) {
    super(`The database ${file} ${ADVICE[trouble]}${detail ? ` (${detail})` : ''}`);
    this.trouble = trouble;
  }
}

/** Drizzle's own error quotes the query's values, which are questions and tokens, so only its cause goes on. */
export function toDatabaseError(file: string, thrown: unknown): DatabaseError {
  const error = thrown instanceof DrizzleQueryError ? thrown.cause : thrown;
  if (error instanceof DatabaseError) return error;
  const { code = '', rawCode } = error as { code?: string; rawCode?: number };
  const primary = rawCode ? rawCode & 0xff : code;
  return new DatabaseError(file, FAULTS.find(([codes]) => codes.includes(primary))?.[1] ?? 'other', messageOf(error));
}
