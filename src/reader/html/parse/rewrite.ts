import { loweredText, raisedText } from '../../blocks/raised.ts';
import { CODE_CONTROL } from '../../blocks/words.ts';
import type { Anchor, TextBlock } from '../outline.ts';
import type { Frame } from './frame.ts';
import type { LineBuffer } from './line-buffer.ts';
import { GUTTER, Trait } from './traits.ts';

const LINE_NUMBERS = /^\s*\d[\d\s.:|]*$/;

/** The traits of an element whose text may change when it closes. */
const REWRITTEN = ~(Trait.bold | Trait.listing | Trait.codeLine);

export const isRewritten = ({ traits, level, box }: Frame): boolean =>
  (traits & REWRITTEN) !== 0 || (level > 0 && box.tag === 'a');

/** Changes the text of an element that is closing, where it would mislead as it stands. */
export function rewriteText(line: LineBuffer, frame: Frame, parent: Frame, links: Anchor[]): void {
  const { traits, piece, anchor, code, link, level, box } = frame;
  const isNote = links.length > anchor || (link && links.at(-1)?.href.includes('#') === true);
  const without = (pattern: RegExp): void => line.rewrite(piece, (text) => (pattern.test(text) ? '' : text));
  if (traits & Trait.noteMark) without(/^.{0,12}$/s);
  else if (traits & Trait.raised) line.rewrite(piece, (text, before) => raisedText(text, before, isNote));
  else if (traits & Trait.lowered) line.rewrite(piece, loweredText);
  else if (traits & Trait.gutter && code && parent.code) without(LINE_NUMBERS);
  else if (traits & Trait.badge && level === 1 && parent.level === 1) without(/^\s*\S{1,12}\s*$/);
  else if (traits & Trait.codeLabel && box.tag !== 'code') without(CODE_CONTROL);
  else if (level && box.tag === 'a') without(/^\s*[#¶§🔗]\s*$/u);
}

/** Drops line numbers that stand in an element of their own, beside the listing. */
export function dropLineNumbers(blocks: TextBlock[], { block, box }: Frame): void {
  if (block >= blocks.length) return;
  const isBesideCode = blocks[block]?.code || (block > 0 && blocks[block - 1]?.code);
  if (isBesideCode && GUTTER.test(box.names) && blocks.slice(block).every(({ text }) => LINE_NUMBERS.test(text)))
    blocks.length = block;
}
