import { isLink } from '../measure.ts';
import type { TextBlock } from '../outline.ts';

/** A shorter lead-in is a label, such as "Related:". */
const MIN_LEAD_IN = 30;

/** Counts a list of links as text where a sentence of the same element leads into it. */
export function markIntroducedLists(blocks: TextBlock[]): void {
  let leadIn: TextBlock | undefined;
  for (const block of blocks) {
    const list = block.listItem?.box.parent;
    if (!list) leadIn = block;
    else if (leadIn && isLink(block) && !list.names && list.parent === leadIn.box.parent) {
      const isIntroduced =
        leadIn.size >= MIN_LEAD_IN && !leadIn.level && !isLink(leadIn) && /[:：.。]$/.test(leadIn.text);
      if (isIntroduced) block.linked = block.size / 2;
    }
  }
}
