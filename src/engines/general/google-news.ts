import { defineEngine, type Parsed, type Reply } from '../engine.ts';
import { isoDay, scraped, xml } from '../parse.ts';
import { SPAN_DAYS } from './options.ts';

const EDITIONS = {
  'zh-CN': { hl: 'zh-CN', gl: 'CN', ceid: 'CN:zh-Hans' },
  'zh-TW': { hl: 'zh-TW', gl: 'TW', ceid: 'TW:zh-Hant' },
  en: { hl: 'en-US', gl: 'US', ceid: 'US:en' },
};

/** Links stay Google's: decoding one takes a 600 KB page and a second request. */
function parse({ body }: Reply): Parsed {
  // A description holds only links, and is most of the feed.
  const $ = xml(body.replace(/<description>[^<]*<\/description>/g, ''));
  const hits = $('channel > item')
    .toArray()
    .map((element) => {
      const field = (name: string): string => $(element).children(name).text();
      const site = field('source') || undefined;
      return { title: field('title'), url: field('link'), snippet: '', site, publishedAt: isoDay(field('pubDate')) };
    });
  return scraped(hits, {
    empty: $('rss > channel').length > 0 && body.includes('</rss>'),
    blocked: /unusual traffic|automated queries|consent\.google\./.test(body),
  });
}

export const googleNews = defineEngine({
  id: 'google-news',
  name: { 'zh-CN': 'Google 新闻', 'zh-TW': 'Google 新聞', en: 'Google News' },
  aliases: ['谷歌新闻', 'google新闻'],
  kind: 'platform',
  minIntervalMs: 1000,
  rungs: [
    {
      id: 'rss',
      via: 'api',
      request: ({ text, lang, timeSpan }) => ({
        url: 'https://news.google.com/rss/search',
        query: { q: timeSpan ? `${text} when:${SPAN_DAYS[timeSpan]}d` : text, ...EDITIONS[lang] },
      }),
      parse,
    },
  ],
  searchPage: (text) => `https://news.google.com/search?q=${encodeURIComponent(text)}`,
  example: 'climate',
  terms: 'The feed is for personal, non-commercial use',
  testedOn: 'capture',
});
