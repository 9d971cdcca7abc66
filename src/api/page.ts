import { readFile } from 'node:fs/promises';
import type { Context, MiddlewareHandler } from 'hono';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import { createRouter, type Router } from './context.ts';
import { docsPage } from './docs.ts';
import type { OpenApiDocument } from './openapi.ts';

/** The same folder from src/api and from dist/bundle. */
const BUILT = new URL('../../dist/web/', import.meta.url);
const FILES = { '/': 'index.html', '/main.js': 'main.js', '/main.css': 'main.css', '/icon.svg': 'icon.svg' };

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  // The address may hold a token.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** The page's addresses are relative, so that it works under a prefix. That needs the trailing slash. */
const withTrailingSlash: MiddlewareHandler = async (context, next) => {
  const { pathname, search } = new URL(context.req.url);
  return pathname.endsWith('/') ? next() : context.redirect(`${pathname}/${search}`);
};

/** The web page and the API reference. They hold no data, so they need no token. */
export function pageRoutes(describe: (context: Context) => OpenApiDocument): Router {
  const router = createRouter();
  router.get('/', withTrailingSlash);
  for (const [path, name] of Object.entries(FILES)) {
    router.get(path, etag(), async (context) =>
      context.body(await readFile(new URL(name, BUILT), 'utf8'), 200, {
        ...HEADERS,
        'Content-Type': getMimeType(name) ?? '',
      }),
    );
  }
  router.get('/docs', (context) => context.html(docsPage(describe(context)), 200, HEADERS));
  return router;
}
