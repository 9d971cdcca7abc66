import { getDomain } from 'tldts';
import { cleanUrl } from '../../../base/url.ts';
import { MAX_URL_LENGTH } from './limits.ts';

const siteOf = ({ host }: URL): string => host.replace(/^www\./, '');

/** A host and its `www` form are one site, by either protocol. */
const isSameSite = (a: URL, b: URL): boolean => siteOf(a) === siteOf(b);

const domainOf = ({ hostname }: URL): string => getDomain(hostname, { allowPrivateDomains: true }) ?? hostname;

/** The first address may lead to another host of its owner, as example.com does to docs.example.com. */
export const isSameOwner = (a: URL, b: URL): boolean => domainOf(a) === domainOf(b) && a.port === b.port;

/** The address as the site's own origin serves it, without fragment or tracking. Undefined for any other site. */
export function onSameSite(address: string, home: URL): URL | undefined {
  const url = address.length <= MAX_URL_LENGTH ? URL.parse(address) : null;
  if (!url || !/^https?:$/.test(url.protocol) || !isSameSite(url, home)) return undefined;
  const own = new URL(cleanUrl(`${home.origin}${url.pathname}${url.search}`));
  return own.origin === home.origin ? own : undefined;
}
