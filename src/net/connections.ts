import type { Socket } from 'node:net';
import { Client } from 'undici';
import { MINUTE } from '../base/time.ts';
import type { Dialer } from './dial.ts';

const KEEP_ALIVE_MS = 2 * MINUTE;
const MAX_IDLE_CONNECTIONS = 128;
/** Some sites' cookies and security policies outgrow Node's 16 KB. */
const MAX_HEADER_BYTES = 128 * 1024;
/** Shared, since a new error for each connection would record a stack that nobody reads. */
const ENDED = new Error('connection ended');

/** One socket, which carries one request at a time. */
export interface PooledConnection {
  client: Client;
  /** How long it had been waiting when it was taken. */
  idleMs: number;
  /** Keeps it for the next request to its origin. */
  release(): void;
  /** Ends it, and its request, at any stage. */
  destroy(): void;
}

interface IdleConnection {
  key: string;
  /** Takes it out of the idle ones. */
  wake(): PooledConnection;
  destroy(): void;
}

export interface Connections {
  take(url: URL, trusted: boolean): PooledConnection;
  open(url: URL, trusted: boolean): PooledConnection;
  close(): void;
}

/**
 * Stands in for undici's `Agent`, which has no bound on idle sockets, cannot connect ahead of a request, and cannot
 * cancel a request that is still connecting.
 */
export function createConnections(dialer: Dialer): Connections {
  /** The longest unused comes first. */
  const idle: IdleConnection[] = [];
  const keyOf = (url: URL, trusted: boolean) => `${trusted} ${url.origin}`;

  function open(url: URL, trusted: boolean): PooledConnection {
    const life = new AbortController();
    const dialling = dialer.open(url, { trusted, signal: life.signal });
    let socket: Socket | undefined;
    let expiry: NodeJS.Timeout | undefined;
    let idleSince = 0;
    const entry: IdleConnection = { key: keyOf(url, trusted), wake, destroy };
    const connection: PooledConnection = { client: clientOn(dialling, url), idleMs: 0, release, destroy };

    function release(): void {
      if (life.signal.aborted || socket?.destroyed) destroy();
      else park();
    }

    function park(): void {
      idleSince = performance.now();
      socket?.unref();
      expiry = setTimeout(destroy, KEEP_ALIVE_MS).unref();
      if (idle.push(entry) > MAX_IDLE_CONNECTIONS) idle[0]?.destroy();
    }

    function unpark(): void {
      if (idle.includes(entry)) idle.splice(idle.indexOf(entry), 1);
      clearTimeout(expiry);
    }

    function wake(): PooledConnection {
      unpark();
      socket?.ref();
      connection.idleMs = performance.now() - idleSince;
      return connection;
    }

    function destroy(): void {
      unpark();
      connection.client.destroy(ENDED, () => {});
      life.abort(ENDED);
    }

    // A connection in use is ended by its request, which needs to see the cause.
    const dropIfIdle = () => idle.includes(entry) && destroy();
    dialling.then((opened) => {
      socket = opened.once('close', dropIfIdle);
      if (idle.includes(entry)) socket.unref();
    }, dropIfIdle);
    return connection;
  }

  function take(url: URL, trusted: boolean): PooledConnection {
    const wanted = keyOf(url, trusted);
    const newest = idle.findLast(({ key }) => key === wanted);
    return newest ? newest.wake() : open(url, trusted);
  }

  function close(): void {
    for (const { destroy } of [...idle]) destroy();
  }

  return { take, open, close };
}

/** The connection ended before its request was written. */
export class ClosedEarly extends Error {}

const clientOn = (dialling: Promise<Socket>, url: URL): Client =>
  new Client(url.origin, {
    connect: (_target, done) =>
      void dialling.then(
        (socket) => (socket.destroyed ? done(new ClosedEarly('connection closed'), null) : done(null, socket)),
        (error) => done(error, null),
      ),
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: MAX_HEADER_BYTES,
    // One deadline covers the whole exchange.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
