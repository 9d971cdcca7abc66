import { UserError } from '../base/errors.ts';
import { fold, oneLine } from '../base/text.ts';
import type { BatchFileTexts } from './texts.ts';

export interface QueryRow {
  /** Its place in the file, from 1, as a spreadsheet numbers it. */
  row: number;
  query: string;
}

interface Row {
  row: number;
  cells: string[];
}

/** Titles and notes above a header take up no more rows than this. */
const HEADER_DEPTH = 10;
const MAX_HEADER_LENGTH = 40;
const QUERY_HEADER =
  /^(?:(?:search ?)?(?:quer(?:y|ies)|questions?|key ?words?)(?: ?(?:text|list))?|search(?:es| ?terms?)?|q|(?:搜索|搜寻|查询|检索)(?:词|内容|语句)?|(?:搜索|搜寻|查询)?(?:问题|关键[词字])(?:列表|清单|内容)?|提问)$/;
const SUREST_HEADER = /^(?:quer(?:y|ies)|questions?|keywords?|问题|查询|关键[词字])$/;
/** These head the queries only when no column has a name of the first kind. */
const LOOSE_HEADER =
  /^(?:topics?|subjects?|terms?|prompts?|text|title|content|claims?|urls?|主题|标题|内容|题目|话题|名称|链接|网址)$/;
const TOTAL = /^(?:(?:grand )?total|[合总小]计)$/;
const FIGURE = /^[-+#$¥€]?\d[\d\s.,:/%tz、)-]*$/i;
const LIST_MARK = /^(?:\d{1,4}(?:[.)] |[、．）] ?)|[-*•] )/;

const nameOf = (cell: string): string =>
  cell.length > MAX_HEADER_LENGTH
    ? cell
    : fold(cell)
        .replace(/\(.*\)|[*:#]/g, '')
        .replace(/[\s_-]+/g, ' ')
        .trim();

export const isQueryHeader = (cell: string): boolean => QUERY_HEADER.test(nameOf(cell));

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;

const isTotal = (row: Row): boolean => filled(row) > 1 && row.cells.some((cell) => TOTAL.test(nameOf(cell)));

interface Column {
  index: number;
  /** The rows below any title and header. */
  body: Row[];
}

/** Which of the top rows may be the header. */
function headerCandidates(rows: Row[]): Row[] {
  const top = rows.slice(0, HEADER_DEPTH);
  const wide = top.filter((row) => filled(row) > 1);
  // In a table, a lone word is more likely a title, and a row with figures is data.
  if (wide.length) return [...wide.filter(({ cells }) => !cells.some((cell) => FIGURE.test(cell))), ...top.slice(0, 1)];
  // In a plain list, a header-like word further down is a query, unless it follows a title.
  return top
    .slice(0, 4)
    .filter(
      ({ row, cells }, i) =>
        i === 0 || row > (top[i - 1]?.row ?? 0) + 1 || cells.some((cell) => SUREST_HEADER.test(nameOf(cell))),
    );
}

function namedColumn(rows: Row[]): Column | undefined {
  const candidates = headerCandidates(rows);
  for (const names of [QUERY_HEADER, LOOSE_HEADER]) {
    for (const row of candidates) {
      const index = row.cells.findIndex((cell) => names.test(nameOf(cell)));
      if (index >= 0 && (names === QUERY_HEADER || filled(row) > 1 || row === rows[0]))
        return { index, body: rows.slice(rows.indexOf(row) + 1) };
    }
  }
  return undefined;
}

/** Without a known header, the queries are the only column of text. */
function onlyTextColumn(rows: Row[], texts: BatchFileTexts): Column {
  const isTable = rows.filter((row) => filled(row) > 1).length * 2 >= rows.length;
  const table = isTable ? rows.slice(rows.findIndex((row) => filled(row) > 1)) : rows;
  const counts = new Map<number, { cells: number; figures: number }>();
  for (const { cells } of table.length > 1 ? table.slice(isTable ? 1 : 0) : table) {
    for (const [index, cell] of cells.entries()) {
      const count = counts.get(index) ?? { cells: 0, figures: 0 };
      if (cell) counts.set(index, { cells: count.cells + 1, figures: count.figures + Number(FIGURE.test(cell)) });
    }
  }
  const ofFigures =
    counts.size > 1 ? [...counts].filter(([, { cells, figures }]) => figures * 2 > cells).map(([index]) => index) : [];
  const [index, another] = [...counts.keys()].filter((column) => !ofFigures.includes(column));
  if (index === undefined || another !== undefined) throw new UserError(texts.whichColumn);
  // A word above a column of figures shows that the first row is a header.
  const hasHeader = ofFigures.some((column) => table[0]?.cells[column] && !FIGURE.test(table[0].cells[column]));
  return { index, body: table.slice(Number(hasHeader)) };
}

/** The queries of a sheet, without its title, header, numbering, totals and empty rows. */
export function queriesIn(sheet: string[][], texts: BatchFileTexts): QueryRow[] {
  const rows = sheet.map((cells, i) => ({ row: i + 1, cells: cells.map(oneLine) })).filter(filled);
  if (!rows.length) return [];
  const { index, body } = namedColumn(rows) ?? onlyTextColumn(rows, texts);
  const queries = body
    .filter((row) => row !== body.at(-1) || !isTotal(row))
    .map(({ row, cells }) => ({ row, query: cells[index] ?? '' }))
    .filter(({ query }) => query && !query.startsWith('```'));
  const isList = queries.every(({ query }) => LIST_MARK.test(query));
  return isList ? queries.map(({ row, query }) => ({ row, query: query.replace(LIST_MARK, '') })) : queries;
}
