import ipaddr from 'ipaddr.js';
import { NetError } from './error.ts';

const LOCAL_SUFFIXES = new Set('localhost localdomain local internal intranet lan home corp arpa'.split(' '));
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const DNS64 = ipaddr.parseCIDR('64:ff9b::/96');
/** What Clash, sing-box and the like answer for every name, to route it themselves. */
const FAKE_IP_RANGES = ['198.18.0.0/15', 'fc00::/18', 'fdfe:dcba:9876::/64'].map((range) => ipaddr.parseCIDR(range));

type Address = ipaddr.IPv4 | ipaddr.IPv6;

export const isWithin = (address: Address, range: [Address, number]): boolean =>
  address.kind() === range[0].kind() && address.match(range);

const isPublic = (address: Address): boolean =>
  address.range() === 'unicast' && (address.kind() === 'ipv4' || isWithin(address, GLOBAL_IPV6));

/** The host as sockets and resolvers want it: without brackets or a final dot. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$|\.$/g, '');

export const isSecure = ({ protocol }: URL): boolean => protocol === 'https:' || protocol === 'wss:';

export const portOf = (url: URL): number => Number(url.port) || (isSecure(url) ? 443 : 80);

function isPublicHost(host: string): boolean {
  if (host.includes(':')) return isPublic(ipaddr.parse(host));
  const labels = host.split('.');
  const last = labels.at(-1) ?? '';
  if (labels.length < 2 || labels.includes('')) return false;
  // `URL` has already rewritten every other spelling of an IPv4 address to four decimal numbers.
  return /^\d+$/.test(last) ? isPublic(ipaddr.parse(host)) : !LOCAL_SUFFIXES.has(last);
}

/** Parses an http(s) address. */
export function webUrl(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  if (url?.protocol === 'https:' || url?.protocol === 'http:') return url;
  throw new NetError('refused-address', 'Only http and https addresses can be opened');
}

/** Refuses a private literal or a local name. What a name resolves to is checked on connecting. */
export function checkHost(url: URL): void {
  if (!isPublicHost(hostOf(url))) throw new NetError('refused-address', `${url.hostname} is not a public address`);
}

/** Whether a public name may lead to this address. */
export function isAllowedAnswer(answer: string): boolean {
  if (!ipaddr.isValid(answer)) return false;
  const address = ipaddr.parse(answer);
  if (isWithin(address, DNS64)) return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(12)));
  return isPublic(address) || FAKE_IP_RANGES.some((range) => isWithin(address, range));
}
