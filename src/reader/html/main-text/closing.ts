import * as en from '../../../nlp/lexicon/en/page-clutter.ts';
import * as zh from '../../../nlp/lexicon/zh/page-clutter.ts';
import { anyOfLines } from '../../../nlp/patterns.ts';
import { isLink, prose, signature } from '../measure.ts';
import { type Box, holds, type TextBlock } from '../outline.ts';

/** A heading with less text than this above it closes nothing. */
const MIN_TEXT = 200;
const CLOSING = anyOfLines(...en.CLOSING_HEADINGS, ...zh.CLOSING_HEADINGS);

const isParagraph = (block: TextBlock): boolean => prose(block) > 100;
const holderOf = ({ box }: TextBlock): Box => box.parent ?? box;
const styleOf = (block: TextBlock): string => signature(block.box) + signature(holderOf(block));
const isClosing = (block: TextBlock): boolean =>
  block.size < 60 && !isLink(block) && !block.beginsItem && CLOSING.test(block.text);

/**
 * An article's blocks up to a heading such as "Comments" or 相关阅读, which holds where class names say nothing.
 * When the text goes on below, in the same element or the same style, the heading is only that of a box within it.
 */
export function beforeClosing(blocks: TextBlock[], top: number): TextBlock[] {
  const styles = new Set<string>();
  let textAbove = 0;
  let end = blocks.length;
  let holder: Box | undefined;
  blocks.forEach((block, at) => {
    if (at <= top) return;
    if (!isParagraph(block)) {
      if (at < end && textAbove > MIN_TEXT && isClosing(block)) end = at;
    } else if (at < end || styles.has(styleOf(block)) || (holder && holds(holder, block.box))) {
      styles.add(styleOf(block));
      textAbove += prose(block);
      end = blocks.length;
      holder = holderOf(block);
    }
  });
  return blocks.slice(0, end);
}
