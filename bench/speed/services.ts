// The product's front ends other than a chat, each as its users call it.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { createServer } from 'node:net';
import { findProgram } from '../../src/base/programs.ts';
import { launch, newFolder } from './product.ts';

export const REDIS_SERVER = findProgram('valkey-server', 'redis-server');

/** The first match of `pattern` in what a process prints from now on. */
async function printed(stream, pattern) {
  for await (const [chunk] of on(stream, 'data')) if (pattern.test(chunk)) return pattern.exec(chunk);
}

async function launchUntil(command, env, pattern) {
  const product = launch(command, { ...env, LOG_LEVEL: 'info' });
  return { ...product, match: await printed(product.log, pattern) };
}

export async function startApi(env) {
  const api = await launchUntil('start', { ...env, API_PORT: '0', API_RATE_LIMIT: 'off' }, /"api":"(.+?)"/);
  const [, url] = api.match;
  const headers = { 'content-type': 'application/json' };
  async function request(path, body) {
    const reply = await fetch(url + path, body && { method: 'POST', headers, body: JSON.stringify(body) });
    if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return reply;
  }
  return { ...api, url, request, ask: async (message) => (await request('/v1/ask', { message })).json() };
}

export const startWorker = (env) => launchUntil('worker', env, /worker started/);

export async function startRedis() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  const server = spawn(REDIS_SERVER, ['--bind', '127.0.0.1', '--port', port, '--save', ''], { cwd: newFolder() });
  process.once('exit', () => server.kill());
  await printed(server.stdout, /ready to accept connections/i);
  return { url: `redis://127.0.0.1:${port}`, stop: () => server.kill() };
}
