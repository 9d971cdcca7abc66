import type { PageBlock, TextRange } from '../../../base/page.ts';
import { hasHan } from '../../../base/text.ts';
import { widthOf } from '../../../nlp/letters.ts';
import { isWordAt } from '../../../nlp/words.ts';
import type { ScoredPage } from '../relevance/evidence.ts';
import type { Scan } from '../relevance/scan.ts';
import type { Keyword } from './keywords.ts';

/** The smallest piece that is quoted: a sentence of a paragraph or an item, a heading, a table row or a block of code. */
export interface Segment extends TextRange {
  block: PageBlock;
  /** Its item or row within the block. */
  entry: number;
  /** It starts its paragraph, item or row. */
  opens: boolean;
  /** Its index among the page's sentences, or that of its first. */
  sentence: number;
  /** The keywords in it. */
  mask: number;
  /** The index of the nearest heading above it, or -1. */
  heading: number;
  /** The keywords in all the headings above it. */
  path: number;
}

/** A page cut into segments, with the places of the question's keywords. */
export interface SegmentedPage extends Pick<Scan, 'doc' | 'folded' | 'title'> {
  scored: ScoredPage;
  isChinese: boolean;
  segments: Segment[];
  titleMask: number;
  /** The keywords anywhere on the page. */
  mask: number;
}

/** From this length a word also matches the longer words that it starts: "guac", "instal". */
const PREFIX_LENGTH = 4;

/** The first place of a word in a folded text, from an offset on, or -1. */
export function findWord(folded: string, word: string, from = 0): number {
  let at = folded.indexOf(word, from);
  while (at >= 0 && !isWordAt(folded, word, at, word.length >= PREFIX_LENGTH))
    at = folded.indexOf(word, at + word.length);
  return at;
}

export const maskOf = (folded: string, keywords: Keyword[]): number =>
  keywords.reduce(
    (mask, { spellings }, i) => (spellings.some((word) => findWord(folded, word) >= 0) ? mask | (1 << i) : mask),
    0,
  );

export const widthIn = ({ folded }: SegmentedPage, { start, end }: TextRange): number =>
  widthOf(folded.slice(start, end));

export const textOf = ({ folded }: SegmentedPage, segment: Segment | undefined): string =>
  segment ? folded.slice(segment.start, segment.end) : '';

/** It ends in a colon, so what it announces belongs to it. */
export const announces = ({ folded }: SegmentedPage, segment: Segment | undefined): boolean =>
  segment !== undefined && folded.charAt(segment.end - 1) === ':';

function cut({ doc, sentences }: Scan): Segment[] {
  const segments: Segment[] = [];
  let next = 0;
  for (const block of doc.blocks ?? []) {
    const isProse = block.type === 'paragraph' || block.type === 'list';
    ('ranges' in block ? block.ranges : [block]).forEach(({ start, end }, entry) => {
      while ((sentences[next]?.end ?? Infinity) <= start) next++;
      const first = segments.length;
      const add = (from: number, to: number): number =>
        segments.push({
          start: from,
          end: to,
          block,
          entry,
          opens: segments.length === first,
          sentence: next,
          mask: 0,
          heading: -1,
          path: 0,
        });
      if (!isProse) add(start, end);
      for (let span = sentences[next]; isProse && span && span.start < end; span = sentences[++next])
        add(Math.max(start, span.start), Math.min(end, span.end));
      if (segments.length === first && block.type === 'list') add(start, end);
    });
  }
  return segments;
}

/** Marks each segment that has the word, and searches on from its end. */
function mark(segments: Segment[], folded: string, word: string, bit: number): void {
  let index = 0;
  for (let at = findWord(folded, word); at >= 0; ) {
    while ((segments[index]?.end ?? Infinity) <= at) index++;
    const segment = segments[index];
    if (!segment) return;
    if (segment.start <= at) segment.mask |= bit;
    at = findWord(folded, word, segment.start <= at ? segment.end : segment.start);
  }
}

export const depthOf = (segment: Segment | undefined): number =>
  segment?.block.type === 'list' ? (segment.block.ranges[segment.entry]?.depth ?? 0) : 0;

export const levelOf = (segment: Segment | undefined): number =>
  segment?.block.type === 'heading' ? segment.block.level : 0;

/** Paragraphs from `footer` on are left out, unless they have a word of the question. */
export function segmentPage(scored: ScoredPage, keywords: Keyword[], footer: number): SegmentedPage {
  const { doc, folded, title } = scored;
  const segments = cut(scored);
  keywords.forEach(({ spellings }, i) => {
    for (const word of spellings) mark(segments, folded, word, 1 << i);
  });
  const isFooter = (last?: Segment) => last?.block.type === 'paragraph' && last.block.start >= footer && !last.mask;
  while (isFooter(segments.at(-1))) segments.pop();
  const titleMask = maskOf(title, keywords);
  let mask = titleMask;
  let heading = -1;
  segments.forEach((segment, index) => {
    const level = levelOf(segment);
    if (segment.block.post !== segments[index - 1]?.block.post) heading = -1;
    while (level && levelOf(segments[heading]) >= level) heading = segments[heading]?.heading ?? -1;
    segment.heading = heading;
    segment.path = (segments[heading]?.mask ?? 0) | (segments[heading]?.path ?? 0);
    if (level) heading = index;
    mask |= segment.mask;
  });
  return {
    doc,
    folded,
    scored,
    title,
    isChinese: hasHan(title + folded.slice(0, 200)),
    segments,
    titleMask,
    mask,
  };
}
