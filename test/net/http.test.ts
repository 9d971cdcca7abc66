import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { CookieJar } from 'tough-cookie';
import { describe, expect, it, vi } from 'vitest';
import { fakeProxy, fakeWeb, httpWith, reasonOf, redirect, textOf } from './loopback.ts';

const url = 'http://site.test/';
const jsonOf = (reply) => JSON.parse(textOf(reply));

/** Redirects as `?to=` and `?status=` say, and otherwise describes the request. */
async function echo(request, response) {
  const asked = new URL(request.url, url).searchParams;
  const { method, headers } = request;
  const body = await text(request);
  if (!asked.has('to')) return response.end(JSON.stringify({ path: request.url, method, headers, body }));
  redirect(response, asked.get('to'), Number(asked.get('status') ?? 302), { 'set-cookie': ['a=1', 'b=2'] });
}

describe('a request', () => {
  it('adds its query, and headers that replace the defaults', async () => {
    const { http } = await fakeWeb(echo);
    const query = { q: 'C++ 教程&', page: 2, lang: undefined };
    expect(jsonOf(await http.send({ url: `${url}s?a=b+c`, query, headers: { accept: 'x/y' } }))).toMatchObject({
      path: '/s?a=b+c&q=C%2B%2B%20%E6%95%99%E7%A8%8B%26&page=2',
      headers: { host: 'site.test', accept: 'x/y', 'user-agent': expect.stringContaining('Chrome/') },
    });
  });

  it.each([
    [{ form: { q: 'a b' } }, 'q=a+b', 'application/x-www-form-urlencoded'],
    [{ json: { q: '查' } }, '{"q":"查"}', 'application/json'],
  ])('posts %j', async (payload, body, type) => {
    const { http } = await fakeWeb(echo);
    const seen = jsonOf(await http.send({ url, ...payload }));
    expect(seen).toMatchObject({ method: 'POST', body, headers: { 'content-type': type } });
  });

  it("sends a URL's password as Basic authentication, and leaves it out of the reply", async () => {
    const { http } = await fakeWeb(echo);
    const reply = await http.send({ url: 'http://me:p%40ss@site.test/' });
    expect([reply.url, jsonOf(reply).headers.authorization]).toEqual([url, `Basic ${btoa('me:p@ss')}`]);
  });

  it("gives the proxy's password to the proxy alone", async () => {
    const proxy = await fakeProxy(echo);
    const reply = await httpWith({ HTTP_PROXY: `http://me:p%40ss@127.0.0.1:${proxy.port}` }).send({ url });
    expect(proxy.tunnels[0].authorization).toBe(`Basic ${btoa('me:p@ss')}`);
    expect(jsonOf(reply).headers).not.toHaveProperty('proxy-authorization');
  });
});

describe('a redirect', () => {
  const headers = { authorization: 'Bearer k', 'x-api-key': 'k', cookie: 'own=1' };

  it('carries cookies set on the way, and keys, within an origin', async () => {
    const { http } = await fakeWeb(echo);
    const reply = await http.send({ url, query: { to: '/end' }, headers }, { jar: new CookieJar() });
    expect(reply.url).toBe(`${url}end`);
    expect(jsonOf(reply).headers).toMatchObject({ ...headers, cookie: 'own=1; a=1; b=2' });
  });

  it('carries neither to another origin', async () => {
    const { http } = await fakeWeb(echo);
    const reply = await http.send({ url, query: { to: 'http://other.test/' }, headers }, { jar: new CookieJar() });
    expect(Object.keys(jsonOf(reply).headers).filter((name) => name in headers)).toEqual([]);
  });

  it.each([
    [303, 'GET', ''],
    [307, 'POST', 'q=1'],
  ])('%i continues with %s', async (status, method, body) => {
    const { http } = await fakeWeb(echo);
    const reply = await http.send({ url, query: { to: '/', status }, form: { q: '1' } });
    expect(jsonOf(reply)).toMatchObject({ method, body });
  });

  it('takes no body to another origin', async () => {
    const { http } = await fakeWeb(echo);
    const reply = await http.send({ url, query: { to: 'http://other.test/', status: 307 }, json: { key: 'k' } });
    expect(reply.status).toBe(307);
  });

  it('may hold raw UTF-8', async () => {
    const { http } = await fakeWeb(echo);
    const reply = await http.send({ url, query: { to: Buffer.from('/湖').toString('latin1') } });
    expect(reply.url).toBe(`${url}%E6%B9%96`);
  });

  it('is the reply when the caller declines it', async () => {
    const { http } = await fakeWeb(echo);
    const reply = await http.send({ url, query: { to: '/end' } }, { allowRedirect: () => false });
    expect(reply).toMatchObject({ status: 302, headers: { location: '/end' } });
  });

  it('ends when it loops', async () => {
    const { http } = await fakeWeb((_request, response) => redirect(response, '/'));
    expect(await reasonOf(http.send({ url }))).toBe('redirects');
  });
});

describe('a body', () => {
  const quickBrotli = (bytes) => brotliCompressSync(bytes, { params: { 1: 1 } });
  const ENCODINGS = [
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', quickBrotli],
    ['GZIP, br', (bytes) => quickBrotli(gzipSync(bytes))],
    ['identity', (bytes) => bytes],
  ];
  const fetchEncoded = async (encoding, bytes, options) => {
    const { http } = await fakeWeb((_request, response) =>
      response.writeHead(403, { 'content-encoding': encoding }).end(bytes),
    );
    return http.send({ url }, options);
  };

  it.each(ENCODINGS)('in %s is whole when it just fits, whatever the status', async (encoding, encode) => {
    const bytes = randomBytes(1000);
    const reply = await fetchEncoded(encoding, encode(bytes), { maxBytes: 1000 });
    expect(reply).toMatchObject({ status: 403, bytes, truncated: false });
  });

  it.each(ENCODINGS)('in %s is capped after decompression', async (encoding, encode) => {
    const reply = await fetchEncoded(encoding, encode(Buffer.alloc(8e6, 'a')), { maxBytes: 1e5 });
    expect([textOf(reply), reply.truncated]).toEqual(['a'.repeat(1e5), true]);
  });

  it('may be empty though it claims an encoding', async () => {
    expect((await fetchEncoded('gzip', '')).bytes).toHaveLength(0);
  });

  it('that is damaged is a network failure', async () => {
    expect(await reasonOf(fetchEncoded('gzip', 'not gzip at all'))).toBe('network');
  });

  it('that never ends is cut, and its connection closed', async () => {
    const { http, proxy } = await fakeWeb((_request, response) => response.write(Buffer.alloc(1e5)));
    expect((await http.send({ url }, { maxBytes: 10 })).truncated).toBe(true);
    await vi.waitFor(() => expect(proxy.sockets.size).toBe(0));
  });
});

describe('a failure', () => {
  const STALLS = ['http://slow-dns.test/', 'http://stalled.test/', `${url}headers`, `${url}body`];
  const stallingWeb = () =>
    fakeWeb(
      (request, response) => request.url === '/body' && response.write('a'),
      {},
      (host) => (host === 'slow-dns.test' ? new Promise(() => {}) : Promise.resolve(['198.18.0.7'])),
    );
  const sendAll = (http, options) => Promise.all(STALLS.map((url) => reasonOf(http.send({ url }, options))));

  it('times out at any stage, and leaves no socket open', async () => {
    const { http, proxy } = await stallingWeb();
    expect(await sendAll(http, { timeoutMs: 200 })).toEqual(STALLS.map(() => 'timeout'));
    expect(await sendAll(http, { signal: AbortSignal.timeout(200) })).toEqual(STALLS.map(() => 'timeout'));
    await vi.waitFor(() => expect(proxy.sockets.size).toBe(0));
  });

  it.each(['signal', 'close'])('is `aborted` at any stage after %s', async (way) => {
    const { http, proxy } = await stallingWeb();
    const controller = new AbortController();
    const reasons = sendAll(http, { signal: controller.signal });
    await vi.waitFor(() => expect(proxy.tunnels).toHaveLength(3));
    await (way === 'close' ? http.close() : controller.abort());
    expect(await reasons).toEqual(STALLS.map(() => 'aborted'));
    expect(await reasonOf(http.send({ url }, { signal: controller.signal }))).toBe('aborted');
  });

  it("tells a dead host from a proxy's 502, and never quotes the query", async () => {
    const { http } = await fakeWeb((request) => request.destroy());
    const errors = await Promise.all(
      ['gone', 'unknown', 'site'].map((name) => http.send({ url: `http://${name}.test/?key=sesame` }).catch((e) => e)),
    );
    expect(errors.map((error) => error.reason)).toEqual(['dead-host', 'network', 'network']);
    expect(errors.map((error) => error.stack).join()).not.toContain('sesame');
  });

  it('names a proxy that is down', async () => {
    const { http, proxy } = await fakeWeb();
    proxy.server.close();
    await expect(http.send({ url })).rejects.toThrow(/Could not reach the proxy.*ECONNREFUSED/);
  });

  it('comes from a proxy that hangs up', async () => {
    const { http, proxy } = await fakeWeb();
    proxy.server.removeAllListeners('connect');
    expect(await reasonOf(http.send({ url }))).toBe('network');
  });
});
