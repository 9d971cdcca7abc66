import { parseNumeral } from '../../../nlp/numerals.ts';
import type { ChoiceContext } from './context.ts';
import { HEADING_NUMBER } from './cues.ts';
import { extent, ROOM, range, typeAt } from './extent.ts';
import type { Intent } from './intent.ts';
import { proseAt, withOtherSide } from './prose-spans.ts';
import { announces, levelOf, type Segment, type SegmentedPage, textOf, widthIn } from './segments.ts';

/** `outline` is the subheadings of one section, which many articles use as their list or their steps. */
export type Shape = 'prose' | 'list' | 'code' | 'row' | 'table' | 'outline';

/** A possible answer: where it starts, and the segments that are quoted. */
export interface AnswerSpan {
  shape: Shape;
  /** The sentence, row, block of code, first item or first subheading. */
  anchor: number;
  /** Ascending. */
  quoted: number[];
}

/** A procedure is read to its end within this width. Its steps are shortened later if it overruns a card. */
const PROCEDURE_WIDTH = 6000;
const LEAD_IN_WIDTH = 240;
/** A paragraph this short does not end a list or a run of commands. */
const ASIDE_WIDTH = 160;
const MAX_TABLE_ROWS = 8;
const MAX_OUTLINE = 12;

/** A list goes on past the code, notes and short paragraphs between its items. */
function listEnd(page: SegmentedPage, from: number, intent: Intent): number {
  const { segments } = page;
  const { block: first } = segments[from] as Segment;
  const numbered = first.type === 'list' && first.ordered;
  let end = from + 1;
  let aside = 0;
  extent(page, from, PROCEDURE_WIDTH, (at) => {
    const segment = segments[at] as Segment;
    const { block } = segment;
    if (block.type === 'heading') return false;
    const goesOn =
      block.type === 'list' &&
      (numbered ? (block.ranges[0]?.number ?? 0) > 1 || !block.ordered : /procedure|list/.test(intent));
    if (block === first || block.inItem || goesOn) [end, aside] = [at + 1, 0];
    else aside += widthIn(page, segment);
    return aside <= ASIDE_WIDTH * (numbered ? 4 : 1);
  });
  return end;
}

/** The sentence that introduces a list or a block of code. */
function withLeadIn(page: SegmentedPage, from: number, to: number): number[] {
  const before = page.segments[from - 1];
  const own = page.segments[from];
  const isProse = before?.block.type === 'paragraph' || (before?.block.type === 'list' && own?.block.type === 'code');
  const leads = isProse && before.block.post === own?.block.post && widthIn(page, before) <= LEAD_IN_WIDTH;
  return range(leads ? from - 1 : from, to);
}

/** One more block of code belongs to it when only a lead-in stands between them. */
function codeEnd(page: SegmentedPage, from: number): number {
  const follows = (at: number): boolean =>
    typeAt(page, at) === 'code' || (typeAt(page, at) === 'paragraph' && typeAt(page, at + 1) === 'code');
  const end = extent(page, from, ROOM.fact.most, (at) => at <= from + 2 && follows(at));
  return typeAt(page, end - 1) === 'code' ? end : end - 1;
}

const numberOf = (page: SegmentedPage, at: number): number =>
  parseNumeral(HEADING_NUMBER.exec(textOf(page, page.segments[at]))?.slice(1).join('') ?? '');

/** A heading and the later ones of its level under the same parent. */
function outlineFrom(page: SegmentedPage, from: number): number[] {
  const { segments } = page;
  const level = levelOf(segments[from]);
  const found: number[] = [];
  for (let at = from; at < segments.length && found.length < MAX_OUTLINE; at++) {
    const own = levelOf(segments[at]);
    if (own && own < level) break;
    if (own === level && (numberOf(page, from) !== 1 || numberOf(page, at) === found.length + 1)) found.push(at);
  }
  return found;
}

/** Everything under a heading that has subheadings, for a procedure in stages or the two sides of a comparison. */
function sectionEnd(page: SegmentedPage, from: number, most: number): number {
  const level = levelOf(page.segments[from]);
  return extent(page, from, most, (at) => !levelOf(page.segments[at]) || levelOf(page.segments[at]) >= level);
}

/** The possible answers that start at a segment. */
export function spansAt(page: SegmentedPage, anchor: number, context: ChoiceContext): AnswerSpan[] {
  const { intent } = context;
  const { block, entry, opens, heading } = page.segments[anchor] as Segment;
  const span = (shape: Shape, quoted: number[]): AnswerSpan => ({ shape, anchor, quoted });
  const startsBlock = opens && entry === 0;
  if (block.type === 'code') return [span('code', withLeadIn(page, anchor, codeEnd(page, anchor)))];
  if (block.type === 'table') {
    const whole = startsBlock && /comparison|list/.test(intent) && block.rows.length > 1;
    const rows = range(anchor, anchor + Math.min(block.rows.length, MAX_TABLE_ROWS));
    return [span('row', [anchor]), ...(whole ? [span('table', rows)] : [])];
  }
  if (block.type === 'heading') {
    const previous = page.segments[anchor - 1]?.heading;
    const isFirst =
      numberOf(page, anchor) === 1 ||
      anchor - 1 === heading ||
      (previous === heading && !levelOf(page.segments[anchor - 1]));
    const outline = isFirst && /procedure|list|comparison|open/.test(intent) ? outlineFrom(page, anchor) : [];
    if (outline.length < 2) return [];
    const most = intent === 'procedure' ? PROCEDURE_WIDTH : ROOM.long.most;
    const body = range(anchor, sectionEnd(page, anchor, most));
    const isShort = heading >= 0 && (body.at(-1) ?? 0) > (outline.at(-1) ?? 0) && /procedure|comparison/.test(intent);
    const hasLists = body.some((at) => typeAt(page, at) === 'list');
    return [isShort && (hasLists || intent === 'comparison') ? span('list', body) : span('outline', outline)];
  }
  const prose = span('prose', withOtherSide(page, proseAt(page, anchor, context), context));
  const wantsList =
    !/fact|definition/.test(intent) || (announces(page, page.segments[anchor - 1]) && page.segments[anchor - 1]?.mask);
  const startsList = wantsList && block.type === 'list' && startsBlock && (block.ranges[0]?.number ?? 1) <= 1;
  return startsList ? [span('list', withLeadIn(page, anchor, listEnd(page, anchor, intent))), prose] : [prose];
}
