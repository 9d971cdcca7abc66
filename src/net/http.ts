import { setMaxListeners } from 'node:events';
import type { CookieJar } from 'tough-cookie';
import type { HttpReply, HttpRequest } from '../base/http.ts';
import type { Settings } from '../base/settings.ts';
import { SECOND } from '../base/time.ts';
import { type Connection, createConnections } from './connections.ts';
import { createDialer } from './dial.ts';
import { abortErrorOf, codeOf, NetError } from './error.ts';
import { exchange } from './exchange.ts';
import { firstHop, nextHop } from './hop.ts';
import type { Lookup } from './lookup.ts';

export { NetError };

const DEFAULT_TIMEOUT_MS = 15 * SECOND;
const DEFAULT_MAX_BYTES = 5 * 1024 * 1024;
const MAX_REDIRECTS = 10;

export interface SendOptions {
  signal?: AbortSignal;
  /** For the whole exchange: look-ups, redirects and the body. */
  timeoutMs?: number;
  /** After decompression. */
  maxBytes?: number;
  jar?: CookieJar;
  /** The operator configured this address, so the guard lets its origin through, but no other that it redirects to. */
  operatorAddress?: boolean;
  /** When it says no, the redirect itself is the reply. */
  allowRedirect?: (url: URL) => boolean;
}

export interface Http {
  /** Any status is a reply. Every failure is a `NetError`. */
  send(request: HttpRequest, options?: SendOptions): Promise<HttpReply>;
  /** Has a connection ready for the next request to this origin. */
  preconnect(url: string): void;
  /** Ends at once, requests in flight included. */
  close(): Promise<void>;
}

/** A request in flight. */
interface Flight {
  connection?: Connection;
  stopped?: NetError;
}

export function createHttp(settings: Settings, { lookup }: { lookup?: Lookup } = {}): Http {
  const connections = createConnections(createDialer(settings, lookup));
  const flights = new Set<Flight>();
  let closed = false;

  async function follow(request: HttpRequest, options: SendOptions, flight: Flight): Promise<HttpReply> {
    const { jar, maxBytes = DEFAULT_MAX_BYTES, allowRedirect } = options;
    let hop = firstHop(request);
    const { origin, host } = hop.url;
    const onConnection = (connection: Connection) => {
      flight.connection = connection;
      if (flight.stopped) throw flight.stopped;
    };
    // Once a chain has left the operator's origin, a stranger chooses the path, so it may not lead back in.
    let trusted = options.operatorAddress ?? false;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      trusted &&= hop.url.origin === origin;
      const reply = await exchange(connections, hop, { trusted, jar, maxBytes, onConnection }).catch((error) => {
        throw flight.stopped ?? asNetError(error, hop.url);
      });
      flight.connection = undefined;
      if (flight.stopped) throw flight.stopped;
      const next = nextHop(hop, reply.status, reply.headers.location);
      if (!next || allowRedirect?.(next.url) === false) return reply;
      hop = next;
    }
    throw new NetError('redirects', `${host} redirects more than ${MAX_REDIRECTS} times`);
  }

  async function send(request: HttpRequest, options: SendOptions = {}): Promise<HttpReply> {
    const { signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    if (closed) throw shutDown();
    if (signal?.aborted) throw abortErrorOf(signal);
    const flight: Flight = {};
    const onAbort = () => signal && stop(flight, abortErrorOf(signal));
    const timer = setTimeout(() => stop(flight, new NetError('timeout', `No reply in ${timeoutMs} ms`)), timeoutMs);
    // A search shares one signal among more requests than Node allows without a warning.
    if (signal) setMaxListeners(0, signal);
    signal?.addEventListener('abort', onAbort);
    flights.add(flight);
    try {
      return await follow(request, options, flight);
    } finally {
      flights.delete(flight);
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
    }
  }

  return {
    send,
    preconnect(url) {
      if (!closed && URL.canParse(url) && url.startsWith('http')) connections.take(new URL(url), false).release();
    },
    async close() {
      closed = true;
      for (const flight of flights) stop(flight, shutDown());
      connections.close();
    },
  };
}

const shutDown = (): NetError => new NetError('aborted', 'Shutting down');

function stop(flight: Flight, reason: NetError): void {
  flight.stopped ??= reason;
  flight.connection?.destroy();
}

const asNetError = (error: unknown, url: URL): NetError =>
  error instanceof NetError
    ? error
    : new NetError('network', `The request to ${url.host} failed (${codeOf(error) ?? 'connection lost'})`);
