import { expect, it } from 'vitest';
import { loadRobots } from '../../src/net/robots.ts';
import { fakeWeb, redirect } from './loopback.ts';

const origin = 'http://site.test';
const robotsOf = async (handler) => loadRobots((await fakeWeb(handler)).http, origin);

it('follows our own group, by longest match', async () => {
  const file = `\ufeffUser-agent: Chayixia\r\nDisallow: /a\r\nAllow: /a/open\r\nDisallow: /*.pdf$\r\nDisallow: /湖
Crawl-delay: 1.5\nUser-agent: *\nDisallow: /\nSitemap: /map.xml`;
  const robots = await robotsOf((_request, response) => response.end(file));
  const paths = ['/', '/a/1', '/a/open/1', '/b.pdf', '/b.pdf?x', '/%E6%B9%96'];
  expect(paths.filter((path) => robots.allows(origin + path))).toEqual(['/', '/a/open/1', '/b.pdf?x']);
  expect(robots).toMatchObject({ delayMs: 1500, sitemaps: [`${origin}/map.xml`] });
  expect(robots.allows('http://other.test/')).toBe(false);
});

it.each([
  ['404', true, (_request, response) => response.writeHead(404).end('User-agent: *\nDisallow: /')],
  ['a redirect loop', true, (_request, response) => redirect(response, '/robots.txt')],
  ['503', false, (_request, response) => response.writeHead(503).end()],
  ['a reset', false, (request) => request.destroy()],
])('after %s, allows pages: %s', async (_name, allowed, handler) => {
  expect((await robotsOf(handler)).allows(`${origin}/a`)).toBe(allowed);
});

it('survives a pattern made for backtracking', async () => {
  const robots = await robotsOf((_request, response) => response.end(`User-agent: *\nDisallow: /${'*a'.repeat(60)}b`));
  expect(robots.allows(`${origin}/${'a'.repeat(500)}`)).toBe(true);
});
