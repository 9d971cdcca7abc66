import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../base/errors.ts';
import type { Chromium } from './chromium.ts';
import type { Profile } from './profiles.ts';
import { watchTab } from './tab.ts';

const POLL_MS = 300;

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Shows the sign-in page, and returns the session once the operator has closed the window. */
export async function signIn(chromium: Chromium, url: string): Promise<Profile['state']> {
  const context = await chromium.newContext({ viewport: null });
  await watchTab(await context.newPage(), chromium.guard)
    .go(url)
    .catch((error) => {
      throw new UserError(`Could not open the sign-in page: ${messageOf(error).split('\n')[0]}`);
    });
  // Quitting Chromium takes the session with it, so the cookies are copied as they change.
  let cookies: Profile['state']['cookies'] = [];
  while (context.pages().length) {
    cookies = await context.cookies().catch(() => cookies);
    await sleep(POLL_MS);
  }
  return context.storageState({ indexedDB: true }).catch(() => ({ cookies, origins: [] }));
}
