import { blockCount, sumByBox } from '../measure.ts';
import { type Box, closest, type Layout } from '../outline.ts';
import { keyOf } from '../text-key.ts';

export const ADMONITION = /admonition|callout|(?:^|[ -])(?:alert|note|tip|warning|caution|danger|infobox)(?: |$)/i;
const CHECKLIST = /ingredient|instruction|direction|step|task-list/i;
const MENU = /menu/i;
const PRICE = /[$€£¥￥] ?\d|\d ?(?:元|€|euros?\b)|\d\.\d\d\b/;

/** Tests for an element whose tag or name is that of clutter, but which is part of the text. */
export function misnamedTest(layout: Layout): (box: Box) => boolean {
  const { blocks } = layout;
  const prices = sumByBox(layout, ({ text, linked, size }) => Number(!linked && size < 300 && PRICE.test(text)));
  return (box) => {
    const { tag, names, id, hidden } = box;
    const first = blocks[box.from];
    if (!first || hidden) return false;
    // A highlighter's "comment" or "meta", and the button of a folded question.
    if (blockCount(box) === 1 && first.code)
      return Boolean(closest(box, (outer) => outer.tag === 'pre' || outer.tag === 'code'));
    if (tag === 'button') return (first.level > 0 || first.size > 20) && /[?？]$/.test(first.text);
    if (tag === 'label') return Boolean(first.listItem && closest(box, (outer) => CHECKLIST.test(outer.names), 4));
    if (tag === 'aside') return ADMONITION.test(names);
    // A manual's section on cookies or navigation has its heading as its id.
    if (id && first.level > 1 && keyOf(id) === keyOf(first.text))
      return (
        (tag === 'section' || /^h\d$/.test(tag) || /^section /.test(names)) && !/^(?:comments|related|share)/.test(id)
      );
    // A restaurant's menu.
    if (tag === 'nav' || first.linked || !MENU.test(names)) return false;
    return prices(box) >= blockCount(box) / 4;
  };
}
