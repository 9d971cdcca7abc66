import type { Hit } from '../../base/hit.ts';
import { truncate } from '../../base/text.ts';
import { defineEngine, type Parsed, type Reply } from '../engine.ts';
import { spanLetter, withoutBangs } from '../options.ts';
import { absolute, isoDay, leanHtml, parameter, scraped } from '../parse.ts';

const ADDRESS = 'https://html.duckduckgo.com/html/';
const MAX_QUERY = 499;
const AD = /^https?:\/\/(?:\w+\.)?duckduckgo\.com\/y\.js/;

function target(href: string | undefined): string {
  const url = absolute(href, ADDRESS);
  return /^https?:\/\/(?:\w+\.)?duckduckgo\.com\/l\//.test(url) ? (parameter(url, 'uddg') ?? '') : url;
}

/** Reads the html and the lite layout. */
function parse({ body }: Reply): Parsed {
  const $ = leanHtml(body);
  const hits: Hit[] = [];
  const ads: string[] = [];
  const parts = $(
    '.result__a, .result-link, .result__snippet, .result-snippet, .timestamp, .result__extras__url > span',
  );
  const inAds = new Set(parts.filter('.result--ad *, .result-sponsored *'));
  const inNotices = new Set(parts.filter('.result--no-result *'));
  let last: Hit | undefined;
  // Lite has no element around a result, so the parts are taken in the order in which they stand.
  for (const element of parts) {
    const part = $(element);
    if (part.hasClass('result__a') || part.hasClass('result-link')) {
      const url = target(part.attr('href'));
      const sponsored = AD.test(url) || inAds.has(element);
      const advertiser = sponsored && parameter(url, 'ad_domain');
      if (advertiser) ads.push(`https://${advertiser}/`);
      last = sponsored || inNotices.has(element) ? undefined : { title: part.text(), url, snippet: '' };
      if (last) hits.push(last);
    } else if (last && element.name !== 'span') last.snippet = part.text();
    else if (last) last.publishedAt ??= isoDay(/\d{4}-\d\d-\d\dT/.exec(part.text())?.[0]);
  }
  if (hits.length) return scraped(hits, { ads });
  const blocked = $('#challenge-form, [class*=anomaly-modal], form[action*="anomaly.js"]').length > 0;
  return scraped([], {
    empty:
      !blocked &&
      ($('.no-results, .result--no-result').length > 0 || /No (?:more )?results(?: found|\.)/.test($('td').text())),
    blocked: blocked || /error-lite|If this (?:error )?persists/.test(body),
  });
}

export const duckduckgo = defineEngine({
  id: 'duckduckgo',
  name: 'DuckDuckGo',
  aliases: ['ddg'],
  kind: 'web',
  index: 'bing',
  order: { global: 6 },
  minIntervalMs: 3000,
  endpoints: [
    {
      id: 'html',
      via: 'page',
      request: (query) => ({
        url: ADDRESS,
        form: {
          // A leading backslash or "! " jumps to the first result.
          q: truncate(withoutBangs(query.text).replace(/(?<!\S)(?:\\+|!+(?!\S))/g, ''), MAX_QUERY),
          b: '',
          kl: { 'zh-CN': 'cn-zh', 'zh-TW': 'tw-tzh', en: 'wt-wt' }[query.lang],
          kp: { off: '-2', moderate: '-1', strict: '1' }[query.safeSearch],
          df: spanLetter(query) ?? '',
        },
        headers: {
          'content-type': 'application/x-www-form-urlencoded; charset=utf-8',
          referer: ADDRESS,
          'sec-fetch-dest': 'document',
          'sec-fetch-mode': 'navigate',
          'sec-fetch-site': 'same-origin',
          'sec-fetch-user': '?1',
        },
      }),
      parse,
    },
  ],
  example: 'javascript tutorial',
  testedOn: 'capture',
});
