import { UserError } from '../base/errors.ts';
import { entryUrl, runInSandbox } from '../base/sandbox.ts';
import { MINUTE } from '../base/time.ts';
import type { WordContent } from './word-worker.ts';

/** In another process, since a long document takes seconds and much memory. */
export async function writeWord(content: WordContent): Promise<Uint8Array> {
  const result = await runInSandbox<Uint8Array>(entryUrl('word-worker', import.meta.url), content, {
    timeLimitMs: MINUTE,
  });
  if ('problem' in result) throw new UserError('This is too large for a Word file. Export it as Markdown');
  return result.value;
}
