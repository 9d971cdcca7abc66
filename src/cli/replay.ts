import { readFile } from 'node:fs/promises';
import { messageOf, UsageError } from '../base/errors.ts';
import { replayReply } from '../engines/replay.ts';

interface ReplayFlags {
  status?: number;
  url?: string;
  query?: string;
  json?: boolean;
}

export async function replay(id: string, file: string, flags: ReplayFlags): Promise<void> {
  const bytes = await readFile(file).catch((error) => {
    throw new UsageError(`Cannot read ${file}: ${messageOf(error)}`);
  });
  const { outcome, results } = replayReply(id, bytes, flags);
  const rows = results.map(({ title, url }, place) => `${place + 1}. ${title}\n   ${url}`);
  console.log(flags.json ? JSON.stringify({ outcome, results }, null, 2) : [outcome, ...rows].join('\n'));
}
