import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';

export const limitBody = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError() {
      throw new HTTPException(413, { message: `body: at most ${maxSize} bytes` });
    },
  });

/**
 * The Node adapter's lightweight request cannot be copied by the `Request` constructor, which the body limit does
 * to a request with no Content-Length. Those become standard requests first.
 */
export function toCopyableRequest(request: Request): Request {
  const { method, url, headers } = request;
  if (method === 'GET' || method === 'HEAD' || headers.has('content-length')) return request;
  const body = headers.has('transfer-encoding') ? request.body : null;
  return new Request(url, { method, headers, body, signal: request.signal, duplex: 'half' });
}
