import { createRequire } from 'node:module';
import ipaddr from 'ipaddr.js';
import type { Agent, Dispatcher } from 'undici';
import type { Settings } from '../base/settings.ts';
import { hostOf, isSecure, isWithin, portOf } from './address.ts';

/** An entry of NO_PROXY: `*`, a range such as `10.0.0.0/8`, or a host with its subdomains and an optional port. */
function matches(entry: string, url: URL): boolean {
  if (entry === '*') return true;
  const host = hostOf(url);
  if (entry.includes('/')) {
    return ipaddr.isValidCIDR(entry) && ipaddr.isValid(host) && isWithin(ipaddr.parse(host), ipaddr.parseCIDR(entry));
  }
  const [, name = entry, port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
  const domain = name.replace(/^\*?\.|^\[|\]$|\.$/g, '');
  return (!port || Number(port) === portOf(url)) && (host === domain || host.endsWith(`.${domain}`));
}

/** The proxy that carries this address, if any. */
export function proxyFor(address: string | URL, settings: Settings): string | undefined {
  const { HTTPS_PROXY, HTTP_PROXY, NO_PROXY } = settings;
  if (!HTTPS_PROXY && !HTTP_PROXY) return undefined;
  const url = typeof address === 'string' ? new URL(address) : address;
  const proxy = isSecure(url) ? (HTTPS_PROXY ?? HTTP_PROXY) : (HTTP_PROXY ?? HTTPS_PROXY);
  const direct = NO_PROXY?.normalize('NFKC')
    .toLowerCase()
    .match(/[^\s,;、]+/g);
  return direct?.some((entry) => matches(entry, url)) ? undefined : proxy;
}

/** For libraries that call the operator's own addresses. It follows the proxy settings, and has no address guard. */
export function operatorDispatcher(settings: Settings, options: Agent.Options = {}): Dispatcher {
  // Loaded here, so that users of `proxyFor` do not pay for it.
  const { Agent, Pool, ProxyAgent }: typeof import('undici') = createRequire(import.meta.url)('undici');
  return new Agent({
    ...options,
    factory(origin, poolOptions) {
      const proxy = proxyFor(origin, settings);
      return proxy ? new ProxyAgent({ ...options, uri: proxy }) : new Pool(origin, poolOptions);
    },
  });
}
