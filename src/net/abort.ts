import { setMaxListeners } from 'node:events';
import { NetError } from './error.ts';

/**
 * Calls `stop` when the signal fires, or at once if it has, and returns the function that stops listening.
 * `AbortSignal.timeout()` counts as a timeout.
 */
export function onAbort(signal: AbortSignal | undefined, stop: (error: NetError) => void): () => void {
  if (!signal) return () => {};
  const listener = () => stop(errorOf(signal.reason));
  if (signal.aborted) listener();
  // A search shares one signal among more requests than Node allows without a warning.
  setMaxListeners(0, signal);
  signal.addEventListener('abort', listener);
  return () => signal.removeEventListener('abort', listener);
}

function errorOf(reason: unknown): NetError {
  if (reason instanceof NetError) return reason;
  const timedOut = reason instanceof Error && reason.name === 'TimeoutError';
  return timedOut ? new NetError('timeout', 'Timed out') : new NetError('aborted', 'Cancelled');
}
