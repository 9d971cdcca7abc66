import { createLog } from './base/log.ts';
import type { Settings } from './base/settings.ts';
import { STOP_GRACE_MS, untilStopped } from './base/signals.ts';
import { Desk } from './jobs/desk.ts';
import { startUpkeep } from './jobs/upkeep.ts';

/** Runs every front end that is set up, until the process is told to stop. */
export async function serve(settings: Settings): Promise<void> {
  const log = createLog(settings);
  const stopped = untilStopped();
  const desk = await Desk.open(settings, log, { workers: true });
  const stopUpkeep = await startUpkeep(desk);
  const hasBots = settings.TELEGRAM_BOT_TOKEN || settings.DISCORD_BOT_TOKEN;
  const bots = hasBots ? await (await import('./bots/bots.ts')).startBots(desk) : undefined;
  log.info('started');
  await stopped;
  stopUpkeep();
  await Promise.all([bots?.stop(), desk.jobs.stop(STOP_GRACE_MS)]);
  await desk.close();
}
