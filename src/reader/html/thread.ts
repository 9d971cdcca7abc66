import { groupBy, isLink, isShort, type Measure, P, prose, signature, tightest, within } from './measure.ts';
import { type Block, type Box, holds, type Layout, sumByBox } from './outline.ts';

const sum = (boxes: Box[], measure: Measure): number => boxes.reduce((total, box) => total + measure(box), 0);

/**
 * The posts of a forum thread or a question's answers: the repeated element with the most sentences and the fewest
 * labels. An opening post made from another template is added.
 */
export function postsOf({ boxes, blocks: all }: Layout, headline: Block | undefined): Block[] {
  const blocks = all.slice(headline ? all.indexOf(headline) + 1 : 0);
  const text = sumByBox({ boxes, blocks }, prose);
  const worth = sumByBox({ boxes, blocks }, (block) => (isShort(block) || isLink(block) ? -P.post : block.size));
  const candidates = boxes.filter((box) => box.names && text(box) && !(headline && holds(box, headline.box)));
  const groups = groupBy(candidates, signature)
    .filter((group) => group.length > 1)
    .map((group) => ({ group, worth: sum(group, worth), text: sum(group, text) }));
  const best = groups.reduce((most, { worth }) => Math.max(most, worth), 1);
  const count = sumByBox({ boxes, blocks }, () => 1);
  const posts =
    groups
      .filter((g) => g.worth >= P.postK * best)
      .sort(
        (a, b) => b.worth / (sum(b.group, count) + P.h) ** P.main - a.worth / (sum(a.group, count) + P.h) ** P.main,
      )[0]?.group ?? [];
  const first = posts[0];
  if (!first) return [];
  const before = blocks.filter((block) => block.box.index < first.index);
  const score = sumByBox({ boxes, blocks: before }, (block) => prose(block) - (isLink(block) ? block.size : 0) - 5);
  const opening = tightest(boxes, score, 0.9);
  const opens = score(opening) > 40 ? before.filter((block) => holds(opening, block.box) && !isLink(block)) : [];
  const isInPost = within(posts, boxes.length);
  return [...opens, ...blocks.filter(isInPost)];
}
