import type { TextBlock } from '../outline.ts';
import type { Attributes } from './attributes.ts';
import type { Frame } from './frame.ts';
import { TableRows } from './table.ts';

const numberOr = (text: string, otherwise: number): number => (/^\d{1,6}$/.test(text) ? Number(text) : otherwise);

type Opener = (frame: Frame, attributes: Attributes, blocks: TextBlock[]) => void;

const openList: Opener = (frame, { reversed, start }) => {
  if (!frame.code) frame.list = { next: frame.box.tag === 'ol' && !reversed ? numberOr(start, 1) : undefined };
};

const openItem: Opener = (frame, { value }) => {
  const { list, box, code, listItem: outer } = frame;
  if (code) return;
  const number = list?.next === undefined ? undefined : numberOr(value, list.next);
  if (list && number !== undefined) list.next = number + 1;
  frame.listItem = { box, number, outer, isBegun: false };
};

const openTable: Opener = (frame, _, blocks) => {
  frame.table = frame.code ? undefined : new TableRows(blocks, frame.box, frame.table);
};

const openTablePart: Opener = ({ table, box }, attributes) => table?.open(box, attributes);

/** What the parts of lists and tables change in their frame. */
export const OPENERS = new Map(
  Object.entries({
    ul: openList,
    ol: openList,
    li: openItem,
    table: openTable,
    tr: openTablePart,
    td: openTablePart,
    th: openTablePart,
  }),
);
