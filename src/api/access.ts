import { hash, timingSafeEqual } from 'node:crypto';
import type { HonoRequest, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import ipaddr from 'ipaddr.js';
import { hostOf } from '../net/address.ts';
import type { Env } from './context.ts';

/** Names are not looked up: a stranger's name that leads here is just what a rebinding page uses. */
export const isLoopback = (host: string): boolean =>
  host.toLowerCase() === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

function comesFromPage(request: HonoRequest): boolean {
  const url = new URL(request.url);
  // Images, scripts and links send no Origin, but browsers say where those come from too.
  const site = request.header('sec-fetch-site') ?? 'none';
  return !isLoopback(hostOf(url)) || (request.header('origin') ?? url.origin) !== url.origin || site.endsWith('-site');
}

/** Without tokens, being on this host is the only credential, and pages in the operator's browser have it too. */
export const refusePages: MiddlewareHandler = (context, next) => {
  if (!comesFromPage(context.req)) return next();
  throw new HTTPException(403, {
    message: 'Without API_TOKENS, Host must be a loopback address, and requests with a foreign Origin are refused',
  });
};

const digest = (token: string): Buffer => hash('sha256', token, 'buffer');

/** Sets `asker`, by a hash of the bearer token. With no tokens, every client is the same asker. */
export function identify(tokens: string[]): MiddlewareHandler<Env> {
  const known = tokens.map(digest);
  return (context, next) => {
    const given = digest(/^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1] ?? '');
    // Digests are equally long and all are compared, so the time taken says nothing about any token.
    if (known.length && !known.filter((token) => timingSafeEqual(token, given)).length) {
      context.header('WWW-Authenticate', 'Bearer');
      throw new HTTPException(401, { message: 'Send a valid token as "Authorization: Bearer …"' });
    }
    context.set('asker', { source: 'api', user: `api:${known.length ? given.toString('hex', 0, 12) : 'local'}` });
    return next();
  };
}
