import { oneLine } from '../../base/text.ts';
import { type Item, isType, stringOf } from './linked-data.ts';
import { type Block, closest, type Outline, sizeOf } from './outline.ts';

const MAX_TITLE = 300;
/** Chinese titles put no spaces around their separators. */
const SEPARATOR =
  /( [-–—·•»/]{1,2} | :: | ?[|｜丨] ?|(?<=[\u3001-\uffef”])[-－—_]{1,2} ?|[-－—_]{1,2}(?=[\u4e00-\u9fff]))/;

export interface Heading {
  title: string;
  siteName: string | undefined;
  /** The headline's place among the blocks, or -1. */
  at: number;
}

const key = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
const clean = (text = ''): string => oneLine(text.slice(0, MAX_TITLE));

/** The title up to the end of its longest part, without a leading site name. */
function withoutSite(title: string, isSite: (part: string) => boolean): string {
  const pieces = title.split(SEPARATOR);
  while (pieces.length > 1 && isSite(pieces[0] ?? '')) pieces.splice(0, 2);
  while (pieces.length > 1 && isSite(pieces.at(-1) ?? '')) pieces.splice(-2);
  const sizes = pieces.map((piece, at) => (at % 2 ? 0 : sizeOf(piece) * (at ? 1 : 2)));
  return pieces
    .slice(0, sizes.indexOf(Math.max(...sizes)) + 1)
    .join('')
    .trim();
}

/** The share of the longer text that the shorter one makes up, if it is part of it. */
const overlap = (a: string, b: string): number =>
  a.includes(b) || b.includes(a) ? Math.min(a.length, b.length) / Math.max(a.length, b.length) : 0;

export function headingOf({ meta, blocks }: Outline, data: Item[], url = ''): Heading {
  const tab = clean(meta.get('<title>'));
  const declaredSite = clean(
    meta.get('og:site_name') ?? stringOf(data.find((item) => isType(item, /^WebSite$/))?.name),
  );
  const host = URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : '';
  const names = [declaredSite, host, ...host.split('.').slice(0, -1)].map(key);
  const isSite = (text: string): boolean => names.includes(key(text));
  const full = [
    meta.get('og:title'),
    tab,
    meta.get('twitter:title'),
    stringOf(data.find((item) => item.headline)?.headline),
  ]
    .map(clean)
    .filter(Boolean);
  const titles = full.map((title) => withoutSite(title, isSite));
  const keys = [...new Set([...full, ...titles].map(key))];
  const suffix = tab.split(SEPARATOR).slice(1).at(-1);

  const rate = ({ text, level, size, linked, box }: Block): number => {
    if (text.length > MAX_TITLE || (!level && (size < 10 || !full.some((title) => title.startsWith(text))))) return 0;
    if ((isSite(text) || text === suffix) && !titles.includes(text)) return 0;
    const own = key(text);
    const match = own ? Math.max(0, ...keys.map((title) => overlap(title, own))) : 0;
    const inMenu = closest(box, ({ tag, names }) => tag === 'nav' || /crumb|logo/i.test(names), 4);
    const rating = level === 1 ? 1.2 + (match > 0.2 ? 1 + match : 0) : match > 0.8 ? match + (level ? 0.6 : 0) : 0;
    return rating - (linked ? 0.2 : 0) - (inMenu ? 1.2 : 0);
  };
  let at = -1;
  let best = 0;
  blocks.forEach((block, i) => {
    const rating = rate(block);
    if (rating > best) [best, at] = [rating, i];
  });
  const declared =
    titles.find((title) => !isSite(title) && !/^(?:home(?: ?page)?|首[页頁])$/i.test(title)) ??
    (declaredSite || titles[0]);
  const headline = blocks[at];
  const sure =
    headline &&
    (best > 1.2 || (blocks.filter((b) => b.level === 1).length === 1 && headline.size > 6 && headline.size < 150));
  const decorated =
    headline &&
    declared &&
    !/(?:…|\.\.\.)$/.test(declared) &&
    key(headline.text).includes(key(declared)) &&
    !keys.includes(key(headline.text)) &&
    overlap(key(headline.text), key(declared)) > 0.5;
  const title = headline && ((sure && !decorated) || !declared) ? headline.text : declared;
  return { title: title ?? '', siteName: declaredSite || suffix, at };
}
