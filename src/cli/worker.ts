import { loadSettings } from '../base/config.ts';
import { UserError } from '../base/errors.ts';
import { createLog } from '../base/log.ts';
import { tuneRuntime } from '../base/runtime.ts';
import { STOP_GRACE_MS, untilStopped } from '../base/signals.ts';
import { startWorker } from '../jobs/queue/worker.ts';

export async function worker(): Promise<void> {
  const settings = loadSettings();
  if (!settings.REDIS_URL) throw new UserError('A worker needs REDIS_URL, the same one as `chayixia start`.');
  tuneRuntime();
  const stop = await startWorker(settings.REDIS_URL, settings, createLog(settings));
  await untilStopped();
  await stop(STOP_GRACE_MS);
}
