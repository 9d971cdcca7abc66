import { describe, expect, it, vi } from 'vitest';
import { LAKE_PAGES } from '../../../support/lake.ts';
import { endlessLibrary, quotesIn, SEARXNG, studyIn } from './setup.ts';

const json = (body) => () => ({ type: 'application/json', body: JSON.stringify(body) });
const ROWS = LAKE_PAGES.slice(0, 5).map(({ url, title, text }) => ({
  url,
  link: url,
  title,
  content: text,
  snippet: text,
}));
const SERVICES = {
  sites: {
    'searx.example': json({ results: ROWS }),
    'google.serper.dev': json({ searchParameters: {}, organic: ROWS }),
  },
};
const SERPER = { SERPER_API_KEY: 'key-for-serper' };
const answering = ({ calls }) => calls.filter(({ outcome }) => outcome !== 'unreachable').map(({ engine }) => engine);
const ONE_ROUND = { method: { rounds: 1 } };

async function inLibrary() {
  const { web, study } = await studyIn({}, SEARXNG);
  endlessLibrary(web);
  return (options) => study({ profile: 'searxng-only', resultsPerRound: 10, ...options }, { query: '示例湖' });
}

describe('modes', () => {
  it('go on for their own number of rounds while each adds something', async () => {
    const study = await inLibrary();
    const rounds = { quota: 1, 'production-web': 2, balanced: 3, thinking: 4, verified: 5, research: 8 };
    for (const mode in rounds) expect([mode, (await study({ mode })).rounds]).toEqual([mode, rounds[mode]]);
  });

  it('stop after a round that adds nothing, unless more were asked for', async () => {
    const { study } = await studyIn();
    expect((await study({ mode: 'research' })).rounds).toBe(2);
    for (const minRounds of [3, 8]) expect((await study({ minRounds })).rounds).toBe(minRounds);
    expect((await study({ mode: 'quota', minRounds: 3 })).rounds).toBe(1);
  });

  it('quota spends no budget', async () => {
    const { study } = await studyIn(SERVICES, SERPER);
    const { status, calls } = await study({ mode: 'quota', profile: 'serp-first' });
    expect([status, answering({ calls }).includes('serper')]).toEqual(['ok', false]);
  });

  it('production-web leaves the browser alone', async () => {
    const shell = { body: '<title>App</title><div id="root"></div><script src="/app.js"></script>' };
    const { services, study } = await studyIn({ pages: [{ ...LAKE_PAGES[0], reply: shell }] });
    const open = vi.fn().mockRejectedValue(new Error('No browser here'));
    Object.assign(services.browser, { available: true, open });
    await study({ mode: 'production-web' });
    expect(open).not.toHaveBeenCalled();
    await study({ mode: 'balanced' });
    expect(open).toHaveBeenCalled();
  });

  const LONE = {
    url: 'https://omega.example/a',
    title: '示例湖最大水深处的沉船',
    text: '示例湖最大水深处躺着一艘明代沉船，船舱里装着 300 多件青花瓷器。',
  };

  const TWICE = [
    '示例湖最大水深处终年不见阳光，水温只有 4 度，几乎没有鱼类。',
    '潜水员说，示例湖最大水深处水温只有 4 度，终年不见阳光，几乎没有鱼类活动。',
  ].map((text, i) => ({ url: `https://divers-${i}.example/`, title: '示例湖最大水深处', text }));

  it('verified leaves out what only one source says, and thinking sets the sources side by side', async () => {
    const { study } = await studyIn({ pages: [...LAKE_PAGES, LONE, ...TWICE] });
    const [verified, thinking, balanced] = [
      await study({ mode: 'verified' }),
      await study({ mode: 'thinking' }),
      await study(),
    ];
    expect(quotesIn(verified.markdown).map(({ text }) => text)).not.toContain(LONE.text);
    expect(verified.markdown).toMatch(/212 米.+\d 个独立来源.+条说法只有一个来源/s);
    expect(thinking.markdown).toMatch(/佐证：“[^”]+不见阳光.+青花瓷器。” \S+ （仅 1 个来源）/s);
    expect(thinking.searches[1].detail).toMatch(/断陷湖|船老大|水文站|青花瓷器|铅锤/);
    const quoted = quotesIn(thinking.markdown).map(({ text }) => text);
    expect(new Set(quoted).size).toBe(quoted.length);
    expect(balanced.markdown).toContain(LONE.text);
    expect(balanced.markdown).not.toContain('佐证');
  });

  it("verified counts a publisher's pages as one source, and then steps down", async () => {
    const pages = LAKE_PAGES.map((page, i) => ({ ...page, url: `https://alpha-daily.example/${i}` }));
    const { answer, markdown } = await (await studyIn({ pages })).study({ mode: 'verified' });
    expect(answer.text).toContain('212');
    expect(markdown).toContain('已从 verified 降级为 research');
  });
});

describe('profiles', () => {
  it('ask the service that they name', async () => {
    const { study } = await studyIn(SERVICES, { ...SEARXNG, ...SERPER });
    expect(answering(await study({ profile: 'searxng-first' }, ONE_ROUND))).toEqual(['searxng']);
    expect(answering(await study({ profile: 'serp-first' }, ONE_ROUND))).toEqual(['serper']);
    expect(new Set(answering(await study({ profile: 'searxng-only' })))).toEqual(new Set(['searxng']));
  });

  it('go on from a failing SearXNG, unless it is the only one allowed', async () => {
    const { study } = await studyIn({ sites: { 'searx.example': () => ({ reset: true }) } }, SEARXNG);
    expect((await study({ profile: 'searxng-first' })).status).toBe('ok');
    expect((await study({ profile: 'searxng-only' })).status).toBe('unavailable');
  });

  it('go on to the rest when their service is not set up', async () => {
    const { study } = await studyIn();
    for (const profile of ['searxng-first', 'serp-first', 'searxng-only']) {
      const { status, markdown } = await study({ profile }, ONE_ROUND);
      expect([status, markdown.includes('未配置 SearXNG')]).toEqual(['ok', profile === 'searxng-only']);
    }
  });

  it('multi-route asks one engine after another, until there are enough pages', async () => {
    const more = LAKE_PAGES.map((page) => ({ ...page, url: `${page.url}/more` }));
    const [few, many] = [await studyIn(), await studyIn({ pages: [...LAKE_PAGES, ...more] })];
    expect(new Set(answering(await few.study({ profile: 'multi-route' }, ONE_ROUND))).size).toBe(3);
    expect(answering(await many.study({ profile: 'multi-route' }, ONE_ROUND))).toHaveLength(1);
  });

  it('parallel is wider, and parallel-trusted puts trusted sources first', async () => {
    const official = {
      url: 'https://water.example.gov.cn/a',
      title: '湖泊名录',
      text: '示例湖已列入重点保护名录，其最大水深处禁止抛锚和捕捞。',
    };
    const { study } = await studyIn({ pages: [...LAKE_PAGES, official] });
    const [trusted, parallel] = [await study({}, ONE_ROUND), await study({ profile: 'parallel' }, ONE_ROUND)];
    expect([answering(trusted).length, answering(parallel).length]).toEqual([2, 3]);
    expect(trusted.results[0].url).toBe(official.url);
    expect(parallel.results.findIndex(({ url }) => url === official.url)).toBeGreaterThan(0);
  });
});

it('opens more pages for a higher result count, and never more than it', async () => {
  const study = await inLibrary();
  for (const resultsPerRound of [10, 20, 30]) {
    const { ok, failed } = (await study({ mode: 'quota', resultsPerRound })).fetched;
    expect(ok + failed).toBeGreaterThan(0.67 * resultsPerRound);
    expect(ok + failed).toBeLessThanOrEqual(resultsPerRound);
  }
});

it('writes more at each length', async () => {
  const study = await inLibrary();
  const counts = [];
  for (const detail of ['compact', 'balanced', 'detailed'])
    counts.push(quotesIn((await study({ mode: 'quota', detail })).markdown).length);
  expect(counts[0]).toBeLessThan(counts[1]);
  expect(counts[1]).toBeLessThan(counts[2]);
});
