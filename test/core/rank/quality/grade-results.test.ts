import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judged, LAKE, page, resultAt, snippet } from './pages.ts';

const survey = page('https://survey.example/lake', '示例湖有多深：科考结果发布', LAKE.survey);
const brief = page('https://brief.example/lake', '示例湖', LAKE.brief);
const recipe = page('https://food.example/egg', '番茄炒蛋', LAKE.offTopic);
const ask = (candidates, options) => judged(LAKE.question, candidates, options);

describe('grades', () => {
  test('deep is High, thin is Medium, and off topic is Low and last whatever its rank', () => {
    const { results } = ask([recipe, survey, brief]);
    expect(results.map(({ grade, engineRank }) => [grade, engineRank])).toEqual([
      ['high', 2],
      ['medium', 3],
      ['low', 1],
    ]);
    expect(results[2]).toMatchObject({ offTopic: true, why: expect.arrayContaining(['off topic (so low)']) });
  });

  test.each([
    [{ status: 'failed', reason: 'timeout' }, ['unopened']],
    [{ status: 'login' }, ['login']],
    [undefined, []],
  ])('a page that was not read (%o) is at most Medium', (fetchResult, labels) => {
    const { results } = ask([snippet(survey.hit.url, survey.hit.title, LAKE.survey, fetchResult)]);
    expect(results).toMatchObject([{ grade: 'medium', labels }]);
  });

  test('paywalls and affiliate links are kept and labelled', () => {
    const { results } = ask([page('https://a.example/', '示例湖', LAKE.survey, { flags: ['paywall', 'affiliate'] })]);
    expect(results[0].labels).toEqual(['paywall', 'promotion']);
  });

  test("a page against the question's premise is kept", () => {
    const denial = page(
      'https://a.example/',
      '示例湖没有干涸',
      '示例湖并没有干涸，卫星图像显示示例湖的面积近年来还在扩大。',
    );
    expect(judged('示例湖为什么干涸了', [denial]).results).toMatchObject([{ grade: 'medium' }]);
  });

  test('more indexes lift a result', () => {
    const score = (votes) => ask([{ ...brief, votes }]).results[0].score;
    expect(score(3)).toBeGreaterThan(score(1));
  });
});

describe('the answer', () => {
  test('cites result numbers after removal and reordering', () => {
    const gone = snippet('https://gone.example/', '示例湖', LAKE.brief, { status: 'gone', reason: 'not-found' });
    const { answer, removed } = ask([gone, recipe, survey]);
    expect(removed).toEqual([{ url: 'https://gone.example/', reason: 'not-found' }]);
    expect(answer).toMatchObject({ text: expect.stringContaining('212'), sources: [1] });
  });

  test('comes from a snippet only when no page that was read answers', () => {
    const unopened = snippet('https://slow.example/', '示例湖有多深', '要问示例湖有多深，示例湖最大水深 212 米。', {
      status: 'failed',
      reason: 'timeout',
    });
    const both = ask([unopened, survey]);
    expect(both.answer.sources.map((n) => both.results[n - 1].url)).toEqual([survey.hit.url]);
    expect(ask([unopened, recipe]).answer.text).toContain('212');
  });

  test('is missing when nothing answers', () => {
    expect(ask([recipe]).answer).toBeNull();
    expect(ask([])).toMatchObject({ answer: null, results: [], removed: [], conflicts: [], notes: [] });
  });

  test('always stands on the pages that it cites, and every candidate is accounted for', () => {
    const texts = [LAKE.survey, LAKE.brief, LAKE.travel, LAKE.offTopic, ''];
    const pages = ['ok', 'failed', 'login', 'gone'];
    const picks = fc.array(fc.tuple(fc.constantFrom(...texts), fc.constantFrom(...pages)), { maxLength: 8 });
    const scenarios = fc.constantFrom('knowledge', 'news', 'code', 'shopping', 'howto');
    const holds = (chosen, scenario) => {
      const candidates = chosen.map(([text, status], i) => {
        const url = `https://s${i}.example/`;
        return status === 'ok'
          ? page(url, '示例湖', text)
          : snippet(url, '示例湖', text, { status, reason: 'timeout' });
      });
      const { answer, results, removed } = ask(candidates, { scenario });
      expect(results.length + removed.length).toBe(candidates.length);
      const low = results.map(({ grade }) => grade === 'low');
      expect(low).toEqual(low.toSorted());
      for (const { text, sources } of answer?.quotes ?? []) {
        for (const n of sources) expect(chosen[results[n - 1].engineRank - 1][0].replaceAll('\n', ' ')).toContain(text);
      }
    };
    fc.assert(fc.property(picks, scenarios, holds), { seed: 1, numRuns: 60 });
  });
});

describe('addresses', () => {
  test('are shown without tracking, and only if they are on the web', () => {
    const candidates = ['https://a.example/p?utm_source=x', 'javascript:void 0'].map((url) =>
      page(url, '示例湖', LAKE.brief),
    );
    expect(ask(candidates).results.map(({ url }) => url)).toEqual(['https://a.example/p']);
  });

  test("an engine's opaque link gives way to its target", () => {
    const wrapped = { ...survey, hit: { ...survey.hit, url: 'https://www.baidu.com/link?url=abc' } };
    expect(resultAt(ask([wrapped]), 'survey.example')).toBeDefined();
  });

  test("the chat's blocked sites apply to where a link leads", () => {
    const short = { ...survey, hit: { ...survey.hit, url: 'https://short.example/x' } };
    const { removed } = ask([short], { blockedSites: ['survey.example'] });
    expect(removed).toEqual([{ url: 'https://short.example/x', reason: 'blocked-site' }]);
  });
});

test('the page that answers goes above one on a sibling subject, which is not High', () => {
  const recipe = (host, dish, items) =>
    page(
      `https://${host}/`,
      `${dish}的做法`,
      [
        `${dish}是一道家常菜，准备 10 分钟，烹饪 20 分钟，可供 2 到 3 人食用，每份约 450 千卡。`,
        '## 必备材料',
        ...items.map((item) => `- ${item}`),
        '## 操作',
        ...Array.from(
          { length: 9 },
          (_, i) =>
            `${i + 1}. 把${items[i % items.length]}放入锅中，用中火翻炒 ${i + 12} 秒，直到${dish}的香味出来，颜色也变得均匀。`,
        ),
      ].join('\n'),
    );
  const sibling = recipe('roast.example', '香草烤鸡', ['整鸡', '迷迭香', '黄油']);
  const asked = recipe('stirfry.example', '辣子鸡丁', ['鸡腿肉', '干辣椒', '花椒']);
  const { results, answer } = judged('做辣子鸡丁要买哪些材料', [sibling, asked]);
  expect(results.map(({ title, grade }) => [title, grade === 'high'])).toEqual([
    ['辣子鸡丁的做法', true],
    ['香草烤鸡的做法', false],
  ]);
  expect(answer.sources).toEqual([1]);
});
