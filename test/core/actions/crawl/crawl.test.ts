import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { crawled, HOST, page, plain, redirect, served } from './sites.ts';

const xml = (root, item, paths) =>
  `<?xml version="1.0"?><${root}>${paths.map((path) => `<${item}><loc>https://${HOST}${path}</loc></${item}>`).join('')}</${root}>`;
const sitemap = (...paths) => ({ type: 'application/xml', body: xml('urlset', 'url', paths) });
const numbered = (reply) => (url) =>
  /^\/\d*$/.test(url.pathname) ? reply(Number(url.pathname.slice(1))) : { status: 404 };
const range = (count) => Array.from({ length: count }, (_, i) => `/${i + 1}`);

describe('what a crawl takes', () => {
  it('makes one file of the sitemap’s pages, then the linked ones, and reports progress', async () => {
    const { answer, file, chapters, events } = await crawled({
      '/': page('home', '/linked', '/gone', '/private'),
      '/sitemap.xml': sitemap('/listed'),
      '/listed': page('listed'),
      '/linked': page('linked'),
      '/private': { status: 401 },
    });
    expect(chapters).toEqual(['home', 'listed', 'linked']);
    expect(answer).toMatchObject({
      status: 'ok',
      fetched: { ok: 3, failed: 1, login: 1 },
      results: [{ title: 'Guide home', url: `https://${HOST}/`, summary: expect.stringContaining('pump is primed') }],
      document: { name: 'docs-example' },
    });
    expect(file).toContain(`2. [Guide listed](https://${HOST}/listed)`);
    expect(file).toContain('2 more could not be opened.');
    expect(file).not.toContain('not the whole site');
    expect(events.map(({ phase, turn }) => `${phase} ${turn}`)).toEqual(['crawl 0', 'crawl 1', 'crawl 2', 'crawl 3']);
  });

  it('reads index files and gzipped sitemaps, and survives loops and damage', async () => {
    const { chapters, asked } = await crawled({
      '/': page('home'),
      '/robots.txt': plain('Sitemap: /index.xml\nSitemap: https://other.example/map.xml'),
      '/index.xml': { body: xml('sitemapindex', 'sitemap', ['/index.xml', '/bad.gz', '/a.gz', ...range(50)]) },
      '/bad.gz': { body: Buffer.from([0x1f, 0x8b, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]) },
      '/a.gz': { type: 'application/gzip', body: gzipSync(sitemap('/a?x=1&amp;y=2').body + ' '.repeat(2e7)) },
      '/a?x=1&y=2': page('a'),
    });
    expect(chapters).toEqual(['home', 'a']);
    expect(asked.length).toBeLessThanOrEqual(11);
  });

  it('takes the pages under the given path first', async () => {
    const paths = {
      '/v2/api/': page('api', '/blog', '/v2/faq', '/v2/api/b'),
      '/sitemap.xml': sitemap('/v2/apix', '/v2/api/a'),
    };
    const site = (url) => paths[url.pathname] ?? (url.pathname === '/robots.txt' ? plain('') : page(url.pathname));
    const { chapters } = await crawled(site, { url: `https://${HOST}/v2/api/` });
    expect(chapters).toEqual(['api', '/v2/api/a', '/v2/api/b', '/v2/apix', '/v2/faq', '/blog']);
  });

  it('skips copies and files that are not pages', async () => {
    const { chapters, asked, answer } = await crawled({
      '/': page(
        'home',
        '/a',
        '/a#part',
        '/a/',
        '/a?utm_source=x',
        '/print',
        '/old',
        '/logo.PNG',
        '/feed',
        'mailto:a@b.example',
      ),
      '/a': page('a'),
      '/print': page('a'),
      '/old': redirect('/a'),
      '/feed': { type: 'application/json', body: '{"items": []}' },
    });
    expect(chapters).toEqual(['home', 'a']);
    expect(asked.slice(3)).toEqual(['/a', '/print', '/old', '/a', '/feed']);
    expect(answer.fetched).toEqual({ ok: 2, failed: 0, login: 0 });
  });

  it('goes on from a home page that has only links', async () => {
    const { chapters } = await crawled({ '/': { body: '<a href="/a"><img src="a.png"></a>' }, '/a': page('a') });
    expect(chapters).toEqual(['a']);
  });

  it('keeps a page’s words as text, and writes in the chat’s language', async () => {
    const name = '[x](evil:1) &lt;img src=x&gt;';
    const { file } = await crawled({ '/': page(name) }, { options: { lang: 'zh-TW' } });
    expect(file).not.toMatch(/(?<!\\)<img|(?<!\\)\]\(evil/);
    expect(file).toContain('共 1 頁');
  });
});

describe('where a crawl goes', () => {
  it('obeys robots.txt, on redirects too', async () => {
    const { chapters, asked } = await crawled({
      '/': page('home', '/secret/a', '/door', '/a'),
      '/robots.txt': plain('User-agent: *\nDisallow: /secret'),
      '/door': redirect('/secret/b'),
      '/a': page('a'),
    });
    expect(chapters).toEqual(['home', 'a']);
    expect(asked.join()).not.toContain('secret');
  });

  it('stays on its host and off the chat’s blocked sites', async () => {
    const away = [`https://sub.${HOST}/`, 'https://other.example/', `https://${HOST}:8443/`];
    const { asked } = await crawled(
      { '/': page('home', ...away, '/out', '/forum/1'), '/out': redirect('https://other.example/') },
      { sites: { 'other.example': () => page('other') }, options: { blockedSites: [`${HOST}/forum`] } },
    );
    expect(asked).toEqual(['/robots.txt', '/', '/sitemap.xml', '/out']);
  });

  it('follows the first redirect to www and https, under the robots.txt there', async () => {
    const www = served({
      '/': page('home', `http://${HOST}/a`, '/b'),
      '/a': page('a'),
      '/b': page('b'),
      '/robots.txt': plain('User-agent: *\nDisallow: /b'),
    });
    const { chapters } = await crawled(
      { '/': redirect(`https://www.${HOST}/`) },
      { url: `http://${HOST}/`, sites: { [`www.${HOST}`]: www } },
    );
    expect(chapters).toEqual(['home', 'a']);
  });

  it('starts where a short link leads, or a redirect within the domain, but on no other site', async () => {
    const pages = { '/': page('home', '/a'), '/a': page('a') };
    const toHost = (host) => served({ '/': redirect(`https://${host}/`) });
    const short = await crawled(pages, { url: 'https://t.cn/', sites: { 't.cn': toHost(HOST) } });
    const moved = await crawled(toHost(`v2.${HOST}`), { sites: { [`v2.${HOST}`]: served(pages) } });
    const away = await crawled(toHost('other.example'), { sites: { 'other.example': served(pages) } });
    expect([short.chapters, moved.chapters]).toEqual([
      ['home', 'a'],
      ['home', 'a'],
    ]);
    expect(away.answer.problem.reason).toBe('elsewhere');
  });

  it.each([
    ['robots', { '/robots.txt': plain('User-agent: chayixia\nDisallow: /') }, {}, 1],
    ['server-error', { '/robots.txt': { status: 503 } }, {}, 1],
    ['network', { '/robots.txt': { reset: true } }, {}, 1],
    ['blocked', { '/': { status: 403 } }, {}, 2],
    ['not-found', {}, {}, 2],
    ['login', { '/': { status: 401 } }, {}, 2],
    ['blocked-site', {}, { options: { blockedSites: [HOST] } }, 0],
    ['refused-address', {}, { url: `ftp://${HOST}/` }, 0],
  ])('names the failure: %s', async (reason, site, how, requests) => {
    const { answer, asked } = await crawled(site, how);
    expect(answer.problem).toEqual({ kind: 'page', reason });
    expect(answer.document).toBeUndefined();
    expect(asked).toHaveLength(requests);
  });

  it('refuses a private address, typed or redirected to', async () => {
    const { web } = await crawled({});
    const url = web.env.HTTP_PROXY;
    const answers = [await crawled({}, { url }), await crawled({ '/': redirect(url) })];
    expect(answers.map(({ answer }) => answer.problem.reason)).toEqual(['refused-address', 'refused-address']);
    expect(web.requests).toHaveLength(2);
  });
});

describe('when a crawl stops', () => {
  it('at 100 pages', async () => {
    const { chapters, file } = await crawled(numbered((n) => page(n, `/${n + 1}`)));
    expect(chapters).toHaveLength(100);
    expect(file).toContain('the limit of 100 pages');
  });

  it('at 300 requests', async () => {
    const { asked, file } = await crawled(numbered((n) => (n ? redirect(`/gone/${n}`) : page('home', ...range(400)))));
    expect(asked).toHaveLength(301);
    expect(file).toContain('the limit on requests');
  });

  it('before the file reaches 8 MB', async () => {
    const long = (n) => ({
      body: `${page(n, `/${n + 1}`).body.replace('</article>', '')}<pre>${'泵'.repeat(160_000)}</pre>`,
    });
    const { file } = await crawled(numbered(long));
    expect(Buffer.byteLength(file)).toBeLessThan(8e6);
    expect(file).toContain('size limit');
  });

  it.each([
    [429, 1],
    [503, 8],
  ])('when the site answers %i', async (status, tries) => {
    const { asked, file } = await crawled(numbered((n) => (n ? { status } : page('home', ...range(20)))));
    expect(asked.slice(3)).toHaveLength(tries);
    expect(file).toContain('refused further requests');
  });

  it('at once, with what it has, when the crawl delay outlasts the time limit', async () => {
    const { chapters, file } = await crawled({
      '/': page('home', '/a'),
      '/robots.txt': plain('User-agent: *\nCrawl-delay: 3600'),
    });
    expect(chapters).toEqual(['home']);
    expect(file).toContain('time limit of 5 minutes');
  });

  it.each([
    ['the crawl delay', 'User-agent: *\nCrawl-delay: 0.2', {}, 400],
    ['its own spacing', '', { ENGINE_PACING: 'on' }, 1000],
  ])('not sooner than %s allows', async (_, rules, settings, leastMs) => {
    const started = Date.now();
    const { chapters } = await crawled(
      { '/': page('home', '/a'), '/a': page('a'), '/robots.txt': plain(rules) },
      { settings },
    );
    expect(chapters).toEqual(['home', 'a']);
    expect(Date.now() - started).toBeGreaterThanOrEqual(leastMs);
  });

  it.each([
    ['a request', { '/sitemap.xml': { hang: true } }],
    ['a wait', { '/robots.txt': plain('User-agent: *\nCrawl-delay: 60') }],
  ])('when it is cancelled during %s', async (_, paths) => {
    const stop = new AbortController();
    const emit = ({ turn }) => turn && setTimeout(() => stop.abort(new Error('cancelled')), 20);
    await expect(crawled({ '/': page('home'), ...paths }, { run: { signal: stop.signal, emit } })).rejects.toThrow(
      'cancelled',
    );
  });
});
