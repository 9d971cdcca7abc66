import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { LRUCache } from 'lru-cache';
import { hostOf, portOf, webUrl } from './address.ts';
import type { Dialer } from './dial.ts';
import { NetError } from './error.ts';

const REMEMBERED_FAILURES = 500;
// RFC 1928.
const VERSION = 5;
const CONNECT_BY_NAME = Buffer.of(VERSION, 1, 0, 3);
const NO_AUTHENTICATION = Buffer.of(VERSION, 0);
const reply = (code: number) => Buffer.of(VERSION, code, 0, 1, 0, 0, 0, 0, 0, 0);
const [SUCCEEDED, FAILED] = [reply(0), reply(1)];

export interface GuardProxy {
  address: string;
  /** Why the last connection to this address failed, which SOCKS cannot tell its client. */
  failureOf(url: URL): NetError | undefined;
  close(): void;
}

async function read(socket: Socket, size: number, signal: AbortSignal): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(size);
    if (bytes) return bytes;
    await once(socket, 'readable', { signal });
  }
}

/** Takes the one form of request that Chromium sends: CONNECT, with the host as text even when it is a literal. */
async function readTarget(client: Socket, signal: AbortSignal): Promise<URL> {
  const readCounted = async () => read(client, (await read(client, 1, signal)).readUInt8(), signal);
  if ((await read(client, 1, signal))[0] !== VERSION) throw new Error('Not SOCKS 5');
  await readCounted();
  client.write(NO_AUTHENTICATION);
  if (!CONNECT_BY_NAME.equals(await read(client, 4, signal))) throw new Error('Not a CONNECT by name');
  const host = (await readCounted()).toString('latin1');
  const port = (await read(client, 2, signal)).readUInt16BE();
  return webUrl(`${port === 80 ? 'http' : 'https'}://${host.includes(':') ? `[${host}]` : host}:${port}`);
}

/**
 * A SOCKS proxy on loopback that puts a browser behind the address guard and the operator's proxy. It works on
 * connections, so redirects, sub-requests, WebSockets and workers all pass through it.
 */
export async function startGuardProxy(dialer: Dialer): Promise<GuardProxy> {
  const clients = new Set<Socket>();
  const failures = new LRUCache<string, NetError>({ max: REMEMBERED_FAILURES });
  const keyOf = (url: URL) => `${hostOf(url)} ${portOf(url)}`;

  async function relay(client: Socket, signal: AbortSignal): Promise<void> {
    const url = await readTarget(client, signal);
    // The browser sends nothing until it is answered; reading on is how its leaving is noticed.
    client.resume();
    try {
      const upstream = await dialer.tcp(url, { trusted: false, signal });
      failures.delete(keyOf(url));
      client.write(SUCCEEDED);
      client.pipe(upstream.on('error', () => client.destroy())).pipe(client);
    } catch (error) {
      if (error instanceof NetError) failures.set(keyOf(url), error);
      client.end(FAILED);
    }
  }

  const server = createServer({ noDelay: true }, (client) => {
    const life = new AbortController();
    clients.add(client);
    client.on('error', () => {});
    client.on('close', () => {
      clients.delete(client);
      life.abort();
    });
    relay(client, life.signal).catch(() => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    failureOf: (url) => failures.get(keyOf(url)),
    close() {
      server.close();
      dialer.close();
      for (const client of clients) client.destroy();
    },
  };
}
