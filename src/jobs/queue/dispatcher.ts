import { randomUUID } from 'node:crypto';
import { Queue } from 'bullmq';
import { LRUCache } from 'lru-cache';
import type { Answer } from '../../base/answer.ts';
import type { Spend } from '../../base/budget.ts';
import type { RungHealth } from '../../base/health.ts';
import type { Log } from '../../base/log.ts';
import { isLong, type Run, type Runner, type Task } from '../../base/task.ts';
import { MINUTE, SECOND } from '../../base/time.ts';
import { LANES, type Lane, Link, PREFIX } from './link.ts';

const CHECK_EVERY_MS = SECOND;
/** With no worker or no server for this long, the gateway does the work itself. */
const ALONE_MS = 15 * SECOND;
/** A task that has been lost this often may be what kills the workers. */
const MAX_SENDS = 6;

interface Parts {
  url: string;
  log: Log;
  spend: Spend;
  onHealth: (health: RungHealth) => void;
  runLocally: Runner;
}

interface Sent {
  task: Task;
  run: Run;
  queue: Queue;
  sends: number;
  /** It was not in the queue at the last check. Its answer may have been on the way. */
  missing: boolean;
  settle: (answer: Answer | Promise<Answer>) => void;
}

/** Runs tasks on workers. The gateway's own records are the truth, so whatever the queue loses is sent again. */
export class Dispatcher {
  readonly #parts: Parts;
  readonly #link: Link;
  readonly #queues: Record<Lane, Queue>;
  readonly #ready: Promise<unknown>;
  readonly #sent = new Map<string, Sent>();
  readonly #improvable = new LRUCache<string, NonNullable<Run['improve']>>({ max: 1000, ttl: MINUTE });
  readonly #timer = setInterval(() => this.#check(), CHECK_EVERY_MS).unref();
  #workersSeenAt = Date.now();
  #checking = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#link = new Link(parts.url, parts.log);
    const open = (lane: Lane) =>
      new Queue(lane, { connection: this.#link.redis, prefix: PREFIX }).on('error', this.#link.warn);
    this.#queues = { quick: open('quick'), long: open('long') };
    // What an earlier gateway left waiting is about to be sent again from its records.
    const drained = LANES.map((lane) => this.#queues[lane].drain().catch(this.#link.warn));
    this.#ready = Promise.all([this.#listen(), ...drained]);
  }

  get hasWorkers(): boolean {
    return Date.now() - this.#workersSeenAt < ALONE_MS;
  }

  run: Runner = (task, run) => {
    if (!this.hasWorkers) return this.#parts.runLocally(task, run);
    const id = randomUUID();
    return new Promise((resolve, reject) => {
      const sent = {
        task,
        run,
        queue: this.#queues[isLong(task) ? 'long' : 'quick'],
        sends: 0,
        missing: false,
        settle: resolve,
      };
      this.#sent.set(id, sent);
      run.signal.addEventListener('abort', () => this.#withdraw(id) && reject(run.signal.reason), { once: true });
      this.#ready.then(() => this.#send(id, sent));
    });
  };

  close(): void {
    clearInterval(this.#timer);
    this.#link.close();
  }

  #listen(): Promise<void> {
    return this.#link.listen('gateway', async (message) => {
      if (message.type === 'health') return this.#parts.onHealth(message.health);
      const { id } = message;
      const sent = this.#sent.get(id);
      if (message.type === 'spend') {
        const granted = await this.#parts.spend(message.budget, message.amount, message.payer).catch(() => false);
        await this.#link.tell('workers', { type: 'spent', id, granted });
      } else if (message.type === 'progress') sent?.run.emit(message.event);
      else if (message.type === 'improved') this.#improvable.get(id)?.(message.answer);
      else if (sent) {
        this.#sent.delete(id);
        this.#improvable.set(id, sent.run.improve);
        sent.settle(message.answer);
      }
    });
  }

  async #send(id: string, sent: Sent): Promise<void> {
    if (!this.#sent.has(id)) return;
    Object.assign(sent, { sends: sent.sends + 1, missing: false });
    await sent.queue
      .add('task', sent.task, { jobId: id, removeOnComplete: true, removeOnFail: true })
      .catch(this.#link.warn);
  }

  #withdraw(id: string): boolean {
    const sent = this.#sent.get(id);
    if (!sent) return false;
    sent.queue.remove(id).catch(this.#link.warn);
    void this.#link.tell('workers', { type: 'cancel', id });
    return this.#sent.delete(id);
  }

  #check(): void {
    for (const [id, { task, run, settle }] of this.hasWorkers ? [] : this.#sent) {
      this.#withdraw(id);
      settle(this.#parts.runLocally(task, run));
    }
    if (this.#checking || !this.#link.connected) return;
    this.#checking = true;
    Promise.all([this.#lookForWorkers(), ...[...this.#sent].map(([id, sent]) => this.#resendIfLost(id, sent))])
      .catch(this.#link.warn)
      .finally(() => {
        this.#checking = false;
      });
  }

  async #lookForWorkers(): Promise<void> {
    if (await this.#queues.quick.getWorkersCount()) this.#workersSeenAt = Date.now();
  }

  async #resendIfLost(id: string, sent: Sent): Promise<void> {
    const wasMissing = sent.missing;
    sent.missing = !(await this.#link.redis.exists(sent.queue.toKey(id)));
    if (!wasMissing || !sent.missing) return;
    if (sent.sends < MAX_SENDS) return this.#send(id, sent);
    if (this.#withdraw(id)) sent.settle(Promise.reject(new Error(`Workers lost a task ${MAX_SENDS} times`)));
  }
}
