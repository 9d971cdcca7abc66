import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { parseSettings } from '../../src/base/config.ts';
import { createHttp } from '../../src/net/http.ts';

/** Listens on loopback until the test ends, and counts connections. */
export async function listen(server) {
  const sockets = new Set();
  const seen = { server, connections: 0, sockets };
  server.on('connection', (socket) => {
    seen.connections++;
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address();
  return Object.assign(seen, { port, url: `http://127.0.0.1:${port}` });
}

export const serve = (handler = (_request, response) => response.end('private')) => listen(createServer(handler));

/** A proxy that answers for every host itself, and never connects onward. */
export async function fakeProxy(
  handler = (_request, response) => response.end('public'),
  site = createServer(handler),
) {
  const tunnels = [];
  const server = createServer().on('connect', (request, socket) => {
    tunnels.push({ target: request.url, authorization: request.headers['proxy-authorization'] });
    if (request.url.startsWith('unknown.')) return socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    if (request.url.startsWith('stalled.')) return socket.resume().on('end', () => socket.destroy());
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    site.emit('connection', socket);
  });
  return Object.assign(await listen(server), { tunnels, site });
}

/** Names that start with `inside.` lead to loopback, and `gone.` nowhere. The rest get a fake IP, for use by proxy. */
export async function stubLookup(host) {
  if (host.startsWith('gone.')) return [];
  return [host.startsWith('inside.') ? '127.0.0.1' : '198.18.0.7'];
}

export function httpWith(env = {}, lookup = stubLookup) {
  const http = createHttp(parseSettings(env), { lookup });
  onTestFinished(http.close);
  return http;
}

/** A client whose whole web is `handler`. */
export async function fakeWeb(handler, env = {}, lookup = stubLookup) {
  const proxy = await fakeProxy(handler);
  return { proxy, http: httpWith({ HTTPS_PROXY: proxy.url, ...env }, lookup) };
}

export const redirect = (response, location, status = 302, headers = {}) =>
  response.writeHead(status, { location, ...headers }).end();

export const textOf = (reply) => Buffer.from(reply.bytes).toString();

export const reasonOf = (promise) =>
  promise.then(
    () => 'answered',
    (error) => error.reason ?? error,
  );
