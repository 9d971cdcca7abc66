import { rowText, type SourceLine } from '../../blocks/line.ts';
import { CODE_CONTROL } from '../../blocks/words.ts';
import { ADMONITION } from '../main-text/misnamed.ts';
import { type Box, closest, holds, type ListItem, type TextBlock } from '../outline.ts';

/** A list item with more lines than this lays out the page. */
const MAX_ITEM_LINES = 40;
const MAX_LABEL = 90;
const LINE_NUMBERS = /^\d+(?:\s+\d+)*$/;

/** A button, a language label or line numbers, beside a listing. */
function isCodeControl(block: TextBlock, at: number, blocks: TextBlock[]): boolean {
  const next = blocks[at + 1];
  if (block.code) {
    const isGutter = next?.code && LINE_NUMBERS.test(block.text) && closest(block.box, ({ tag }) => tag === 'td', 3);
    return Boolean(isGutter) && block.text.split('\n').length === next?.text.split('\n').length;
  }
  if (block.size > 20 || block.level || block.row || block.beginsItem) return false;
  return Boolean(next?.code || blocks[at + 2]?.code || blocks[at - 1]?.code) && CODE_CONTROL.test(block.text);
}

/** The list items around a block that are items of the text, innermost first. */
function itemFinder(blocks: TextBlock[], posts: Box[]): (block: TextBlock) => ListItem[] {
  const counts = new Map<ListItem, number>();
  for (const { listItem } of blocks) if (listItem) counts.set(listItem, (counts.get(listItem) ?? 0) + 1);
  const holders = new Set<Box>();
  for (const post of posts)
    for (let box: Box | undefined = post; box && !holders.has(box); box = box.parent) holders.add(box);
  const [first, last] = [blocks[0], blocks.at(-1)];
  const isLayout = (item: ListItem): boolean =>
    (counts.get(item) ?? Infinity) > MAX_ITEM_LINES ||
    holders.has(item.box) ||
    Boolean(first && last && holds(item.box, first.box) && holds(item.box, last.box));
  return ({ listItem }) => {
    const items: ListItem[] = [];
    for (let item = listItem; item && items.length < 8; item = item.outer) if (!isLayout(item)) items.push(item);
    return items;
  };
}

const isInset = ({ tag, names }: Box): boolean =>
  /^(?:aside|blockquote|details|dl)$/.test(tag) || ADMONITION.test(names);

const isTerm = ({ box }: TextBlock): boolean =>
  Boolean(closest(box, ({ tag }) => tag === 'dt' || tag === 'summary', 2));

const partOf = (block: TextBlock | undefined): Box | undefined =>
  closest(block?.box, ({ tag }) => tag === 'dt' || tag === 'dd', 2);

/** Makes rows of a definition list's short names and values, as in an encyclopedia's fact box. */
function withTermRows(blocks: TextBlock[]): TextBlock[] {
  return blocks.filter((block, at) => {
    const term = at ? blocks[at - 1] : undefined;
    if (!term || term.row || term.size > MAX_LABEL / 2 || block.size > MAX_LABEL || block.code || block.row)
      return true;
    const name = partOf(term);
    const value = name && partOf(block);
    if (name?.tag !== 'dt' || value?.tag !== 'dd' || partOf(blocks[at + 1]) === value || /[.。]$/.test(block.text))
      return true;
    const cells = [term.text, block.text];
    term.row = { cells, table: closest(name, ({ tag }) => tag === 'dl')?.index ?? name.index, isHeader: false };
    term.text = rowText(cells);
    return false;
  });
}

/** The lines of the chosen blocks, each knowing its place in lists and tables. */
export function sourceLines(chosen: TextBlock[], posts: Box[]): { block: TextBlock; line: SourceLine }[] {
  const blocks = withTermRows(chosen.filter((block, at) => !isCodeControl(block, at, chosen)));
  const itemsOf = itemFinder(blocks, posts);
  const begun = new Set<ListItem>();
  /** A heading in a box of its own, such as a note, heads only that box. */
  let scoped: { heading: SourceLine; box: Box } | undefined;
  return blocks.map((block) => {
    const { text, level, code, row, size, linked } = block;
    // Lines of one shape are much faster to read.
    const line: SourceLine = {
      text,
      level,
      code,
      isEmphasised: false,
      leaves: undefined,
      item: undefined,
      inItem: false,
      row: undefined,
      role: undefined,
      post: undefined,
    };
    if (scoped && !holds(scoped.box, block.box)) {
      line.leaves = scoped.heading;
      scoped = undefined;
    }
    if (row?.table !== undefined) line.row = { cells: row.cells, table: row.table, isHeader: row.isHeader };
    const items = block.listItem ? itemsOf(block) : [];
    const item = items[0];
    if (item && !begun.has(item) && !code && !line.row) {
      begun.add(item);
      line.item = { depth: items.length - 1, number: item.number, lead: undefined };
    } else if (item) line.inItem = true;
    else if (!level && !code && !row && linked < size) {
      if (isTerm(block) ? size < 3 * MAX_LABEL : block.isBold && size < MAX_LABEL) line.isEmphasised = true;
    }
    const box = (level || line.isEmphasised) && closest(block.box, isInset, 3);
    if (box) scoped = { heading: line, box };
    return { block, line };
  });
}
