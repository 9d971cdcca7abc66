import type { ItemRange, PageBlock, PageText } from '../../base/page.ts';
import { Headings } from './headings.ts';
import { markImpliedHeadings, markRecipeLists } from './implied-headings.ts';
import type { SourceLine } from './line.ts';
import { joinInterruptedLists, markTypedLists, typedMarker, withJoinedNumbers } from './typed-lists.ts';

type BlockOf<Type> = Extract<PageBlock, { type: Type }>;

/** `lead` is the length of its number or bullet. */
interface Printed {
  text: string;
  lead: number;
}

function blockOf({ level, code, row, item }: SourceLine, start: number, headings: string[]): PageBlock {
  const end = start;
  if (code) return { type: 'code', start, end, headings };
  if (row) return { type: 'table', header: [], rows: [], ranges: [], start, end, headings };
  if (level) return { type: 'heading', level, start, end, headings };
  if (item) return { type: 'list', ordered: item.number !== undefined, items: [], ranges: [], start, end, headings };
  return { type: 'paragraph', start, end, headings };
}

function continues(block: PageBlock, line: SourceLine, previous: SourceLine | undefined): boolean {
  if (line.code || line.level || line.post !== block.post) return false;
  if (line.row) return block.type === 'table' && line.row.table === previous?.row?.table;
  if (block.type !== 'list') return false;
  if (!line.item) return Boolean(line.inItem);
  if (line.role !== block.role) return false;
  const { depth, number } = line.item;
  const sibling = depth ? undefined : block.ranges.findLast((range) => range.depth === 0);
  return !sibling || (sibling.number === undefined ? number === undefined : (number ?? 0) > sibling.number);
}

/** A numbered item shows its number, unless its words begin with one. */
function printed({ text, item, code }: SourceLine): Printed {
  if (item?.number === undefined || code || item.lead !== undefined) return { text, lead: item?.lead ?? 0 };
  const marker = typedMarker(text);
  if (marker?.number === item.number) return { text, lead: marker.lead };
  const prefix = `${item.number}. `;
  return { text: prefix + text, lead: prefix.length };
}

function addToList({ items, ranges, end }: BlockOf<'list'>, { item }: SourceLine, { text, lead }: Printed): void {
  if (item) {
    const { depth, number } = item;
    const start = end - text.length + lead;
    items.push(text.slice(lead));
    ranges.push(number === undefined ? { start, end, depth } : { start, end, depth, number });
  } else {
    items.push(`${items.pop()}\n${text}`);
    (ranges.at(-1) as ItemRange).end = end;
  }
}

/** `headers` has each table's header, which it keeps where other blocks interrupt it. */
function addToTable(block: BlockOf<'table'>, { row }: SourceLine, start: number, headers: Map<number, string[]>): void {
  if (!row) return;
  if (row.isHeader && !block.rows.length) {
    // A column under two header rows is named by both.
    block.header = row.cells.map((cell, i) => [...new Set([block.header[i], cell])].filter(Boolean).join(' '));
  } else {
    block.rows.push(row.cells);
    block.ranges.push({ start, end: block.end });
  }
  if (row.isHeader) headers.set(row.table, block.header);
  else block.header = headers.get(row.table) ?? [];
}

/** Joins lines into a page's text, and groups them into blocks. */
export function pageTextOf(source: SourceLine[]): PageText {
  const lines = withJoinedNumbers(source);
  markImpliedHeadings(lines);
  markTypedLists(lines);
  joinInterruptedLists(lines);
  markRecipeLists(lines);
  const headers = new Map<number, string[]>();
  const headings = new Headings();
  const blocks: PageBlock[] = [];
  let previous: SourceLine | undefined;
  let start = 0;
  const texts = lines.map((line) => {
    const { level, role, post, leaves } = line;
    if (level || leaves || post !== previous?.post) headings.leave(line, previous);
    let block = blocks.at(-1);
    if (!block || !continues(block, line, previous)) {
      const followsItem = block?.type === 'list' || block?.inItem;
      block = blockOf(line, start, headings.texts);
      if (role) block.role = role;
      if (post !== undefined) block.post = post;
      if (block.type === 'heading') headings.enter(line);
      else if (line.inItem && !line.item && followsItem) block.inItem = true;
      blocks.push(block);
    }
    const shown = printed(line);
    block.end = start + shown.text.length;
    if (block.type === 'table') addToTable(block, line, start, headers);
    else if (block.type === 'list') addToList(block, line, shown);
    start = block.end + 1;
    previous = line;
    return shown.text;
  });
  return { text: texts.join('\n'), blocks };
}
