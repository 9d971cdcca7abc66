import type { Page, Request, Response } from 'playwright-core';
import type { Hit } from '../../base/hit.ts';
import { SECOND } from '../../base/time.ts';
import { NetError } from '../../net/error.ts';
import type { GuardProxy } from '../../net/guard-proxy.ts';

export const MAX_BODY_CHARACTERS = 5_000_000;
const SETTLE_MS = 3 * SECOND;

export interface BrowserReply {
  url: string;
  status: number;
  headers: Record<string, string>;
  body: string;
  /** From the accessibility tree of a rendered search page. */
  links?: Hit[];
}

export interface Tab {
  page: Page;
  go(url: string): Promise<void>;
  /** Gives the page's scripts a moment to finish loading. */
  settle(): Promise<void>;
  /** A request of the page's is still out. */
  isLoading(): boolean;
  /** The document as it stands now, with the status that it came with. */
  rendered(): Promise<BrowserReply>;
}

/** Follows a page through its redirects, those made by scripts included. */
export function watchTab(page: Page, guard: GuardProxy): Tab {
  let latest: Response | undefined;
  let target: string | undefined;
  const pending = new Set<Request>();
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  page.on('request', (request) => {
    pending.add(request);
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) target = request.url();
  });
  page.on('response', (response) => {
    if (response.request().isNavigationRequest() && response.frame() === page.mainFrame()) latest = response;
  });
  const guardError = () => (target ? guard.failureOf(new URL(target)) : undefined);
  const settle = () => page.waitForLoadState('networkidle', { timeout: SETTLE_MS }).catch(() => {});
  const html = () => page.evaluate<string>(`document.documentElement.outerHTML.slice(0, ${MAX_BODY_CHARACTERS})`);

  async function go(url: string): Promise<void> {
    try {
      await page.goto(url, { waitUntil: 'domcontentloaded' });
    } catch (error) {
      // Chromium puts its own page in place of an error that has no body, but the status is still the site's answer.
      if (!failedWithStatus()) throw guardError() ?? error;
    }
  }

  const failedWithStatus = () => latest !== undefined && latest.url() === target && latest.status() >= 400;

  async function rendered(): Promise<BrowserReply> {
    // A script may move on to another document just as this one is read.
    const body = String(await html().catch(() => settle().then(html)));
    const onSite = page.url().startsWith('http');
    if (!latest || !(onSite || failedWithStatus())) {
      throw guardError() ?? new NetError('network', 'The page led to an address that could not be opened');
    }
    const content = onSite ? { url: page.url(), body } : { url: latest.url(), body: '' };
    return { ...content, status: latest.status(), headers: latest.headers() };
  }

  return { page, go, settle, rendered, isLoading: () => pending.size > 0 };
}
