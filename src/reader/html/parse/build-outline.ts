import type { Box, Outline } from '../outline.ts';
import { type Attributes, noAttributes } from './attributes.ts';
import { boxOf, tagByRole, textBoxes } from './box.ts';
import { noteFacts } from './facts.ts';
import { formulaText, lastLine, pictureFormula } from './formula.ts';
import { childFrame, type Frame, REMOVED, rootFrame } from './frame.ts';
import { LineBuffer } from './line-buffer.ts';
import { OPENERS } from './openers.ts';
import { dropLineNumbers, isRewritten, rewriteText } from './rewrite.ts';
import { stripped } from './strip.ts';
import type { Tag } from './tags.ts';
import { END, tokensOf } from './tokens.ts';
import { Trait, type TraitsOf, traitsReader } from './traits.ts';

const MAX_TITLE = 300;

/** Turns tokens into boxes and blocks. Rare cases are kept in functions of their own, so V8 seldom compiles these again. */
class OutlineBuilder {
  private readonly root: Box = boxOf('', noAttributes(), undefined, 0);
  private readonly outline: Outline = {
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

  private open(written: Tag, attributes: Attributes): void {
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

  private text(text: string): void {
    const { frame } = this;
    if (frame.terms || frame.silence || this.afterFormula) this.unusualText(text, frame);
    else this.line.add(text, frame);
  }

  private close(): void {
    const { frame, line, outline } = this;
    const parent = this.outer.pop() as Frame;
    const { box, silence, code, table } = frame;
    const { tag } = box;
    box.end = outline.elements.length;
    if (!silence && isRewritten(frame)) this.rewrite(frame, parent);
    const breaks = tag !== 'br' && frame.breaks;
    if (!parent.silence && (breaks || code !== parent.code)) line.end(parent.code);
    if (line.hasCode && !code) dropLineNumbers(outline.blocks, frame);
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

  private rewrite(frame: Frame, parent: Frame): void {
    if (frame.block !== this.outline.blocks.length) return;
    if (!(frame.traits & Trait.spokenFormula)) rewriteText(this.line, frame, parent, this.outline.links);
    else if (!this.afterFormula) {
      this.line.rewrite(frame.piece, lastLine);
      this.afterFormula = true;
    }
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

/** Reads a page's elements, blocks and metadata in one pass. */
export function outlineOf(html: string, keepsMenus = false): Outline {
  const { markup, scripts, sheets } = stripped(html, keepsMenus);
  const outline = new OutlineBuilder(sheets).read(markup);
  outline.scripts = scripts;
  return outline;
}
