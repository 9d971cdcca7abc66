import { resolve } from 'node:path';
import { dataDirOf, loadSettings } from '../base/config.ts';
import { backUp } from '../db/backup.ts';
import { databaseFile } from '../db/connect.ts';

export async function backup(file: string): Promise<void> {
  const [dataDir, target] = [dataDirOf(loadSettings()), resolve(file)];
  await backUp(dataDir, target);
  const live = databaseFile(dataDir);
  process.stdout.write(
    `Saved ${target}\nTo restore it: stop the bot, move ${live}* away, and copy this file to ${live}\n`,
  );
}
