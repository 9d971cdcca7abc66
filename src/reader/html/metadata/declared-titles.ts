import { oneLine } from '../../../base/text.ts';
import { copyOf } from '../copy.ts';
import { isType, type LinkedDataItem, stringOf } from '../linked-data.ts';
import { type Outline, sizeOf } from '../outline.ts';
import { keyOf } from '../text-key.ts';

export const MAX_TITLE = 300;
const MAX_SITE_NAME = 40;
/** Chinese titles put no spaces around their separators. */
const SEPARATOR =
  /( [-–—·•»/]{1,2} | :: | ?[|｜] ?|(?<=[\u3001-\uffef”])[-－—_]{1,2} ?|[-－—_]{1,2}(?=[\u4e00-\u9fff]))/;

/** What the page's metadata calls it. */
export interface DeclaredTitles {
  /** Each title as given, and without the site's name. */
  full: string[];
  bare: string[];
  keys: string[];
  /** The tab title's last part, which is often the name of a site or a book. */
  last: string | undefined;
  siteName: string | undefined;
  isSite: (text: string) => boolean;
}

const clean = (text = ''): string => copyOf(oneLine(text.slice(0, MAX_TITLE)));

/** The title up to the end of its longest part. The first part counts double, as titles tend to come first. */
function withoutSite(title: string, isSite: DeclaredTitles['isSite']): string {
  const pieces = title.split(SEPARATOR);
  while (pieces.length > 1 && isSite(pieces[0] ?? '')) pieces.splice(0, 2);
  while (pieces.length > 1 && isSite(pieces.at(-1) ?? '')) pieces.splice(-2);
  const sizes = pieces.map((piece, at) => (at % 2 ? 0 : sizeOf(piece) * (at || pieces[1] === ' » ' ? 1 : 2)));
  return pieces
    .slice(0, sizes.indexOf(Math.max(...sizes)) + 1)
    .join('')
    .trim();
}

export function declaredBy({ meta }: Outline, data: LinkedDataItem[], url: string): DeclaredTitles {
  const tab = clean(meta.get('<title>'));
  const site = clean(meta.get('og:site_name') ?? stringOf(data.find((item) => isType(item, /^WebSite$/))?.name));
  const host = URL.parse(url)?.hostname.replace(/^www\./, '') ?? '';
  const names = [site, host, ...host.split('.').slice(0, -1)].map(keyOf);
  const isSite = (text: string): boolean => names.includes(keyOf(text));
  const headline = stringOf(data.find((item) => item.headline)?.headline);
  const given = new Set([meta.get('og:title'), tab, meta.get('twitter:title'), headline]);
  const full = [...given].filter(Boolean).map(clean).filter(Boolean);
  const bare = full.map((title) => withoutSite(title, isSite));
  const parts = tab.split(SEPARATOR);
  const last = parts.slice(1).at(-1);
  const suffix = last && !bare[full.indexOf(tab)]?.endsWith(last) ? last : undefined;
  const siteName = [site, suffix].find((name) => name && name.length <= MAX_SITE_NAME);
  const keys = [...new Set([...full, ...bare, parts[0] ?? ''])].map(keyOf);
  return { full, bare, keys, last, siteName, isSite };
}
