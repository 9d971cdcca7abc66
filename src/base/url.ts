import { LRUCache } from 'lru-cache';

const TRACKING = new RegExp(
  '^(?:(?:utm|mtm|itm|hsa)_.*|gclid|gbraid|wbraid|dclid|srsltid|fbclid|igshid|msclkid|msockid|twclid|yclid|' +
    '_ga|_gl|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|spm)$',
  'i',
);

/** Names that track on one site and may carry meaning on another. */
const SITE_TRACKING: [host: RegExp, names: RegExp][] = [
  [/(?:^|\.)bilibili\.com$/, /^(?:spm_id_from|from_spmid|vd_source|share_.*|buvid|unique_k)$/],
  [/(?:^|\.)(?:taobao|tmall)\.com$/, /^(?:scm|pvid|ali_refid|ali_trackid|ut_sk)$/],
  [/(?:^|\.)xiaohongshu\.com$/, /^(?:xhsshare|appuid|apptime|shareRedId|share_id)$/],
  [/(?:^|\.)(?:youtube\.com|youtu\.be)$/, /^(?:si|feature|pp)$/],
  [/(?:^|\.)(?:x|twitter)\.com$/, /^(?:s|t|ref_src)$/],
  [/(?:^|\.)amazon\.[a-z.]{2,6}$/, /^(?:ref_?|p[df]_rd_.*|linkCode|tag|ascsubtag|qid|sr|dib|dib_tag)$/],
  [/^mp\.weixin\.qq\.com$/, /^(?:mpshare|srcid|sharer_.*|exportkey|pass_ticket)$/],
  [/^baijiahao\.baidu\.com$/, /^(?:wfr|for)$/],
  [/^blog\.csdn\.net$/, /^(?:ops_request_misc|request_id|biz_id)$/],
];

/** Pages that only forward a visitor, and the parameter that holds the target. */
const WRAPPERS = Object.entries({
  'link.zhihu.com': 'target',
  'link.csdn.net': 'target',
  'link.juejin.cn': 'target',
  'gitee.com/link': 'target',
  'sspai.com/link': 'target',
  'links.jianshu.com/go': 'to',
  'douban.com/link2': 'url',
  'weibo.cn/sinaurl': 'u',
  'google.com/url': 'q',
  'youtube.com/redirect': 'q',
  'duckduckgo.com/l': 'uddg',
  'l.facebook.com': 'u',
  'out.reddit.com': 'url',
});
const MAX_WRAPPERS = 3;

/** Needed to open a page, but different each time that the same page is found. */
const ACCESS_PARAMETER = /^xsec_(?:token|source)$/;

/** A search asks about each of its addresses a dozen times, so these are shared and must not be changed. */
const recent = new LRUCache<string, Readonly<URL>>({ maxSize: 32_768, sizeCalculation: (_, url) => url.length });

/** Undefined unless it is an http(s) address. */
export function parseWebUrl(url: string): Readonly<URL> | undefined {
  const known = recent.get(url);
  if (known) return known;
  const parsed = URL.parse(url);
  if (parsed?.protocol !== 'https:' && parsed?.protocol !== 'http:') return undefined;
  recent.set(url, parsed);
  return parsed;
}

export const isWebUrl = (url: string): boolean => parseWebUrl(url) !== undefined;

/** Hosts are often given without a scheme. */
export const withScheme = (url: string): string => (url.includes('://') ? url : `https://${url}`);

function isOn(url: URL, site: string): boolean {
  const parts = site.toLowerCase().split('/').filter(Boolean);
  const domain = parts.shift() ?? '';
  const { hostname } = url;
  if (!hostname.includes(domain) || !`.${hostname.replace(/\.$/, '')}`.endsWith(`.${domain}`)) return false;
  return `${url.pathname.toLowerCase()}/`.startsWith(['', ...parts, ''].join('/'));
}

/** On that domain or under it. The domain may have a path, as in `stackoverflow.com/questions`. */
export function onSite(url: string, domain: string): boolean {
  const parsed = parseWebUrl(url);
  return parsed !== undefined && isOn(parsed, domain);
}

function unwrap(url: URL, depth = 0): URL {
  const name = url.search && depth < MAX_WRAPPERS && WRAPPERS.find(([site]) => isOn(url, site))?.[1];
  const target = name && parseWebUrl(url.searchParams.get(name) ?? '');
  return target ? unwrap(target, depth + 1) : url;
}

/** Works on the raw pairs, since URLSearchParams would re-encode values that are not UTF-8. */
const parametersExcept = (url: URL, unwanted: (name: string) => boolean): string[] =>
  url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !unwanted(pair.split('=', 1)[0] ?? ''));

function clean(wrapped: URL): URL {
  const target = unwrap(wrapped);
  if (!target.href.includes('?')) return target;
  const url = new URL(target);
  const local = SITE_TRACKING.find(([host]) => host.test(url.hostname))?.[1];
  const kept = parametersExcept(url, (name) => TRACKING.test(name) || Boolean(local?.test(name))).join('&');
  url.search = kept && `?${kept}`;
  return url;
}

/** The address to show: without redirect wrappers and tracking parameters. Other text comes back as it is. */
export function cleanUrl(url: string): string {
  const parsed = parseWebUrl(url);
  return parsed ? clean(parsed).href : url;
}

/** Equal for two addresses of one page. */
export function urlKey(url: string): string {
  const parsed = parseWebUrl(url);
  if (!parsed) return url;
  const page = clean(parsed);
  const host = page.host.replace(/^(?:www|m|wap|mobile)\.(?=.*\.)/, '').replace('.m.wikipedia.', '.wikipedia.');
  const path = page.pathname.replace(/\/$/, '').replace(/%[\da-f]{2}/gi, (byte) => byte.toUpperCase());
  const parameters = parametersExcept(page, (name) => ACCESS_PARAMETER.test(name)).sort();
  // A single-page application keeps its whole route in the fragment.
  const route = /^#!?\/./.test(page.hash) ? page.hash : '';
  return `${host}${path}${parameters.length ? '?' : ''}${parameters.join('&')}${route}`;
}

/** The bare domain in what a person typed for a site, if there is one. */
export function siteDomain(typed: string): string | undefined {
  const bare = typed
    .normalize('NFKC')
    .trim()
    .replace(/^(?:site:|(?:https?|\*):\/\/)/i, '')
    .replace(/^\*?\./, '');
  const url = parseWebUrl(`http://${bare}`);
  if (!url || url.username) return undefined;
  const host = url.hostname.replace(/\.$/, '').replace(/^www\.(?=.*\.)/, '');
  return /^[\w-]+(?:\.[\w-]+)+$/.test(host) ? host : undefined;
}

/** One ASCII character, or one byte read as Latin-1, as `%XX`. */
export const percentEncode = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
