import { expect, it } from 'vitest';
import { plainText } from '../../src/base/view.ts';
import { exportAnswer } from '../../src/jobs/exports.ts';
import { layoutCard } from '../../src/render/card/card.ts';
import { markdownReply } from '../../src/render/rich/markdown.ts';
import { FAKE_ENGINES } from '../support/fake-engines.ts';
import { LAKE_PAGES } from '../support/lake.ts';
import { openApp, taskFor, world } from '../support/product.ts';

const TEXT = '核实：各位朋友请务必转发！示例湖最大水深 212 米。另外，专家表示，月球背面发现了 3 座金字塔。';

const formsOf = async (answer) => [
  plainText(layoutCard(answer, { lang: 'zh-CN', compact: true }).view),
  plainText(layoutCard(answer, { lang: 'zh-CN' }).view),
  markdownReply(answer, { reader: 'chat' }),
  Buffer.from((await exportAnswer(answer, 'md', 'zh-CN')).bytes).toString(),
];

it('each claim of a long text has its own verdict, with citations into one list, in every form', async () => {
  const app = await openApp((await world()).env);
  const answer = await app.answers.get(taskFor(TEXT), { source: 'terminal', user: 'terminal' });
  expect(answer.claims.map(({ claim, verdict }) => [claim, verdict.verdict])).toEqual([
    ['示例湖最大水深 212 米', 'supported'],
    ['月球背面发现了 3 座金字塔', 'insufficient'],
  ]);
  for (const { sources } of answer.claims[0].verdict.supporting)
    expect(answer.results[sources[0] - 1].summary).toContain('212');
  for (const form of await formsOf(answer)) expect(form).toMatch(/212 米.*来源.*月球背面.*(?:不足|无法|没有)/s);
});

it('names a claim whose search failed, and does not cache the answer', async () => {
  const bing = (url) =>
    url.search.includes(encodeURIComponent('月球'))
      ? { status: 500 }
      : FAKE_ENGINES.bing.results(LAKE_PAGES.map((page) => ({ ...page, snippet: page.text })));
  const { env } = await world(
    { sites: { 'www.bing.com': bing } },
    { DISABLED_ENGINES: Object.keys(FAKE_ENGINES).slice(1).join() },
  );
  const task = taskFor(TEXT);
  const app = await openApp(env);
  const answer = await app.answers.get(task, { source: 'terminal', user: 'terminal' });
  for (const form of await formsOf(answer)) {
    expect(form).toMatch(/212 米.*来源.*月球背面.*没能搜索/s);
    expect(form).not.toContain('证据不足');
  }
  expect(await app.answers.peek(task)).toBeUndefined();
});
