import { LRUCache } from 'lru-cache';
import type { CallOutcome, SkipReason } from '../../base/answer.ts';
import type { Log } from '../../base/log.ts';
import type { Settings } from '../../base/settings.ts';
import { SECOND } from '../../base/time.ts';
import { decodeBody, failure, retryAfterMs } from '../../engines/classify.ts';
import type { Reply } from '../../engines/engine.ts';
import { type Provider, serviceOf } from '../../engines/providers/provider.ts';
import { type Http, NetError } from '../../net/http.ts';
import { CookieJars } from './cookie-jars.ts';
import { type Health, isGood } from './health.ts';
import type { Pacer } from './pacer.ts';

const TIMEOUT_MS = 3 * SECOND;
/** Past this wait for a provider's turn, the next provider or a search is quicker. */
const MAX_WAIT_MS = 2 * SECOND;
const MAX_KEPT_REPLIES = 500;

/** How one request to a provider ended. */
export interface ProviderAttempt<Data> {
  outcome: CallOutcome;
  /** Only when the outcome is `results`, and the data is current. */
  data?: Data;
  stale?: boolean;
  tookMs: number;
  suspendMs?: number;
}

interface ProviderDeps {
  settings: Settings;
  http: Http;
  health: Health;
  pacer: Pacer;
  log: Log;
}

function read<Input, Data>(
  provider: Provider<Input, Data>,
  input: Input,
  reply: Reply,
): Omit<ProviderAttempt<Data>, 'tookMs'> {
  try {
    if (reply.status !== 200 && !provider.readsStatus?.includes(reply.status)) throw new Error(`HTTP ${reply.status}`);
    const data = provider.parse(reply, input);
    if (data === undefined) return { outcome: 'empty' };
    return provider.isStale?.(data, Date.now()) ? { outcome: 'empty', stale: true } : { outcome: 'results', data };
  } catch {
    // A server's own fault is no refusal, so it suspends the provider only for as long as it asks.
    return {
      outcome: reply.status >= 500 ? 'unreachable' : failure(reply),
      suspendMs: Math.max(0, retryAfterMs(reply) || 0),
    };
  }
}

/** Calls data providers, with the pacing and health tracking that engines have. Equal requests share one reply. */
export class ProviderClient {
  readonly #deps: ProviderDeps;
  readonly #replies = new LRUCache<string, Promise<ProviderAttempt<unknown> | SkipReason>>({ max: MAX_KEPT_REPLIES });
  readonly #jars: CookieJars;

  constructor(deps: ProviderDeps) {
    this.#deps = deps;
    this.#jars = new CookieJars(deps.http);
  }

  isDisabled(provider: Provider): boolean {
    return this.#deps.settings.DISABLED_ENGINES.some((id) => id === provider.id || id === serviceOf(provider));
  }

  /** `fresh` passes over the kept reply. */
  call<Input, Data>(
    provider: Provider<Input, Data>,
    input: Input,
    fresh = false,
  ): Promise<ProviderAttempt<Data> | SkipReason> {
    const key = JSON.stringify([provider.id, input]);
    const kept = fresh ? undefined : this.#replies.get(key);
    if (kept) return kept as Promise<ProviderAttempt<Data> | SkipReason>;
    const attempt = this.#attempt(provider, input);
    const forget = () => void this.#replies.delete(key);
    this.#replies.set(key, attempt, { ttl: provider.reuseMs });
    attempt.then((ended) => (typeof ended === 'string' || ended.stale || !isGood(ended.outcome)) && forget(), forget);
    return attempt;
  }

  async #attempt<Input, Data>(
    provider: Provider<Input, Data>,
    input: Input,
  ): Promise<ProviderAttempt<Data> | SkipReason> {
    const { health, pacer, log } = this.#deps;
    const { id } = provider;
    if (this.isDisabled(provider)) return 'not-set-up';
    // A host that keeps timing out would delay every answer.
    if (health.isSuspended(id) || (health.isDegraded(id) && health.lastOutcome(id) === 'timeout')) return 'resting';
    if (pacer.waitMs(provider) > MAX_WAIT_MS) return 'rate-limit';
    await pacer.turn(provider);
    if (health.isSuspended(id)) return 'resting';
    const started = Date.now();
    const ending = await this.#send(provider, input).then(
      (reply) => read(provider, input, reply),
      (error): ReturnType<typeof read<Input, Data>> => {
        if (!(error instanceof NetError) || error.reason === 'aborted') throw error;
        return { outcome: error.reason === 'timeout' ? 'timeout' : 'unreachable' };
      },
    );
    const tookMs = Date.now() - started;
    // Its session may have ended, or the visit for its cookies may have failed.
    if (!isGood(ending.outcome)) this.#jars.forget(id);
    health.record(id, ending.outcome, tookMs, ending.suspendMs);
    log.debug({ provider: id, outcome: ending.outcome, stale: ending.stale, tookMs }, 'provider replied');
    return { ...ending, tookMs };
  }

  async #send<Input>(provider: Provider<Input>, input: Input): Promise<Reply> {
    const { http, settings } = this.#deps;
    const { id, warmUp } = provider;
    if (warmUp) await this.#jars.warmUp(id, warmUp, TIMEOUT_MS);
    const options = {
      jar: warmUp ? this.#jars.of(id) : undefined,
      timeoutMs: TIMEOUT_MS,
      identify: !provider.needsBrowserAgent,
    };
    const reply = await http.send(provider.request(input, settings), options);
    return { url: reply.url, status: reply.status, headers: reply.headers, body: decodeBody(reply, provider.charset) };
  }
}
