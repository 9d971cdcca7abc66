import { densest, groupBy, isLink, isShort, prose, signature, sumByBox, totalProse, within } from './measure.ts';
import { type Block, holds, type Layout } from './outline.ts';
import { anyOf } from './patterns.ts';

/** What a name, button or counter costs the element that holds it. */
const LABEL_COST = 7;
/** The lines that forum software adds inside a post. */
const FURNITURE = anyOf(
  '^click to (?:expand|shrink)|^(?:last )?edited\\b.*\\d|^(?:commented|answered|asked) \\w+ \\d|^sent from my ',
  '本帖最后由.*编辑|[发發]表[于於] ?\\d|^(?:下载附件|使用道具|只看该作者)|下载次数|您需要 ?登录',
);

/**
 * The posts of a thread, or a question and its answers: the repeated element with the most sentences and the fewest
 * labels. An opening post made from another template is added.
 */
export function postsOf({ boxes, blocks: all }: Layout, headline: Block | undefined): Block[] {
  const blocks = all.slice(headline ? all.indexOf(headline) + 1 : 0);
  const layout = { boxes, blocks };
  const value = (block: Block): number => (isShort(block) || isLink(block) ? -LABEL_COST : block.size);
  const text = sumByBox(layout, prose);
  const worth = sumByBox(layout, value);
  const candidates = boxes.filter((box) => box.names && text(box) && !(headline && holds(box, headline.box)));
  const [best] = groupBy(candidates, signature)
    .map((posts) => ({ posts, worth: posts.reduce((sum, post) => sum + worth(post), 0) }))
    .filter(({ posts, worth }) => posts.length > 1 && worth > 0)
    .sort((a, b) => b.worth - a.worth);
  const first = best?.posts[0];
  if (!first) return [];
  const before = blocks.filter((block) => block.box.index < first.index);
  const opening = densest({ boxes, blocks: before }, value, 0.9).filter((block) => !isLink(block));
  const posts = [...(totalProse(opening) > 50 ? opening : []), ...blocks.filter(within(layout, best.posts))];
  return posts.filter(({ size, text, code }) => size > 150 || code || !FURNITURE.test(text));
}
