import type { CallOutcome } from '../../base/answer.ts';

/** `fail` means that the bot cannot work. `off` is something that is not in use, which is no fault. */
export type Status = 'ok' | 'off' | 'warn' | 'fail';

export interface Finding {
  subject: string;
  status: Status;
  detail: string;
  fix?: string;
}

/** One rung of one engine. */
export interface EngineFinding extends Finding {
  /** Unset when it was not asked. */
  outcome?: CallOutcome;
  tookMs?: number;
  restMs?: number;
  budget?: { left: number; limit: number };
  /** The command that parses its saved reply. */
  replay?: string;
}

export interface Report {
  ok: boolean;
  checks: Finding[];
  engines: EngineFinding[];
}
