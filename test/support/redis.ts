import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '../../src/base/programs.ts';
import { scratchFolder } from './authority.ts';

export const REDIS_SERVER = findProgram('valkey-server', 'redis-server');

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A real server for this test, on loopback. It saves nothing, so `start` after `kill` brings it back empty. */
export async function startRedis() {
  const port = await freePort();
  let child = null;
  async function start() {
    const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--appendonly', 'no'];
    child = spawn(REDIS_SERVER, args, { cwd: scratchFolder() });
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    await expect.poll(() => output).toMatch(/ready to accept connections/i);
  }
  onTestFinished(() => void child.kill('SIGKILL'));
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, kill: () => child.kill('SIGKILL') && once(child, 'close') };
}
