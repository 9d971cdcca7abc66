import type { Settings } from '../../base/settings.ts';
import { defineEngine, type Parsed, type Query, type Reply } from '../engine.ts';
import { absolute, leanHtml, parameter, plain, scraped, xml } from '../parse.ts';
import { dated } from '../snippet.ts';

const SPANS = { day: 'ex1:"ez1"', week: 'ex1:"ez2"', month: 'ex1:"ez3"', year: undefined };

const home = ({ REGION }: Settings): string => `https://${REGION === 'cn' ? 'cn' : 'www'}.bing.com/`;

const searchPage = (text: string): string => `https://www.bing.com/search?q=${encodeURIComponent(text)}`;

/** Claiming a country that the address is not in brings decoys, so only a mainland host names a market. */
const search = ({ text, lang, safeSearch, timeSpan }: Query, settings: Settings, format?: 'rss') => ({
  url: `${home(settings)}search`,
  query: {
    q: text,
    adlt: safeSearch,
    setlang: { 'zh-CN': 'zh-Hans', 'zh-TW': 'zh-Hant', en: 'en' }[lang],
    mkt: settings.REGION === 'cn' && lang === 'zh-CN' ? lang : undefined,
    filters: timeSpan && SPANS[timeSpan],
    format,
  },
  headers: { 'accept-language': lang === 'en' ? 'en' : `${lang},zh;q=0.9,en;q=0.8` },
});

function target(href: string | undefined): string {
  const url = absolute(href, 'https://www.bing.com');
  if (/^https?:\/\/\w+\.bing\.com\/news\/apiclick/.test(url)) return parameter(url, 'url') ?? '';
  if (!/^https?:\/\/\w+\.bing\.com\/ck\/a/.test(url)) return url;
  return Buffer.from(parameter(url, 'u')?.slice(2) ?? '', 'base64url').toString();
}

function parsePage(body: string): Parsed {
  const $ = leanHtml(body);
  // Answer boxes borrow the class, so rows outside the main list count only when it has none.
  const all = $('.b_algo');
  const main = all.filter('#b_results > *');
  const rows = (main.length ? main : all).not('.b_ad *, :has(.b_adSlug)').toArray();
  $('.algoSlug_icon, .b_algoReadMore').remove();
  const hits = rows.flatMap((element) => {
    const row = $(element);
    // The mobile layout puts the heading inside the link.
    const link = row.find('h2 a, .b_algoheader > a').first();
    const snippet = row.find('.b_caption p, p[class*=b_lineclamp], .b_algoSlug, .b_paractl').first();
    const text = (snippet.length ? snippet : row.find('p, .b_vList li').first()).text();
    return link.length ? { title: link.text(), url: target(link.attr('href')), ...dated(text) } : [];
  });
  if (!hits.length) {
    const blocked = $('.captcha, #turnstile-widget, #b_captcha, iframe[src*="/challenge"]').length > 0;
    return scraped([], { empty: !blocked && $('.b_no').length > 0, blocked });
  }
  const shown = $('.b_adurl cite').map((_, cite) => $(cite).text().trim());
  const ads = shown.toArray().map((address) => address.replace(/^(?!http)/, 'https://'));
  return { outcome: 'results', hits, ads, corrected: $('#sp_requery a').first().text() || undefined };
}

function parseFeed(body: string): Parsed {
  const $ = xml(body);
  // pubDate is the day of the crawl, so it is not used.
  const hits = $('channel > item')
    .toArray()
    .map((item) => ({
      title: $(item).children('title').text(),
      url: target($(item).children('link').text()),
      ...dated(plain($(item).children('description').text())),
    }));
  return scraped(hits, { empty: $('channel > title').length > 0 && body.includes('</rss>') });
}

/** A request for the feed may be answered with a page. */
const parse = ({ body }: Reply): Parsed => (body.slice(0, 500).includes('<rss') ? parseFeed(body) : parsePage(body));

export const bing = defineEngine({
  id: 'bing',
  name: 'Bing',
  aliases: ['必应'],
  kind: 'web',
  order: { global: 2, cn: 2 },
  mainland: ['bing.com'],
  minIntervalMs: 1000,
  servesDecoys: true,
  endpoints: [
    { id: 'page', via: 'page', warmUp: home, request: (query, settings) => search(query, settings), parse },
    { id: 'rss', via: 'api', request: (query, settings) => search(query, settings, 'rss'), parse },
    {
      id: 'browser',
      via: 'browser',
      // Bing's further pages need its scripts.
      paged: true,
      plan: ({ text, safeSearch, page }) => ({
        url: `${searchPage(text)}&adlt=${safeSearch}${page ? `&first=${page * 10 - 9}` : ''}`,
        // It sends some visitors to its home page, without the query.
        form: { box: '#sb_form_q', text },
        waitFor: '.b_algo, .b_no',
      }),
      target,
      parse,
    },
  ],
  searchPage,
  example: 'javascript tutorial',
  terms: 'The RSS feed is for personal, non-commercial use',
  testedOn: 'capture',
});
