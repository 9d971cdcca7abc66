import { decodeHTML } from 'entities/decode';
import { Parser } from 'htmlparser2';
import type { Outline } from '../outline.ts';
import { type Attributes, attributeNamed, noAttributes, setAttribute } from './attributes.ts';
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

/** The start of an element, some text, or `END` for the end of the innermost element. */
type Token = StartTag | string | typeof END;
export const END = null;

interface StartTag {
  tag: Tag;
  attributes: Attributes;
}

class TokenCollector {
  readonly tokens: Token[] = [];
  /** The limit at which reading stopped. */
  problem: Outline['problem'];
  /** Without entities to look for, it skips ahead through text and attributes. */
  readonly parser = new Parser(this, { decodeEntities: false, lowerCaseAttributeNames: false });
  /** Setting it makes the parser copy all attributes, so it is set only inside a form. */
  onopentag: (() => void) | undefined;
  private start: StartTag | undefined;
  private depth = 0;
  private formDepth = 0;
  private count = 0;

  onopentagname(name: string): void {
    this.start = { tag: tagNamed(name), attributes: NO_ATTRIBUTES };
    this.tokens.push(this.start);
    if (name === 'form') {
      this.onopentag = this.endStartTag;
      this.formDepth = this.depth + 1;
    }
    if (++this.depth > MAX_DEPTH || ++this.count >= MAX_ELEMENTS) {
      this.problem = this.depth > MAX_DEPTH ? 'too-deep' : 'too-large';
      this.parser.pause();
    }
  }

  onattribute(written: string, value: string): void {
    const { start } = this;
    const name = attributeNamed(written);
    if (!start || !name) return;
    if (start.attributes === NO_ATTRIBUTES) start.attributes = noAttributes();
    setAttribute(start.attributes, name, value);
  }

  /** The parser drops a form inside a form, but reports its attributes, which are not the last element's. */
  private endStartTag(): void {
    this.start = undefined;
  }

  ontext(raw: string): void {
    this.tokens.push(raw.includes('&') ? raw.replace(ENTITY, decodeEntity) : raw);
  }

  onclosetag(): void {
    if (this.depth-- === this.formDepth) this.onopentag = undefined;
    this.tokens.push(END);
  }

  read(markup: string): this {
    this.parser.end(markup);
    while (this.depth) this.onclosetag();
    return this;
  }
}

/** Every element that starts also ends. */
export const tokensOf = (markup: string): Pick<TokenCollector, 'tokens' | 'problem'> =>
  new TokenCollector().read(markup);
