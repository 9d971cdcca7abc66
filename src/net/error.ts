export type NetReason = 'refused-address' | 'dead-host' | 'timeout' | 'network' | 'redirects' | 'aborted';

/** Its message names a host at most, since a path or a query may hold a key. */
export class NetError extends Error {
  readonly reason: NetReason;

  constructor(reason: NetReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Why a caller's signal fired. `AbortSignal.timeout()` counts as a timeout. */
export const abortErrorOf = (signal: AbortSignal): NetError =>
  signal.reason?.name === 'TimeoutError' ? new NetError('timeout', 'Timed out') : new NetError('aborted', 'Cancelled');
