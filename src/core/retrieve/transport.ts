import type { CookieJar } from 'tough-cookie';
import type { CallOutcome } from '../../base/answer.ts';
import { messageOf } from '../../base/errors.ts';
import type { Hit } from '../../base/hit.ts';
import type { HttpRequest } from '../../base/http.ts';
import type { Settings } from '../../base/settings.ts';
import { SECOND } from '../../base/time.ts';
import { ownTurn } from '../../base/turns.ts';
import { accessibleHits } from '../../engines/accessible-hits.ts';
import { classify, decodeBody } from '../../engines/classify.ts';
import type { DetailRequest, Endpoint, Engine, HttpEndpoint, Parsed, Query, Reply } from '../../engines/engine.ts';
import { type Http, NetError } from '../../net/http.ts';
import type { Browser } from '../../reader/browser/browser.ts';
import { CookieJars } from './cookie-jars.ts';

const ENGINE_TIMEOUT_MS = 8 * SECOND;
const WARM_UP_TIMEOUT_MS = 2 * SECOND;

/** How one request to an engine ended. */
export interface Attempt extends Pick<Parsed, 'ads' | 'suspendMs' | 'next'> {
  outcome: CallOutcome;
  hits: Hit[];
  tookMs: number;
  reply?: Reply;
  /** Why there was no reply. */
  fault?: string;
  /** The cookies that were held for the engine. */
  jar?: CookieJar;
}

interface SendContext {
  signal: AbortSignal;
  settings: Settings;
}

/** Sends an engine's request, over HTTP with its cookies or through the browser, and classes the reply. */
export class Transport {
  readonly #parts: { settings: Settings; http: Http; browser: Browser };
  readonly #jars: CookieJars;

  constructor(parts: { settings: Settings; http: Http; browser: Browser }) {
    this.#parts = parts;
    this.#jars = new CookieJars(parts.http);
  }

  /** `settings` hold the one key that this request may use. */
  async search(engine: Engine, endpoint: Endpoint, query: Query, { signal, settings }: SendContext): Promise<Attempt> {
    const { browser } = this.#parts;
    if (endpoint.via === 'browser') {
      const open = () => browser.search(engine.id, endpoint.plan(query), { loggedIn: Boolean(endpoint.login), signal });
      const attempt = await this.#attempt(engine, endpoint, query, signal, open);
      const { outcome, reply } = attempt;
      const hits = outcome === 'unrecognised' && reply ? accessibleHits(engine, endpoint, reply) : [];
      return hits.length ? { ...attempt, outcome: 'results', hits } : attempt;
    }
    await this.warmUp(engine, endpoint);
    const identify =
      endpoint.via === 'api' && (engine.officialApi || Boolean(endpoint.cost ?? endpoint.needs?.endsWith('_KEY')));
    return this.#attempt(engine, endpoint, query, signal, () =>
      this.#send(engine, endpoint.request(query, settings), { ...endpoint, identify }, signal),
    );
  }

  follow(engine: Engine, next: DetailRequest, query: Query, { signal, settings }: SendContext): Promise<Attempt> {
    return this.#attempt(engine, next, query, signal, () =>
      this.#send(engine, next.request(settings), { ...next, identify: engine.officialApi }, signal),
    );
  }

  /** Collects the cookies that an engine gives its visitors. */
  async warmUp(engine: Engine, endpoint: HttpEndpoint): Promise<void> {
    const url = endpoint.warmUp?.(this.#parts.settings);
    if (url) await this.#jars.warmUp(engine.id, url, WARM_UP_TIMEOUT_MS);
  }

  async #attempt(
    engine: Engine,
    { parse }: Pick<Endpoint, 'parse'>,
    query: Query,
    signal: AbortSignal,
    send: () => Promise<Reply>,
  ): Promise<Attempt> {
    const started = Date.now();
    try {
      const reply = { ...(await send()), query: query.text };
      const tookMs = Date.now() - started;
      const classed = classify(engine, parse, reply);
      const jar = this.#jars.of(engine.id);
      // The engine may have flagged these cookies, so the next request gets new ones.
      if (classed.outcome === 'blocked' || classed.outcome === 'decoy') this.#jars.forget(engine.id);
      return { ...classed, tookMs, reply, jar };
    } catch (error) {
      signal.throwIfAborted();
      const reason = error instanceof NetError ? error.reason : undefined;
      // We are shutting down, which says nothing about the engine.
      if (reason === 'aborted') throw error;
      const outcome = reason === 'timeout' ? 'timeout' : 'unreachable';
      return { outcome, hits: [], tookMs: Date.now() - started, fault: messageOf(error) };
    }
  }

  async #send(
    engine: Engine,
    request: HttpRequest,
    { charset, operatorAddress, identify }: Pick<HttpEndpoint, 'charset' | 'operatorAddress'> & { identify?: boolean },
    signal: AbortSignal,
  ): Promise<Reply> {
    const reply = await this.#parts.http.send(request, {
      jar: this.#jars.of(engine.id),
      signal,
      operatorAddress,
      identify,
      timeoutMs: ENGINE_TIMEOUT_MS,
    });
    await ownTurn();
    return { url: reply.url, status: reply.status, headers: reply.headers, body: decodeBody(reply, charset) };
  }
}
