import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '../base/time.ts';

const FIRST_BACKOFF_MS = 200;
const MAX_BACKOFF_MS = 5 * SECOND;

export const ignore = (): undefined => undefined;

/** Ends early, without an error, when the signal fires. */
export const sleep = (ms: number, signal?: AbortSignal): Promise<void> =>
  delay(Math.max(0, ms), undefined, { signal }).catch(ignore);

export const backoffMs = (failures: number): number => Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** failures);

/** Waits for the work, but no longer than `ms`; it then runs on. Says whether it finished. */
export async function finishesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, ms, false);
  });
  return Promise.race([work.then(() => true), timeUp]).finally(() => clearTimeout(timer));
}
