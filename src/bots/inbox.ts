import { messageOf } from '../base/errors.ts';
import type { Log } from '../base/log.ts';
import { SECOND } from '../base/time.ts';
import { ownTurn } from '../base/turns.ts';
import { backoffMs, finishesWithin, sleep } from './waiting.ts';

const STORE_WAIT_MS = 3 * SECOND;
const STORE_ATTEMPTS = 3;

/** Runs work that nobody waits for, or that may fail without harm. It never rejects. */
export async function attempt<T>(log: Log, what: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    log.warn(`Could not ${what}: ${messageOf(error)}`);
  }
}

/** Hands an event to the handler, again if that fails, and waits a short while for it to be stored. It never rejects. */
export async function store(log: Log, handle: () => Promise<void>): Promise<void> {
  async function keepTrying(): Promise<void> {
    for (let failures = 0; failures < STORE_ATTEMPTS; failures++) {
      await ownTurn();
      try {
        return await handle();
      } catch (err) {
        if (failures === STORE_ATTEMPTS - 1) log.error({ err }, 'An update was lost, since it could not be stored');
        else await sleep(backoffMs(failures));
      }
    }
  }
  if (!(await finishesWithin(STORE_WAIT_MS, keepTrying()))) log.warn('An update is slow to store; going on without it');
}
