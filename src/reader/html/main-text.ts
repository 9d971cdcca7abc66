import { withoutClutter } from './clutter.ts';
import type { Kind } from './kind.ts';
import { groupBy, isLink, isShort, P, prose, signature, tightest, within } from './measure.ts';
import { type Block, type Box, holds, type Layout, type Outline, sumByBox, totalSize } from './outline.ts';
import { postsOf } from './thread.ts';
export { P };

const BOILERPLATE = new RegExp(
  [
    '^[(（【[]?(?:[责責]任[编編][辑輯]|责编|[编編][辑輯][:：]|[上下]一篇|(?:免[责責]|版[权權]|特[别別])?[声聲]明[:：]|本文链接|分享到|扫一扫|扫描二维码)',
    '^(?:相[关關]|推[荐薦]|延伸)(?:[阅閱][读讀]|文章|新[闻聞]|推[荐薦])|^[标標][签籤][:：]|版[权權]所有|不得[转轉][载載]|仅提供信息',
    '^(?:©|copyright (?:©|\\d)|advertisement$|share (?:this|on)|(?:related|read more|read also|see also|read next|tags):)',
    '^(?:(?:sign up|subscribe) (?:for|to) our|follow us|click here|skip to )|all rights reserved',
  ].join('|'),
  'i',
);

const proseOf = (blocks: Block[]): number => blocks.reduce((sum, block) => sum + prose(block), 0);

/** Rows of like elements, each a linked title with a little text: they point to other pages. */
function teasersIn(layout: Layout, headline: Block | undefined): Box[] {
  const count = sumByBox(layout, () => 1);
  const text = sumByBox(layout, prose);
  const titles = sumByBox(layout, (block) => Number(isLink(block) && block.size >= 12));
  const paragraphs = sumByBox(layout, (block) => Number(prose(block) >= 100));
  const isTeaser = (box: Box): boolean =>
    titles(box) > 0 &&
    titles(box) <= 4 &&
    count(box) > 1 &&
    paragraphs(box) <= 1 &&
    text(box) <= P.cardMax &&
    !(headline && holds(box, headline.box));
  return groupBy(layout.boxes.filter(isTeaser), (box) => `${box.parent?.index} ${signature(box)}`)
    .filter((group) => group.length >= P.cardN)
    .flat();
}

/** Cuts what comes before the headline and after the last sentence, and the links and notices between. */
function trimmed(blocks: Block[], headline: Block | undefined, isTeaser: (block: Block) => boolean): Block[] {
  const at = headline ? blocks.indexOf(headline) : -1;
  const start = at >= 0 && proseOf(blocks.slice(0, at)) < 0.3 * proseOf(blocks) ? at + 1 - P.headline : 0;
  const kept = blocks.slice(start).filter(({ size, text, code }) => size > 400 || code || !BOILERPLATE.test(text));
  const isSolid = (block: Block): boolean =>
    !isLink(block) &&
    !block.level &&
    !isTeaser(block) &&
    (!isShort(block) || !!block.marker || /[.!?。！？]$/.test(block.text));
  const first = kept.findIndex(isSolid);
  if (first < 0) return kept;
  return kept
    .slice(0, kept.findLastIndex(isSolid) + 1)
    .filter((block, i) => !isLink(block) || (i > first && (block.level || block.cells || block.marker || P.inner > 1)));
}

function withoutRepeats(blocks: Block[]): Block[] {
  const seen = new Set<string>();
  return blocks.filter(({ size, code, text }) => size < P.dedupe || code || (!seen.has(text) && seen.add(text)));
}

export function mainBlocks(outline: Outline, at: number, kind: Kind): Block[] {
  const { boxes } = outline;
  const headline = outline.blocks[at];
  const blocks = withoutClutter(outline, headline, kind === 'thread');
  const layout = { boxes, blocks };
  const top = headline ? blocks.indexOf(headline) : -1;
  const isTeaser = within(teasersIn(layout, headline), boxes.length);
  const count = sumByBox(layout, () => 1);
  const inside = (box: Box): Block[] => blocks.filter((block) => holds(box, block.box));
  const score = sumByBox(layout, (block, i) => {
    const value = isLink(block)
      ? -block.linked * P.link
      : prose(block) * (isTeaser(block) ? (kind === 'article' ? P.cardA : P.card) : 1);
    return i < top ? value * P.before : value;
  });
  let container = tightest(boxes, score, kind === 'article' ? P.keepA : P.keep, (box) => count(box) > 1);
  if (kind === 'product' && P.desc) {
    const described = boxes.filter((box) => /descri/i.test(box.names) && score(box) > 150);
    if (described.length && P.desc === 2) return withoutRepeats(blocks.filter(within(described, boxes.length)));
    if (described[0]) {
      const d = described[0];
      while (!holds(container, d) && container.parent) container = container.parent;
    }
  }
  const article = trimmed(inside(container), headline, isTeaser);
  if (kind === 'thread') {
    const posts = postsOf(layout, headline);
    if (proseOf(posts) > P.postMin * score(container)) return withoutRepeats(posts);
  }
  if (kind !== 'article') {
    const own = totalSize(article.filter((block) => !isTeaser(block) && prose(block) >= 80));
    const listed = totalSize(blocks.slice(top + 1).filter(isTeaser));
    if ((listed > P.list * own * (kind === 'other' ? 1 : 3) && own < P.listP) || (own < 50 && score(container) < 100)) {
      const items = sumByBox(layout, (block, i) =>
        i < top ? 0 : !isTeaser(block) && isLink(block) && block.size < 25 ? -block.size / 2 : block.size,
      );
      return Object.assign(withoutRepeats(inside(tightest(boxes, items, P.keepL, (box) => count(box) > 1))), {
        listing: true,
      });
    }
  }
  return withoutRepeats(article);
}
