import { type Block, type Box, holds, type Outline, sumByBox } from './outline.ts';

const CLUTTER = /sidebar|share|related|comment|footer|breadcrumb|cookie|newsletter|\bnav|menu/i;
const prose = (b: Block): number => (b.linked > b.size / 2 ? 0 : b.size < 40 ? b.size / 4 : b.size);

export function mainBlocks(outline: Outline, _headline: number): Block[] {
  const { boxes, blocks } = outline;
  const root = boxes[0] as Box;
  const all = sumByBox(outline, prose);
  const dropped = new Uint8Array(boxes.length);
  for (const box of boxes) {
    if (dropped[box.index] || all(box) > 0.6 * all(root)) continue;
    if (box.hidden || /^(nav|footer|aside)$/.test(box.tag) || CLUTTER.test(box.names))
      dropped.fill(1, box.index, box.end);
  }
  const score = sumByBox(outline, (b) => (dropped[b.box.index] ? 0 : prose(b) - b.linked));
  let best = boxes.reduce((a, b) => (score(b) > score(a) ? b : a));
  const top = score(best);
  for (const box of boxes) if (holds(best, box) && score(box) >= 0.9 * top) best = box;
  return blocks.filter((b) => holds(best, b.box) && !dropped[b.box.index] && b.linked < b.size * 0.9);
}
