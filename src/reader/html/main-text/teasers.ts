import { groupBy, isLink, prose, signature, sumByBox, within } from '../measure.ts';
import { type Box, holds, type Layout, type TextBlock } from '../outline.ts';

const MAX_TEASER = { titles: 4, text: 900 };
const MIN_ROW = 3;

/** Finds rows of like elements, each a linked title with a little text: related articles, or the items of an index. */
export function teaserTest(layout: Layout, headline: TextBlock | undefined): (block: TextBlock) => boolean {
  const count = sumByBox(layout, () => 1);
  const text = sumByBox(layout, prose);
  const titles = sumByBox(layout, (block) => Number(isLink(block) && block.size >= 12));
  const paragraphs = sumByBox(layout, (block) => Number(prose(block) >= 100));
  // A bare link is a menu item; a card has a second line or a picture.
  const isCard = (box: Box): boolean => count(box) > 1 || (box.tag === 'a' && box.end - box.index > 4);
  const linking = layout.boxes.filter((box) => titles(box) && isCard(box) && !(headline && holds(box, headline.box)));
  const teasers = groupBy(linking, (box) => `${box.parent?.index} ${signature(box)}`).flatMap((row) => {
    const brief = row.filter((box) => paragraphs(box) <= 1);
    const typical = brief.filter((box) => titles(box) <= MAX_TEASER.titles && text(box) <= MAX_TEASER.text);
    if (typical.length < MIN_ROW) return [];
    return typical.length > row.length / 2 ? brief : typical;
  });
  return within(layout, teasers);
}
