import type { Page } from 'playwright-core';
import { getDomain } from 'tldts';
import type { BrowserReply } from './tab.ts';

/** The registrable domain, such as `zhihu.com`. */
export const domainOf = (url: string): string | null =>
  getDomain(URL.parse(url)?.hostname ?? '', { allowPrivateDomains: true });

/**
 * Runs `work` while the tab can navigate only within `domain`. A move to any other is stopped before it is sent, and
 * becomes the reply, as a redirect: it usually leads to a sign-in page.
 */
export async function withinDomain(
  page: Page,
  domain: string,
  work: () => Promise<BrowserReply>,
): Promise<BrowserReply> {
  // Playwright's own routing does not see redirects.
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send('Page.getFrameTree');
  const stopped = new Promise<BrowserReply>((stop) => {
    session.on('Fetch.requestPaused', ({ requestId, frameId, request: { url } }) => {
      if (frameId === frameTree.frame.id && domainOf(url) !== domain) {
        stop({ url, status: 302, headers: { location: url }, body: '' });
        session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => {});
      } else {
        session.send('Fetch.continueRequest', { requestId }).catch(() => {});
      }
    });
  });
  await session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] });
  return Promise.race([stopped, work()]);
}
