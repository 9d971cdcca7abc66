import { loweredText, raisedText } from '../blocks/raised.ts';
import { CODE_CONTROL } from '../blocks/words.ts';
import { type Attributes, noAttributes } from './attributes.ts';
import { boxOf, tagByRole, textBoxes } from './box.ts';
import { END, tokensOf } from './elements.ts';
import { noteFacts } from './facts.ts';
import { formulaText, lastLine, pictureFormula } from './formula.ts';
import { childFrame, type Frame, OPENERS, REMOVED, rootFrame } from './frame.ts';
import { LineBuffer } from './line-buffer.ts';
import type { Box, Outline } from './outline.ts';
import { stripped } from './strip.ts';
import type { Tag } from './tags.ts';
import { GUTTER, Trait, type TraitsOf, traitsReader } from './traits.ts';

const MAX_TITLE = 300;
const LINE_NUMBERS = /^\s*\d[\d\s.:|]*$/;

/** The traits of an element whose text may change when it closes. */
const REWRITTEN = ~(Trait.bold | Trait.listing | Trait.codeLine);

class Outliner {
  private readonly root: Box = boxOf('', noAttributes(), undefined, 0);
  readonly outline: Outline = {
    elements: [this.root],
    boxes: [],
    blocks: [],
    links: [],
    stamps: [],
    scripts: [],
    meta: new Map(),
    types: new Set(),
    images: [],
    passwords: [],
    problem: undefined,
  };
  private readonly line = new LineBuffer(this.outline.blocks);
  private readonly outer: Frame[] = [];
  private frame = rootFrame(this.root);
  private readonly traitsOf: TraitsOf;
  private title = '';
  /** The last text was a formula, so a picture of one that follows is the same formula again. */
  private afterFormula = false;

  constructor(sheets: string[]) {
    this.traitsOf = traitsReader(sheets);
  }

  read(markup: string): Outline {
    const { tokens, problem } = tokensOf(markup);
    tokens.forEach((token) => {
      if (token === END) this.close();
      else if (typeof token === 'string') this.text(token);
      else this.open(token.tag, token.attributes);
    });
    this.outline.problem = problem;
    this.line.end(false);
    this.root.end = this.outline.elements.length;
    this.outline.boxes = textBoxes(this.outline.elements, this.outline.blocks);
    return this.outline;
  }

  open(written: Tag, attributes: Attributes): void {
    const { outline, frame: parent } = this;
    const { elements, blocks } = outline;
    const element = tagByRole(written, attributes);
    const tag = element.name;
    const box = boxOf(tag, attributes, parent.box, elements.length);
    const traits = parent.silence ? 0 : this.traitsOf(element, attributes, parent.code);
    if (!parent.silence && (element.breaks || (parent.code && traits & Trait.codeLine))) this.lineBreak(tag);
    const frame = childFrame(parent, element, box, traits, attributes);
    frame.piece = this.line.pieces.length;
    frame.block = blocks.length;
    frame.anchor = outline.links.length;
    elements.push(box);
    this.outer.push(parent);
    this.frame = frame;
    OPENERS.get(tag)?.(frame, attributes, blocks);
    if (attributes.alt || attributes.class === 'katex-html') this.readFormula(box, attributes);
    noteFacts(outline, box, attributes);
  }

  text(text: string): void {
    const { frame } = this;
    if (frame.terms || frame.silence || this.afterFormula) this.unusualText(text, frame);
    else this.line.add(text, frame);
  }

  close(): void {
    const { frame, line, outline } = this;
    const parent = this.outer.pop() as Frame;
    const { box, silence, traits, code, table } = frame;
    const { tag } = box;
    box.end = outline.elements.length;
    if (!silence && (traits & REWRITTEN || (tag === 'a' && frame.level))) this.rewrite(frame, parent);
    const breaks = tag !== 'br' && frame.breaks;
    if (!parent.silence && (breaks || code !== parent.code)) line.end(parent.code);
    if (line.hasCode && !code) this.dropLineNumbers(frame);
    if (table) table.close(box);
    if (tag === 'title') this.closeTitle();
    line.leave(frame, parent);
    this.frame = parent;
    if (frame.terms) this.closeMath(formulaText(tag, frame.terms));
  }

  /** Text that is in or after a formula, or is not shown. */
  private unusualText(text: string, frame: Frame): void {
    if (frame.terms) {
      if (text.trim()) frame.terms.push(text.trim());
    } else if (!frame.silence) {
      if (text.trim()) this.afterFormula = false;
      this.line.add(text, frame);
    } else if (frame.traits & Trait.hidden && (text === '/' || text === '+')) {
      // A drawn fraction keeps its bar, and the plus after a whole number, for screen readers.
      if (this.line.endsInDigit()) this.line.pieces.push(text === '+' ? ' ' : text);
    } else if (frame.box.tag === 'title' && !this.outer.at(-1)?.silence && !this.outline.meta.has('<title>'))
      this.title += text;
  }

  private closeTitle(): void {
    if (this.title) this.outline.meta.set('<title>', this.title.trim().slice(0, MAX_TITLE));
  }

  private closeMath(text: string): void {
    if (this.frame.terms) this.frame.terms.push(text);
    else this.addFormula(text);
  }

  private readFormula({ tag, names }: Box, { alt, class: classes }: Attributes): void {
    if (this.afterFormula) return;
    if (tag === 'img' && alt) this.addFormula(pictureFormula(alt, names));
    else if (classes === 'katex-html') this.addFormula('[…]');
  }

  /** Changes the text of an element that is closing, where it would mislead as it stands. */
  private rewrite({ traits, piece, block, anchor, code, link, level, box }: Frame, parent: Frame): void {
    const { line, outline } = this;
    if (block !== outline.blocks.length) return;
    const isNote = outline.links.length > anchor || (link && outline.links.at(-1)?.href.includes('#') === true);
    const without = (pattern: RegExp): void => line.rewrite(piece, (text) => (pattern.test(text) ? '' : text));
    if (traits & Trait.noteMark) without(/^.{0,12}$/s);
    else if (traits & Trait.raised) line.rewrite(piece, (text, before) => raisedText(text, before, isNote));
    else if (traits & Trait.lowered) line.rewrite(piece, loweredText);
    else if (traits & Trait.gutter && code && parent.code) without(LINE_NUMBERS);
    else if (traits & Trait.badge && level === 1 && parent.level === 1) without(/^\s*\S{1,12}\s*$/);
    else if (traits & Trait.codeLabel && box.tag !== 'code') without(CODE_CONTROL);
    else if (level && box.tag === 'a') without(/^\s*[#¶§🔗]\s*$/u);
    else if (traits & Trait.spokenFormula && !this.afterFormula) {
      line.rewrite(piece, lastLine);
      this.afterFormula = true;
    }
  }

  /** Line numbers in an element of their own, beside the listing. */
  private dropLineNumbers({ block, box }: Frame): void {
    const { blocks } = this.outline;
    if (block >= blocks.length) return;
    const isBesideCode = blocks[block]?.code || (block > 0 && blocks[block - 1]?.code);
    if (isBesideCode && GUTTER.test(box.names) && blocks.slice(block).every(({ text }) => LINE_NUMBERS.test(text)))
      blocks.length = block;
  }

  private addFormula(text: string | undefined): void {
    if (!text || this.frame.silence === REMOVED) return;
    const shown = this.frame.silence ? this.outer.findLast(({ silence }) => !silence) : this.frame;
    const followsFigure = this.line.endsInDigit() && /^\d/.test(text);
    this.line.add(followsFigure ? ` ${text}` : text, shown ?? this.frame);
    this.afterFormula = true;
  }

  private lineBreak(tag: string): void {
    const { frame, line } = this;
    this.afterFormula &&= !frame.box.hidden;
    if (tag === 'br') line.addBreak(frame);
    else line.end(frame.code);
  }
}

/** Reads a page in one streaming pass. */
export function outlineOf(html: string, keepsMenus = false): Outline {
  const { markup, scripts, sheets } = stripped(html, keepsMenus);
  const outline = new Outliner(sheets).read(markup);
  outline.scripts = scripts;
  return outline;
}
