import { UserError } from '../../base/errors.ts';
import type { BrowserPlan } from '../../base/http.ts';
import type { Log } from '../../base/log.ts';
import type { Settings } from '../../base/settings.ts';
import { checkHost, webUrl } from '../../net/address.ts';
import { createDialer } from '../../net/dial.ts';
import { NetError } from '../../net/error.ts';
import type { Lookup } from '../../net/lookup.ts';
import { type Chromium, findChromium, launchChromium } from './chromium.ts';
import { hasDisplay, signIn } from './login.ts';
import { addressesIn, runPlan, runVisit } from './plan.ts';
import { printPdf } from './print.ts';
import { profilesIn } from './profiles.ts';
import { type BrowserReply, watchTab } from './tab.ts';
import { createTabs } from './tabs.ts';
import { domainOf, withinDomain } from './within-domain.ts';

/** A longer picture is unreadable in a chat. */
const SCREENSHOT_AREA = { x: 0, y: 0, width: 1280, height: 2560 };

export interface BrowserPage {
  url: string;
  status: number;
  html: string;
  /** A PNG. */
  screenshot?: Uint8Array;
}

/** A page that cannot be opened is a `NetError`; a Chromium that is missing or will not start, a `UserError`. */
export interface Browser {
  available: boolean;
  /** In a clean context, which is thrown away. */
  open(url: string, options?: { screenshot?: boolean; signal?: AbortSignal }): Promise<BrowserPage>;
  /** With `loggedIn`, in the operator's session, which never leaves the site that it was signed in to. */
  search(
    engineId: string,
    plan: BrowserPlan,
    options: { loggedIn: boolean; signal?: AbortSignal },
  ): Promise<BrowserReply>;
  /** A PDF of this HTML, which can load nothing. */
  print(html: string): Promise<Uint8Array>;
  hasLogin(engineId: string): boolean;
  /** Shows a window until the operator closes it. */
  login(engineId: string, url: string): Promise<void>;
  close(): Promise<void>;
}

export interface BrowserOptions {
  settings: Settings;
  profileDir: string;
  log: Log;
  lookup?: Lookup;
}

export function createBrowser({ settings, profileDir, log, lookup }: BrowserOptions): Browser {
  const path = findChromium(settings);
  const profiles = profilesIn(profileDir);
  const tabs = createTabs(launch, log);

  async function launch(options?: { visible: boolean }): Promise<Chromium> {
    if (path) return launchChromium(path, createDialer(settings, lookup), options);
    throw new UserError(
      settings.BROWSER ? 'Chromium was not found. Install it, or set CHROMIUM_PATH' : 'BROWSER is off',
    );
  }

  async function searchLoggedIn(engineId: string, plan: BrowserPlan, signal?: AbortSignal): Promise<BrowserReply> {
    const { domain, state } = await profiles.load(engineId);
    if (addressesIn(plan).some((address) => domainOf(address) !== domain)) {
      throw new NetError('refused-address', `The ${engineId} login opens only ${domain}`);
    }
    return tabs.use({ signal, storageState: state }, async (page, guard) => {
      const reply = await withinDomain(page, domain, () => runPlan(watchTab(page, guard), plan));
      // Platforms renew their session cookies as they are used.
      await profiles.save(engineId, { domain, state: { ...state, cookies: await page.context().cookies() } });
      return reply;
    });
  }

  return {
    available: path !== undefined,

    async open(address, { screenshot, signal } = {}) {
      const target = webUrl(address);
      checkHost(target);
      return tabs.use({ signal }, async (page, guard) => {
        const tab = watchTab(page, guard);
        const { url, status, body } = await runVisit(tab, target.href);
        const picture = screenshot ? await page.screenshot({ fullPage: true, clip: SCREENSHOT_AREA }) : undefined;
        return { url, status, html: body, screenshot: picture };
      });
    },

    async search(engineId, plan, { loggedIn, signal }) {
      for (const address of addressesIn(plan)) checkHost(webUrl(address));
      if (loggedIn) return searchLoggedIn(engineId, plan, signal);
      return tabs.use({ signal }, (page, guard) => runPlan(watchTab(page, guard), plan));
    },

    print: (html) => tabs.use({}, (page) => printPdf(page, html)),

    hasLogin: profiles.has,

    async login(engineId, url) {
      const domain = domainOf(webUrl(url).href);
      if (!domain) throw new UserError(`${url} is not a platform's address`);
      if (!hasDisplay()) {
        throw new UserError(
          `Signing in needs a display. Run this on a desktop, then copy its ${engineId}.json into ${profileDir}`,
        );
      }
      const chromium = await launch({ visible: true });
      const state = await signIn(chromium, url).finally(chromium.close);
      await profiles.save(engineId, { domain, state });
    },

    close: tabs.close,
  };
}
