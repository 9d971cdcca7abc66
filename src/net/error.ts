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
