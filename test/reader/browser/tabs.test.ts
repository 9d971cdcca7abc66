import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseSettings } from '../../../src/base/config.ts';
import { HOUR } from '../../../src/base/time.ts';
import { createDialer } from '../../../src/net/dial.ts';
import { findChromium, launchChromium } from '../../../src/reader/browser/chromium.ts';
import { createTabs, MAX_TABS, MAX_WAITING } from '../../../src/reader/browser/tabs.ts';
import { reasonOf } from '../../net/loopback.ts';
import { hasChromium } from './support.ts';

function tabsOf(path = findChromium(parseSettings())) {
  const launch = vi.fn(() =>
    launchChromium(
      path,
      createDialer(parseSettings(), async () => []),
    ),
  );
  const log = { warn: vi.fn() };
  const tabs = createTabs(launch, log);
  onTestFinished(tabs.close);
  return { tabs, launch, log };
}

const sum = (page) => page.evaluate('1 + 1');

describe.skipIf(!hasChromium)('tabs', () => {
  it('are few, refuse a long queue, and are freed even from a page that spins', async () => {
    const { tabs } = tabsOf();
    const controller = new AbortController();
    const spin = vi.fn((page) => page.evaluate('for (;;);'));
    const ask = () => reasonOf(tabs.use({ signal: controller.signal }, spin));
    const reasons = Array.from({ length: MAX_TABS + MAX_WAITING }, ask);
    await expect(tabs.use({}, sum)).rejects.toThrow('busy');
    await vi.waitFor(() => expect(spin).toHaveBeenCalledTimes(MAX_TABS), 40_000);
    controller.abort();
    expect(new Set(await Promise.all(reasons))).toEqual(new Set(['aborted']));
    await vi.waitFor(() => expect(spin.mock.calls.every(([page]) => page.isClosed())).toBe(true), 15_000);
    expect(await tabs.use({}, sum)).toBe(2);
    expect(spin).toHaveBeenCalledTimes(MAX_TABS);
  });

  it('come back after Chromium is killed, and after it is shut down for being idle', async () => {
    const { tabs, launch, log } = tabsOf();
    const kill = async (page) => {
      const session = await page.context().browser().newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await page.waitForSelector('never');
    };
    expect(await reasonOf(tabs.use({}, kill))).toBe('network');
    await vi.waitFor(() => expect(log.warn).toHaveBeenCalledOnce(), 15_000);
    expect(await tabs.use({}, sum)).toBe(2);

    vi.useFakeTimers({ toFake: ['setTimeout'], shouldAdvanceTime: true });
    await tabs.use({}, sum);
    vi.advanceTimersByTime(HOUR);
    vi.useRealTimers();
    await launch.mock.settledResults[1].value.ended;
    expect(await tabs.use({}, sum)).toBe(2);
    expect(launch).toHaveBeenCalledTimes(3);
  });

  it('say so when the program does not start, and try again next time', async () => {
    const { tabs, launch } = tabsOf(process.execPath);
    await expect(tabs.use({}, sum)).rejects.toThrow('Chromium did not start');
    await expect(tabs.use({}, sum)).rejects.toThrow('Chromium did not start');
    expect(launch).toHaveBeenCalledTimes(2);
  });
});
