import { type Logger, pino } from 'pino';
import { scrubber } from './config.ts';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** JSON lines on standard error. Secrets are removed by value, since they also hide inside URLs and errors. */
export function createLog(settings: Settings, write = (line: string): unknown => process.stderr.write(line)): Log {
  const scrub = scrubber(settings);
  return pino(
    {
      level: settings.LOG_LEVEL,
      base: null,
      formatters: { level: (level) => ({ level }) },
      timestamp: pino.stdTimeFunctions.isoTime,
    },
    { write: (line) => void write(scrub(line)) },
  );
}
