import { foldAligned } from '../../nlp/letters.ts';
import { holdsAny } from '../../nlp/word-list.ts';

/** Patterns see only this much of a text, which bounds their time whatever is typed. */
const WINDOW = 240;

/** Most patterns are tried on the same text as the one before. */
let last = { text: '', folded: '' };

/** The opening of a text, folded. All patterns in this folder are written for that form. */
export function head(text: string): string {
  if (text !== last.text) last = { text, folded: foldAligned(text.slice(0, WINDOW)) };
  return last.folded;
}

/** Any word of the lists. */
/** Joins patterns end to end. */
export const sequence = (...parts: (RegExp | string)[]): RegExp =>
  new RegExp(parts.map((part) => (typeof part === 'string' ? part : `(?:${part.source})`)).join(''), 'u');

export type Matcher = Pick<RegExp, 'exec'>;

// Compiling a long pattern costs as much as a thousand runs of it. These two spare that until a text could match.

/** For a pattern that starts with `^`, and has the first character, or three letters, of each match outside its lookaheads. */
export function opening(pattern: RegExp): Matcher {
  const spelled = pattern.source.replace(/\(\?[=!][^()]*\)/g, '');
  return { exec: (text) => (spelled.includes(/^[a-z]{1,3}|^./.exec(text)?.[0] ?? '') ? pattern.exec(text) : null) };
}

/** For a pattern whose every match holds one of these words. */
export const needing = (needed: string[], pattern: RegExp): Matcher => ({
  exec: (text) => (holdsAny(text, needed) ? pattern.exec(text) : null),
});

export interface Cut {
  /** Folded. */
  match: RegExpExecArray;
  /** What is left, as the user spelled it. */
  rest: string;
}

/** Rewrites folded text before it is matched, keeping its length. */
type Mask = (folded: string) => string;

function cutAt(text: string, offset: number, pattern: Matcher, mask: Mask = String): Cut | undefined {
  const match = pattern.exec(mask(head(text.slice(offset))));
  if (!match) return undefined;
  const start = offset + match.index;
  return { match, rest: text.slice(0, start) + text.slice(start + match[0].length) };
}

/** Cuts the first match out of the opening of a text. */
export const cut = (text: string, pattern: Matcher, mask?: Mask): Cut | undefined => cutAt(text, 0, pattern, mask);

/** The same for a pattern that ends in `$`. */
export const cutEnd = (text: string, pattern: Matcher, mask?: Mask): Cut | undefined =>
  cutAt(text, Math.max(0, text.length - WINDOW), pattern, mask);

export const without = (text: string, pattern: Matcher): string => cut(text, pattern)?.rest ?? text;

// A dot or colon that is joined to what follows may belong to it: .NET, ::before.
const OPENING_MARKS = /^(?:[ ,、。…;]|[!?~](?![a-z=.])|(?<!:):(?!:)|[-—.]+(?= |$))+/;
const CLOSING_MARKS = /(?:[ ,、。…~;?]|(?<![ -~])[!.])+$/;

/** Without the punctuation that only joined it to the rest of the message. */
export function tidy(text: string): string {
  const opened = without(text, OPENING_MARKS);
  return (cutEnd(opened, CLOSING_MARKS)?.rest ?? opened).trim();
}
