import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { linesOnPhone } from '../../../bench/cards/height.ts';
import { answerOf } from '../../../src/base/answer.ts';
import { LANGS } from '../../../src/base/lang.ts';
import { lineText, plainText } from '../../../src/base/view.ts';
import * as discord from '../../../src/bots/discord/render.ts';
import * as telegram from '../../../src/bots/telegram/render.ts';
import { renderView } from '../../../src/cli/render.ts';
import { exportBatch } from '../../../src/export/export-batch.ts';
import { exportAnswer } from '../../../src/jobs/exports.ts';
import { layoutCard } from '../../../src/render/card/card.ts';
import { spokenAnswer } from '../../../src/render/card/spoken.ts';
import * as discordRules from '../../support/fake-discord-rules.ts';
import * as telegramRules from '../../support/fake-telegram-rules.ts';

const request = { action: 'search', query: '示例湖有多深', scenario: 'knowledge', sites: [], lang: 'zh-CN' };
const result = (n, fields) => ({
  title: `标题${n}`,
  url: `https://a.example/${n}`,
  site: '示例日报',
  grade: 'high',
  publishedAt: null,
  summary: `摘要${n}。`,
  labels: [],
  ...fields,
});
const cardWith = (quote, fields = {}) =>
  answerOf(request, 'ok', {
    answer: quote && { text: quote.text ?? '', sources: [1], quotes: [{ text: '', sources: [1], ...quote }] },
    results: [result(1, { publishedAt: '2026-08-14' }), result(2, { publishedAt: '2024-03-02' }), result(3), result(4)],
    calls: [{ engine: 'bing', queries: ['示例湖有多深'], count: 1, outcome: 'results' }],
    searchedAt: '2026-10-01T00:00:00Z',
    ...fields,
  });
const viewOf = (answer, options) =>
  layoutCard(answer, { lang: 'zh-CN', compact: true, underQuestion: true, folds: true, ...options }).view;
const textOf = (answer, options) => plainText(viewOf(answer, options));

const DEPTH = { text: '示例湖最大水深 212 米。' };
const values = [
  { value: '212 米', sources: [1] },
  { value: '204 米', sources: [2], asOf: '2024-03-02' },
];
const steps = (count) => ({
  type: 'list',
  ordered: true,
  items: Array.from({ length: count }, (_, i) => `做第${i + 1}件事`),
});
const CODE = 'if @ready; then\n  run --all\nfi';
const PROCEDURE = cardWith({ parts: [steps(1), { type: 'code', text: CODE, language: 'sh' }, steps(1)] });

describe('the compact card', () => {
  it('has the answer, short results and the footers, and no note that changes nothing', () => {
    const answer = cardWith(DEPTH, { conflicts: [{ values }], notes: [{ kind: 'knowledge', references: 1 }] });
    expect(textOf(answer)).toBe(`💡 “示例湖最大水深 212 米。” [1]
⚠️ 来源 2 与来源 1 不一致：204 米（2024-03-02）

1. 标题1 · 示例日报 · 8月14日 · 高
2. 标题2 · 示例日报 · 2024年3月 · 高
3. 标题3 · 示例日报 · 高
抓取概况：成功 0 / 失败 0 / 需登录 0
搜索摘要
- 站点：Bing | 关键词：示例湖有多深 | 次数：1`);
    expect(textOf(answer, { expanded: true })).toMatch(/摘要3。\n\n已优先采用/);
    expect(textOf(answer, { underQuestion: false })).toMatch(/^🔎 示例湖有多深\n💡/);
  });

  it('warns of a lone news source, and of a failed site only if it was asked for', () => {
    const calls = [{ engine: 'zhihu', queries: ['湖'], count: 1, outcome: 'blocked' }];
    const answer = cardWith(DEPTH, { calls, notes: [{ kind: 'news', sources: 1 }] });
    expect(textOf(answer)).toContain('⚠️ 仅有 1 个独立来源');
    expect(textOf(answer)).not.toContain('被拦截');
    expect(textOf({ ...answer, request: { ...request, named: true, sites: ['zhihu'] } })).toContain('知乎（被拦截）');
  });

  it('dates a figure that changes, and calls an older one old', () => {
    const answer = cardWith({ ...DEPTH, asOf: '2026-08-14' }, { conflicts: [{ values, superseded: true }] });
    expect(textOf(answer)).toContain('[1] · 截至 2026-08-14\n🕘 来源 2 是旧信息：204 米（2024-03-02）\n');
  });

  it("says in one line that no page answers, but not while reading or in a subscription's push", () => {
    const answer = cardWith(null);
    for (const compact of [true, false])
      expect(textOf(answer, { compact })).toMatch(/^🤷 没有网页给出明确答案.*\n\n1\./);
    expect(textOf(answer, { isPush: true }) + textOf({ ...answer, finished: false })).not.toContain('🤷');
  });

  it('gives an instant answer footers only when a provider was asked', () => {
    const answer = cardWith(null, { instant: { lines: [{ spans: [{ text: '晴' }] }] } });
    expect([textOf(answer), textOf({ ...answer, calls: [] })]).toEqual([expect.stringContaining('搜索摘要'), '晴']);
  });

  it('folds many steps, or leaves them for Details where nothing folds', () => {
    const answer = cardWith({ parts: [steps(12)] });
    const folded = viewOf(answer).lines.filter((row) => row.folded);
    expect([folded.length, lineText(folded.at(-1))]).toEqual([9, '12. 做第12件事']);
    expect(textOf(answer, { folds: false })).toContain('5. 做第5件事\n…未完，见「详情」\n');
    expect(textOf(answer, { folds: false, expanded: true })).toContain('12. 做第12件事');
  });

  it('cuts long code between lines, and says so', () => {
    const code = Array.from({ length: 20 }, (_, i) => `step ${i}`).join('\n');
    const answer = cardWith({
      parts: [
        { type: 'prose', text: '运行：' },
        { type: 'code', text: code },
      ],
    });
    expect(textOf(answer)).toContain('step 7\n…未完，见「详情」');
    expect(textOf(answer, { expanded: true })).toContain(code);
  });

  it('keeps the same results on a page when Details is pressed', () => {
    const answer = cardWith({ parts: [steps(12)] });
    const shown = (expanded) => layoutCard(answer, { lang: 'en', compact: true, expanded, page: 1 }).shown;
    expect([shown(false), shown(true)]).toEqual([
      [3, 4],
      [3, 4],
    ]);
  });

  it('is accepted by both platforms with its footers, and stays short, whatever the quote', () => {
    const pieces = fc.constantFrom('湖', 'lake ', '。', '```', '@everyone', '\n', '😀', '长'.repeat(300));
    const text = fc.array(pieces, { minLength: 1, maxLength: 8 }).map((found) => found.join(''));
    const part = fc.oneof(
      fc.record({ type: fc.constantFrom('prose', 'code'), text }),
      fc.record({ type: fc.constant('row'), cells: fc.constant([{ header: '抓取概况：成功 99', value: '1' }]) }),
      fc.record({
        type: fc.constant('list'),
        ordered: fc.boolean(),
        items: fc.array(text, { maxLength: 40, size: 'max' }),
      }),
    );
    const holds = (parts, lang, expanded) => {
      const answer = cardWith({ parts });
      const sent = telegram.render(viewOf(answer, { lang, expanded, fits: telegram.fits }));
      const posted = discord.render(viewOf(answer, { lang, expanded, folds: false, fits: discord.fits }));
      for (const version of [telegramRules.versionOf(sent), discordRules.versionOf(posted, false)]) {
        expect(version.text).toMatch(/(次[数數]：|Calls: )1$/);
        expect(version.text).not.toMatch(/^抓取概况：成功 99/m);
      }
      expect(telegramRules.mentionsIn(sent)).toEqual([]);
      if (!expanded) expect(linesOnPhone(sent)).toBeLessThanOrEqual(32);
    };
    fc.assert(fc.property(fc.array(part, { maxLength: 6 }), fc.constantFrom(...LANGS), fc.boolean(), holds), {
      seed: 3,
      numRuns: 80,
    });
  });
});

describe('steps around code', () => {
  it('are a code entity on Telegram, with the footers folded', () => {
    const { text, entities } = telegram.render(viewOf(PROCEDURE));
    const covered = (wanted) =>
      entities.filter(({ type }) => type === wanted).map(({ offset, length }) => text.slice(offset, offset + length));
    expect(text).toContain(`1. 做第1件事\n${CODE}\n2. 做第1件事`);
    expect([covered('pre'), covered('code')]).toEqual([[CODE], []]);
    expect(covered('expandable_blockquote')).toEqual([expect.stringMatching(/^抓取概况[\s\S]*次数：1$/)]);
  });

  it('are fenced on Discord, with the footers as small text', () => {
    const [{ description }] = discord.render(viewOf(PROCEDURE)).embeds;
    expect(description).toContain(`\`\`\`sh\n${CODE}\n\`\`\`\n2\\. 做第1件事`);
    expect(description).toContain('\n-# 搜索摘要\n-# \\- 站点：Bing');
  });

  it('keep their numbers and indentation in the terminal and in every export', async () => {
    const read = async (file) => Buffer.from((await file).bytes).toString();
    const fenced = `\`\`\`sh\n${CODE}\n\`\`\``;
    expect(renderView(viewOf(PROCEDURE, { compact: false }), false)).toContain(`${fenced}\n2. 做第1件事`);
    expect(await read(exportAnswer(PROCEDURE, 'md', 'zh-CN'))).toContain(`${fenced}\n\n2. 做第1件事`);
    const cell = `"1. 做第1件事\n${CODE}\n2. 做第1件事"`;
    expect(await read(exportAnswer(PROCEDURE, 'csv', 'zh-CN'))).toContain(cell);
    expect(await read(exportBatch([{ row: 1, query: '湖', answer: PROCEDURE }], 'csv', 'zh-CN'))).toContain(cell);
  });

  it('are spoken without the code', () => {
    expect(spokenAnswer(PROCEDURE, 'zh-CN')).toBe('1. 做第1件事.\n代码请看卡片.\n2. 做第1件事.');
    expect(spokenAnswer(cardWith(null), 'en')).toBe('No page answers this. The closest says.\n摘要1。');
  });
});

it("shows a row with its headers, under its page's title", () => {
  const cells = [
    { header: '湖泊', value: '示例湖' },
    { header: '水深', value: '212 米' },
  ];
  expect(textOf(cardWith({ parts: [{ type: 'row', cells }] }))).toContain(
    '摘自 标题1 [1]\n• 湖泊: 示例湖 · 水深: 212 米',
  );
});

it('the full card keeps warnings with the answer, moves other notes below the results, and drops empty ones', () => {
  const full = (quote, note) => textOf(cardWith(quote, { notes: [note] }), { expanded: true });
  const guide = { kind: 'howto', source: 1, steps: 7, broken: [] };
  expect(full(DEPTH, guide)).toMatch(/摘要3。\n\n教程 \[1\]：共 7 步\n/);
  expect(full(null, guide)).not.toContain('教程');
  expect(full(null, { kind: 'code', versions: [] })).not.toContain('版本');
  expect(full(null, { kind: 'news', sources: 1 })).toMatch(/^⚠️ 仅有 1 个独立来源.*\n🤷 .*\n\n1\. /);
});
