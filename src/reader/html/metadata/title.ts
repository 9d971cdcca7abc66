import { hasHan } from '../../../base/text.ts';
import type { LinkedDataItem } from '../linked-data.ts';
import { closest, type Outline, type TextBlock } from '../outline.ts';
import { keyOf } from '../text-key.ts';
import { type DeclaredTitles, declaredBy, MAX_TITLE } from './declared-titles.ts';

const HOME = /^(?:home(?: ?page)?|首[页頁])$/i;
/** The rating of an `h1` that no declared title confirms. */
const BARE_H1 = 1.2;

export interface Heading {
  title: string;
  siteName: string | undefined;
  /** The block that the text begins under. */
  headline: TextBlock | undefined;
}

/** The share of the longer text that the shorter one makes up, if it is part of it. */
const overlap = (a: string, b: string): number =>
  a && b && (a.includes(b) || b.includes(a)) ? Math.min(a.length, b.length) / Math.max(a.length, b.length) : 0;

const isCandidate = ({ text, level, size }: TextBlock, { full }: DeclaredTitles): boolean =>
  (level > 0 || size >= 10) &&
  text.length <= MAX_TITLE &&
  (level > 0 || full.some((title) => title[0] === text[0] && title.startsWith(text)));

/** How likely a block is to be the headline: a heading, and one that the declared titles repeat. */
function rate({ text, level, linked, box }: TextBlock, declared: DeclaredTitles): number {
  const { bare, keys, last, siteName, isSite } = declared;
  const own = keyOf(text);
  const match = Math.max(0, ...keys.map((title) => overlap(title, own)));
  if (level !== 1 && match <= 0.8) return 0;
  if ((isSite(text) || text === siteName) && !bare.includes(text)) return 0;
  const inMenu = closest(
    box,
    ({ tag, names }) => tag === 'nav' || /crumb|logo|site-?(?:title|name)|brand(?:ing)?(?: |$)|blog-?name/i.test(names),
    4,
  );
  const penalty = (linked ? 0.2 : 0) + (inMenu ? BARE_H1 : 0);
  if (level === 1) return BARE_H1 + (text === last ? 0.1 : match > 0.2 ? 1 + match : 0) - penalty;
  return match + (level ? 0.6 : 0) - penalty;
}

/** The headline is the declared title with something added, such as "Thread:". */
function decorates(headline: string, title: string, { keys, full }: DeclaredTitles): boolean {
  if (full.some((whole) => whole.startsWith(headline))) return false;
  const [outer, inner] = [keyOf(headline), keyOf(title)];
  return !/(?:…|\.\.\.)$/.test(title) && !keys.includes(outer) && outer.includes(inner) && overlap(outer, inner) > 0.5;
}

/** The declared title goes on where the headline stops: "Pet Insurance for Dogs" over "Pet Insurance". */
function shortens(headline: string, title: string): boolean {
  const share = overlap(keyOf(headline), keyOf(title));
  return (
    title.toLowerCase().startsWith(headline.toLowerCase()) &&
    /^ [a-z]/i.test(title.slice(headline.length)) &&
    share > 0.35 &&
    share < 0.9
  );
}

export function headingOf(outline: Outline, data: LinkedDataItem[], url: string): Heading {
  const declared = declaredBy(outline, data, url);
  const { bare, siteName, isSite } = declared;
  const candidates = outline.blocks.filter((block) => isCandidate(block, declared));
  const ratings = candidates.map((block) => rate(block, declared));
  const best = ratings.reduce((a, b) => Math.max(a, b), 0);
  const headline = best ? candidates[ratings.indexOf(best)] : undefined;
  const title = bare.find((text) => !isSite(text) && !HOME.test(text)) ?? siteName ?? bare[0];
  if (!headline || !title) return { title: title ?? headline?.text ?? '', siteName, headline };
  const isOnlyH1 = outline.blocks.filter(({ level }) => level === 1).length === 1;
  // A manual may make each of its numbered sections an `h1`.
  const isSection =
    !isOnlyH1 &&
    /^\d+\. /.test(headline.text) &&
    !declared.keys.some((own) => own.includes(keyOf(headline.text).replace(/^\d+/, '')));
  if (isSection) return { title, siteName, headline: undefined };
  const isLogo = headline.size < 20 && title.endsWith(` ${headline.text}`) && hasHan(headline.text);
  if (isLogo)
    return { title: title.slice(0, -headline.text.length - 1), siteName: siteName ?? headline.text, headline };
  const isTrusted = best > BARE_H1 || (isOnlyH1 && headline.size > 6 && headline.size < 150);
  const isBetter = isTrusted && !decorates(headline.text, title, declared) && !shortens(headline.text, title);
  return { title: isBetter ? headline.text : title, siteName, headline };
}
