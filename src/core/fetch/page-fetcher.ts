import { LRUCache } from 'lru-cache';
import type { FailReason, FetchResult } from '../../base/page.ts';
import { MINUTE } from '../../base/time.ts';
import { onSite } from '../../base/url.ts';
import { ENGINES } from '../../engines/index.ts';
import type { Browser } from '../../reader/browser/browser.ts';
import type { Reader } from '../../reader/pool.ts';
import { byError, fetchDirectly, readReply } from './direct.ts';
import { addressBehind } from './forwarded.ts';
import { fetchByService, type ServiceParts } from './reader-services.ts';

const CACHE_LIFE_MS = 5 * MINUTE;
const CACHE_CHARACTERS = 12e6;
/** Papers and reports that people paste are often larger than search results. */
const MAX_PASTED_BYTES = 20 * 2 ** 20;
/** One fewer than the browser has, so that pages which never settle leave a tab for other chats. */
const TABS_PER_PAYER = 2;
const WORTH_FALLBACK = new Set<FailReason>(['blocked', 'needs-browser', 'unreadable']);
const WALLED_SITES = ENGINES.flatMap(({ walled, site }) => (walled && site ? site.domain : []));

export interface OpenOptions {
  /** A page that yields no text may go on to a reader service and the browser, unless its site is walled. */
  fallback?: boolean;
  /** A user typed this address, so it may be private. */
  pasted?: boolean;
  /** Go straight to the browser. */
  browser?: boolean;
  /** Also give the page as Markdown, with its tables and JSON-LD. */
  markdown?: boolean;
  /** Pass over the page cache. */
  fresh?: boolean;
  payer?: string;
  /** Whose share of the document readers it takes. */
  user?: string;
}

type Parts = ServiceParts & { reader: Reader; browser: Browser };

/** Opens pages by a fallback chain: directly, by a reader service, in the browser. Pages are cached by URL. */
export class PageFetcher {
  readonly #parts: Parts;
  readonly #opening = new Map<string, Promise<FetchResult>>();
  readonly #tabsHeld = new Map<string, number>();
  readonly #cache = new LRUCache<string, FetchResult & { status: 'ok' }>({
    ttl: CACHE_LIFE_MS,
    // Otherwise it starts a timer to remember the time.
    ttlResolution: 0,
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: ({ page }) => page.text.length + (page.markdown?.length ?? 0) + 500,
  });

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** It never rejects. */
  async open(url: string, how: OpenOptions = {}): Promise<FetchResult> {
    if (how.browser && this.#parts.browser.available) return (await this.render(url, how)).fetchResult;
    const key = how.markdown ? `markdown ${url}` : url;
    const known = (how.fresh ? undefined : this.#cache.get(key)) ?? this.#opening.get(key);
    if (known) return known;
    const opening = this.#fallback(url, how).finally(() => this.#opening.delete(key));
    this.#opening.set(key, opening);
    const fetchResult = await opening;
    if (fetchResult.status === 'ok') this.#cache.set(key, fetchResult);
    return fetchResult;
  }

  /** The page as a clean browser shows it. */
  async render(
    url: string,
    { screenshot = false, markdown }: OpenOptions & { screenshot?: boolean },
  ): Promise<{ fetchResult: FetchResult; screenshot?: Uint8Array }> {
    try {
      const shown = await this.#parts.browser.open(url, { screenshot });
      const headers = { 'content-type': 'text/html; charset=utf-8' };
      const reply = { url: shown.url, status: shown.status, headers, bytes: Buffer.from(shown.html), truncated: false };
      return {
        fetchResult: (await readReply(this.#parts.reader, reply, { markdown, data: markdown })).fetchResult,
        screenshot: shown.screenshot,
      };
    } catch (error) {
      return { fetchResult: byError(error) };
    }
  }

  async #fallback(link: string, how: OpenOptions): Promise<FetchResult> {
    const { fallback, pasted, markdown, payer, user } = how;
    const { settings, browser } = this.#parts;
    const url = await addressBehind(this.#parts, link);
    if (!url) return { status: 'failed', reason: 'blocked' };
    const direct = await fetchDirectly(this.#parts, url, {
      user,
      markdown,
      data: markdown,
      ...(pasted && { maxBytes: MAX_PASTED_BYTES }),
    });
    if (!fallback || direct.status !== 'failed' || !WORTH_FALLBACK.has(direct.reason)) return direct;
    if (!pasted && WALLED_SITES.some((site) => onSite(url, site))) return direct;
    const served =
      !pasted || settings.SHARE_PASTED_URLS ? await fetchByService(this.#parts, url, payer).catch(() => {}) : undefined;
    if (served) return served;
    // A challenge is left alone: the browser is for pages that only need their scripts run.
    if (direct.reason !== 'needs-browser' || !browser.available) return direct;
    const fetchResult = await this.#renderFor(url, how);
    return !fetchResult || fetchResult.status === 'failed' ? direct : fetchResult;
  }

  /** Undefined when this group or user already holds its share of the browser's tabs. */
  async #renderFor(url: string, { payer, markdown }: OpenOptions): Promise<FetchResult | undefined> {
    if (!payer) return (await this.render(url, { markdown })).fetchResult;
    const held = () => this.#tabsHeld.get(payer) ?? 0;
    if (held() >= TABS_PER_PAYER) return undefined;
    this.#tabsHeld.set(payer, held() + 1);
    const { fetchResult } = await this.render(url, { markdown });
    if (held() > 1) this.#tabsHeld.set(payer, held() - 1);
    else this.#tabsHeld.delete(payer);
    return fetchResult;
  }
}
