import type { Context } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import type { Asker } from '../base/job.ts';
import type { App } from '../jobs/app.ts';
import { identify, pathWithoutToken, refuseOtherSites } from './access.ts';
import { askRoutes } from './ask.ts';
import { limitBody } from './body-limit.ts';
import { createRouter, type Router } from './context.ts';
import { exportRoutes } from './exports.ts';
import { gradioRoutes } from './gradio.ts';
import { historyRoutes } from './history.ts';
import { openaiError, openaiRoutes } from './openai/routes.ts';
import { openApiDocument } from './openapi.ts';
import { pageRoutes } from './page.ts';
import { rateLimit } from './rate-limit.ts';
import { researchRoutes } from './research.ts';
import { isSearchAtRoot, searxngRoutes } from './searxng.ts';
import { type Checks, healthRoutes, lastJobRoutes, metricsRoutes } from './status.ts';
import { toolRoutes } from './tools.ts';
import { webJobRoutes, webRoutes } from './web/routes.ts';

const MAX_BODY_BYTES = 64 * 1024;

/** What the API needs from the other front ends, which it does not import. */
export interface ApiParts {
  checks: Checks;
  answerMcp(app: App, request: Request, asker: Asker): Promise<Response>;
}

function routedPath(request: Request): string {
  const path = pathWithoutToken(request);
  return isSearchAtRoot(path, request.url) ? '/search' : path;
}

const refusal = (context: Context, detail: string, status: HTTPException['status']): Response =>
  context.json({ detail, ...openaiError(context.req.path, detail, status) }, status);

/** Each guard covers the routes below it. */
export function createRoutes(app: App, { checks, answerMcp }: ApiParts): Router {
  const { API_TOKENS: tokens, API_RATE_LIMIT: perMinute } = app.settings;
  const needsToken = tokens.length > 0;
  const router = createRouter({ getPath: routedPath });
  const tools = toolRoutes(app);
  const describe = ({ req }: Context) => openApiDocument(router, req, { needsToken });
  if (!needsToken) router.use(refuseOtherSites);
  router.route('/', healthRoutes(app, checks));
  router.route('/', pageRoutes(describe));
  router.get('/openapi.json', (context) => context.json(describe(context)));
  router.get('/tools/openapi.json', (context) =>
    context.json(openApiDocument(tools, context.req, { path: '/tools', needsToken })),
  );

  // Chat apps that run in a browser need this. No cookie is used, so another site can do nothing without a token.
  if (needsToken) router.use(cors());
  router.use(identify(tokens));
  router.route('/', metricsRoutes(app));
  router.route('/', webJobRoutes(app));

  if (perMinute !== 'off') router.use(rateLimit(perMinute));
  router.route('/', openaiRoutes(app));

  router.use(limitBody(MAX_BODY_BYTES));
  router.route('/', askRoutes(app));
  router.route('/', historyRoutes(app));
  router.route('/', webRoutes(app));
  router.route('/', researchRoutes(app));
  router.route('/', exportRoutes(app));
  router.route('/', searxngRoutes(app));
  router.route('/tools', tools);
  router.all('/mcp', (context) => answerMcp(app, context.req.raw, context.var.asker));
  router.route('/', gradioRoutes(app));
  router.route('/', lastJobRoutes(app));

  router.notFound((context) => refusal(context, 'There is no such method and path. See /docs', 404));
  router.onError((error, context) => {
    if (error instanceof HTTPException) {
      return refusal(
        context,
        error.status === 415 ? 'Content-Type: expected application/json' : error.message,
        error.status,
      );
    }
    if (!context.req.raw.signal.aborted) app.log.error({ err: error }, 'an API request failed');
    return refusal(context, "Something broke. The server's log says what", 500);
  });
  return router;
}
