import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { Page } from '../base/page.ts';
import { MINUTE, SECOND } from '../base/time.ts';
import type { ReadOptions } from './options.ts';
import { unreadPage } from './plain.ts';
import { isPdf, readPage } from './read-page.ts';

/** A page of this size holds the event loop for about 10 ms. */
const MAX_INLINE_BYTES = 512_000;
const TIME_LIMIT = 8 * SECOND;
const HEAP_LIMIT_MB = 160;
const THREADS = availableParallelism() > 2 ? 2 : 1;

export interface Reader {
  read(bytes: Uint8Array, options?: ReadOptions): Promise<Page>;
  close(): Promise<void>;
}

async function startWorkers(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const fromSource = import.meta.url.endsWith('.ts');
  return new Piscina({
    filename: new URL(fromSource ? './worker.ts' : './worker.js', import.meta.url).href,
    execArgv: fromSource ? ['--import', 'tsx'] : [],
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: MINUTE,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB, maxYoungGenerationSizeMb: 16 },
  });
}

/** Runs tasks in order, in so many lanes. */
function queue(lanes: number): (task: () => Promise<Page>) => Promise<Page> {
  const tails: Promise<unknown>[] = [];
  let count = 0;
  return (task) => {
    const lane = count++ % lanes;
    const result = Promise.resolve(tails[lane]).then(task);
    tails[lane] = Promise.allSettled([result]).then(() => {});
    return result;
  };
}

/** `readPage` for a busy process: small pages are read one per turn of the event loop, and the rest on threads. */
export function createReader(timeLimit = TIME_LIMIT): Reader {
  const inline = queue(1);
  // Queued here, so that waiting for a thread does not count against a page's time.
  const threaded = queue(THREADS);
  let workers: Promise<Piscina> | undefined;
  let closed = false;

  async function onThread(bytes: Uint8Array, options: ReadOptions): Promise<Page> {
    if (closed) return unreadPage('too-slow', options);
    workers ??= startWorkers();
    const pool = await workers;
    const signal = AbortSignal.timeout(timeLimit);
    try {
      return await pool.run({ bytes, options }, { signal });
    } catch (error) {
      if (signal.aborted || closed) return unreadPage('too-slow', options);
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return unreadPage('too-large', options);
      throw error;
    }
  }

  return {
    read: (bytes, options = {}) =>
      bytes.length > MAX_INLINE_BYTES || isPdf(bytes)
        ? threaded(() => onThread(bytes, options))
        : inline(() => nextTurn().then(() => readPage(bytes, options))),
    async close() {
      closed = true;
      await (await workers)?.destroy();
    },
  };
}
