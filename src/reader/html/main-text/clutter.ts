import { blockCount, isSentence, prose, sumByBox, totalProse, within } from '../measure.ts';
import { type Box, holds, type Layout, type TextBlock } from '../outline.ts';
import { FOLDED, isWholePage, Role, roleReader } from './element-role.ts';
import { misnamedTest } from './misnamed.ts';

const CONSENT = /cookie|consent|gdpr|onetrust/i;
const NEVER_LEAD = /cookie|consent|foot|comment|relate|recommend/i;

/** The boxes of each role. A hidden box also counts as standing aside. */
function boxesByRole(boxes: Box[]): Box[][] {
  const found: Box[][] = Object.keys(Role).map(() => []);
  const roleOf = roleReader();
  boxes.forEach((box) => {
    const role = roleOf(box);
    if (role !== Role.none) found[role]?.push(box);
    if (box.hidden && !isWholePage(box) && !FOLDED.test(box.names)) found[Role.aside]?.push(box);
  });
  return found;
}

/** The first two paragraphs in a row below the headline. */
function leadAfter(blocks: TextBlock[], headline: TextBlock): TextBlock[] {
  const from = blocks.indexOf(headline) + 1;
  const near = blocks.slice(from, from + 40);
  const at = near.findIndex((block, i) => {
    const next = near[i + 1];
    return next && next.box.parent === block.box.parent && prose(block) > 100 && prose(block) + prose(next) > 350;
  });
  return at < 0 ? [] : near.slice(at, at + 2);
}

/** Tests for an element that the text begins in, whatever it is called. */
function openingTest(blocks: TextBlock[], headline: TextBlock | undefined): (box: Box) => boolean {
  if (!headline) return () => false;
  const [first, second] = leadAfter(blocks, headline);
  const holdsLead = (box: Box): boolean => Boolean(first && second && holds(box, first.box) && holds(box, second.box));
  return (box) => holds(box, headline.box) || (holdsLead(box) && !NEVER_LEAD.test(`${box.tag} ${box.names}`));
}

/** On a forum the comments are the replies. Where there are answers apart from them, they are remarks on the side. */
function hasAnswers(layout: Layout): boolean {
  const answers = layout.boxes.filter(({ names }) => /(?:^| )answer(?: |$)/i.test(names));
  return totalProse(layout.blocks.filter(within(layout, answers))) > 300;
}

/** The blocks outside menus, sidebars and the like. Names mislead, so an element with most of the text is spared. */
export function withoutClutter(layout: Layout, headline: TextBlock | undefined, keepComments: boolean): TextBlock[] {
  const { boxes } = layout;
  const isOpening = openingTest(layout.blocks, headline);
  const replies = sumByBox(layout, (block, at) =>
    Number(isSentence(block) && /[?？]/.test(layout.blocks[at - 1]?.text.slice(-1) ?? '')),
  );
  const isFoldedAnswer = (box: Box): boolean => box.hidden && replies(box) === 1 && blockCount(box) < 8;
  const isMisnamed = misnamedTest(layout);
  const suspects = boxesByRole(boxes).map((group) =>
    group.filter((box) => !isOpening(box) && !isFoldedAnswer(box) && !isMisnamed(box)),
  );
  const paragraphs = sumByBox(layout, (block) => Number(prose(block) > 150));
  const linked = sumByBox(layout, (block) => block.linked);
  const drop = (
    blocks: TextBlock[],
    role: number,
    isSpared: (own: number, all: number, box: Box) => boolean,
  ): TextBlock[] => {
    const group = suspects[role] ?? [];
    if (!group.length) return blocks;
    const text = sumByBox({ boxes, blocks }, prose);
    const all = totalProse(blocks);
    const isDropped = within(
      layout,
      group.filter((box) => !isSpared(text(box), all, box)),
    );
    return blocks.filter((block) => !isDropped(block));
  };
  let blocks = drop(
    layout.blocks,
    Role.legal,
    (own, all, box) =>
      own > 0.8 * all && !CONSENT.test(box.names) && ((!headline && box.tag !== 'footer') || paragraphs(box) > 4),
  );
  blocks = drop(blocks, Role.frame, (own, all) => own > 0.8 * all);
  blocks = drop(
    blocks,
    Role.controls,
    (own, all, box) => own > 0.7 * all || (paragraphs(box) > 1 && linked(box) < own / 5),
  );
  const isComment = within(layout, suspects[Role.comments] ?? []);
  const uncommented = blocks.filter((block) => !isComment(block));
  const bare = (rest: TextBlock[]): TextBlock[] => drop(rest, Role.aside, (own, all) => own > 0.6 * all);
  if (keepComments) return bare(hasAnswers({ boxes, blocks: uncommented }) ? uncommented : blocks);
  // Comments often outweigh their article, so they stay only when there is next to nothing else.
  const own = bare(uncommented);
  const isSlight = totalProse(own) < 300 && totalProse(own.filter(isSentence)) < 100;
  return isSlight && totalProse(blocks) > 2.5 * totalProse(uncommented) ? bare(blocks) : own;
}
