import type { Box, TextBlock } from '../outline.ts';
import type { Attributes } from './attributes.ts';
import { type Tag, tagNamed } from './tags.ts';

const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden|left\s*:\s*-\d{4}/i;
/** The elements that ARIA roles stand for. */
const ROLE_TAGS = new Map(
  Object.entries({ table: 'table', row: 'tr', cell: 'td', rowheader: 'td', columnheader: 'th', heading: 'h3' }).map(
    ([role, name]) => [role, tagNamed(name)],
  ),
);

export const tagByRole = (tag: Tag, { role }: Attributes): Tag =>
  (role !== '' && tag.name === 'div' && ROLE_TAGS.get(role)) || tag;

export function boxOf(tag: string, attributes: Attributes, parent: Box | undefined, index: number): Box {
  const { class: classes, id, role, itemprop, style, hidden } = attributes;
  let names = classes;
  if (id) names += ` ${id}`;
  if (role) names += ` ${role}`;
  if (itemprop) names += ` ${itemprop}`;
  // React streams late content in hidden elements with ids such as S:1.
  const hides = (hidden !== '' && !id.startsWith('S:')) || (style !== '' && HIDING_STYLE.test(style));
  return { index, end: 0, from: 0, to: 0, parent, tag, names, id, hidden: hides };
}

/** Numbers the blocks, and gives each box the range of those inside it. Returns the root and the boxes that have any. */
export function textBoxes(elements: Box[], blocks: TextBlock[]): Box[] {
  blocks.forEach((block, at) => {
    block.index = at;
    for (let box: Box | undefined = block.box; box && !box.to; box = box.parent) {
      box.from = at;
      box.to = at + 1;
    }
    block.box.to = at + 1;
  });
  const boxes = elements.filter(({ to, index }) => to > 0 || index === 0);
  for (const { parent, to } of boxes.toReversed()) if (parent && parent.to < to) parent.to = to;
  return boxes;
}
