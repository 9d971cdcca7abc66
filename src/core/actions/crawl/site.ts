import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpReply } from '../../../base/http.ts';
import { checkHost } from '../../../net/address.ts';
import type { Http } from '../../../net/http.ts';
import { loadRobots, type Robots } from '../../../net/robots.ts';
import { byError } from '../../fetch/direct.ts';
import { reasonOf } from '../read.ts';
import { MAX_DOWNLOAD_BYTES, MAX_REQUESTS, type Stop } from './limits.ts';
import { isSameOwner } from './scope.ts';

const MAX_REDIRECTS = 5;

export type Failure = ReturnType<typeof reasonOf>;
/** `stopped`: a limit has been reached. */
export type Fetched = HttpReply | Failure | 'stopped';

export interface CrawlRules {
  signal: AbortSignal;
  /** Epoch milliseconds. */
  deadline: number;
  spacingMs: number;
  isBlocked: (url: string) => boolean;
}

const failureOf = (error: unknown): Failure => reasonOf(byError(error));

/** Every request of one crawl: one at a time, paced, counted, and only where robots.txt allows. */
export class CrawledSite {
  /** Where the first address led. */
  home: URL;
  stopped?: Stop;
  readonly #http: Http;
  readonly #rules: CrawlRules;
  readonly #robots = new Map<string, Robots | Failure>();
  #requests = 0;
  #bytes = 0;
  #lastAt = 0;

  constructor(http: Http, start: URL, rules: CrawlRules) {
    this.#http = http;
    this.#rules = rules;
    this.home = start;
  }

  get robots(): Robots | undefined {
    const known = this.#robots.get(this.home.origin);
    return typeof known === 'string' ? undefined : known;
  }

  allows(url: URL): boolean {
    return Boolean(this.robots?.allows(url)) && !this.#rules.isBlocked(url.href);
  }

  /** Redirects are followed here, so that each hop is checked and paced. It rejects only when cancelled. */
  async fetch(address: URL): Promise<Fetched> {
    const isFirst = this.#requests === 0;
    let url = address;
    try {
      for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
        checkHost(url);
        if (this.#rules.isBlocked(url.href)) return 'blocked-site';
        if (isFirst ? !isSameOwner(url, address) : url.host !== this.home.host) return 'elsewhere';
        if (isFirst) this.home = url;
        const next = await this.#hop(url);
        if (!(next instanceof URL)) return next;
        url = next;
      }
      return 'network';
    } catch (error) {
      this.#rules.signal.throwIfAborted();
      return failureOf(error);
    }
  }

  async #hop(url: URL): Promise<Fetched | URL> {
    const robots = this.#robots.get(url.origin) ?? (await this.#loadRobots(url.origin));
    this.#robots.set(url.origin, robots);
    if (typeof robots === 'string') return robots;
    if (!robots.allows(url)) return 'robots';
    if (!(await this.#turn(robots.delayMs))) return 'stopped';
    let next: URL | undefined;
    const allowRedirect = (to: URL): boolean => {
      next = to;
      return false;
    };
    const reply = await this.#http.send({ url: url.href }, { signal: this.#rules.signal, allowRedirect });
    this.#bytes += reply.bytes.length;
    if (reply.status === 429) this.stopped = 'refused';
    return next ?? reply;
  }

  /** A robots.txt that cannot be reached forbids everything, but the user is told the real cause. */
  async #loadRobots(origin: string): Promise<Robots | Failure> {
    const { signal, isBlocked } = this.#rules;
    let failure: Failure | undefined;
    const send: Http['send'] = (request, options) => {
      const sent = this.#http.send(request, { ...options, allowRedirect: (to) => !isBlocked(to.href) });
      sent.then(
        ({ status }) => (failure = status >= 500 ? 'server-error' : undefined),
        (error) => (failure = failureOf(error)),
      );
      return sent;
    };
    const robots = await loadRobots({ ...this.#http, send }, origin, signal);
    signal.throwIfAborted();
    return failure && !robots.allows(`${origin}/`) ? failure : robots;
  }

  /** Waits until the next request may go. False when none may. */
  async #turn(delayMs: number): Promise<boolean> {
    const { signal, deadline, spacingMs } = this.#rules;
    const at = Math.max(Date.now(), this.#lastAt && this.#lastAt + Math.max(spacingMs, delayMs));
    if (this.#requests >= MAX_REQUESTS || this.#bytes >= MAX_DOWNLOAD_BYTES) this.stopped ??= 'requests';
    if (at > deadline) this.stopped ??= 'time';
    if (this.stopped) return false;
    if (at > Date.now()) await sleep(at - Date.now(), undefined, { signal });
    this.#lastAt = Date.now();
    this.#requests++;
    return true;
  }
}
