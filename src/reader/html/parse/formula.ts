import { decodeHTMLAttribute } from 'entities/decode';
import { grouped } from '../../blocks/raised.ts';

const UNSPOKEN = /^(?:annotation(?:-xml)?|mphantom)$/;
const RELATION = /^[=<>≤≥≈≠→×]$/;
const SCRIPT_SIGNS: Record<string, string[]> = {
  msup: ['^'],
  msub: ['_'],
  munder: ['_'],
  msubsup: ['_', '^'],
  munderover: ['_', '^'],
};

/** Keeps 1 and 1/2 from reading as 11/2, and 1/2 and x from reading as 1/(2x). */
const joinTerms = (terms: string[]): string =>
  terms.reduce((text, term, at) => {
    const previous = terms[at - 1] ?? '';
    const isApart =
      (/[\w)]$/.test(previous) && /.\/./.test(term)) ||
      (/[/^_]\w+$/.test(previous.slice(-20)) && /^[\p{L}\d]/u.test(term));
    return text + (isApart ? ' ' : '') + term;
  }, '');

/** A MathML element as one line, from the lines of its children. */
export function formulaText(prefixed: string, terms: string[]): string {
  const tag = prefixed.slice(prefixed.indexOf(':') + 1);
  const [first = '', second = ''] = terms;
  if (UNSPOKEN.test(tag)) return '';
  if (tag === 'mo' && RELATION.test(first)) return ` ${first} `;
  if (tag === 'mfrac') return `${grouped(first)}/${grouped(second)}`;
  if (tag === 'msqrt') return `√${grouped(joinTerms(terms))}`;
  if (tag === 'mroot') return `${grouped(first)}^(1/${grouped(second)})`;
  if (tag === 'mfenced') return `(${terms.join(', ')})`;
  if (tag === 'mtr' || tag === 'mtable') return terms.join(tag === 'mtr' ? ' ' : '; ');
  if (tag === 'mspace') return ' ';
  if (!Object.hasOwn(SCRIPT_SIGNS, tag)) return joinTerms(terms);
  return grouped(first) + (SCRIPT_SIGNS[tag] ?? []).map((sign, at) => sign + grouped(terms[at + 1] ?? '')).join('');
}

const FORMULA_IMAGE = /math|latex|equation|formula|\btex\b/i;
const MAX_TEX = 1000;

/** The TeX that stands for a picture of a formula. */
export function pictureFormula(alt: string, names: string): string | undefined {
  if (alt.length > MAX_TEX || !(FORMULA_IMAGE.test(names) || /(?<![:\w])\\[a-z]{2}|[\^_]\{/.test(alt)))
    return undefined;
  return decodeHTMLAttribute(alt)
    .trim()
    .replace(/^\{\\(?:display|text)style (.*)\}$/s, '$1');
}

/** Some sites remove the tags from KaTeX's MathML, which leaves loose symbols and then the TeX. */
export const lastLine = (text: string): string => text.trim().split('\n').at(-1)?.trim() ?? '';
