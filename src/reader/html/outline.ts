/** An element. Boxes are numbered in document order, so a box's descendants are the numbers up to `end`. */
export interface Box {
  index: number;
  end: number;
  /** The blocks inside it are those numbered from `from` up to `to`. */
  from: number;
  to: number;
  parent: Box | undefined;
  tag: string;
  /** Its class, id, role and itemprop. */
  names: string;
  id: string;
  hidden: boolean;
}

export interface ListItem {
  box: Box;
  /** Absent for a bullet. */
  number: number | undefined;
  outer: ListItem | undefined;
  /** It has a block already. */
  isBegun: boolean;
}

/** A paragraph, heading, list item, table row or code listing. */
export interface TextBlock {
  /** Its place among all blocks of the page. */
  index: number;
  text: string;
  /** The innermost element that holds all of the text. */
  box: Box;
  /** The length in letters; see `sizeOf`. */
  size: number;
  /** The part of `size` that is inside links. */
  linked: number;
  /** 1 to 6 for a heading, else 0. */
  level: number;
  code: boolean;
  /** It is a further line of the same element, as in verse. */
  runsOn: boolean;
  isBold: boolean;
  /** The innermost list item around it, and whether it is that item's first block. */
  listItem: ListItem | undefined;
  beginsItem: boolean;
  /** `table` is absent where a table only lays out the page. */
  row: { cells: string[]; table: number | undefined; isHeader: boolean } | undefined;
}

export interface Anchor {
  /** As it is written, with its entities. */
  href: string;
  rel: string;
  box: Box;
}

/** A date in an attribute, as in `<time>` or the tooltip of "3 days ago". */
export interface DateAttribute {
  value: string;
  /** The index of its block. */
  at: number;
}

export interface Layout {
  /** The root, and the boxes that hold any block. */
  boxes: Box[];
  blocks: TextBlock[];
}

/** Everything that one pass over a page collects. */
export interface Outline extends Layout {
  /** Every box, with text or without. */
  elements: Box[];
  links: Anchor[];
  stamps: DateAttribute[];
  /** Each with its opening tag. */
  scripts: { tag: string; source: string }[];
  /** The first content of each meta name, in lower case; also `<title>` and `<base>`. */
  meta: Map<string, string>;
  /** The schema.org types of its microdata. */
  types: Set<string>;
  /** `side` is the width or height that the element declares, if any, or else NaN. */
  images: { src: string; side: number; box: Box }[];
  /** Its password fields. */
  passwords: Box[];
  /** The limit at which parsing stopped. */
  problem: 'too-deep' | 'too-large' | undefined;
}

const WIDE = /[\u2e80-\uffff]/;
/** Strings have too many inner forms for V8 to cache the lookup of their methods. */
const { charCodeAt } = String.prototype;

/** A length that compares across scripts: a Chinese character says as much as two and a half letters. */
export function sizeOf(text: string): number {
  const { length } = text;
  const first = text.search(WIDE);
  let wide = 0;
  for (let at = first < 0 ? length : first; at < length; at++) if (charCodeAt.call(text, at) >= 0x2e80) wide++;
  return length + 1.5 * wide;
}

export const totalSize = (blocks: TextBlock[]): number => blocks.reduce((sum, block) => sum + block.size, 0);

export const linesOf = (blocks: TextBlock[]): string => blocks.map(({ text }) => text).join('\n');

/** The numbers of the boxes from the first block's up to the end of the last one's. */
export const boxRange = (blocks: TextBlock[]): { from: number; to: number } => ({
  from: blocks[0]?.box.index ?? Infinity,
  to: blocks.at(-1)?.box.end ?? 0,
});

export const holds = (outer: Box, inner: Box): boolean => outer.index <= inner.index && inner.index < outer.end;

/** The nearest of a box and its first `reach` ancestors that passes the test. */
export function closest(box: Box | undefined, test: (box: Box) => boolean, reach = Infinity): Box | undefined {
  let at = box;
  for (let step = 0; at && step <= reach; step++, at = at.parent) if (test(at)) return at;
  return undefined;
}
