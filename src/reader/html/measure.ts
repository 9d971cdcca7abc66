import { type Block, type Box, holds } from './outline.ts';
export const P = {
  short: 50,
  shortW: 0.15,
  link: 1,
  protect: 0.6,
  sizeP: 0.6,
  before: 0.3,
  card: 0.2,
  cardA: 0.02,
  cardMax: 900,
  keep: 0.78,
  keepA: 0.75,
  list: 1,
  listP: 900,
  post: 7,
  postK: 0.75,
  postMin: 0.3,
  hid: 1,
  desc: 1,
  headline: 0,
  keepL: 0.9,
  withHead: 0.3,
  cardN: 3,
  inner: 1,
  main: 0,
  dedupe: 30,
  h: 0,
  lead: 1,
};

export type Measure = (box: Box) => number;

/** Anything shorter is a label rather than a sentence. */
export const isShort = ({ size, code, cells }: Block): boolean => size < P.short && !code && !cells;

export const isLink = ({ linked, size }: Block): boolean => linked > size * 0.7;

/** How much a block reads like running text. */
export function prose(block: Block): number {
  if (isLink(block)) return 0;
  return isShort(block) ? block.size * P.shortW : block.size - block.linked;
}

/** The innermost box that keeps `share` of the best score. */
export function tightest(boxes: Box[], score: Measure, share: number, fits = (_: Box): boolean => true): Box {
  const best = boxes.reduce((a, b) => (score(b) > score(a) ? b : a));
  const enough = share * score(best);
  return boxes.reduce((a, b) => (holds(a, b) && score(b) >= enough && fits(b) ? b : a), best);
}

/** Elements made from one template have the same signature. */
export const signature = ({ tag, names }: Box): string => `${tag}.${/[^\s\d]+/.exec(names)?.[0] ?? ''}`;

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

/** A test for being inside any of the given boxes. */
export function within(boxes: Box[], count: number): (block: Block) => boolean {
  const marks = new Uint8Array(count);
  for (const box of boxes) if (!marks[box.index] || !marks[box.end - 1]) marks.fill(1, box.index, box.end);
  return (block) => marks[block.box.index] === 1;
}
