import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { messageOf, UserError } from '../base/errors.ts';
import { databaseFile } from './connect.ts';
import { DatabaseError } from './error.ts';
import { createPrivate } from './folder.ts';
import { expectIntact, needsMigrating, readOnly } from './inspect.ts';

const taken = (target: string) => new UserError(`${target} already exists, and is never overwritten. Name a new file.`);

/** The copy gets its name only once it is whole and on the disk. */
async function writeWhole(target: string, write: (draft: string) => Promise<unknown>): Promise<void> {
  const draft = `${target}.${randomUUID()}.partial`;
  createPrivate(draft);
  try {
    await write(draft);
    const written = await open(draft, 'r+');
    await written.sync().finally(() => written.close());
    if (!createPrivate(target)) throw taken(target);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Copies the database as it stands at one moment, without holding up a bot that is using it. */
export async function backUp(dataDir: string, target: string): Promise<void> {
  const file = databaseFile(dataDir);
  if (!existsSync(file)) throw new UserError(`There is no database at ${file}. Is DATA_DIR the same as the bot's?`);
  if (existsSync(target)) throw taken(target);
  await readOnly(file, async (connection) => {
    await needsMigrating(connection);
    await expectIntact(connection);
    await writeWhole(target, (draft) => connection.execute({ sql: 'vacuum into ?', params: [draft] })).catch(
      (error) => {
        if (error instanceof UserError && !(error instanceof DatabaseError)) throw error;
        const cause = error.trouble === 'full' ? 'the disk is full' : (error.code ?? messageOf(error));
        throw new UserError(`Cannot write ${target} (${cause}). Name a file in a folder that exists and has room.`);
      },
    );
  });
}
