import { type Box, holds, type Layout, type TextBlock } from './outline.ts';

/** Anything shorter is a label rather than a sentence. */
export const SHORT = 45;

export type Measure = (box: Box) => number;

export const isShort = ({ size, code, row, runsOn }: TextBlock): boolean => size < SHORT && !code && !row && !runsOn;

export const isLink = ({ linked, size }: TextBlock): boolean => linked > size * 0.7;

/** How much running text a block has. */
export function prose(block: TextBlock): number {
  if (isLink(block)) return 0;
  return isShort(block) ? block.size * 0.15 : block.size - block.linked;
}

export const isSentence = (block: TextBlock): boolean =>
  prose(block) >= 80 && '.!?。！？…:："”'.includes(block.text.slice(-1));

export const totalProse = (blocks: TextBlock[]): number => blocks.reduce((sum, block) => sum + prose(block), 0);

function runningSums({ boxes, blocks }: Layout, value: (block: TextBlock, at: number) => number): Float64Array {
  const before = new Float64Array((boxes[0]?.to ?? 0) + 1);
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as TextBlock;
    before[block.index + 1] = value(block, at);
  }
  for (let at = 1; at < before.length; at++) before[at] = (before[at] as number) + (before[at - 1] as number);
  return before;
}

/** For any box, the sum of `value` over the blocks inside it, in constant time. The blocks are read on first use. */
export function sumByBox(layout: Layout, value: (block: TextBlock, at: number) => number): Measure {
  let before: Float64Array | undefined;
  return ({ from, to }) => {
    before ??= runningSums(layout, value);
    return (before[to] as number) - (before[from] as number);
  };
}

/** How many of all the page's blocks are inside the box. */
export const blockCount: Measure = ({ from, to }) => to - from;

/** A list, a table or a section without a name is one part of a text, whatever its share. */
const isPart = ({ tag, names, id }: Box): boolean =>
  /^(?:[oud]l|li|table|tbody|blockquote|section)$/.test(tag) && names.trim() === id;

/** The blocks of the innermost box that keeps `share` of the best score. A lone paragraph, list or table is never enough. */
export function densest(layout: Layout, value: (block: TextBlock, at: number) => number, share: number): TextBlock[] {
  const score = sumByBox(layout, value);
  const count = sumByBox(layout, () => 1);
  const best = layout.boxes.reduce((a, b) => (score(b) > score(a) ? b : a));
  const enough = share * score(best);
  const inner = layout.boxes.reduce(
    (a, b) => (holds(a, b) && score(b) >= enough && count(b) > 1 && !isPart(b) ? b : a),
    best,
  );
  return layout.blocks.filter((block) => holds(inner, block.box));
}

/** Elements made from one template have the same signature. */
export const signature = ({ tag, names }: Box): string => `${tag}.${/[^\s\d]+/.exec(names)?.[0] ?? ''}`;

/** Boxes with the same key, without those nested in one another. */
export function groupBy(boxes: Box[], keyOf: (box: Box) => string): Box[][] {
  const groups = new Map<string, Box[]>();
  for (const box of boxes) {
    const key = keyOf(box);
    const group = groups.get(key) ?? [];
    const last = group.at(-1);
    if (!last || !holds(last, box)) group.push(box);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** A test for being inside any of the chosen boxes. */
export function within({ boxes }: Layout, chosen: Box[]): (block: TextBlock) => boolean {
  const marks = new Uint8Array(boxes[0]?.to ?? 0);
  for (const box of chosen) marks.fill(1, box.from, box.to);
  return (block) => marks[block.index] === 1;
}
