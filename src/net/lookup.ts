import { type Resolver, lookup as systemLookup } from 'node:dns/promises';
import { readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../base/time.ts';
import { codeOf, NetError } from './error.ts';

/** Every address of a name. It returns none, or fails with the code ENOTFOUND, when there is no such name. */
export type Lookup = (host: string) => Promise<string[]>;

const CACHED_NAMES = 2000;
const HOSTS_FILE =
  process.platform === 'win32' ? `${process.env.SystemRoot}\\System32\\drivers\\etc\\hosts` : '/etc/hosts';

const isNoSuchName = (error: unknown): boolean => codeOf(error) === 'ENOTFOUND' || codeOf(error) === 'ENODATA';

export const askSystem: Lookup = async (host) =>
  (await systemLookup(host, { all: true })).map(({ address }) => address);

function namesInHostsFile(): Set<string> {
  try {
    return new Set(readFileSync(HOSTS_FILE, 'latin1').toLowerCase().replace(/#.*/g, '').split(/\s+/));
  } catch {
    return new Set();
  }
}

/**
 * Node runs only two system look-ups at a time, so a few slow names would hold up every search. The name servers are
 * therefore asked directly, and the system only for what they cannot know: the hosts file, or a VPN's names.
 */
export function dnsLookup(resolver: Resolver, system = askSystem): Lookup {
  const pinned = namesInHostsFile();
  return async (host) => {
    if (pinned.has(host)) return system(host);
    const replies = await Promise.allSettled([resolver.resolve4(host), resolver.resolve6(host)]);
    const addresses = replies.flatMap((reply) => (reply.status === 'fulfilled' ? reply.value : []));
    if (addresses.length) return addresses;
    const errors = replies.flatMap((reply) => (reply.status === 'rejected' ? [reply.reason] : []));
    const failure = errors.find((error) => !isNoSuchName(error));
    if (codeOf(failure) === 'ECANCELLED') throw failure;
    // Some systems say "no such name" when they are offline, so the name servers' own failure comes first.
    return system(host).catch((error) => Promise.reject(failure ?? error));
  };
}

/** Remembers answers for a minute, shares look-ups in flight, and turns failures into a `NetError`. */
export function cachedLookup(lookup: Lookup): Lookup {
  const answers = new LRUCache<string, Promise<string[]>>({ max: CACHED_NAMES, ttl: MINUTE });

  async function ask(host: string): Promise<string[]> {
    try {
      const addresses = await lookup(host);
      if (addresses.length) return addresses;
    } catch (error) {
      if (!isNoSuchName(error)) throw new NetError('network', `Could not look up ${host} (${codeOf(error)})`);
    }
    throw new NetError('dead-host', `There is no host named ${host}`);
  }

  return (host) => {
    const known = answers.get(host);
    if (known) return known;
    const answer = ask(host);
    answers.set(host, answer);
    answer.catch(() => answers.delete(host));
    return answer;
  };
}
