import type { Call, SkipReason } from '../../base/answer.ts';
import type { Spend } from '../../base/budget.ts';
import type { Hit } from '../../base/hit.ts';
import type { Log } from '../../base/log.ts';
import type { Settings } from '../../base/settings.ts';
import { SECOND } from '../../base/time.ts';
import type { Endpoint, Engine, HttpEndpoint } from '../../engines/engine.ts';
import type { Browser } from '../../reader/browser/browser.ts';
import type { CallBudget } from './call-budget.ts';
import type { SearchContext } from './context.ts';
import { type Health, isGood } from './health.ts';
import type { KeyRing } from './key-ring.ts';
import { hitObeys } from './operator-filter.ts';
import type { Pacer } from './pacer.ts';
import { queryFor } from './query-for.ts';
import type { Attempt, Transport } from './transport.ts';

const LONGEST_WAIT_MS = 45 * SECOND;

export const endpointId = (engine: Engine, endpoint: Endpoint): string => `${engine.id}/${endpoint.id}`;

export const costOf = (endpoint: Endpoint): HttpEndpoint['cost'] =>
  endpoint.via === 'browser' ? undefined : endpoint.cost;

/** It draws on a paid plan. */
export const isMetered = (endpoint: Endpoint): boolean => Boolean(costOf(endpoint) && endpoint.needs);

/** 0 for a free endpoint, 1 for a scarce one, 2 for a metered one. */
export const priceTier = (endpoint: Endpoint): number =>
  isMetered(endpoint) ? 2 : Number(endpoint.via !== 'browser' && endpoint.scarce === true);

/** One call, to be counted against `site`. That differs from `engine` for a `site:` query. */
export interface EngineCall {
  engine: Engine;
  endpoint: Endpoint;
  site: Engine;
  via?: Call['via'];
  secondCall?: Call['secondCall'];
  /** What is sent, when it is more than the question's words. */
  text?: string;
  keep?: (hit: Hit) => boolean;
}

interface Parts {
  settings: Settings;
  transport: Transport;
  browser: Browser;
  health: Health;
  pacer: Pacer;
  keys: KeyRing;
  spend: Spend;
  log: Log;
}

/** Makes calls within the rules: suspensions, pacing, budgets, and the question's two calls to a site. */
export class EngineClient {
  readonly #parts: Parts;
  readonly #made = new WeakMap<CallBudget, Map<string, Promise<Attempt | SkipReason>>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The endpoints that are set up and suit the question, in order. */
  endpointsOf(engine: Engine, { query, account, strategy }: SearchContext): Endpoint[] {
    const { settings, browser, health } = this.#parts;
    if (this.isDisabled(engine)) return [];
    const endpoints = engine.endpoints.filter((endpoint) => {
      if (endpoint.needs && !settings[endpoint.needs]) return false;
      if (engine.kind === 'web' && (endpoint.via === 'browser') !== Boolean(strategy.inBrowser)) return false;
      if (endpoint.suits?.(query) === false || strategy.allows?.(engine, endpoint) === false) return false;
      return (
        endpoint.via !== 'browser' ||
        (browser.available && (!endpoint.login || (account && browser.hasLogin(engine.id))))
      );
    });
    const [front] = endpoints;
    if (engine.kind !== 'web' || !front || health.lastOutcome(endpointId(engine, front)) === 'unrecognised')
      return endpoints;
    // A general engine's free fallback endpoints are for after a parse failure, never for after a block.
    return endpoints.filter((endpoint) => endpoint === front || isMetered(endpoint));
  }

  isDisabled({ id }: Engine): boolean {
    return this.#parts.settings.DISABLED_ENGINES.includes(id);
  }

  /** A call with its follow-up. An engine that is in the general search and is also the question's specialist is asked once. */
  call(engineCall: EngineCall, context: SearchContext): Promise<Attempt | SkipReason> {
    const made = this.#made.get(context.callBudget) ?? new Map<string, Promise<Attempt | SkipReason>>();
    const key = `${endpointId(engineCall.engine, engineCall.endpoint)} ${engineCall.text ?? context.query.text}`;
    const attempt =
      made.get(key) ??
      this.callOnce(engineCall, context).then(async (first) =>
        typeof first === 'string' ? first : this.#complete(first, engineCall, context),
      );
    this.#made.set(context.callBudget, made.set(key, attempt));
    return attempt;
  }

  async callOnce(engineCall: EngineCall, context: SearchContext): Promise<Attempt | SkipReason> {
    const { engine, endpoint, site, keep, via, secondCall } = engineCall;
    const { transport, health, keys, spend, log } = this.#parts;
    const { callBudget, signal } = context;
    const obstacle = await this.#waitForTurn(engineCall, context);
    if (obstacle) return obstacle;
    // A search that shares the limit may have taken the last call since.
    if (callBudget.left(site.id) <= 0) return 'call-limit';
    const close = callBudget.open(site.id, context.query.text, { via, secondCall });
    context.emit({ type: 'call', engine: site.id, query: context.query.text });
    const key = keys.take();
    const attempt = await transport.search(engine, endpoint, queryFor(engineCall, context), { ...key, signal });
    const { outcome, tookMs, suspendMs } = attempt;
    const cost = costOf(endpoint);
    // Otherwise a short outage of our own network would use up a day's keyless calls.
    if (cost && !isMetered(endpoint) && outcome === 'unreachable')
      await spend(cost.budget, -cost.amount, context.payer);
    const hasOtherKey = key.report(outcome, suspendMs);
    health.record(endpointId(engine, endpoint), outcome, tookMs, hasOtherKey ? 0 : suspendMs);
    log.debug({ endpoint: endpointId(engine, endpoint), outcome, tookMs, hits: attempt.hits.length }, 'engine replied');
    const hits = attempt.hits.filter((hit) => hitObeys(context.operators, hit) && (keep?.(hit) ?? true));
    const kept = {
      ...attempt,
      hits,
      outcome: outcome === 'results' && !hits.length && !attempt.next ? 'empty' : outcome,
    };
    close(kept.outcome);
    return hasOtherKey && callBudget.left(site.id) > 0 ? this.callOnce(engineCall, context) : kept;
  }

  /** Undefined when the call may go ahead. */
  async #waitForTurn(
    { engine, endpoint, site }: EngineCall,
    { callBudget, payer, signal }: SearchContext,
  ): Promise<SkipReason | undefined> {
    const { health, pacer, spend } = this.#parts;
    const obstacle = (): SkipReason | undefined => {
      if (callBudget.left(site.id) <= 0) return 'call-limit';
      return health.isSuspended(endpointId(engine, endpoint)) ? 'resting' : undefined;
    };
    const before = obstacle() ?? (pacer.waitMs(engine) > LONGEST_WAIT_MS ? 'rate-limit' : undefined);
    if (before) return before;
    await pacer.turn(engine, signal, () => !obstacle());
    const cost = !obstacle() && costOf(endpoint);
    if (cost && !(await spend(cost.budget, cost.amount, payer))) return 'budget';
    // The engine may have blocked us while this call was queued.
    return obstacle();
  }

  /** Makes the follow-up request that a reply asks for, when the site has a call left. */
  async #complete(first: Attempt, { engine, endpoint, site }: EngineCall, context: SearchContext): Promise<Attempt> {
    const { callBudget, query, signal } = context;
    const { next } = first;
    if (!next || !isGood(first.outcome)) return first;
    const usable = next.required ? [] : first.hits;
    if (callBudget.left(site.id) <= 0) {
      if (!usable.length) callBudget.skip(site.id, 'call-limit');
      return { ...first, hits: usable };
    }
    const close = callBudget.open(site.id, query.text, { secondCall: 'details', decisive: true });
    const second = await this.#parts.transport.follow(engine, next, query, { ...this.#parts.keys.take(), signal });
    if (second.suspendMs || !isGood(second.outcome)) {
      this.#parts.health.record(endpointId(engine, endpoint), second.outcome, second.tookMs, second.suspendMs);
    }
    const better = second.hits.length || !usable.length ? second : first;
    close(better.outcome);
    return better;
  }
}
