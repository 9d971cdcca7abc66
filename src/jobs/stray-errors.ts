import type { Log } from '../base/log.ts';

/** For a process that stays up: no error ends it without a line in its log, which has the secrets taken out. */
export function logStrayErrors(log: Log): void {
  // A log on a full disk, or one whose reader has gone, is no reason to stop answering.
  process.stderr.on('error', () => {});
  process.on('unhandledRejection', (err) => log.error({ err }, 'a background task failed; going on'));
  // Nothing can be trusted after one of these, and stored questions are taken up by the next start.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'stopping after an unexpected error');
    process.exit(1);
  });
}
