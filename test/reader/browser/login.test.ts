import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseSettings } from '../../../src/base/config.ts';
import { createDialer } from '../../../src/net/dial.ts';
import { findChromium, launchChromium } from '../../../src/reader/browser/chromium.ts';
import { signIn } from '../../../src/reader/browser/login.ts';
import { profilesIn } from '../../../src/reader/browser/profiles.ts';
import { reasonOf, redirect, stubLookup } from '../../net/loopback.ts';
import { browserOn, hasChromium } from './support.ts';

const site = 'http://www.site.test';
const setCookie = (value) => (response) => response.setHeader('set-cookie', `id=${value}; domain=site.test`).end('ok');

/** Signs in without a window; the operator closes the tab once its page has loaded. */
async function signInAt(url, proxy) {
  const settings = parseSettings({ HTTPS_PROXY: proxy.url });
  const chromium = await launchChromium(findChromium(settings), createDialer(settings, stubLookup));
  const newContext = async (options) =>
    (await chromium.newContext(options)).once('page', (page) => page.once('load', () => page.close()));
  return signIn({ ...chromium, newContext }, url).finally(chromium.close);
}

it.runIf(process.platform === 'linux')('says what to do without a display', async () => {
  vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', '');
  onTestFinished(vi.unstubAllEnvs);
  const { browser } = await browserOn({});
  await expect(browser.login('site', site)).rejects.toThrow('needs a display');
  expect(browser.hasLogin('site')).toBe(false);
  await expect(browser.search('site', { url: site }, { loggedIn: true })).rejects.toThrow('chayixia login site');
});

describe.skipIf(!hasChromium)("the operator's session", () => {
  it('serves its own searches only, is renewed, and is private on disk', async () => {
    const pages = { '/signin': setCookie('first'), '/search': setCookie('renewed') };
    const { browser, proxy, requests, profileDir } = await browserOn(pages);
    const state = await signInAt('http://passport.site.test/signin', proxy);
    await profilesIn(profileDir).save('site', { domain: 'site.test', state });
    expect(browser.hasLogin('site')).toBe(true);

    const plan = { url: `${site}/search`, waitFor: 'body' };
    for (const loggedIn of [true, true, false]) await browser.search('site', plan, { loggedIn });
    await browser.open(plan.url);
    const cookies = requests.filter(({ url }) => url.endsWith('/search')).map(({ cookie }) => cookie);
    expect(cookies).toEqual(['id=first', 'id=renewed', undefined, undefined]);
    expect(statSync(join(profileDir, 'site.json')).mode & 0o077).toBe(0);
  });

  it('never leaves its site', async () => {
    const away = 'http://other.test/';
    const { browser, requests, profileDir } = await browserOn({
      '/redirect': (response) => redirect(response, away),
      '/script': `<script>open('${away}'); setTimeout(() => (location = '${away}'), 300)</script>`,
    });
    await profilesIn(profileDir).save('site', { domain: 'site.test', state: { cookies: [], origins: [] } });
    const search = (plan) => browser.search('site', plan, { loggedIn: true });
    for (const plan of [{ url: away }, { url: site, home: away }, { url: site, fetch: '//other.test/' }]) {
      expect(await reasonOf(search(plan))).toBe('refused-address');
    }
    for (const path of ['/redirect', '/script']) {
      expect(await search({ url: site + path, waitFor: 'ol' })).toMatchObject({ url: away, status: 302, body: '' });
    }
    expect(requests.filter(({ url }) => url.startsWith('other.test'))).toEqual([]);
  });
});
