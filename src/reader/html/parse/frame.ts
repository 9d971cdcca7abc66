import type { Box, ListItem } from '../outline.ts';
import type { Attributes } from './attributes.ts';
import type { TableRows } from './table.ts';
import type { Tag } from './tags.ts';
import { Trait } from './traits.ts';

/** Hidden text is not read, but a hidden formula is: it is the only readable copy of the one that is drawn. */
const [SHOWN, HIDDEN] = [0, 1];
export const REMOVED = 2;

/** An open element, with what its text inherits. */
export interface Frame {
  box: Box;
  /** It begins and ends a line. */
  breaks: boolean;
  traits: number;
  silence: number;
  link: boolean;
  bold: boolean;
  /** Inside a listing, where white space is kept. */
  code: boolean;
  /** The `code` element around it. */
  monospace: Box | undefined;
  level: number;
  list: { next: number | undefined } | undefined;
  listItem: ListItem | undefined;
  table: TableRows | undefined;
  /** Inside MathML: the text of each child so far. */
  terms: string[] | undefined;
  /** Where its text begins: the number of pieces, blocks and links before it. */
  piece: number;
  block: number;
  anchor: number;
}

export const rootFrame = (box: Box): Frame => ({
  box,
  breaks: false,
  traits: 0,
  silence: SHOWN,
  link: false,
  bold: false,
  code: false,
  monospace: undefined,
  level: 0,
  list: undefined,
  listItem: undefined,
  table: undefined,
  terms: undefined,
  piece: 0,
  block: 0,
  anchor: 0,
});

/** Hidden blocks are judged later, as scripts may reveal them. */
function silenceOf({ name: tag, isSilent, breaks }: Tag, hidden: boolean, traits: number, parent: Frame): number {
  if (traits & Trait.struck || isSilent || (tag === 'button' && parent.level === 1)) return REMOVED;
  if (parent.code && traits & Trait.codeControl && tag !== 'pre' && tag !== 'code') return REMOVED;
  if (!hidden && !(traits & (Trait.hidden | Trait.drawnFormula))) return SHOWN;
  return parent.code || !breaks ? HIDDEN : SHOWN;
}

export function childFrame(parent: Frame, element: Tag, box: Box, traits: number, attributes: Attributes): Frame {
  const { name: tag, breaks, level, isMath } = element;
  return {
    box,
    breaks,
    traits,
    silence: Math.max(parent.silence, silenceOf(element, box.hidden, traits, parent)),
    link: parent.link || (tag === 'a' && attributes.href !== ''),
    bold: parent.bold || (traits & Trait.bold) !== 0,
    code: parent.code || tag === 'pre' || (traits & Trait.listing) !== 0,
    monospace: tag === 'code' ? box : parent.monospace,
    level: level || parent.level,
    list: parent.list,
    listItem: parent.listItem,
    table: parent.table,
    terms: (parent.terms && !breaks) || isMath ? [] : undefined,
    piece: 0,
    block: 0,
    anchor: 0,
  };
}
