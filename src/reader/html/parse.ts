import { type Handler, Parser } from 'htmlparser2';
import { oneLine } from '../../base/text.ts';
import { type Block, type Box, holds, type Outline, sizeOf, totalSize } from './outline.ts';

/** The parser's time grows with the square of the depth. Browsers stop nesting here too. */
const MAX_DEPTH = 512;
const MAX_ELEMENTS = 150_000;
/** A row with more than this in it lays out a page, and is no record of a table. */
const MAX_CELL = { blocks: 4, size: 600 };

const tags = (names: string): Set<string> => new Set(names.split(' '));
const BREAKS = tags(
  'address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure footer ' +
    'form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav noscript ol p pre section summary table td th tr ul',
);
const SILENT = tags(
  'annotation audio canvas datalist iframe noembed noframes rp rt script select style svg textarea title video',
);
const HIDING_STYLE = /display: ?none|visibility: ?hidden/i;
const HIDING_NAME = /sr-only|visually-?hidden|screen-?reader|mw-editsection|headerlink|header-anchor|\bjammer\b/i;
const UNTIDY = /[^ -~\u00a1-\u1fff\u2010-\u2027\u3001-\ud7ff\uff01-\uff5e]| {2}/;

/** An open element, with what its text inherits. */
interface Frame {
  box: Box;
  silent: boolean;
  link: boolean;
  code: boolean;
  level: number;
  list?: { next: number | undefined; indent: string };
  /** For a table row: where each cell's blocks begin. */
  cells?: number[];
}

class Outliner implements Partial<Handler> {
  private readonly root: Box = { index: 0, end: 1, parent: undefined, tag: '', names: '', hidden: false };
  readonly outline: Outline = {
    boxes: [this.root],
    blocks: [],
    links: [],
    stamps: [],
    scripts: [],
    meta: new Map(),
    types: new Set(),
    hasPassword: false,
  };
  private readonly parser = new Parser(this);
  private readonly outer: Frame[] = [];
  private frame: Frame = { box: this.root, silent: false, link: false, code: false, level: 0 };
  private text = '';
  private linked = 0;
  /** The innermost frame that holds all of `text`, and the innermost that has stayed open since it began. */
  private owner: Frame | undefined;
  private spanning: Frame | undefined;
  private marker: string | undefined;
  private lastTable = 0;

  read(html: string): Outline {
    // Browsers end a stray CDATA section at the next ">"; this parser would swallow the page.
    this.parser.end(html.replaceAll('<![CDATA[', '<!CDATA['));
    while (this.outer.length) this.onclosetag();
    this.flush();
    this.root.end = this.outline.boxes.length;
    return this.outline;
  }

  onopentag(tag: string, attributes: Record<string, string>): void {
    const { boxes } = this.outline;
    const parent = this.frame;
    const breaks = BREAKS.has(tag) && !parent.silent;
    if (breaks) this.lineBreak(tag);
    const box = boxOf(tag, attributes, parent.box, boxes.length);
    boxes.push(box);
    this.outer.push(parent);
    this.frame = {
      box,
      // Hidden words inside a line are dropped here. Hidden blocks are judged later, as scripts may reveal them.
      silent:
        parent.silent ||
        SILENT.has(tag) ||
        (!breaks && (box.hidden || HIDING_NAME.test(box.names))) ||
        (tag === 'button' && parent.level === 1),
      link: parent.link || (tag === 'a' && attributes.href !== undefined),
      code: parent.code || tag === 'pre',
      level: /^h[1-6]$/.test(tag) ? Number(tag[1]) : parent.level,
      list: parent.list,
      cells: undefined,
    };
    this.structure(tag, attributes, parent);
    collect(this.outline, box, attributes);
    if (this.outer.length > MAX_DEPTH || boxes.length > MAX_ELEMENTS) {
      this.outline.problem = boxes.length > MAX_ELEMENTS ? 'too-large' : 'too-deep';
      this.parser.pause();
    }
  }

  private structure(tag: string, attributes: Record<string, string>, { list, cells }: Frame): void {
    if (tag === 'ul' || tag === 'ol') {
      const next = tag === 'ol' ? Number.parseInt(attributes.start ?? '', 10) || 1 : undefined;
      this.frame.list = { next, indent: list ? `${list.indent}    `.slice(0, 24) : '' };
    } else if (tag === 'li' && list) this.marker = list.indent + (list.next === undefined ? '-' : `${list.next++}.`);
    else if (tag === 'table') this.lastTable = this.frame.box.index;
    else if (tag === 'tr') this.frame.cells = [];
    else if (tag === 'td' || tag === 'th') cells?.push(this.outline.blocks.length);
  }

  ontext(text: string): void {
    const { frame, outline } = this;
    if (frame.silent) {
      const script = frame.box.tag === 'script' && outline.scripts.at(-1);
      if (script) script.source += text;
      else if (frame.box.tag === 'title' && !this.outer.at(-1)?.silent && !outline.meta.has('<title>'))
        this.title += text;
      return;
    }
    if (/\S/.test(text)) {
      this.spanning ??= frame;
      this.owner = this.spanning;
      if (frame.link) this.linked += sizeOf(text.trim());
    } else if (!this.owner) return;
    this.text += text;
  }
  private title = '';

  onclosetag(): void {
    const { frame } = this;
    const parent = this.outer.pop();
    if (!parent) return;
    const { box } = frame;
    box.end = this.outline.boxes.length;
    if (BREAKS.has(box.tag) && !parent.silent && box.tag !== 'br') {
      if (parent.code) this.lineBreak(box.tag);
      else this.flush();
    }
    if (box.tag === 'li') this.marker = undefined;
    if (box.tag === 'title' && this.title) this.outline.meta.set('<title>', this.title);
    if (frame.cells && this.lastTable < box.index) joinRow(this.outline.blocks, box, frame.cells);
    if (this.spanning === frame) this.spanning = parent;
    this.frame = parent;
  }

  private lineBreak(tag: string): void {
    if (tag === 'br' && this.frame.level && this.text.length < 100) this.text += ' ';
    else if (!this.frame.code) this.flush();
    else if (tag === 'br' || !this.text.endsWith('\n')) this.text += '\n';
  }

  private flush(): void {
    const { owner, marker } = this;
    if (owner) {
      const text = owner.code ? this.text.replace(/\r/g, '').trimEnd() : tidy(this.text);
      const size = sizeOf(text);
      const { box, level, code } = owner;
      if (text) this.outline.blocks.push({ text, box, size, linked: Math.min(size, this.linked), level, code, marker });
      this.marker = undefined;
    }
    this.text = '';
    this.linked = 0;
    this.owner = this.spanning = undefined;
  }
}

function tidy(text: string): string {
  const trimmed = text.trim();
  return UNTIDY.test(trimmed) ? oneLine(trimmed) : trimmed;
}

function boxOf(tag: string, attributes: Record<string, string>, parent: Box, index: number): Box {
  const { class: classes, id, role, itemprop, style, hidden } = attributes;
  let names = classes ?? '';
  if (id) names += ` ${id}`;
  if (role) names += ` ${role}`;
  if (itemprop) names += ` ${itemprop}`;
  // React streams late content in hidden elements with ids such as S:1.
  const hides = (hidden !== undefined && !id?.startsWith('S:')) || (style !== undefined && HIDING_STYLE.test(style));
  return { index, end: index + 1, parent, tag, names, hidden: hides };
}

/** Notes what an element says about the page, apart from its text. */
function collect(outline: Outline, box: Box, attributes: Record<string, string>): void {
  const { href, rel = '', type = '', id = '', content, itemprop } = attributes;
  if (box.tag === 'a' && href) outline.links.push({ href, rel, box });
  else if (box.tag === 'script') outline.scripts.push({ type, id, source: '' });
  else if (box.tag === 'input') outline.hasPassword ||= type.toLowerCase() === 'password';
  else if (box.tag === 'base' && href) outline.meta.set('<base>', href);
  else if (box.tag === 'meta' && content) {
    const name = (attributes.property ?? attributes.name ?? itemprop ?? attributes['http-equiv'] ?? '').toLowerCase();
    if (!outline.meta.has(name)) outline.meta.set(name, content);
  }
  if (attributes.itemtype) outline.types.add(attributes.itemtype.slice(attributes.itemtype.lastIndexOf('/') + 1));
  const value = attributes.datetime ?? (itemprop?.includes('datePublished') ? content : undefined);
  if (value) outline.stamps.push({ value, box, at: outline.blocks.length });
}

/** Puts the cells of a table row on one line. */
function joinRow(blocks: Block[], row: Box, starts: number[]): void {
  const cells = starts.map((start, i) => blocks.slice(start, starts[i + 1]));
  const isRecord = (cell: Block[]): boolean =>
    cell.length <= MAX_CELL.blocks &&
    totalSize(cell) <= MAX_CELL.size &&
    cell.every((b) => !b.code && holds(row, b.box));
  if (cells.filter((cell) => cell.length).length < 2 || !cells.every(isRecord)) return;
  const parts = blocks.splice(starts[0] ?? 0);
  const texts = cells.map((cell) => cell.map((block) => block.text).join(' '));
  const linked = parts.reduce((sum, block) => sum + block.linked, 0);
  const text = texts.filter(Boolean).join(' | ');
  blocks.push({ text, box: row, size: totalSize(parts), linked, level: 0, code: false, cells: texts });
}

/** Reads a page in one streaming pass. */
export const outlineOf = (html: string): Outline => new Outliner().read(html);
