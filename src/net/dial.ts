import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { unescape as percentDecode } from 'node:querystring';
import { connect as connectTls, createSecureContext, type SecureContext } from 'node:tls';
import { LRUCache } from 'lru-cache';
import type { Settings } from '../base/settings.ts';
import { checkHost, hostOf, isAllowedAnswer, portOf } from './address.ts';
import { codeOf, NetError } from './error.ts';
import { askSystem, cachedLookup, dnsLookup, type Lookup } from './lookup.ts';
import { proxyFor } from './proxy.ts';

const DNS_TIMEOUT_MS = 1000;
/** Keeps routers from forgetting an idle connection. */
const TCP_PROBE_MS = 30_000;
const CACHED_TLS_SESSIONS = 200;
/** Some builds of Node start with P-384, which doubles the CPU time of a connection. */
const KEY_EXCHANGE_CURVES = 'X25519:P-256:P-384:P-521';
/** Node gives an address up after 250 ms when there is another to try, which a distant host cannot meet. */
const ADDRESS_ATTEMPT_MS = 1500;

export interface DialOptions {
  /** The operator's own address, which the guard lets through. */
  trusted: boolean;
  /** Destroys the socket, also after it has connected. */
  signal: AbortSignal;
}

/** Every guarded connection starts here. */
export interface Dialer {
  /** A byte stream to the address's host and port, direct or through the proxy. */
  tcp(url: URL, options: DialOptions): Promise<Socket>;
  /** The same, with TLS on top for an https address. */
  open(url: URL, options: DialOptions): Promise<Socket>;
  /** Drops the look-ups in flight, which would keep the process alive. */
  close(): void;
}

export const basicAuth = ({ username, password }: URL): string =>
  `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}`;

/** Makes a socket use the very addresses that were checked, which leaves no gap for DNS rebinding. */
const pinnedTo =
  (addresses: string[]): LookupFunction =>
  (_host, _options, done) =>
    process.nextTick(
      done,
      null,
      addresses.map((address) => ({ address, family: isIP(address) })),
    );

const ready = (socket: Socket, event: string, signal: AbortSignal): Promise<Socket> =>
  new Promise((resolve, reject) => {
    const closed = () => reject(signal.reason ?? new Error('connection closed'));
    // The error listener stays: an error while the socket has no other must not end the process. Its users see it close.
    socket.on('error', reject).on('close', closed);
    socket.on(event, () => resolve(socket.off('close', closed)));
  });

function connectTo(url: URL, signal: AbortSignal, addresses?: string[]): Promise<Socket> {
  signal.throwIfAborted();
  const socket = connect({
    host: hostOf(url),
    port: portOf(url),
    lookup: addresses && pinnedTo(addresses),
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
    noDelay: true,
    keepAlive: true,
    keepAliveInitialDelay: TCP_PROBE_MS,
  });
  // TLS on top of the socket ends with it.
  signal.addEventListener('abort', () => socket.destroy());
  return ready(socket, 'connect', signal);
}

async function tunnel(socket: Socket, proxy: URL, url: URL): Promise<Socket> {
  const target = `${url.hostname}:${portOf(url)}`;
  const headers = { host: target, ...(proxy.username && { 'proxy-authorization': basicAuth(proxy) }) };
  const asking = request({ method: 'CONNECT', path: target, headers, createConnection: () => socket });
  asking.removeHeader('connection');
  const [{ statusCode }] = await once(asking.end(), 'connect');
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new NetError('network', `The proxy answered ${statusCode} for ${url.host}`);
}

export function createDialer(settings: Settings, lookup?: Lookup): Dialer {
  const resolver = new Resolver({ timeout: DNS_TIMEOUT_MS, tries: 2 });
  const resolve = cachedLookup(lookup ?? dnsLookup(resolver));
  const resolveTrusted = cachedLookup(lookup ?? askSystem);
  const sessions = new LRUCache<string, Buffer>({ max: CACHED_TLS_SESSIONS });
  let secureContext: SecureContext | undefined;

  function secure(socket: Socket, url: URL, signal: AbortSignal): Promise<Socket> {
    if (url.protocol !== 'https:') return Promise.resolve(socket);
    signal.throwIfAborted();
    secureContext ??= createSecureContext({ ecdhCurve: KEY_EXCHANGE_CURVES });
    const host = hostOf(url);
    const secured = connectTls({
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext,
      session: sessions.get(url.host),
      ALPNProtocols: ['http/1.1'],
    });
    secured.on('session', (session) => sessions.set(url.host, session));
    return ready(secured, 'secureConnect', signal);
  }

  async function addressesOf(url: URL, trusted: boolean): Promise<string[]> {
    const host = hostOf(url);
    if (isIP(host)) return [host];
    if (trusted) return resolveTrusted(host);
    const addresses = await resolve(host);
    if (addresses.every(isAllowedAnswer)) return addresses;
    throw new NetError('refused-address', `${host} resolves to an address that is not public`);
  }

  async function reachProxy(proxy: URL, signal: AbortSignal): Promise<Socket> {
    try {
      return await secure(await connectTo(proxy, signal), proxy, signal);
    } catch (error) {
      throw new NetError('network', `Could not reach the proxy at ${proxy.host} (${codeOf(error)})`);
    }
  }

  async function tcp(url: URL, { trusted, signal }: DialOptions): Promise<Socket> {
    if (!trusted) checkHost(url);
    const proxyAddress = proxyFor(url, settings);
    if (!proxyAddress) return connectTo(url, signal, await addressesOf(url, trusted));
    if (!trusted && !settings.PROXY_RESOLVES_NAMES) await addressesOf(url, trusted);
    const proxy = new URL(proxyAddress);
    return tunnel(await reachProxy(proxy, signal), proxy, url);
  }

  return {
    tcp,
    open: async (url, options) => secure(await tcp(url, options), url, options.signal),
    close: () => resolver.cancel(),
  };
}
