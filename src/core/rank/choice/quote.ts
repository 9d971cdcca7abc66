import type { Quote, QuotePart } from '../../../base/answer.ts';
import { oneLine } from '../../../base/text.ts';
import { HEADING_NUMBER, isAdvertising } from './cues.ts';
import { depthOf, type Segment, type SegmentedPage, widthIn } from './segments.ts';
import type { AnswerSpan } from './spans.ts';

/** A list wider than this keeps only the opening sentences of each item, so that its last item is still shown. */
const LIST_WIDTH = 1500;
const MAX_CODE_LINES = 25;

/** Leaves out nested items and the last sentences of the longest items until the rest fits. */
function shortened(page: SegmentedPage, segments: Segment[]): Segment[] {
  let into = 0;
  let total = 0;
  const costs = segments.map((segment) => {
    const width = widthIn(page, segment);
    into = segment.opens ? width : into + width;
    const isStep = segment.block.type !== 'paragraph' && !depthOf(segment);
    return { segment, width, cost: (segment.opens && isStep ? 0 : into) + (isStep ? 0 : LIST_WIDTH / 10) };
  });
  const kept = new Set<Segment>();
  for (const { segment, width } of costs.sort((a, b) => a.cost - b.cost)) {
    total += width;
    if (total <= LIST_WIDTH || !kept.size) kept.add(segment);
  }
  return segments.filter((segment) => kept.has(segment));
}

/** Joins the sentences of each paragraph or item, as the page has them. */
function linesOf(segments: Segment[]): Segment[] {
  const lines: Segment[] = [];
  for (const segment of segments) {
    const last = lines.at(-1);
    if (last?.block === segment.block && last.entry === segment.entry) last.end = segment.end;
    else lines.push({ ...segment });
  }
  return lines;
}

function partOf(segment: Segment, text: string, { shape }: AnswerSpan, isAlone: boolean): QuotePart {
  const { block, entry, opens } = segment;
  if (block.type === 'code') return { type: 'code', text: text.split('\n').slice(0, MAX_CODE_LINES).join('\n') };
  if (block.type === 'table') {
    const cells = (block.rows[entry] ?? []).map((value, i) => ({ header: block.header[i] ?? '', value }));
    return { type: 'row', cells: cells.filter(({ value }) => value) };
  }
  if (shape === 'outline')
    return { type: 'list', ordered: HEADING_NUMBER.test(text), items: [oneLine(text.replace(HEADING_NUMBER, ''))] };
  if (block.type !== 'list' || !opens || isAlone) return { type: 'prose', text: oneLine(text) };
  // Nested items are bullets under their item, so that the numbers stay those of the page.
  return { type: 'list', ordered: block.ordered && !depthOf(segment), items: [oneLine(text)] };
}

/** Paragraphs that follow each other on the page make one passage. */
const runsOn = (before: Segment | undefined, { block, start }: Segment): boolean =>
  before?.block.type === 'paragraph' && block.type === 'paragraph' && start - before.end <= 1;

function plainText(part: QuotePart): string {
  if (part.type === 'list') return part.items.join('\n');
  if (part.type !== 'row') return part.text;
  return part.cells.map(({ header, value }) => (header ? `${header}: ${value}` : value)).join(' · ');
}

/** A span in the form that it has on its page. */
export function quoteOf(page: SegmentedPage, span: AnswerSpan): Pick<Quote, 'text' | 'parts'> {
  const quoted = span.quoted
    .map((at) => page.segments[at] as Segment)
    .filter(({ start, end }) => !isAdvertising(page.folded.slice(start, end)));
  const lines = linesOf(span.shape === 'list' ? shortened(page, quoted) : quoted);
  const parts: QuotePart[] = [];
  lines.forEach((line, i) => {
    const isAlone = span.shape === 'prose' && lines[i - 1]?.block !== line.block && lines[i + 1]?.block !== line.block;
    const part = partOf(line, page.doc.text.slice(line.start, line.end), span, isAlone);
    const last = parts.at(-1);
    if (part.type === 'list' && last?.type === 'list' && last.ordered === part.ordered) last.items.push(...part.items);
    else if (part.type === 'prose' && last?.type === 'prose' && runsOn(lines[i - 1], line))
      last.text += ` ${part.text}`;
    else parts.push(part);
  });
  const text = parts.map(plainText).join('\n');
  return parts.length === 1 && parts[0]?.type === 'prose' ? { text } : { text, parts };
}
