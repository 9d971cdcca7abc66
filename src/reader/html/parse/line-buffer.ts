import { copyOf } from '../copy.ts';
import { sizeOf, type TextBlock } from '../outline.ts';
import type { Frame } from './frame.ts';
import { tidy, tidyCode, withoutLineNumbers } from './tidy.ts';

const CONTEXT = 16;

/** Some sites keep the line breaks of Chinese prose with `pre`. */
const isProse = (text: string): boolean => sizeOf(text) > 2 * text.length && /[，。]/.test(text);

/** Collects the pieces of text up to the next line break, and makes a block of them. */
export class LineBuffer {
  pieces: string[] = [];
  /** Whether any block so far is a listing. */
  hasCode = false;
  private linked = 0;
  private isBold = true;
  /** The innermost frame that holds all of the text, and the innermost that has stayed open since it began. */
  private owner: Frame | undefined;
  private spanning: Frame | undefined;
  private readonly blocks: TextBlock[];
  /** The `code` element that holds the last block. */
  private monospace: Frame['monospace'];
  /** The names of the element that gave the last text. */
  private names = '';

  constructor(blocks: TextBlock[]) {
    this.blocks = blocks;
  }

  add(text: string, frame: Frame): void {
    if (/\S/.test(text)) {
      const { names } = frame.box;
      if (this.owner && names && this.names && !frame.code && !frame.traits) this.separateFigures(text, names);
      this.names = names;
      this.spanning ??= frame;
      this.owner = this.spanning;
      if (frame.link) this.linked += sizeOf(text.trim());
      if (this.isBold && !frame.bold) this.isBold = /^\s*[:：]\s*$/.test(text);
    } else if (!this.owner && !frame.code && !frame.monospace) return;
    this.pieces.push(text);
  }

  /** Two figures may meet across differently styled elements, such as an old and a new price. */
  private separateFigures(text: string, names: string): void {
    if (/^\d/.test(text) && names !== this.names && this.endsInDigit()) this.pieces.push(' ');
  }

  endsInDigit(): boolean {
    return /\d/.test(this.pieces.at(-1)?.slice(-1) ?? '');
  }

  /** A `br` within a short heading does not end it. */
  addBreak(frame: Frame): void {
    const { pieces } = this;
    if (frame.code) pieces.push('\n');
    else if (frame.level && pieces.length < 8 && pieces.join('').length < 100) this.add(' ', frame);
    else this.end(false);
  }

  leave(frame: Frame, parent: Frame): void {
    if (this.spanning === frame) this.spanning = parent;
  }

  /** Replaces the text from a piece on. `change` also gets the end of the text before it. */
  rewrite(from: number, change: (text: string, before: string) => string): void {
    if (from >= this.pieces.length) return;
    const text = this.pieces.splice(from).join('');
    const before = this.pieces.slice(-3).map((piece) => piece.slice(-CONTEXT));
    const changed = change(text, before.join(''));
    if (changed) this.pieces.push(changed);
  }

  /** Ends the line. In a listing, the block goes on. */
  end(inCode: boolean): void {
    if (!this.pieces.length && !this.owner) return;
    if (!inCode) this.flush();
    else if (this.pieces.at(-1)?.endsWith('\n') === false) this.pieces.push('\n');
  }

  private flush(): void {
    const { owner, pieces } = this;
    if (owner && (owner.code || owner.monospace)) this.pushCode(owner);
    else if (owner) {
      this.push(tidy(pieces.length === 1 ? (pieces[0] as string) : pieces.join('')), owner, false);
      this.monospace = undefined;
    }
    this.pieces = [];
    this.linked = 0;
    this.isBold = true;
    this.owner = this.spanning = undefined;
  }

  private pushCode(owner: Frame): void {
    const raw = owner.code ? withoutLineNumbers(this.pieces) : this.pieces.join('');
    const { monospace, code, level, listItem, link, table } = owner;
    const last = this.blocks.at(-1);
    if (code && !monospace && isProse(raw)) for (const line of raw.split('\n')) this.push(tidy(line), owner, false);
    else if (code) this.push(tidyCode(raw), owner, true);
    else if (monospace && !level && !link && !table && monospace.parent?.tag !== 'dt' && listItem?.isBegun !== false) {
      // A `code` element that stands alone is a listing, with `br` between its lines and no-break spaces as its indent.
      const line = tidyCode(raw.replace(/[ \t\r\n]+/g, ' ').replace(/^ /, ''));
      if (last && monospace === this.monospace) {
        last.text += copyOf(`\n${line}`);
        last.size += sizeOf(line);
      } else this.push(line, owner, true);
    } else this.push(tidy(raw), owner, false);
    this.monospace = this.blocks.at(-1)?.code ? monospace : undefined;
  }

  private push(text: string, { box, level, listItem }: Frame, code: boolean): void {
    if (!text) return;
    const { blocks } = this;
    const size = sizeOf(text);
    this.hasCode ||= code;
    blocks.push({
      index: 0,
      text: copyOf(text),
      box,
      size,
      linked: Math.min(size, this.linked),
      level,
      code,
      runsOn: blocks.at(-1)?.box === box && blocks.at(-2)?.box === box,
      isBold: this.isBold,
      listItem,
      beginsItem: listItem?.isBegun === false,
      row: undefined,
    });
    if (listItem) listItem.isBegun = true;
  }
}
