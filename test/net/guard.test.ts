import { expect, it, vi } from 'vitest';
import { fakeWeb, httpWith, reasonOf, redirect, serve, textOf } from './loopback.ts';

const LOOPBACK = ['127.0.0.1', '127.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'inside.test', 'inside.test.'];

it.each(LOOPBACK)('never connects to %s', async (host) => {
  const victim = await serve();
  const http = httpWith();
  http.preconnect(`http://${host}:${victim.port}/`);
  expect(await reasonOf(http.send({ url: `http://${host}:${victim.port}/` }))).toBe('refused-address');
  expect(victim.connections).toBe(0);
});

it.each([...LOOPBACK, '10.0.0.1', '198.18.0.1', 'localhost'])('follows no redirect to %s', async (host) => {
  const { http, proxy } = await fakeWeb((_request, response) => redirect(response, `http://${host}/`));
  expect(await reasonOf(http.send({ url: 'http://site.test/' }))).toBe('refused-address');
  expect(proxy.tunnels).toMatchObject([{ target: 'site.test:80' }]);
});

it('refuses a name when any one of its addresses is private', async () => {
  const { http } = await fakeWeb(undefined, {}, async () => ['198.18.0.7', '::1']);
  expect(await reasonOf(http.send({ url: 'http://site.test/' }))).toBe('refused-address');
});

it('connects to the address that it looked up, without a second look-up', async () => {
  const site = await serve();
  const lookup = vi.fn().mockResolvedValueOnce(['127.0.0.1']).mockResolvedValue([]);
  const reply = await httpWith({}, lookup).send({ url: `http://site.test:${site.port}/` }, { operatorAddress: true });
  expect([reply.status, lookup.mock.calls.length]).toEqual([200, 1]);
});

it('leaves names to a proxy that resolves them, but not literals or local names', async () => {
  const lookup = vi.fn();
  const { http } = await fakeWeb(undefined, { PROXY_RESOLVES_NAMES: 'true' }, lookup);
  expect(textOf(await http.send({ url: 'http://inside.test/' }))).toBe('public');
  expect(await reasonOf(http.send({ url: 'http://10.0.0.1/' }))).toBe('refused-address');
  expect(await reasonOf(http.send({ url: 'http://nas.lan/' }))).toBe('refused-address');
  expect(lookup).not.toHaveBeenCalled();
});

it('still guards a NO_PROXY host', async () => {
  const victim = await serve();
  const { http } = await fakeWeb(undefined, { PROXY_RESOLVES_NAMES: 'true', NO_PROXY: 'inside.test,127.0.0.1' });
  expect(await reasonOf(http.send({ url: `http://inside.test:${victim.port}/` }))).toBe('refused-address');
  expect(await reasonOf(http.send({ url: victim.url }))).toBe('refused-address');
  expect(victim.connections).toBe(0);
});

it("exempts the operator's origin, but not where it redirects, nor a later request on its connection", async () => {
  const victim = await serve();
  const own = await serve(({ url }, response) =>
    url === '/' ? response.end('own') : redirect(response, url === '/home' ? '/' : victim.url),
  );
  const http = httpWith();
  const operator = { operatorAddress: true };
  expect(textOf(await http.send({ url: `${own.url}/home` }, operator))).toBe('own');
  expect(await reasonOf(http.send({ url: own.url }))).toBe('refused-address');
  expect(await reasonOf(http.send({ url: `${own.url}/away` }, operator))).toBe('refused-address');
  expect(victim.connections).toBe(0);
});

it("lets no stranger redirect back into the operator's origin", async () => {
  const own = await serve((_request, response) => redirect(response, 'http://site.test/'));
  const { http } = await fakeWeb((_request, response) => redirect(response, own.url), { NO_PROXY: '127.0.0.1' });
  expect(await reasonOf(http.send({ url: own.url }, { operatorAddress: true }))).toBe('refused-address');
});
