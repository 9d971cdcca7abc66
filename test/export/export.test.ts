import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { answerOf } from '../../src/base/answer.ts';
import { escapeMarkdown, markdownLink } from '../../src/base/markdown.ts';
import { oneLine } from '../../src/base/text.ts';
import { cite } from '../../src/export/cite.ts';
import { exportBatch } from '../../src/export/export-batch.ts';
import { safeFileName } from '../../src/export/file-name.ts';
import { readQueries } from '../../src/export/read-queries.ts';
import { exportAnswer } from '../../src/jobs/exports.ts';

const request = {
  action: 'search',
  query: '示例湖/有多深?',
  scenario: 'knowledge',
  sites: [],
  named: false,
  lang: 'zh-CN',
};
const result = {
  title: '示例湖科考',
  url: 'https://example.com/a',
  site: '示例日报',
  grade: 'high',
  engineRank: 1,
  publishedAt: '2026-08-14',
  summary: '最大水深 212 米。',
  labels: [],
  score: 1,
  why: [],
};
const hostile = {
  ...result,
  title: '=1+1',
  url: 'https://example.com/b(1)',
  publishedAt: null,
  labels: ['promotion'],
  summary: '# <img src=x> ![a](b) | c\u0000',
};
const quotes = [{ text: '最大水深 212 米。', sources: [1] }];
const answer = answerOf(request, 'ok', {
  answer: { text: quotes[0].text, sources: [1], quotes },
  results: [result, hostile],
  conflicts: [{ values: [{ value: '204 米', quote: '深 204 米', sources: [2] }] }],
  removed: [{ url: 'https://ads.example/', reason: 'ad' }],
  fetched: { ok: 2, failed: 1, login: 0 },
  searchedAt: '2026-10-01T00:00:00Z',
  calls: [{ engine: 'bing', queries: ['示例湖'], count: 1, outcome: 'results' }],
});
const textOf = async (attachment) => Buffer.from((await attachment).bytes).toString();

describe('exportAnswer', () => {
  it('writes the whole card as Markdown, with page text inert', async () => {
    const lines = (await textOf(exportAnswer(answer, 'md', 'zh-CN', 'Asia/Shanghai'))).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        '# 示例湖/有多深?',
        '搜索时间：2026-10-01 08:00 GMT+8',
        `> 最大水深 212 米。 [\\[1\\]](https://example.com/a#:~:text=${encodeURIComponent('最大水深 212 米。')}) 示例日报`,
        `- 204 米：深 204 米 [\\[2\\]](https://example.com/b%281%29#:~:text=${encodeURIComponent('深 204 米')})`,
        '### 1. [示例湖科考](https://example.com/a)',
        '示例日报 · 高 · 含推广',
        '\\# \\<img src=x\\> !\\[a\\](b) \\| c',
        '- 广告：https://ads.example/',
        '抓取概况：成功 2 / 失败 1 / 需登录 0',
      ]),
    );
  });

  it('gives a verdict with its quotes, a failure as a failure, and a report as it is', async () => {
    const markdown = (fields) => textOf(exportAnswer({ ...answer, ...fields }, 'md', 'en', 'Asia/Shanghai'));
    expect(await markdown({ verdict: { verdict: 'refuted', supporting: [], refuting: quotes } })).toContain(
      '**❌ 1 source says otherwise**\n\n**Against**\n\n> 最大',
    );
    expect(await markdown({ status: 'unavailable' })).toContain('The search could not be made');
    expect(await markdown({ document: { name: 'r', markdown: '# Report' } })).toBe('# Report\n');
  });

  it('writes CSV that Excel reads as UTF-8 and never as a formula', async () => {
    const text = await textOf(exportAnswer(answer, 'csv', 'en', 'Asia/Shanghai'));
    expect(text[0]).toBe('\ufeff');
    expect(parse(text, { bom: true, columns: true })).toMatchObject([
      { Title: '示例湖科考', URL: result.url, Published: '2026-08-14' },
      { Title: "'=1+1" },
    ]);
  });

  it('writes xlsx cells as text', async () => {
    const { name, bytes } = await exportAnswer(answer, 'xlsx', 'zh-TW');
    const rows = await readSheet(Buffer.from(bytes));
    expect(name).toBe('示例湖-有多深.xlsx');
    expect(rows.map((row) => row.slice(0, 2))).toEqual([
      ['標題', '序號'],
      ['示例湖科考', '1'],
      ['=1+1', '2'],
    ]);
  });

  it('writes the answer itself as JSON', async () => {
    expect(JSON.parse(await textOf(exportAnswer(answer, 'json', 'en', 'Asia/Shanghai')))).toEqual(answer);
  });
});

describe('exportBatch', () => {
  const rows = [
    { row: 2, query: 'a | b', answer },
    { row: 3, query: 'c', answer: answerOf(request, 'nothing-found') },
    { row: 5, query: 'd', answer: answerOf(request, 'refused', { problem: { kind: 'busy' } }) },
  ];

  it('gives each row its status', async () => {
    expect(parse(await textOf(exportBatch(rows, 'csv', 'en')), { bom: true, columns: true })).toMatchObject([
      { Row: '2', Status: 'OK', Answer: quotes[0].text, URL: result.url, 'Other sources': hostile.url },
      { Row: '3', Status: 'Nothing found', Answer: '' },
      { Row: '5', Status: 'Not run: busy' },
    ]);
    expect(JSON.parse(await textOf(exportBatch(rows, 'json', 'en'))).map(({ status }) => status)).toEqual([
      'ok',
      'nothing-found',
      'refused',
    ]);
  });

  it('keeps the Markdown table square', async () => {
    const lines = (await textOf(exportBatch(rows, 'md', 'en'))).trim().split('\n');
    expect(lines.map((line) => line.split(/(?<!\\)\|/).length)).toEqual([11, 11, 11, 11, 11]);
  });

  it.each(['csv', 'xlsx'])('can be read as a batch file again, as %s', async (format) => {
    const { bytes, name } = await exportBatch(rows, format, 'zh-CN');
    expect((await readQueries(bytes, name)).map(({ query }) => query)).toEqual(['a | b', 'c', 'd']);
  });
});

describe('cite', () => {
  const paper = {
    ...result,
    title: 'Tides & 100% {moons}',
    site: 'arXiv',
    details: { authors: ['Ada M. Example', 'Sample, Bo', 'C Test', 'D Last'] },
  };

  it.each([
    ['gbt', result, '示例日报. 示例湖科考[EB/OL]. (2026-08-14)[2027-01-02]. https://example.com/a.'],
    [
      'gbt',
      paper,
      'EXAMPLE A M, SAMPLE B, TEST C, et al. Tides & 100% {moons}[EB/OL]. (2026-08-14)[2027-01-02]. https://example.com/a.',
    ],
    [
      'apa',
      paper,
      'Example, A. M., Sample, B., Test, C., & Last, D. (2026, August 14). Tides & 100% {moons}. arXiv. https://example.com/a',
    ],
    [
      'apa',
      { ...result, publishedAt: null },
      '示例湖科考. (n.d.). 示例日报. Retrieved January 2, 2027, from https://example.com/a',
    ],
  ])('writes %s', (style, source, reference) => expect(cite(source, style, '2027-01-02T03:00:00Z')).toBe(reference));

  it('writes BibTeX that a title cannot break', () => {
    const entry = cite(paper, 'bibtex', '2027-01-02');
    expect(entry).toMatch(/^@misc\{example2026-[\da-f]{4},\n {2}author = \{Ada M\. Example and Sample, Bo and /);
    expect(entry).toContain('title = {{Tides \\& 100\\% \\textbraceleft{}moons\\textbraceright{}}},');
    expect(entry).toMatch(/urldate = \{2027-01-02\}\n\}$/);
  });
});

describe('text from anywhere', () => {
  const anyText = fc.oneof(fc.string(), fc.string({ unit: 'binary', maxLength: 300 }));
  const holds = (check) => fc.assert(fc.property(anyText, check), { seed: 7, numRuns: 300 });

  it('is escaped for Markdown without being changed', () => {
    holds((text) => {
      const escaped = escapeMarkdown(text);
      expect(escaped.replace(/\\./g, '')).not.toMatch(/[<>[\]*_`|#\n]/);
      expect(escaped.replace(/\\(.)/g, '$1')).toBe(oneLine(text));
    });
    expect(['- a', '1. a', '&lt;', '3.5 m'].map(escapeMarkdown)).toEqual(['\\- a', '1\\. a', '\\&lt;', '3.5 m']);
  });

  it('is linked only to the web', () => {
    expect(markdownLink('a', 'javascript:alert(1)')).toBe('a');
    holds(
      (text) => void expect(markdownLink('a', `https://example.com/?${text}`)).toMatch(/^\[a\]\(https:[^\s()<>]+\)$/),
    );
  });

  it('makes a safe file name', () => {
    holds((text) => {
      expect(safeFileName(text)).toMatch(/^[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}-]*$/u);
      expect(Buffer.byteLength(safeFileName(text))).toBeLessThan(250);
    });
    expect(['../../etc', 'NUL', '?'].map(safeFileName)).toEqual(['etc', 'chayixia-NUL', 'chayixia']);
  });
});
