import { isParagraph, type SourceLine } from './line.ts';
import { INGREDIENT_HEADING, STEP_HEADING } from './words.ts';

const NUMERAL = '[一二三四五六七八九十百零〇\\d]{1,6}';
/** The numbering of Chinese documents, from the largest division down. */
const DIVISIONS = [
  `第${NUMERAL}(?:[编編篇]|部分)[ :：]`,
  `第${NUMERAL}章 ?`,
  `第${NUMERAL}[节節] `,
  '[一二三四五六七八九十]{1,3}、',
];
const DIVISION = new RegExp(`^(?:${DIVISIONS.map((source) => `(${source})`).join('|')})[^，。；]{1,30}$`);
const SENTENCE_END = /[.。!！;；,，…"”]$/;
const MAX_LABEL = 12;

/** How far below the real headings a line ranks, if it stands for a heading. */
function rankOf(line: SourceLine): number | undefined {
  const { text, isEmphasised } = line;
  if (text.length > 300 || !isParagraph(line) || line.inItem || SENTENCE_END.test(text.slice(-1))) return undefined;
  const division = DIVISION.exec(text);
  if (division) return division.slice(1).findIndex(Boolean);
  const isLabel =
    text.length <= MAX_LABEL + 1 &&
    !/\d|[:：]./.test(text) &&
    [INGREDIENT_HEADING, STEP_HEADING].some((words) => text.replace(words, '').length <= 2);
  return isEmphasised || isLabel ? DIVISIONS.length : undefined;
}

/** Makes headings of bold lines, and of lines such as 第二章 总则 or 一、用料, that have text below them. */
export function markImpliedHeadings(lines: SourceLine[]): void {
  const ranks = lines.map(rankOf);
  let real = 1;
  let open: number[] = [];
  lines.forEach((line, at) => {
    const rank = ranks[at];
    if (line.level) {
      real = line.level;
      open = [];
    }
    if (rank === undefined) return;
    const next = lines[at + 1];
    if (!next || next.level || next.post !== line.post) return;
    // Several in a row are a list, or a passage in bold.
    if ((ranks[at + 1] ?? Infinity) <= rank || (ranks[at - 1] === rank && ranks[at - 2] === rank)) return;
    open = open.filter((outer) => outer < rank).concat(rank);
    line.level = Math.min(6, real + open.length);
  });
}

/** Gives the lists below a heading such as "Ingredients" or 做法 their role. */
export function markRecipeLists(lines: SourceLine[]): void {
  let section: { role: SourceLine['role']; level: number } | undefined;
  let isDirect = false;
  for (const line of lines) {
    const { level, text } = line;
    if (level) {
      const role =
        text.length > 40
          ? undefined
          : STEP_HEADING.test(text)
            ? 'steps'
            : INGREDIENT_HEADING.test(text)
              ? 'ingredients'
              : undefined;
      isDirect = role !== undefined;
      if (role) section = { role, level };
      else if (section && level <= section.level) section = undefined;
    } else if (
      section &&
      (line.item || line.inItem) &&
      (isDirect || section.role === 'ingredients' || line.item?.number || line.item?.depth)
    )
      line.role ??= section.role;
    else if (section?.role === 'ingredients' && isDirect && line.row) line.role ??= section.role;
  }
}
