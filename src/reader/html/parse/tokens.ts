import { decodeHTML } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Outline } from '../outline.ts';
import { type AttributeName, type Attributes, attributeNamed, noAttributes, setAttribute } from './attributes.ts';
import { type Tag, tagNamed } from './tags.ts';

/** A stray end tag is looked for at every level. Browsers stop nesting here too. */
const MAX_DEPTH = 512;
const MAX_ELEMENTS = 100_000;

const ENTITY = /&#?\w{1,32};?/g;
/** A few entities are nearly all that pages use. */
const COMMON = new Map(
  ['nbsp', 'amp', 'quot', 'lt', 'gt', '#39', '#x27', '#8217', 'ldquo', 'rdquo', 'rsquo'].map((name) => [
    `&${name};`,
    decodeHTML(`&${name};`),
  ]),
);
const decodeEntity = (entity: string): string => COMMON.get(entity) ?? decodeHTML(entity);

const NO_ATTRIBUTES = noAttributes();
const [IMG, P] = [tagNamed('img'), tagNamed('p')];

/** The start of an element, some text, or `END` for the end of the innermost element. */
type Token = { tag: Tag; attributes: Attributes } | string | typeof END;
export const END = null;

interface Tokens {
  tokens: Token[];
  problem: Outline['problem'];
}

/** Nests the tags that the tokenizer finds. The library's `Parser` does too, but it copies every attribute and is slower. */
class Nesting implements TokenizerCallbacks {
  /** Without entities to look for, it skips ahead through text and attributes. */
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  private readonly markup: string;
  private readonly tokens: Token[] = [];
  /** For each open element: its name, and whether it holds SVG or MathML. */
  private readonly names: string[] = [];
  private readonly foreign: boolean[] = [];
  private tag = P;
  private attributes = NO_ATTRIBUTES;
  private attribute: AttributeName | undefined;
  private value = '';
  private nextAmpersand = -1;
  private count = 0;
  private problem: Outline['problem'];

  constructor(markup: string) {
    this.markup = markup;
  }

  read(): Tokens {
    this.tokenizer.write(this.markup);
    this.tokenizer.end();
    this.closeFrom(0);
    return { tokens: this.tokens, problem: this.problem };
  }

  isInForeignContext(): boolean {
    return this.foreign.at(-1) === true;
  }

  ontext(start: number, end: number): void {
    const { markup } = this;
    if (this.nextAmpersand < start) {
      const at = markup.indexOf('&', start);
      this.nextAmpersand = at < 0 ? markup.length : at;
    }
    const raw = markup.slice(start, end);
    this.tokens.push(this.nextAmpersand < end ? raw.replace(ENTITY, decodeEntity) : raw);
  }

  onopentagname(start: number, end: number): void {
    this.tag = tagNamed(this.markup.slice(start, end));
    this.attributes = NO_ATTRIBUTES;
  }

  onattribname(start: number, end: number): void {
    this.attribute = attributeNamed(this.markup.slice(start, end));
    this.value = '';
  }

  onattribdata(start: number, end: number): void {
    if (this.attribute) this.value = this.markup.slice(start, end);
  }

  onattribend(): void {
    if (!this.attribute) return;
    if (this.attributes === NO_ATTRIBUTES) this.attributes = noAttributes();
    setAttribute(this.attributes, this.attribute, this.value);
  }

  onopentagend(): void {
    this.open(this.tag, this.attributes, false);
  }

  onselfclosingtag(): void {
    this.open(this.tag, this.attributes, true);
  }

  onclosetag(start: number, end: number): void {
    const tag = tagNamed(this.markup.slice(start, end));
    if (this.names.includes(tag.name)) this.closeFrom(this.names.lastIndexOf(tag.name));
    else if (tag.name === 'p' || tag.name === 'br') {
      // Browsers read these two as an empty element.
      this.tokens.push({ tag, attributes: NO_ATTRIBUTES }, END);
    }
  }

  private open(written: Tag, attributes: Attributes, hasSlash: boolean): void {
    const { names, foreign } = this;
    const tag = written.name === 'image' && !this.isInForeignContext() ? IMG : written;
    if (tag.name === 'form' && names.includes('form')) return;
    while (tag.closes?.has(names.at(-1) ?? '')) this.closeFrom(names.length - 1);
    const isForeign = tag.isForeign ?? this.isInForeignContext();
    this.tokens.push({ tag, attributes });
    if (tag.isVoid || (hasSlash && isForeign)) this.tokens.push(END);
    else {
      names.push(tag.name);
      foreign.push(isForeign);
    }
    if (++this.count >= MAX_ELEMENTS || names.length > MAX_DEPTH) {
      this.problem = names.length > MAX_DEPTH ? 'too-deep' : 'too-large';
      this.tokenizer.pause();
    }
  }

  private closeFrom(depth: number): void {
    while (this.names.length > depth) {
      this.names.pop();
      this.foreign.pop();
      this.tokens.push(END);
    }
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}

/** Every element that starts also ends. `problem` is the limit at which reading stopped. */
export const tokensOf = (markup: string): Tokens => new Nesting(markup).read();
