import Bottleneck from 'bottleneck';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { messageOf, UserError } from '../../base/errors.ts';
import type { Log } from '../../base/log.ts';
import { MINUTE, SECOND } from '../../base/time.ts';
import { onAbort } from '../../net/abort.ts';
import { NetError } from '../../net/error.ts';
import type { GuardProxy } from '../../net/guard-proxy.ts';
import type { Chromium } from './chromium.ts';

export const MAX_TABS = 3;
export const MAX_WAITING = 20;
const TAB_TIMEOUT_MS = 45 * SECOND;
const IDLE_SHUTDOWN_MS = 2 * MINUTE;

type Work<T> = (page: Page, guard: GuardProxy) => Promise<T>;

interface TabOptions {
  signal?: AbortSignal;
  storageState?: BrowserContextOptions['storageState'];
}

export interface Tabs {
  /** Waits for a free tab, runs `work` in a context of its own, and closes it. */
  use<T>(options: TabOptions, work: Work<T>): Promise<T>;
  close(): Promise<void>;
}

const untilAborted = <T>(work: Promise<T>, signal: AbortSignal): Promise<T> =>
  new Promise((done, fail) => work.then(done, fail).finally(onAbort(signal, fail)));

/** Playwright's messages quote whole addresses, so only the error's code is kept. */
function plainError(error: unknown): Error {
  if (error instanceof NetError || error instanceof UserError) return error;
  if (error instanceof Bottleneck.BottleneckError) return new NetError('timeout', 'The browser is busy');
  const code = /ERR_[A-Z_]+|crashed|Download/.exec(messageOf(error))?.[0] ?? 'closed';
  const reason = code === 'ERR_TOO_MANY_REDIRECTS' ? 'redirects' : 'network';
  return new NetError(reason, `The browser could not open the page (${code})`);
}

/** Chromium starts on first use, and again after a crash or an idle spell. */
export function createTabs(launch: () => Promise<Chromium>, log: Log): Tabs {
  const queue = new Bottleneck({
    maxConcurrent: MAX_TABS,
    highWater: MAX_WAITING,
    strategy: Bottleneck.strategy.OVERFLOW,
  });
  const active = new Set<AbortController>();
  let running: Promise<Chromium> | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let closed = false;

  function start(): Promise<Chromium> {
    const starting = launch();
    starting
      .then((chromium) => chromium.ended)
      .then(() => 'Chromium ended unexpectedly', messageOf)
      .then((cause) => {
        if (running !== starting) return;
        running = undefined;
        log.warn(cause);
      });
    return starting;
  }

  async function shutDown(): Promise<void> {
    const stopping = running;
    running = undefined;
    await stopping?.then((chromium) => chromium.close()).catch(() => {});
  }

  async function inTab<T>(controller: AbortController, { storageState }: TabOptions, work: Work<T>): Promise<T> {
    controller.signal.throwIfAborted();
    running ??= start();
    const chromium = await running;
    const context = await chromium.newContext({ storageState });
    const deadline = setTimeout(
      () => controller.abort(new NetError('timeout', 'The page took too long')),
      TAB_TIMEOUT_MS,
    );
    try {
      context.setDefaultTimeout(0);
      const page = await context.newPage();
      context.on('page', (popup) => popup.close().catch(() => {}));
      return await untilAborted(work(page, chromium.guard), controller.signal);
    } finally {
      clearTimeout(deadline);
      await context.close().catch(() => {});
    }
  }

  async function use<T>(options: TabOptions, work: Work<T>): Promise<T> {
    const controller = new AbortController();
    const stopListening = onAbort(options.signal, (error) => controller.abort(error));
    if (closed) controller.abort();
    active.add(controller);
    clearTimeout(idleTimer);
    try {
      return await untilAborted(
        queue.schedule(() => inTab(controller, options, work)),
        controller.signal,
      );
    } catch (error) {
      throw plainError(error);
    } finally {
      stopListening();
      active.delete(controller);
      if (!active.size) idleTimer = setTimeout(shutDown, IDLE_SHUTDOWN_MS).unref();
    }
  }

  return {
    use,
    close() {
      closed = true;
      for (const controller of active) controller.abort();
      return shutDown();
    },
  };
}
