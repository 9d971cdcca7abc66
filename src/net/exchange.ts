import type { CookieJar } from 'tough-cookie';
import type { Dispatcher } from 'undici';
import type { HttpReply } from '../base/http.ts';
import { SECOND } from '../base/time.ts';
import { type CappedBody, capBefore, type Decoder, decodersOf, decompress, joinChunks } from './body.ts';
import { ClosedEarly, type Connections, type PooledConnection } from './connections.ts';
import { codeOf } from './error.ts';
import type { Hop } from './hop.ts';

/** After this long, a server may be closing an idle connection just as we write to it. */
const MAY_BE_STALE_MS = 2 * SECOND;
const LOST_CONNECTION = new Set<unknown>(['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE']);

export interface ExchangeOptions {
  trusted: boolean;
  maxBytes: number;
  jar?: CookieJar;
  /** Told of each connection that the exchange uses, so that it can be ended from outside. */
  onConnection: (connection: PooledConnection) => void;
}

/** What precedes a reply's body. The status is 0 until that has arrived. */
interface ReplyHead extends Pick<HttpReply, 'status' | 'headers'> {
  cookies: string | string[] | undefined;
  decoders: Decoder[];
}

const wasStale = ({ idleMs }: PooledConnection, error: unknown): boolean =>
  error instanceof ClosedEarly ? idleMs > 0 : idleMs > MAY_BE_STALE_MS && LOST_CONNECTION.has(codeOf(error));

function withCookies({ url, headers }: Hop, jar?: CookieJar): Hop['headers'] {
  const held = jar?.getCookieStringSync(url.href);
  return held ? { ...headers, cookie: headers.cookie ? `${headers.cookie}; ${held}` : held } : headers;
}

function flatten(received: Dispatcher.ResponseData['headers']): HttpReply['headers'] {
  const headers: HttpReply['headers'] = {};
  for (const [name, value = ''] of Object.entries(received)) {
    headers[name] = typeof value === 'string' ? value : name === 'location' ? (value[0] ?? '') : value.join(', ');
  }
  return headers;
}

/** Sends the request and collects the reply as it comes, up to the cap. A body stream would cost more than the reply. */
function receive(client: Dispatcher, request: Dispatcher.DispatchOptions, maxBytes: number, head: ReplyHead) {
  return new Promise<CappedBody>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let cap = maxBytes;
    client.dispatch(request, {
      onRequestStart() {},
      onResponseStart(_controller, status, headers) {
        head.status = status;
        head.cookies = headers['set-cookie'];
        head.headers = flatten(headers);
        head.decoders = decodersOf(head.headers['content-encoding'] ?? '');
        cap = capBefore(head.decoders, maxBytes);
      },
      onResponseData(controller, chunk) {
        chunks.push(chunk);
        size += chunk.length;
        if (size <= cap) return;
        controller.pause();
        resolve(joinChunks(chunks, size, cap));
      },
      onResponseEnd: () => resolve(joinChunks(chunks, size, cap)),
      onResponseError: (_controller, error) => reject(error),
    });
  });
}

/** One request and its reply, without following a redirect. */
export async function exchange(connections: Connections, hop: Hop, options: ExchangeOptions): Promise<HttpReply> {
  const { url, method, body } = hop;
  const { trusted, jar, maxBytes, onConnection } = options;
  const request = { path: url.pathname + url.search, method, body, headers: withCookies(hop, jar) };
  const head: ReplyHead = { status: 0, headers: {}, cookies: undefined, decoders: [] };
  let connection = connections.take(url, trusted);
  const ask = () => {
    onConnection(connection);
    return receive(connection.client, request, maxBytes, head);
  };

  try {
    const sent = await ask().catch((error) => {
      if (head.status || !wasStale(connection, error)) throw error;
      connection.destroy();
      connection = connections.open(url, trusted);
      return ask();
    });
    if (jar)
      for (const cookie of [head.cookies ?? []].flat()) jar.setCookieSync(cookie, url.href, { ignoreError: true });
    const { bytes, truncated } = await decompress(sent, head.decoders, maxBytes);
    if (sent.truncated) connection.destroy();
    else connection.release();
    return { url: url.href, status: head.status, headers: head.headers, bytes, truncated };
  } catch (error) {
    connection.destroy();
    throw error;
  }
}
