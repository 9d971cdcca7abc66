import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { HttpRequest } from '../../../base/http.ts';
import { SECOND } from '../../../base/time.ts';
import { decodeBody } from '../../../engines/classify.ts';
import {
  cancelRequest,
  crawlRequest,
  parseCrawlId,
  parseCrawlProgress,
  pollRequest,
} from '../../../engines/readers/firecrawl-crawl.ts';
import { isJunk } from '../../../engines/readers/junk.ts';
import { type MarkdownPage, pageHits } from '../../../engines/readers/reader.ts';
import { plainPage } from '../../../reader/plain.ts';
import type { KeyTurn } from '../../retrieve/key-ring.ts';
import type { Services } from '../services.ts';
import { MAX_PAGES } from './limits.ts';
import type { CrawlResult } from './result.ts';
import { onSameSite } from './scope.ts';
import type { CrawledSite, CrawlRules } from './site.ts';

const BUDGET = 'FIRECRAWL_BUDGET';
/** A chat's daily share is smaller than a whole crawl, so fewer pages are tried too. */
const PAGE_LIMITS = [MAX_PAGES, 50, 20, 10];
const POLL_MS = { paced: 3 * SECOND, unpaced: 50 };
const MAX_FAILED_POLLS = 3;
const CANCEL_MS = 3 * SECOND;
/** Firecrawl sends up to 10 MB of pages at a time. */
const MAX_REPLY_BYTES = 16 * 2 ** 20;

/** Pages that failed are billed too, so the credits are not the number of pages received. */
const Billed = z.object({ creditsUsed: z.number().nonnegative().optional().catch(undefined) });
const creditsIn = (body: string): number | undefined => Billed.parse(JSON.parse(body)).creditsUsed;

/** One crawl that Firecrawl makes for us. */
export class ServiceCrawl {
  readonly #services: Services;
  readonly #site: CrawledSite;
  readonly #rules: CrawlRules;
  readonly #crawled: CrawlResult;
  /** Only the key that started a crawl can poll or cancel it. */
  readonly #key: KeyTurn;

  constructor(services: Services, site: CrawledSite, rules: CrawlRules, crawled: CrawlResult) {
    this.#services = services;
    this.#site = site;
    this.#rules = rules;
    this.#crawled = crawled;
    this.#key = services.keys.take();
  }

  /** Does nothing unless the operator has set it up, allows it, and has credits left. */
  async run(payer?: string): Promise<void> {
    const { settings, spend } = this.#services;
    if (!settings.FIRECRAWL_API_KEY || !settings.SHARE_PASTED_URLS) return;
    if (settings.DISABLED_ENGINES.includes('firecrawl')) return;
    for (const limit of PAGE_LIMITS) {
      if (!(await spend(BUDGET, limit, payer))) continue;
      // Not aborted: without the id in its reply, the crawl could not be cancelled.
      const id = await this.#ask(crawlRequest(this.#site.home.href, limit, this.#key.settings), parseCrawlId);
      const used = id ? ((await this.#collect(id).catch(() => {})) ?? (await this.#cancel(id)) ?? limit) : 0;
      if (used < limit) await spend(BUDGET, used - limit, payer);
      else if (limit < MAX_PAGES) this.#crawled.stopped ??= 'service';
      else this.#crawled.stopped ??= 'pages';
      return;
    }
  }

  /** Stops the crawl at the service, and returns the credits that it had used, if the service confirms both. */
  async #cancel(id: string): Promise<number | undefined> {
    const { settings } = this.#key;
    if (!(await this.#ask(cancelRequest(id, settings), () => true, AbortSignal.timeout(CANCEL_MS)))) return undefined;
    return this.#ask(pollRequest(id, settings), creditsIn, AbortSignal.timeout(CANCEL_MS));
  }

  /** Polls until the crawl has ended, and returns the credits that it used. Undefined when it may still be running. */
  async #collect(id: string): Promise<number | undefined> {
    const { settings } = this.#key;
    const { signal, deadline } = this.#rules;
    const parse = (body: string) => ({ ...parseCrawlProgress(body), creditsUsed: creditsIn(body) });
    let skip: number | undefined;
    for (let failures = 0; failures < MAX_FAILED_POLLS && Date.now() < deadline; ) {
      await sleep(settings.ENGINE_PACING ? POLL_MS.paced : POLL_MS.unpaced, undefined, { signal });
      const progress = await this.#ask(pollRequest(id, settings, skip), parse, signal);
      failures = progress ? 0 : failures + 1;
      if (!progress) continue;
      for (const page of progress.pages) this.#keep(page);
      if (progress.status === 'scraping') continue;
      const received = (skip ?? 0) + progress.pages.length;
      if (progress.status !== 'completed') this.#crawled.stopped ??= 'service';
      if (this.#crawled.stopped || (progress.skip ?? 0) <= (skip ?? 0)) return progress.creditsUsed ?? received;
      skip = progress.skip;
    }
    this.#crawled.stopped ??= Date.now() < deadline ? 'service' : 'time';
    return undefined;
  }

  /** The service's Markdown may carry a page's own HTML and links, so only its text is kept. */
  #keep(page: MarkdownPage): void {
    const url = onSameSite(page.url, this.#site.home);
    if (this.#crawled.stopped || !url || !this.#site.allows(url)) return;
    for (const { title, content = '', publishedAt = null } of pageHits(page).filter((hit) => !isJunk(hit))) {
      const text = plainPage(content.split('\n'), { markdown: true });
      this.#crawled.keep(url.href, { ...text, title: title || text.title, publishedAt });
    }
  }

  async #ask<T>(request: HttpRequest, parse: (body: string) => T, signal?: AbortSignal): Promise<T | undefined> {
    const { http, log } = this.#services;
    try {
      const reply = await http.send(request, { signal, identify: true, maxBytes: MAX_REPLY_BYTES });
      if (reply.status === 200) return parse(decodeBody(reply));
      if (reply.status === 401 || reply.status === 402) this.#key.report('blocked');
      log.warn({ status: reply.status }, 'Firecrawl refused a crawl request');
    } catch (error) {
      if (!this.#rules.signal.aborted) log.warn({ err: error }, 'a crawl request to Firecrawl failed');
    }
    return undefined;
  }
}
