import { rowText } from '../../blocks/line.ts';
import { looksLikeHeader } from '../../blocks/table-header.ts';
import { type Box, holds, type TextBlock, totalSize } from '../outline.ts';
import type { Attributes } from './attributes.ts';

/** A row with more than this in a cell lays out a page. Under a marked header, cells may hold more. */
const MAX_CELL = { blocks: 4, size: 600 };
const MAX_CELL_UNDER_HEADER = { blocks: 30, size: 3000 };
const MAX_COLUMNS = 60;
/** Spans may repeat only so much text, so that a small page cannot grow into a large one. */
const MAX_REPEATED = 200;

interface Cell {
  /** The index of its first block. */
  start: number;
  isHeader: boolean;
  columns: number;
  rows: number;
}

interface Row {
  block: TextBlock;
  cells: string[];
  /** It is marked as a header, by its tags or by bold type. */
  isMarked: boolean;
  /** One of its cells stands over several columns. */
  hasGroups: boolean;
  /** One cell takes the whole row. */
  isTitle: boolean;
}

const span = (value: string, most: number): number => Math.min(Math.max(Number.parseInt(value, 10) || 1, 1), most);

/** Turns the blocks in a table's cells into one block for each row, with spans resolved. */
export class TableRows {
  private readonly blocks: TextBlock[];
  private readonly box: Box;
  private readonly outer: TableRows | undefined;
  private readonly rows: Row[] = [];
  private cells: Cell[] = [];
  /** For each column: the text of a cell above that reaches down, and over how many more rows. */
  private readonly reaching: { text: string; rows: number }[] = [];
  private hasInnerTable = false;

  constructor(blocks: TextBlock[], box: Box, outer: TableRows | undefined) {
    this.blocks = blocks;
    this.box = box;
    this.outer = outer;
  }

  open({ tag }: Box, { colspan, rowspan }: Attributes): void {
    if (tag === 'tr') {
      this.cells = [];
      this.hasInnerTable = false;
    } else
      this.cells.push({
        start: this.blocks.length,
        isHeader: tag === 'th',
        columns: span(colspan, MAX_COLUMNS),
        rows: span(rowspan, 1000),
      });
  }

  close(box: Box): void {
    if (box.tag === 'tr') this.closeRow(box);
    else if (box === this.box) this.closeTable();
  }

  /** The row's text for each column. */
  private resolve(texts: string[]): string[] {
    const columns: string[] = [];
    const fillFromAbove = (): void => {
      for (let above = this.reaching[columns.length]; above?.rows; above = this.reaching[columns.length]) {
        above.rows--;
        columns.push(above.text);
      }
    };
    this.cells.forEach((cell, at) => {
      fillFromAbove();
      const text = texts[at] ?? '';
      const repeated = text.length > MAX_REPEATED ? '' : text;
      for (let i = 0; i < cell.columns && (!i || columns.length < MAX_COLUMNS); i++) {
        if (columns.length < MAX_COLUMNS) this.reaching[columns.length] = { text: repeated, rows: cell.rows - 1 };
        columns.push(i ? repeated : text);
      }
    });
    for (fillFromAbove(); this.reaching.slice(columns.length).some((above) => above.rows); fillFromAbove())
      columns.push('');
    return columns;
  }

  private closeRow(box: Box): void {
    const { blocks, cells } = this;
    const contents = cells.map(({ start }, i) => blocks.slice(start, cells[i + 1]?.start));
    const texts = contents.map((cell) => cell.map(({ text }) => text).join(' '));
    const columns = this.resolve(texts);
    const most = this.rows[0]?.isMarked && !this.rows[0].isTitle ? MAX_CELL_UNDER_HEADER : MAX_CELL;
    const fits = (cell: TextBlock[]): boolean =>
      cell.length <= most.blocks &&
      totalSize(cell) <= most.size &&
      cell.every((part) => holds(box, part.box) && !(part.code && (most === MAX_CELL || part.text.includes('\n'))));
    const parts = contents.flat();
    const block = parts[0];
    if (!block || this.hasInnerTable || !contents.every(fits)) return;
    const isAlone = texts.filter(Boolean).length < 2;
    if (isAlone && parts.length > 1 && most === MAX_CELL) return;
    const linked = parts.reduce((sum, part) => sum + part.linked, 0);
    const isMarked =
      box.parent?.tag === 'thead' ||
      cells.every((cell, i) => cell.isHeader || contents[i]?.every((part) => part.isBold));
    if (parts.length > 1) {
      block.size = totalSize(parts);
      block.linked = linked;
      block.text = texts.filter(Boolean).join(' | ');
      block.row = { cells: texts, table: undefined, isHeader: false };
      block.box = box;
      block.level = 0;
      block.code = block.runsOn = false;
    }
    blocks.length = (cells[0]?.start ?? 0) + 1;
    this.rows.push({
      block,
      cells: columns,
      isMarked,
      hasGroups: cells.some((cell) => cell.columns > 1),
      isTitle: cells.length === 1 && new Set(columns).size === 1,
    });
  }

  private closeTable(): void {
    if (this.outer) this.outer.hasInnerTable = true;
    const rows = this.rows.slice(
      Math.max(
        0,
        this.rows.findIndex(({ isTitle }) => !isTitle),
      ),
    );
    const [first, second] = rows;
    if (!first || rows.filter(({ cells }) => new Set(cells.filter(Boolean)).size > 1).length < 2) return;
    const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    if (width > 2 * MAX_COLUMNS) return;
    const body = rows.slice(1).filter(({ isTitle }) => !isTitle);
    const isMarked = first.isMarked && !body.every((row) => row.isMarked);
    const hasSubheader =
      first.hasGroups &&
      second &&
      !second.isTitle &&
      rows.length > 2 &&
      (second.isMarked ||
        looksLikeHeader(
          second.cells,
          body.slice(1).map(({ cells }) => cells),
        ));
    const hasHeader =
      isMarked ||
      hasSubheader ||
      looksLikeHeader(
        first.cells,
        body.map(({ cells }) => cells),
      );
    let headerRows = hasHeader ? (hasSubheader ? 2 : 1) : 0;
    while (
      isMarked &&
      rows[headerRows]?.isMarked &&
      !rows[headerRows]?.isTitle &&
      rows[headerRows]?.block.box.parent?.tag === 'thead'
    )
      headerRows++;
    rows.forEach(({ block, cells: own, isTitle }, at) => {
      if (block.level) return;
      const cells = Array.from({ length: width }, (_, i) => (isTitle && i ? '' : (own[i] ?? '')));
      block.row = { cells, table: this.box.index, isHeader: at < headerRows };
      block.text = isTitle ? block.text : rowText(cells);
      // A record is data, even when some of its cells are links.
      if (hasHeader && block.linked < block.size) block.linked = Math.min(block.linked, block.size / 2);
    });
  }
}
