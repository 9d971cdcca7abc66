import { oneLine } from '../../base/text.ts';
import { type Item, isType, stringOf } from './linked-data.ts';
import { type Outline, sizeOf } from './outline.ts';

const MAX_TITLE = 300;
const SEPARATOR =
  / [-–—·•»/:]{1,2} | ?[|｜丨] ?|_(?=.?[\u4e00-\u9fff])|(?<=[\u4e00-\u9fff？！）》”])(?:[-－—_]{1,2})|[-－—]{1,2}(?=[\u4e00-\u9fff])/;

export interface Heading {
  title: string;
  siteName: string | undefined;
  /** The headline's place among the blocks, or -1. */
  at: number;
}

const key = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
const clean = (text = ''): string => oneLine(text.slice(0, MAX_TITLE));

export function headingOf({ meta, blocks }: Outline, data: Item[]): Heading {
  const tab = clean(meta.get('<title>'));
  const titles = [
    meta.get('og:title'),
    tab,
    meta.get('twitter:title'),
    stringOf(data.find((item) => item.headline)?.headline),
  ]
    .map(clean)
    .filter(Boolean);
  const parts = (titles[0] ?? '').split(SEPARATOR);
  const tabParts = tab.split(SEPARATOR);
  const siteName =
    clean(meta.get('og:site_name') ?? stringOf(data.find((item) => isType(item, /^WebSite$/))?.name)) ||
    (tabParts.length > 1 ? tabParts.at(-1)?.trim() : undefined);
  const keys = titles.map(key);
  const site = key(siteName ?? '');
  let at = -1;
  let best = 0;
  blocks.forEach((block, i) => {
    if (block.text.length > MAX_TITLE || block.size < 4) return;
    if (!block.level && (block.size < 15 || !titles.some((title) => title.startsWith(block.text)))) return;
    const own = key(block.text);
    if (!own || own === site) return;
    const share = Math.max(
      0,
      ...keys.map((title) =>
        title.includes(own) ? own.length / title.length : own.includes(title) ? title.length / own.length : 0,
      ),
    );
    const score =
      (share > 0.25 ? 1 + share : 0) +
      (block.level === 1 ? 1.2 : block.level && share > 0.25 ? 0.3 : 0) -
      (block.linked ? 0.1 : 0);
    if (score > best) [best, at] = [score, i];
  });
  const longest = parts.reduce((a, b) => (sizeOf(b) > sizeOf(a) && key(b) !== site ? b : a));
  return { title: blocks[at]?.text ?? longest.trim(), siteName, at };
}
