import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { Page } from '../base/page.ts';
import { MINUTE, SECOND } from '../base/time.ts';
import type { ReadOptions } from './options.ts';
import { unreadPage } from './plain.ts';
import { isPdf, readPage } from './read-page.ts';

/** A page of this size holds the event loop for 20 ms at most. Starting a thread costs ten times that. */
const MAX_INLINE_BYTES = 2 ** 20;
const TIME_LIMIT = 8 * SECOND;
const MAX_WAIT = 20 * SECOND;
const HEAP_LIMIT_MB = 160;
const MAX_GROWTH_BYTES = 300_000_000;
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

/** Aborts with the name of the problem. A thread's heap limit leaves out buffers, so the process's size is watched too. */
function watchdog(timeLimit: number): { signal: AbortSignal; stop: () => void } {
  const controller = new AbortController();
  const deadline = performance.now() + timeLimit;
  const ceiling = process.memoryUsage.rss() + MAX_GROWTH_BYTES;
  const timer = setInterval(() => {
    if (performance.now() > deadline) controller.abort('too-slow');
    else if (process.memoryUsage.rss() > ceiling) controller.abort('too-large');
  }, 50);
  return { signal: controller.signal, stop: () => clearInterval(timer) };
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

  async function onThread(bytes: Uint8Array, options: ReadOptions, askedAt: number): Promise<Page> {
    // After so long in the queue nobody is waiting for it any more.
    if (closed || performance.now() - askedAt > MAX_WAIT) return unreadPage('too-slow', options);
    workers ??= startWorkers();
    const pool = await workers;
    const { signal, stop } = watchdog(timeLimit);
    try {
      return await pool.run({ bytes, options }, { signal });
    } catch (error) {
      if (signal.aborted) return unreadPage(signal.reason, options);
      if (closed) return unreadPage('too-slow', options);
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return unreadPage('too-large', options);
      throw error;
    } finally {
      stop();
    }
  }

  return {
    read(bytes, options = {}) {
      const askedAt = performance.now();
      if (bytes.length > MAX_INLINE_BYTES || isPdf(bytes)) return threaded(() => onThread(bytes, options, askedAt));
      return inline(() => nextTurn().then(() => readPage(bytes, options)));
    },
    async close() {
      closed = true;
      await (await workers)?.destroy();
    },
  };
}
