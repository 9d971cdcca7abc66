import * as z from 'zod';
import type { Hit } from '../../base/hit.ts';
import { MINUTE, SECOND } from '../../base/time.ts';
import { defineEngine, type Parsed, type Query, type Reply } from '../engine.ts';
import { offsetOf, spanStart } from '../options.ts';
import { absolute, leanHtml, listed, plain, scraped } from '../parse.ts';
import { chinaDay, dated, printedDay } from '../snippet.ts';

const HOME = 'https://www.baidu.com/';
/** Its captchas lift sooner than those of other engines. */
const CAPTCHA_SUSPEND_MS = 5 * MINUTE;
/** Cards are not results, apart from these, which each lead to one page. */
const PAGE_CARDS = /^(?:www_|se_|bk_|sg_kg_entity|news-normal|tieba_general|wenda_abstract|jy_|open_source)/;
const OWN_PAGES = /^https?:\/\/(?:[\w.]*(?:nourl|recommend_list|fakeurl)[\w.]*\.baidu\.com|www\.baidu\.com\/s\?)/;
const AD_LABELS = ['广告', '商业推广'];
const SNIPPET = '[data-module=abstract], .c-abstract, [class*=content-right], [aria-label^=摘要], .c-color-text';

const Feed = z.object({
  feed: z.object({
    entry: z.array(
      z.object({ title: z.string(), url: z.string(), abs: z.string(), time: z.coerce.number() }).partial(),
    ),
  }),
});

/** The `tn=json` form, which holds raw control characters and escaped apostrophes. */
function parseFeed(body: string): Parsed {
  const json = JSON.parse(
    body.replace(/\p{Cc}/gu, ' ').replace(/\\(.)/g, (pair, next) => (next === "'" ? next : pair)),
  );
  if (json.antiFlag === 1) return { outcome: 'blocked', suspendMs: CAPTCHA_SUSPEND_MS };
  return listed(
    Feed.parse(json).feed.entry.flatMap(({ title, url, abs, time }) =>
      title && url ? { title: plain(title), url, snippet: plain(abs), publishedAt: chinaDay(time) } : [],
    ),
  );
}

function parse({ body, url }: Reply): Parsed {
  if (body.trimStart().startsWith('{')) return parseFeed(body);
  const $ = leanHtml(body);
  const hits: Hit[] = [];
  const ads: string[] = [];
  for (const element of $('.c-container').not('.c-container *, #content_right *')) {
    const row = $(element);
    const link = row.find('h3 a').first();
    if (!link.length) continue;
    const { mu, tpl = '' } = element.attribs;
    // A /link?url= address cannot be decoded, but it redirects to the page.
    const address = mu?.startsWith('http') ? mu : absolute(link.attr('href'), HOME);
    const isLabel = (label: typeof row) => AD_LABELS.includes(label.text()) && !label.find('em').length;
    const rowText = row.text();
    const labelled =
      AD_LABELS.some((label) => rowText.includes(label)) && row.find('span, a').is((_, label) => isLabel($(label)));
    if (labelled || address.includes('/baidu.php?')) ads.push(address);
    else if (!OWN_PAGES.test(address) && (!row.hasClass('result-op') || PAGE_CARDS.test(tpl))) {
      const abstract = row.find(SNIPPET).first();
      const stamp = row.find('.cos-color-text-minor, .c-color-gray2, [class*=newTimeFactor]').first();
      const publishedAt = printedDay(stamp.text());
      if (publishedAt) stamp.remove();
      const site = row.find('.cosc-source-text, [aria-label^=新闻来源]').first().text().trim() || undefined;
      hits.push({ title: link.text(), url: address, site, publishedAt, ...dated(abstract.text()) });
    }
  }
  if (hits.length) return scraped(hits, { ads });
  if ($('.nors, .content_none, .norsTitle').length) return { outcome: 'empty' };
  const isCaptcha =
    $('title').text().trim() === '百度安全验证' || $.html().includes('wappass.baidu.com/static/captcha');
  if (isCaptcha || url.includes('//wappass.')) {
    return { outcome: 'blocked', suspendMs: CAPTCHA_SUSPEND_MS };
  }
  return { outcome: 'unrecognised' };
}

function timeFilter(query: Query): string | undefined {
  const start = spanStart(query);
  return start ? `stf=${Math.floor(start / SECOND)},${Math.floor(query.now / SECOND)}|stftype=1` : undefined;
}

export const baidu = defineEngine({
  id: 'baidu',
  name: { 'zh-CN': '百度', 'zh-TW': '百度', en: 'Baidu' },
  kind: 'web',
  order: { global: 3, cn: 3 },
  mainland: ['baidu.com'],
  chineseOnly: true,
  minIntervalMs: 2000,
  endpoints: [
    {
      id: 'page',
      via: 'page',
      paged: true,
      warmUp: () => HOME,
      request: (query) => ({
        url: `${HOME}s`,
        query: { wd: query.text, ie: 'utf-8', pn: offsetOf(query, 10), gpc: timeFilter(query) },
      }),
      parse,
    },
    {
      id: 'browser',
      via: 'browser',
      // Opening a search address without first visiting the home page triggers the captcha.
      plan: ({ text }) => ({ url: HOME, form: { box: '#chat-textarea, #kw', text }, waitFor: '#content_left, .nors' }),
      parse,
    },
  ],
  searchPage: (text) => `${HOME}s?wd=${encodeURIComponent(text)}`,
  example: '西昌',
  testedOn: 'capture',
});
