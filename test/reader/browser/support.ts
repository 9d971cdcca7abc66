import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseSettings } from '../../../src/base/config.ts';
import { createLog } from '../../../src/base/log.ts';
import { createBrowser } from '../../../src/reader/browser/browser.ts';
import { findChromium } from '../../../src/reader/browser/chromium.ts';
import { fakeProxy, stubLookup } from '../../net/loopback.ts';

export const hasChromium = findChromium(parseSettings()) !== undefined;

/** A browser whose whole web is `pages`: a path's HTML, or its handler. */
export async function browserOn(pages, env = {}) {
  const requests = [];
  const proxy = await fakeProxy((request, response) => {
    requests.push({ url: request.headers.host + request.url, cookie: request.headers.cookie });
    const page = pages[request.url] ?? '';
    response.setHeader('content-type', 'text/html; charset=utf-8');
    return typeof page === 'string' ? response.end(page) : page(response);
  });
  const settings = parseSettings({ HTTPS_PROXY: proxy.url, ...env });
  const profileDir = mkdtempSync(join(tmpdir(), 'chayixia-browser-'));
  const browser = createBrowser({ settings, profileDir, log: createLog(settings, () => {}), lookup: stubLookup });
  onTestFinished(async () => {
    await browser.close();
    rmSync(profileDir, { recursive: true });
  });
  return { browser, proxy, requests, profileDir };
}
