import * as en from '../../../nlp/lexicon/en/page-clutter.ts';
import * as zh from '../../../nlp/lexicon/zh/page-clutter.ts';
import { anyOfLines } from '../../../nlp/patterns.ts';
import { densest, groupBy, isLink, isShort, prose, signature, sumByBox, totalProse, within } from '../measure.ts';
import { type Box, holds, type Layout, type TextBlock } from '../outline.ts';

/** What a name, button or counter costs the element that holds it. */
const LABEL_COST = 7;
const POST_CONTROL = anyOfLines(...en.POST_CONTROLS, ...zh.POST_CONTROLS);

/** What Discuz, vBulletin, phpwind and Tieba call the text of a post. */
const POST_BODY = /post_?message_\d|tpc_content|d_post_content/;

/** The element of each post, and the blocks of them all. */
interface Posts {
  boxes: Box[];
  blocks: TextBlock[];
}
const NO_POSTS: Posts = { boxes: [], blocks: [] };

export const isPostBody = ({ tag, names }: Box): boolean => (tag === 'td' || tag === 'div') && POST_BODY.test(names);

/** The repeated element with the most sentences and the fewest labels. An opening post made from another template is added. */
function repeatedPosts(layout: Layout, headline: TextBlock | undefined): Posts {
  const { boxes, blocks } = layout;
  const value = (block: TextBlock): number => (isShort(block) || isLink(block) ? -LABEL_COST : block.size);
  const text = sumByBox(layout, prose);
  const worth = sumByBox(layout, value);
  const candidates = boxes.filter((box) => box.names && text(box) && !(headline && holds(box, headline.box)));
  const [best] = groupBy(candidates, signature)
    .map((posts) => ({ posts, worth: posts.reduce((sum, post) => sum + worth(post), 0) }))
    .filter(({ posts, worth }) => posts.length > 1 && worth > 0)
    .sort((a, b) => b.worth - a.worth);
  const first = best?.posts[0];
  if (!first) return NO_POSTS;
  const before = blocks.filter((block) => block.box.index < first.index);
  const opening = densest({ boxes, blocks: before }, value, 0.9).filter((block) => !isLink(block));
  return {
    boxes: best.posts,
    blocks: [...(totalProse(opening) > 50 ? opening : []), ...blocks.filter(within(layout, best.posts))],
  };
}

/** The posts of a thread, or a question and its answers. None, if they are slight beside the `article` on the page. */
export function postsOf({ boxes, blocks: all }: Layout, headline: TextBlock | undefined, article: TextBlock[]): Posts {
  const layout = { boxes, blocks: all.slice(headline ? all.indexOf(headline) + 1 : 0) };
  const bodies = boxes.filter(isPostBody);
  const named = layout.blocks.filter(within(layout, bodies));
  const posts = named.length ? { boxes: bodies, blocks: named } : repeatedPosts(layout, headline);
  if (!named.length && totalProse(posts.blocks) <= 0.3 * totalProse(article)) return NO_POSTS;
  return {
    boxes: posts.boxes,
    blocks: posts.blocks.filter(({ size, text, code }) => size > 150 || code || !POST_CONTROL.test(text)),
  };
}
