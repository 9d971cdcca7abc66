import { request } from 'undici';
import { expect, it, onTestFinished } from 'vitest';
import { parseSettings } from '../../src/base/config.ts';
import { operatorDispatcher, proxyFor } from '../../src/net/proxy.ts';
import { fakeProxy, serve } from './loopback.ts';

const [HTTPS_PROXY, HTTP_PROXY] = ['http://secure.test', 'http://plain.test'];

it.each([
  [{ HTTPS_PROXY, HTTP_PROXY }, 'https://a.cn', HTTPS_PROXY],
  [{ HTTPS_PROXY, HTTP_PROXY }, 'wss://a.cn', HTTPS_PROXY],
  [{ HTTPS_PROXY, HTTP_PROXY }, 'http://a.cn', HTTP_PROXY],
  [{ HTTPS_PROXY }, 'http://127.0.0.1', HTTPS_PROXY],
  [{ HTTP_PROXY }, 'https://a.cn', HTTP_PROXY],
  [{}, 'https://a.cn', undefined],
])('with %j, %s goes by %s', (env, url, proxy) => expect(proxyFor(url, parseSettings(env))).toBe(proxy));

it.each([
  ['*', 'https://a.cn', true],
  ['baidu.com', 'https://www.baidu.com.', true],
  ['baidu.com', 'https://notbaidu.com', false],
  ['.Baidu.com', 'https://baidu.com', true],
  ['a.cn，*.baidu.com; b.cn', 'https://www.baidu.com', true],
  ['a.cn:443', 'https://a.cn', true],
  ['a.cn:443', 'http://a.cn', false],
  ['::1', 'http://[::1]:81', true],
  ['[::1]:81', 'http://[::1]:81', true],
  ['fd00::/8,10.0.0.0/8', 'http://10.1.2.3', true],
  ['10.0.0.0/8,junk/1', 'http://11.1.2.3', false],
])('NO_PROXY=%s sends %s direct: %s', (NO_PROXY, url, direct) => {
  expect(proxyFor(url, parseSettings({ HTTPS_PROXY, NO_PROXY }))).toBe(direct ? undefined : HTTPS_PROXY);
});

it("gives libraries a dispatcher that follows the settings and reaches the operator's own hosts", async () => {
  const [proxy, direct, proxied] = await Promise.all([fakeProxy(), serve(), serve()]);
  const settings = parseSettings({ HTTPS_PROXY: proxy.url, NO_PROXY: `127.0.0.1:${direct.port}` });
  const dispatcher = operatorDispatcher(settings);
  onTestFinished(() => dispatcher.destroy());
  const get = async (url) => (await request(url, { dispatcher })).body.text();
  expect([await get(direct.url), await get(proxied.url)]).toEqual(['private', 'public']);
});
