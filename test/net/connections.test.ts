import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { findProgram } from '../../src/base/programs.ts';
import { fakeProxy, fakeWeb, httpWith, reasonOf, textOf } from './loopback.ts';

const url = 'http://site.test/';

it('uses one connection, opened ahead, for requests in turn', async () => {
  const { http, proxy } = await fakeWeb();
  http.preconnect(url);
  http.preconnect(url);
  await vi.waitFor(() => expect(proxy.tunnels).toHaveLength(1));
  for (let i = 0; i < 3; i++) expect(textOf(await http.send({ url }))).toBe('public');
  expect(proxy.connections).toBe(1);
});

it('connects again when the server has closed', async () => {
  const { http, proxy } = await fakeWeb((_request, response) => response.setHeader('connection', 'close').end('ok'));
  for (let i = 0; i < 3; i++) expect(textOf(await http.send({ url }))).toBe('ok');
  expect(proxy.connections).toBe(3);
});

it.each([
  [0, 'network'],
  [60_000, 'answered'],
])('repeats a request only if its connection may have gone stale: %i ms idle', async (idleMs, outcome) => {
  let requests = 0;
  const { http } = await fakeWeb((request, response) => (++requests === 2 ? request.destroy() : response.end()));
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(vi.useRealTimers);
  await http.send({ url });
  vi.advanceTimersByTime(idleMs);
  expect(await reasonOf(http.send({ url }))).toBe(outcome);
});

it('bounds idle connections, and keeps the ones in regular use', async () => {
  const { http, proxy } = await fakeWeb();
  proxy.site.keepAliveTimeout = 0;
  for (let i = 0; i < 160; i++) await http.send({ url: i % 15 ? `http://site${i}.test/` : url });
  await vi.waitFor(() => expect(proxy.sockets.size).toBe(128));
  expect(proxy.tunnels.filter(({ target }) => target === 'site.test:80')).toHaveLength(1);
});

describe.skipIf(!findProgram('openssl'))('TLS', () => {
  async function secureWeb() {
    const folder = mkdtempSync(join(tmpdir(), 'chayixia-tls-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=site.test
      -addext subjectAltName=DNS:site.test -keyout key -out cert`;
    execFileSync('openssl', command.split(/\s+/), { cwd: folder, stdio: 'pipe' });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
    const site = createServer({ key, cert, keepAliveTimeout: 0 }, (_request, response) => response.end('secure'));
    return { proxy: await fakeProxy(undefined, site), certificate: join(folder, 'cert') };
  }

  it('refuses a certificate that nobody vouches for', async () => {
    const { proxy } = await secureWeb();
    await expect(httpWith({ HTTPS_PROXY: proxy.url }).send({ url: 'https://site.test/' })).rejects.toThrow(
      'SELF_SIGNED',
    );
  });

  it('trusts NODE_EXTRA_CA_CERTS for the right name only, prints no warning, and lets the process end', async () => {
    const { proxy, certificate } = await secureWeb();
    const script = `
      import { parseSettings } from './src/base/config.ts';
      import { createHttp } from './src/net/http.ts';
      const http = createHttp(parseSettings(process.env));
      const { signal } = new AbortController();
      const get = (url) => http.send({ url }, { signal }).then((reply) => reply.status, (error) => error.message);
      await Promise.all(Array.from({ length: 14 }, () => get('https://site.test/')));
      http.preconnect('https://site.test:444/');
      console.log(await get('https://site.test/'), await get('https://other.test/'));`;
    const env = { HTTPS_PROXY: proxy.url, PROXY_RESOLVES_NAMES: 'true', NODE_EXTRA_CA_CERTS: certificate };
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
    const output = await promisify(execFile)(process.execPath, args, { env, timeout: 50_000 });
    expect(output).toEqual({ stdout: expect.stringMatching(/^200 .*ALTNAME_INVALID/), stderr: '' });
  });
});
