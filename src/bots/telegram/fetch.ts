import type { ApiClientOptions } from 'grammy';
import { type Dispatcher, interceptors } from 'undici';
import { PACKAGE } from '../../base/package.ts';
import type { Settings } from '../../base/settings.ts';
import { SECOND } from '../../base/time.ts';
import { basicAuth } from '../../net/dial.ts';
import { operatorDispatcher } from '../../net/proxy.ts';

/** An idle connection is closed before the server would, since a send that races its closing is ambiguous. */
const KEEP_ALIVE = { keepAliveTimeout: 30 * SECOND, keepAliveMaxTimeout: 30 * SECOND };

/** As much of `fetch` as grammy uses, on undici. Its own, node-fetch, takes twice the CPU time. */
export function telegramFetch(settings: Settings): ApiClientOptions['fetch'] {
  const dispatcher = operatorDispatcher(settings, KEEP_ALIVE).compose(interceptors.redirect({ maxRedirections: 5 }));
  const root = new URL(settings.TELEGRAM_API_ROOT);
  const { origin, username, password } = root;
  const ownHeaders = {
    // A relay behind a CDN may refuse a request that has none.
    'user-agent': `${PACKAGE.name}/${PACKAGE.version}`,
    authorization: username || password ? basicAuth(root) : undefined,
  };
  const fetch = async (url: string, { method, headers, body, signal }: Dispatcher.RequestOptions) => {
    const path = new URL(url).pathname;
    return (
      await dispatcher.request({ origin, path, method, headers: Object.assign({}, headers, ownHeaders), body, signal })
    ).body;
  };
  return fetch as unknown as ApiClientOptions['fetch'];
}
