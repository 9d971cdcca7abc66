import { setMaxListeners } from 'node:events';
import { MINUTE, SECOND } from '../base/time.ts';
import type { Allowance } from './allowance.ts';
import { ChatError, type EditOptions, type MessageRef } from './port.ts';
import { backoffMs, ignore, sleep } from './waiting.ts';

/** How long a call may wait and retry: through a minute without network, but not through a shutdown. */
const PATIENCE_MS = 3 * MINUTE;
const CLOSING_PATIENCE_MS = 2 * SECOND;

const noRoom = () => new ChatError('try-later', 'No room in the flood limits');

/** A 429. */
export class FloodError extends ChatError {
  readonly waitMs: number;

  constructor(waitMs: number, message: string) {
    super('try-later', message);
    this.waitMs = waitMs;
  }
}

export interface CallOptions {
  /** The flood limits that the call counts against. A 429 pauses the first. */
  allowances?: Allowance[];
  /** Tried once, and only when the limits have room to spare. */
  droppable?: boolean;
  patienceMs?: number;
}

interface QueuedEdit {
  droppable?: boolean;
  /** Settles when the next edit may start. */
  turn: Promise<unknown>;
}

/** Paces, orders and retries an adapter's outgoing calls. */
export class Outbox {
  readonly #closing = new AbortController();
  readonly #lastEdits = new Map<string, QueuedEdit>();

  constructor() {
    setMaxListeners(0, this.#closing.signal);
  }

  /** Fires on `close()`. */
  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  close(): void {
    this.#closing.abort();
  }

  /** Makes the call when there is room, and again for as long as it fails with `try-later`. */
  async run<T>(call: () => Promise<T>, options: CallOptions = {}): Promise<T> {
    const { allowances = [], droppable, patienceMs = PATIENCE_MS } = options;
    const began = Date.now();
    if (droppable && !allowances.every((allowance) => allowance.hasSpare())) throw noRoom();
    for (let failures = 0; ; failures++) {
      const refunds = await this.#book(allowances, began + patienceMs);
      try {
        return await call();
      } catch (error) {
        if (error instanceof FloodError) allowances[0]?.pause(error.waitMs);
        if (droppable || !(error instanceof ChatError) || error.kind !== 'try-later') throw error;
        // It did not count. Booking afresh keeps the calls that sat out an outage from all going at once.
        for (const refund of refunds) refund();
        const at = Date.now() + (error instanceof FloodError ? error.waitMs : backoffMs(failures));
        const deadline = began + (this.closed.aborted ? CLOSING_PATIENCE_MS : patienceMs);
        if (at > deadline || !(await this.#waitUntil(at))) throw error;
      }
    }
  }

  /** Applies one message's edits in order, and passes over those that a later one would overwrite anyway. */
  async edit(ref: MessageRef, { droppable, files }: EditOptions, apply: () => Promise<unknown>): Promise<void> {
    const key = `${ref.chatId}:${ref.messageId}`;
    const takeTurn = async (): Promise<QueuedEdit | undefined> => {
      const last = this.#lastEdits.get(key);
      if (last !== edit && (droppable || (!last?.droppable && !files?.length))) return last;
      try {
        await apply();
      } finally {
        if (this.#lastEdits.get(key) === edit) this.#lastEdits.delete(key);
      }
    };
    const before = this.#lastEdits.get(key)?.turn ?? Promise.resolve();
    const edit = { droppable, turn: before.then(takeTurn, takeTurn) };
    this.#lastEdits.set(key, edit);
    if (droppable) return edit.turn.then(ignore, ignore);
    // An edit that was passed over ends as the one that replaced it does.
    let replacement = await edit.turn;
    while (replacement) replacement = (await replacement.turn) as QueuedEdit | undefined;
  }

  /** One at a time, so that a call that waits for its chat holds no token of the whole bot's. */
  async #book(allowances: Allowance[], deadline: number): Promise<(() => void)[]> {
    const refunds = [];
    for (const allowance of allowances) {
      const at = allowance.nextAt();
      if (at > deadline) throw noRoom();
      refunds.push(allowance.spend(at));
      if (at > Date.now() && !(await this.#waitUntil(at))) throw noRoom();
    }
    return refunds;
  }

  /** False when closing cut the wait short. */
  async #waitUntil(at: number): Promise<boolean> {
    await sleep(at - Date.now(), this.closed);
    if (at - Date.now() > CLOSING_PATIENCE_MS) return false;
    if (at > Date.now()) await sleep(at - Date.now());
    return true;
  }
}
