import type { Page, Response } from 'playwright-core';
import type { BrowserPlan } from '../../base/http.ts';
import { SECOND } from '../../base/time.ts';
import { type BrowserReply, MAX_BODY_CHARACTERS, type Tab } from './tab.ts';

const RESULTS_WAIT_MS = 15 * SECOND;

/** Every address that a plan names. */
export const addressesIn = ({ home, url, fetch }: BrowserPlan): string[] =>
  [home, url, fetch && URL.parse(fetch, url)?.href].filter((address) => address !== undefined);

async function listenFor(page: Page, part: string): Promise<BrowserReply> {
  const wanted = (response: Response) =>
    response.url().includes(part) &&
    !response.request().isNavigationRequest() &&
    Math.floor(response.status() / 100) !== 3;
  const response = await page.waitForResponse(wanted, { timeout: RESULTS_WAIT_MS });
  const body = (await response.text()).slice(0, MAX_BODY_CHARACTERS);
  return { url: response.url(), status: response.status(), headers: response.headers(), body };
}

const fetchFrom = (page: Page, address: string): Promise<BrowserReply> =>
  page.evaluate(
    async ({ address, max, waitMs }) => {
      const response = await fetch(address, { mode: 'same-origin', signal: AbortSignal.timeout(waitMs) });
      const body = (await response.text()).slice(0, max);
      return { url: response.url, status: response.status, headers: Object.fromEntries(response.headers), body };
    },
    { address, max: MAX_BODY_CHARACTERS, waitMs: RESULTS_WAIT_MS },
  );

/** When what the plan waits for never comes, the reply is the page itself, where a parser can see the wall. */
export async function runPlan(tab: Tab, plan: BrowserPlan): Promise<BrowserReply> {
  const { page } = tab;
  const nothing = () => undefined;
  if (plan.home) await tab.go(plan.home).then(tab.settle);
  const heard = plan.listen ? listenFor(page, plan.listen).catch(nothing) : undefined;
  await tab.go(plan.url);
  if (heard) return (await heard) ?? tab.rendered();
  const wait = { state: 'attached', timeout: RESULTS_WAIT_MS } as const;
  await (plan.waitFor ? page.waitForSelector(plan.waitFor, wait).catch(nothing) : tab.settle());
  const fetched = plan.fetch ? await fetchFrom(page, new URL(plan.fetch, plan.url).href).catch(nothing) : undefined;
  return fetched ?? tab.rendered();
}
