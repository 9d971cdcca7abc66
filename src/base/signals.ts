import { SECOND } from './time.ts';

/** What work in flight is given to finish: under the ten seconds after which Docker kills a process. */
export const STOP_GRACE_MS = 6 * SECOND;

/** Resolves at the first SIGINT or SIGTERM. A second one ends the process at once, as usual. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}
