import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { DEFAULT_API_PORT } from '../base/config.ts';
import { messageOf, UserError } from '../base/errors.ts';
import { STOP_GRACE_MS } from '../base/signals.ts';
import { SECOND } from '../base/time.ts';
import { waitAtMost } from '../base/time-limit.ts';
import type { App } from '../jobs/app.ts';
import { isLoopback } from './access.ts';
import { toCopyableRequest } from './body-limit.ts';
import { type ApiParts, createRoutes } from './routes.ts';

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 30 * SECOND;
/** A little after the jobs are stopped, so that their streams can end cleanly. */
const CLOSE_GRACE_MS = STOP_GRACE_MS + SECOND / 2;

export interface Api {
  url: string;
  /** Takes no more connections, and gives open requests the same grace as running jobs: stop both at once. */
  stop(): Promise<void>;
}

/** Returns what closes the server. Its own `close` would also wait for connections that have sent nothing. */
function closerOf(server: Server): Api['stop'] {
  const open = new Set<Promise<unknown>>();
  server.on('request', (_, response) => {
    const ended: Promise<unknown> = new Promise((resolve) => response.once('close', resolve)).then(() =>
      open.delete(ended),
    );
    open.add(ended);
  });
  return async () => {
    server.close();
    await waitAtMost(CLOSE_GRACE_MS, Promise.all(open));
    server.closeAllConnections();
  };
}

/** Serves the HTTP API, and takes up the jobs that an earlier process left unfinished. */
export async function startApi(app: App, parts: ApiParts): Promise<Api> {
  const { API_HOST: host, API_PORT: port = DEFAULT_API_PORT, API_TOKENS: tokens } = app.settings;
  if (!tokens.length && !isLoopback(host)) {
    throw new UserError(`API_HOST is ${host}, which other hosts can reach. Set API_TOKENS, or use 127.0.0.1.`);
  }
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new UserError(`The HTTP API cannot listen (${messageOf(error)}). Change API_HOST or API_PORT.`);
  });
  // Only a process that got the port resumes jobs, and no client sees one before it runs again.
  const resumed = app.jobs.resume(['api']);
  const router = createRoutes(app, parts);
  const respond = (request: Request) => resumed.then(() => router.fetch(toCopyableRequest(request)));
  server.on('request', getRequestListener(respond, { overrideGlobalObjects: false }));
  const stop = closerOf(server);
  await resumed;

  const bound = server.address() as AddressInfo;
  const url = `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
  return { url, stop };
}
