import type { Kind } from '../kind.ts';
import { namedPosts } from '../lines/post-roles.ts';
import { densest, isLink, isSentence, isShort, prose, totalProse } from '../measure.ts';
import { type Box, closest, holds, type Layout, type Outline, type TextBlock, totalSize } from '../outline.ts';
import { beforeClosing } from './closing.ts';
import { withoutClutter } from './clutter.ts';
import { markIntroducedLists } from './introduced.ts';
import { withoutCopies, withoutRepeats } from './repeats.ts';
import { teaserTest } from './teasers.ts';
import { postsOf } from './thread.ts';
import { isNotice, trimmed } from './trim.ts';

/** What text counts for when it stands above the headline, outside its `article`, or in a teaser. */
const WEIGHT = { above: 0.3, outside: 0.1, teaser: 0.2, teaserBesideArticle: 0.02 };
/** A wider element must add over a quarter to be preferred. */
const CORE_SHARE = 0.78;
/** A page with more text of its own than this is no mere index. */
const MAX_INTRO = 900;
/** In paragraphs. */
const MAX_SMALL_PRINT = 12;

export interface MainText {
  blocks: TextBlock[];
  /** The page is an index of other pages, so the links are its content. */
  isListing: boolean;
  /** In a thread: the element of each post. */
  posts?: Box[];
}

interface Candidates extends Layout {
  kind: Kind;
  headline: TextBlock | undefined;
  /** The headline's index in `blocks`, or -1. */
  top: number;
  main: Box | undefined;
  isTeaser: (block: TextBlock) => boolean;
}

const isMain = ({ tag, names }: Box): boolean => tag === 'main' || names.endsWith(' main');

/** The `main` or `article` element around the headline, if it has sentences of its own. */
function declaredMain(blocks: TextBlock[], headline: TextBlock | undefined): Box | undefined {
  const box = headline && (closest(headline.box, isMain) ?? closest(headline.box, ({ tag }) => tag === 'article'));
  if (!box) return undefined;
  const own = blocks.filter(
    (block) => holds(box, block.box) && !isShort(block) && !block.linked && /[.。!！]$/.test(block.text),
  );
  // Streamed pages deliver the rest of their text after `main` has closed.
  const rest = blocks.filter((block) => block.box.index >= box.end && isSentence(block));
  if (rest.length > Math.max(MAX_SMALL_PRINT, own.length)) return undefined;
  return own.length > (box.tag === 'main' ? 0 : 1) ? box : undefined;
}

/** Sentences, listings and tables, and the lists that have a heading, such as a recipe's ingredients. */
function leadOf(blocks: TextBlock[]): TextBlock[] {
  const kept = new Set<TextBlock>();
  let heading: TextBlock | undefined;
  for (const block of blocks) {
    const isListed = block.listItem !== undefined && heading !== undefined && !isLink(block);
    if (
      isSentence(block) ||
      (block.box.tag === 'p' && !block.linked && block.text.endsWith('。')) ||
      block.code ||
      block.row?.table ||
      isListed
    )
      kept.add(heading ?? block).add(block);
    else if (block.level || block.isBold) heading = isLink(block) ? undefined : block;
  }
  if (heading && heading === blocks.at(-1)) kept.add(heading);
  return blocks.filter((block) => kept.has(block));
}

function articleOf(context: Candidates): TextBlock[] {
  const { kind, top, main, isTeaser } = context;
  const teaserWeight = kind === 'article' ? WEIGHT.teaserBesideArticle : WEIGHT.teaser;
  const outside = main?.tag === 'main' ? 0 : WEIGHT.outside;
  const value = (block: TextBlock, at: number): number =>
    (isLink(block) ? -block.linked : prose(block) * (isTeaser(block) ? teaserWeight : 1)) *
    (at < top ? WEIGHT.above : 1) *
    (!main || holds(main, block.box) ? 1 : outside);
  const core = densest(context, value, CORE_SHARE);
  // A standfirst, an introduction or a first section often stands just outside the element that has the rest.
  const skipped = top >= 0 && core[0] ? context.blocks.slice(top + 1, context.blocks.indexOf(core[0])) : [];
  const lead = leadOf(skipped.filter((block) => !isTeaser(block)));
  return trimmed([...lead, ...core], context.headline, isTeaser);
}

function isListing({ kind, blocks, top, main, isTeaser }: Candidates, article: TextBlock[]): boolean {
  if (kind === 'article') return false;
  const own = totalSize(article.filter((block) => !isTeaser(block) && prose(block) >= 80));
  const listed = totalSize(blocks.slice(top + 1).filter(isTeaser));
  if (!own && totalProse(article) < 100 && !main) return true;
  return kind === 'other' || kind === 'index'
    ? listed > own && own < MAX_INTRO
    : listed > 3 * own && own < MAX_INTRO / 3;
}

function listingOf(context: Candidates): TextBlock[] {
  const isMenuItem = (block: TextBlock): boolean => isLink(block) && block.size < 25 && !context.isTeaser(block);
  return densest(context, (block, at) => (at < context.top ? 0 : block.size * (isMenuItem(block) ? -0.5 : 1)), 0.9);
}

/** Chooses the main text: a thread's posts, an index's items, or else the element with the most prose. */
export function mainTextOf(outline: Outline, headline: TextBlock | undefined, kind: Kind): MainText {
  const kept = withoutClutter(outline, headline, kind === 'thread').filter(
    (block) => block === headline || !isNotice(block),
  );
  markIntroducedLists(kept);
  const top = headline ? kept.indexOf(headline) : -1;
  const layout = { boxes: outline.boxes, blocks: top >= 0 && kind === 'article' ? beforeClosing(kept, top) : kept };
  const context = {
    boxes: layout.boxes,
    blocks: layout.blocks,
    kind,
    headline,
    top,
    main: declaredMain(kept, headline),
    isTeaser: teaserTest(layout, headline),
  };
  const article = articleOf(context);
  const posts = kind === 'thread' ? postsOf(layout, headline, article) : undefined;
  if (posts?.blocks.length) return { blocks: withoutRepeats(posts.blocks), isListing: false, posts: posts.boxes };
  if (isListing(context, article)) return { blocks: withoutRepeats(listingOf(context)), isListing: true };
  return { blocks: withoutCopies(article), isListing: false, posts: kind === 'thread' ? namedPosts(layout) : [] };
}
