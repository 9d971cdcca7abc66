import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Response } from 'playwright-core';
import type { BrowserPlan } from '../../base/http.ts';
import { SECOND } from '../../base/time.ts';
import { waitAtMost } from '../../base/time-limit.ts';
import { accessibleLinks } from './accessible-links.ts';
import { type BrowserReply, MAX_BODY_CHARACTERS, type Tab } from './tab.ts';

const RESULTS_WAIT_MS = 15 * SECOND;
const BLANK_WAIT_MS = 7 * SECOND;
const KEY_DELAY_MS = 90;
const LONGEST_TYPING_MS = 5 * SECOND;
/** No more than a menu and a loading notice. */
const BLANK_CHARACTERS = 200;

/** Every address that a plan names. */
export const addressesIn = ({ home, url, fetch }: BrowserPlan): string[] =>
  [home, url, fetch && URL.parse(fetch, url)?.href].filter((address) => address !== undefined);

async function listenFor(page: Page, part: string): Promise<BrowserReply> {
  const wanted = (response: Response) =>
    response.url().includes(part) &&
    !response.request().isNavigationRequest() &&
    Math.floor(response.status() / 100) !== 3;
  const response = await page.waitForResponse(wanted);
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

/** Types the query as a person would, unless the address alone has brought results. */
async function fillForm({ page, settle }: Tab, { form, waitFor }: BrowserPlan): Promise<void> {
  if (!form) return;
  const box = page.locator(form.box).filter({ visible: true }).first();
  const results = page.locator(waitFor ?? ':not(*)');
  if (!(await results.count())) await settle();
  // A box that already holds words belongs to a results page.
  if ((await results.count()) || !(await box.count()) || (await box.inputValue())) return;
  await box.pressSequentially(form.text, { delay: Math.min(KEY_DELAY_MS, LONGEST_TYPING_MS / form.text.length) });
  await box.press('Enter');
}

/** A page that has stopped loading and shows something else, such as a block or another layout, will not change. */
const mayStillCome = async ({ page, isLoading }: Tab): Promise<boolean> =>
  isLoading() ||
  page
    .evaluate<boolean>(
      `/loading|searching|加载|載入|搜索中/i.test(document.body.innerText) || !document.body.innerText.trim()`,
    )
    .catch(() => true);

/**
 * What was waited for, or undefined. After a timeout the same page gets a second wait, since opening it anew
 * would be another call to the site and would start from nothing.
 */
async function waitTwice<T>(tab: Tab, waitMs: number, arrival: Promise<T>): Promise<T | undefined> {
  const settled = arrival.catch(() => undefined);
  const waitOnce = () => waitAtMost(waitMs, settled);
  return (await waitOnce()) ?? ((await mayStillCome(tab)) ? waitOnce() : undefined);
}

async function withLinks(tab: Tab): Promise<BrowserReply> {
  return { ...(await tab.rendered()), links: await accessibleLinks(tab.page).catch(() => []) };
}

/** When what the plan waits for never comes, the reply is the page itself, where a parser can see the block. */
export async function runPlan(tab: Tab, plan: BrowserPlan): Promise<BrowserReply> {
  const { page } = tab;
  const { waitMs = RESULTS_WAIT_MS } = plan;
  const nothing = () => undefined;
  if (plan.home) await tab.go(plan.home).then(tab.settle);
  const response = plan.listen ? listenFor(page, plan.listen).catch(nothing) : undefined;
  await tab.go(plan.url);
  await fillForm(tab, plan);
  if (response) return (await waitTwice(tab, waitMs, response)) ?? withLinks(tab);
  if (plan.waitFor) await waitTwice(tab, waitMs, page.waitForSelector(plan.waitFor, { state: 'attached' }));
  else await tab.settle();
  const fetched = plan.fetch ? await fetchFrom(page, new URL(plan.fetch, plan.url).href).catch(nothing) : undefined;
  return fetched ?? withLinks(tab);
}

/** Opens a page that is to be read. One that is still blank and loading after it should have settled gets longer. */
export async function runVisit(tab: Tab, url: string): Promise<BrowserReply> {
  await tab.go(url);
  await tab.settle();
  if (tab.isLoading()) {
    const { page } = tab;
    const hasText = page.waitForFunction(`document.body?.innerText.length > ${BLANK_CHARACTERS}`, 0, { polling: 200 });
    await Promise.any([hasText, page.waitForLoadState('networkidle'), sleep(BLANK_WAIT_MS, 0, { ref: false })]);
  }
  return tab.rendered();
}
