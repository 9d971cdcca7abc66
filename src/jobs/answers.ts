import { type Answer, answerOf, type Problem } from '../base/answer.ts';
import type { Asker } from '../base/job.ts';
import type { Log } from '../base/log.ts';
import { MAX_MESSAGE_LENGTH } from '../base/message-limit.ts';
import type { Request } from '../base/request.ts';
import type { Run, Runner, Task } from '../base/task.ts';
import { ownTurn } from '../base/turns.ts';
import type { Stores } from '../db/stores.ts';
import { Admission } from './admission.ts';
import { cacheKey, cacheLife } from './cache-policy.ts';
import type { Capacities } from './capacity.ts';
import { hasQuota } from './quotas.ts';
import { SingleFlight } from './single-flight.ts';

const MAX_URL_LENGTH = 2048;

/** Why a request cannot be answered as it stands. */
export function faultOf({ action, query, url }: Request): Problem | undefined {
  if (!(action === 'read' || action === 'crawl' ? url : query)) return { kind: 'empty' };
  if (query.length > MAX_MESSAGE_LENGTH) return { kind: 'too-long', limit: MAX_MESSAGE_LENGTH };
  return url && url.length > MAX_URL_LENGTH ? { kind: 'too-long', limit: MAX_URL_LENGTH } : undefined;
}

export type AnswerListener = (answer: Answer, tookMs: number) => void;

interface Parts {
  runner: Runner;
  capacity: Capacities;
  stores: Stores;
  log: Log;
  /** Answers are then written in the asker's language, so they are cached by it. */
  hasLlm?: boolean;
  /** Sees every answer that is given. */
  onAnswer: AnswerListener;
}

/** The one way to an answer for every front end: from the cache, from the same search in flight, or from a new one. */
export class Answers {
  readonly #parts: Parts;
  readonly #flights = new Map<string, SingleFlight>();
  readonly #keys = new WeakMap<Task, string>();
  readonly #admission: Admission;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#admission = new Admission(parts.capacity);
  }

  /** Rejects only when `run.signal` aborts. */
  async get(task: Task, asker: Asker, run: Partial<Run> = {}): Promise<Answer> {
    const problem = faultOf(task.request);
    if (problem) return answerOf(task.request, 'refused', { problem });
    await ownTurn();
    return (await this.cached(task, asker)) ?? this.search(task, asker, run);
  }

  /** Looks in the cache, and leaves no record. */
  async peek(task: Task): Promise<Answer | undefined> {
    if (task.request.fresh) return undefined;
    const found = await this.#parts.stores.cache.get(this.keyOf(task), Date.now());
    return found && { ...found, request: task.request, cached: true };
  }

  async cached(task: Task, asker: Asker): Promise<Answer | undefined> {
    const started = Date.now();
    const answer = await this.peek(task);
    if (answer) await this.#record(task, answer, asker, started);
    return answer;
  }

  /** Like `get`, for a valid request that is not in the cache. */
  async search(
    task: Task,
    asker: Asker,
    { signal = new AbortController().signal, emit }: Partial<Run>,
  ): Promise<Answer> {
    signal.throwIfAborted();
    const started = Date.now();
    const key = this.keyOf(task);
    let flight = this.#flights.get(key);
    if (!flight || flight.abandoned) {
      const created: SingleFlight = new SingleFlight((run) =>
        this.#run(task, asker, key, { ...run, noFirstCard: !emit }).finally(
          () => this.#flights.get(key) === created && this.#flights.delete(key),
        ),
      );
      this.#flights.set(key, created);
      flight = created;
    }
    const answer = { ...(await flight.join({ signal, emit: emit ?? (() => {}) })), request: task.request };
    await this.#record(task, answer, asker, started);
    return answer;
  }

  keyOf(task: Task): string {
    const key = this.#keys.get(task) ?? cacheKey(task, this.#parts.hasLlm);
    this.#keys.set(task, key);
    return key;
  }

  async #run(task: Task, asker: Asker, key: string, run: Run): Promise<Answer> {
    const { runner, stores, log } = this.#parts;
    const improve = (better: Answer) => void this.#store(stores.cache.improve(key, better));
    try {
      const answer = await this.#admission.run(task, hasQuota(asker) ? asker : {}, run, () =>
        runner({ ...task, user: asker.user }, { ...run, improve }),
      );
      run.signal.throwIfAborted();
      const life = cacheLife(answer, task.options);
      if (life) await this.#store(stores.cache.put(key, answer, Date.now() + life));
      return answer;
    } catch (error) {
      run.signal.throwIfAborted();
      log.error({ err: error }, 'answering failed');
      return answerOf(task.request, 'unavailable', { problem: { kind: 'internal' } });
    }
  }

  #record(task: Task, answer: Answer, { user }: Asker, at: number): Promise<void> {
    const { request, status, cached, expansion } = answer;
    const pages = [
      ...answer.results.map(({ url, grade, score, labels, why }) => ({ url, treatment: grade, score, labels, why })),
      ...answer.removed.map(({ url, reason }) => ({ url, treatment: reason })),
    ];
    const query = [request.url, request.query].filter(Boolean).join(' ');
    const entry = {
      at,
      user,
      cacheKey: this.keyOf(task),
      action: task.options.snippetsOnly ? ('typing' as const) : request.action,
      query,
      expansion,
      status,
      cached,
      tookMs: Date.now() - at,
    };
    this.#parts.onAnswer(answer, entry.tookMs);
    this.#parts.log.debug({ query, status, cached, tookMs: entry.tookMs, pages }, 'answered');
    // A cached answer's pages stand in the entry of the search that made it.
    return this.#store(this.#parts.stores.log.add({ ...entry, pages: cached ? [] : pages }));
  }

  /** An answer is still worth sending when it cannot be stored. */
  #store(write: Promise<void>): Promise<void> {
    return write.catch((error) => this.#parts.log.error({ err: error }, 'could not write to the database'));
  }
}
