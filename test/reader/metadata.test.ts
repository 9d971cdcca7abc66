import { describe, expect, it } from 'vitest';
import { article, EN, jsonLd, paragraphs, read, site, ZH } from './documents.ts';

describe('title', () => {
  it.each([
    ['示例湖有多深_本地新闻_示例网', '', '示例湖有多深'],
    ['示例湖有多深-示例网', '', '示例湖有多深'],
    ['A well-known lake | Example News', '', 'A well-known lake'],
    ['Example | Deep water', '', 'Deep water'],
    ['Lake survey - Example Daily', '<h1>Example Daily</h1><h2>Lake survey</h2>', 'Lake survey'],
    ['Lake survey results | Example', '<h1>Thread: Lake survey results</h1>', 'Lake survey results'],
    ['Lake tours for families | Example', '<h1>Lake tours</h1>', 'Lake tours for families'],
    ['Example', '<h1>How deep<br>is the lake?<button>Copy</button></h1>', 'How deep is the lake?'],
  ])('of "%s" with "%s" is "%s"', async (title, heading, wanted) => {
    const page = await read(site(heading + paragraphs(EN), { title }), { url: 'https://www.example.com/a' });
    expect(page.title).toBe(wanted);
  });
});

describe('date', () => {
  const meta = (content) => `<meta property="article:published_time" content="${content}">`;

  it.each([
    [
      'JSON-LD',
      { head: jsonLd({ '@graph': [{ '@type': 'NewsArticle', datePublished: '2026-08-14T23:00:00-08:00' }] }) },
    ],
    ['a meta tag', { head: meta('2026-08-14T08:00:00Z') }],
    [
      'the dateline, where metadata is in UTC',
      { head: meta('2026-08-13T20:00:00Z'), above: '<p>2026年8月14日 04:00</p>' },
    ],
    ['the dateline, not the update', { above: '<p>更新于 2026-08-18</p><p>发布时间：2026/8/14</p>' }],
    ['a time element', { above: '<time datetime="2026-08-14">Friday</time>' }],
    ['the dateline, not a later promotion', { above: '<p>最新推荐于 2026-08-18 发布</p><p>于 2026-08-14 发布</p>' }],
    ['a tooltip', { above: '<span title="2026-8-14 10:00">3 天前</span>' }],
    ['a relative dateline', { above: '<p>示例社 6天前</p>' }],
    ['a line below the text', { below: '<p>发表于 2026-08-14</p>' }],
  ])('comes from %s', async (_, parts) => expect((await read(article(ZH, parts))).publishedAt).toBe('2026-08-14'));

  it('comes from the attribute when day and month could be swapped', async () => {
    const page = await read(article(ZH, { above: '<time datetime="2026-04-03">03/04/2026</time>' }));
    expect(page.publishedAt).toBe('2026-04-03');
  });

  it('comes from the address last', async () => {
    expect((await read(article(), { url: 'https://example.com/2026/08/14/lake' })).publishedAt).toBe('2026-08-14');
  });

  it.each([
    ['a day in a sentence', { above: '<p>科考队于2026年5月1日出发，昨天返回。</p>' }],
    ['a registration date', { above: '<p>注册时间：2011-01-02</p>' }],
    ['the date of any web page', { head: jsonLd({ '@type': 'WebPage', datePublished: '2020-01-01' }) }],
    ['a day to come', { head: meta('2030-01-01') }],
  ])('is not guessed from %s', async (_, parts) => expect((await read(article(ZH, parts))).publishedAt).toBeNull());
});
