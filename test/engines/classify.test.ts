import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classify, decodeBody } from '../../src/engines/classify.ts';
import { ENGINES, findEngine } from '../../src/engines/index.ts';
import { READERS } from '../../src/engines/readers/index.ts';
import { FIXTURES, fixture } from './saved.ts';

const bing = findEngine('bing');
const reply = (fields = {}) => ({ url: '', status: 200, headers: {}, body: '', ...fields });
const classed = (parsed, fields = {}) => classify(bing, () => parsed, reply(fields));
const hit = { title: 'Example Lake', url: 'https://example.org/', snippet: 'It is 212 m deep.' };
const broken = () => JSON.parse('<');

describe('classify', () => {
  it.each([
    [{}, 'unrecognised'],
    [{ status: 500 }, 'unrecognised'],
    [{ status: 401 }, 'login'],
    [{ status: 401, body: '<script src="https://ct.captcha-delivery.com/c.js">' }, 'blocked'],
    ...[202, 403, 412, 429, 999].map((status) => [{ status }, 'blocked']),
    [{ body: '<title>Just a moment...</title>' }, 'blocked'],
    [{ url: 'https://www.sogou.com/antispider/?from=x' }, 'blocked'],
    [{ url: 'https://www.bing.com/search?q=captcha' }, 'unrecognised'],
    [{ query: 'captcha', body: '<title>captcha - Search</title>' }, 'unrecognised'],
  ])('reads a parser that throws on %j as %s', (fields, outcome) => {
    expect(classify(bing, broken, reply(fields))).toMatchObject({ outcome, hits: [] });
  });

  it("tells Baidu's captcha, which lifts soon, from a search for its name", () => {
    const baidu = findEngine('baidu');
    const read = (body) => classify(baidu, baidu.endpoints[0].parse, reply({ body }));
    expect(read('<title>百度安全验证</title>')).toMatchObject({ outcome: 'blocked', suspendMs: 300_000 });
    expect(read('<title>百度安全验证_百度搜索</title><div class="nors"></div>').outcome).toBe('empty');
  });

  it('never lets an error status be empty', () => {
    for (const status of [202, 302, 400, 403, 404, 429, 500, 503]) {
      expect(classed({ outcome: 'empty' }, { status }).outcome).not.toBe('empty');
    }
    expect(classed({ outcome: 'empty' }).outcome).toBe('empty');
  });

  it('reads how long to suspend, up to a day', () => {
    const suspendMs = (headers) => classed({ outcome: 'blocked' }, { headers }).suspendMs;
    expect(suspendMs({ 'retry-after': '120' })).toBe(120_000);
    expect(suspendMs({ 'retry-after': 'Fri, 14 Aug 2026 03:01:00 GMT', date: 'Fri, 14 Aug 2026 03:00:00 GMT' })).toBe(
      60_000,
    );
    expect(suspendMs({ 'retry-after': '99999999' })).toBe(86_400_000);
    for (const value of ['soon', '-5', '0', '']) expect(suspendMs({ 'retry-after': value })).toBeUndefined();
    const tavily = findEngine('tavily');
    const body = fixture('tavily/blocked-429.json').toString();
    expect(classify(tavily, tavily.endpoints[0].parse, reply({ status: 429, body })).suspendMs).toBe(1_800_000);
  });

  it('keeps only web addresses, with one clean line of text', () => {
    const hits = [
      { ...hit, url: 'javascript:void(0)' },
      { ...hit, url: '/search?q=x' },
      { title: ' Example\n\u202eLake ', url: 'https://example.org/a b', snippet: 'deep\u0000\tlake' },
    ];
    expect(classed({ outcome: 'results', hits }).hits).toEqual([
      { title: 'Example Lake', url: 'https://example.org/a%20b', snippet: 'deep lake' },
    ]);
    expect(classed({ outcome: 'results', hits: hits.slice(0, 2) }).outcome).toBe('unrecognised');
  });

  it('withholds the hits of a decoy, unless the engine says that it mended the spelling', () => {
    const results = { outcome: 'results', hits: [hit] };
    expect(classed(results, { query: 'pyhton' })).toMatchObject({ outcome: 'decoy', hits: [] });
    expect(classed({ ...results, corrected: 'lake' }, { query: 'lkae' }).outcome).toBe('results');
    expect(classify(findEngine('baidu'), () => results, reply({ query: 'pyhton' })).outcome).toBe('results');
  });

  it('survives damaged replies with every parser', () => {
    const samples = FIXTURES.map(({ name }) => fixture(name).toString());
    const damaged = fc
      .tuple(fc.constantFrom(...samples), fc.nat(900), fc.nat(60), fc.string({ unit: 'binary' }))
      .map(([sample, at, cut, noise]) => sample.slice(0, at) + noise + sample.slice(at + cut));
    const parsers = ENGINES.flatMap((engine) =>
      [...engine.endpoints, ...READERS.filter(({ id }) => id === engine.id)].map(({ parse }) => ({ engine, parse })),
    );
    const property = fc.property(
      fc.oneof(damaged, fc.json()),
      fc.constantFrom(200, 403),
      fc.string(),
      (body, status, query) => {
        for (const { engine, parse } of parsers) {
          const { outcome, hits } = classify(engine, parse, reply({ body, status, query }));
          expect(hits.length > 0).toBe(outcome === 'results');
          expect(hits.filter(({ url }) => !/^https?:\/\//.test(url))).toEqual([]);
          if (status === 403) expect(['blocked', 'login']).toContain(outcome);
        }
      },
    );
    fc.assert(property, { seed: 7, numRuns: 80 });
  });

  it('gives up on a page of more elements than any results page has', () => {
    const body = `${'<p></p>'.repeat(50_000)}<li class="b_algo"><h2><a href="https://example.org/">Lake</a></h2></li>`;
    expect(classify(bing, bing.endpoints[0].parse, reply({ body })).outcome).toBe('unrecognised');
  });

  it('gives up on a page of unclosed tags, but not on a long one', () => {
    const row = '<li class="b_algo"><h2><a href="https://example.org/">Lake</a></h2></li>';
    const outcomeAfter = (filler) =>
      classify(bing, bing.endpoints[0].parse, reply({ body: filler.repeat(10_000) + row })).outcome;
    expect(['<div>', '<div></p>', '<div></div>'].map(outcomeAfter)).toEqual([
      'unrecognised',
      'unrecognised',
      'results',
    ]);
  });
});

describe('decodeBody', () => {
  const gbk = Uint8Array.from([0xb2, 0xe9, 0xd2, 0xbb, 0xcf, 0xc2]);

  it("takes the reply's charset, then the endpoint's, then UTF-8", () => {
    expect(decodeBody({ bytes: gbk, headers: { 'content-type': 'text/html; charset=GBK' } }, 'big5')).toBe('查一下');
    expect(decodeBody({ bytes: gbk, headers: {} }, 'gbk')).toBe('查一下');
    expect(decodeBody({ bytes: Buffer.from('查一下'), headers: {} })).toBe('查一下');
  });
});
