import { createLog } from './base/log.ts';
import type { Settings } from './base/settings.ts';
import { STOP_GRACE_MS, untilStopped } from './base/signals.ts';
import { Desk } from './jobs/desk.ts';
import { startUpkeep } from './jobs/upkeep.ts';

/** Runs every front end that is set up, until the process is told to stop. */
export async function serve(settings: Settings): Promise<void> {
  const desk = await Desk.open(settings, createLog(settings), { workers: true });
  const stopUpkeep = await startUpkeep(desk);
  await untilStopped();
  stopUpkeep();
  await desk.jobs.stop(STOP_GRACE_MS);
  await desk.close();
}
