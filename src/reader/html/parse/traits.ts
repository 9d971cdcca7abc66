import { anyOf, matchesOf } from '../../../nlp/patterns.ts';
import { memoized } from '../memoized.ts';
import type { Attributes } from './attributes.ts';
import type { Tag } from './tags.ts';

/** What class names and styles say about an element's text, as bits. */
export const Trait = {
  /** Not shown, or shown to screen readers only. */
  hidden: 1,
  struck: 2,
  raised: 4,
  lowered: 8,
  bold: 16,
  /** The mark of a footnote or citation. */
  noteMark: 32,
  /** Perhaps the line numbers of a listing. */
  gutter: 64,
  /** A listing that uses no `pre`. */
  listing: 128,
  codeLine: 256,
  /** A formula as it is drawn, with its parts in no reading order. */
  drawnFormula: 512,
  /** KaTeX's copy of a formula for screen readers. */
  spokenFormula: 1024,
  /** Controls and labels that highlighters put into a listing. */
  codeControl: 2048,
  /** A tag or a count beside a headline's words. */
  badge: 4096,
  /** Perhaps the label of a listing's copy button, or its language. */
  codeLabel: 8192,
} as const;

type Rule = [RegExp, number];

const STRUCK: Rule = [
  /(?<!:)line-through|strike(?:-?through|out)|(?:^| )strike(?: |$)|\b(?:old|was)[-_]?price|price[-_]{0,2}(?:old|was)\b/i,
  Trait.struck,
];
const LISTING: Rule = [
  /(?:^| )(?:syntaxhighlighter|dp-highlighter|blockcode|cm-content|CodeMirror-code|crayon-pre|js-file-line-container)(?: |$)/,
  Trait.listing,
];
const DRAWN_FORMULA: Rule = [/(?:^| )(?:katex-html|MathJax(?:_Preview|_CHTML|_SVG)?)(?: |$)/, Trait.drawnFormula];
export const GUTTER =
  /line-?n(?:os?|um)|gutter|numbering|ln-numbers|blob-num|crayon-num|(?:^| )(?:lnt?|gl|select-none)(?: |$)/i;

const OF_BLOCKS = [STRUCK, LISTING];
const OF_INLINE: Rule[] = [
  STRUCK,
  DRAWN_FORMULA,
  [
    /sr-only|visually-?hidden|screen-?reader|mw-editsection|headerlink|header-anchor|a-offscreen|\bjammer\b|material-(?:icons|symbols)/i,
    Trait.hidden,
  ],
  [/(?:^| )(?:hidden|hide|d-none)(?<!\b(?:sm|md|lg|xl)[:-].*)(?: |$)(?!.*\b(?:sm|md|lg|xl)[:-])/, Trait.hidden],
  [/(?:(?:^| )(?:sup|superscript|cents)|price[-_]+(?:fraction|cents))(?: |$)/, Trait.raised],
  [/(?:foot|end)note[-_]?(?:ref|link|mark|anchor)|noteref|fnref|sup--normal/i, Trait.noteMark],
  [/(?:^| )(?:badge|label|prefix|count)(?: |$|-)/, Trait.badge],
  [/katex-mathml/, Trait.spokenFormula],
];
const IN_CODE: Rule[] = [
  [/sr-only|(?:^| )hidden(?: |$)/, Trait.hidden],
  [GUTTER, Trait.gutter],
  [/(?:^| )(?:\w+[-_])?line(?: |$)/, Trait.codeLine],
  [/toolbar|hljs-button|(?:^| )(?:bar|tools)(?: |$)/i, Trait.codeControl],
  [/copy|clipboard|lang/i, Trait.codeLabel],
];
/** Every rule for blocks needs one of these, and most names have none. */
const BLOCK_HINT = /through|strike|rice|ighlighter|ode|cm-|crayon|js-file/;
const OF_STYLES: Rule[] = [
  [/font-size\s*:\s*0(?:px|pt|r?em)?\s*(?:[;!]|$)|(?:left|indent)\s*:\s*-\d{4}/i, Trait.hidden],
  [/line-through/i, Trait.struck],
  [/vertical-align\s*:\s*super/i, Trait.raised],
  [/vertical-align\s*:\s*sub/i, Trait.lowered],
  [/font-weight\s*:\s*(?:bold|[6-9]00)/i, Trait.bold],
  [/user-select\s*:\s*none/i, Trait.gutter],
];
const TRAITS_BY_TAG = new Map<string, number>([
  ...['del', 's', 'strike'].map((tag) => [tag, Trait.struck] as const),
  ['sup', Trait.raised],
  ['sub', Trait.lowered],
  ['b', Trait.bold],
  ['strong', Trait.bold],
  ['mjx-math', Trait.drawnFormula],
  ['button', Trait.codeControl],
]);
/** A link to a numbered note on the same page. */
const NOTE_LINK = /^#_?(?:fn|ftn|edn|(?:foot|end)?note|cite[-_]note)[-_:]?\d/i;
/** Longer lists of names are not searched to their end. */
const MAX_NAMES = 300;

/** Most texts match no rule, which one search for all of them tells. */
function ruleReader(rules: Rule[]): (text: string) => number {
  const any = anyOf(...rules.map(([pattern]) => pattern));
  return (text) => {
    const head = text.slice(0, MAX_NAMES);
    return any.test(head) ? rules.reduce((traits, rule) => (rule[0].test(head) ? traits | rule[1] : traits), 0) : 0;
  };
}
const READERS = {
  block: ruleReader(OF_BLOCKS),
  inline: ruleReader(OF_INLINE),
  code: ruleReader(IN_CODE),
  style: ruleReader(OF_STYLES),
};

/** Larger style sheets belong to a site's theme, whose scripts and media queries undo what they hide. */
const MAX_SHEET = 4000;
const CLASS_RULE = /(?:^|})\s*\.([\w-]+)\s*{([^{}]*(?:none|line-through)[^{}]*)/g;

/** The classes that a page's own small style sheets hide or strike out, and say nothing else about. */
function styledClasses(sheets: string[]): Map<string, number> {
  const css = sheets
    .filter((sheet) => sheet.length < MAX_SHEET && !sheet.includes('@media'))
    .join('')
    .slice(0, MAX_SHEET);
  const classes = new Map<string, number>();
  for (const { 1: name = '', 2: body = '' } of matchesOf(CLASS_RULE, css)) {
    const trait = /display\s*:\s*none/.test(body) ? Trait.hidden : body.includes('line-through') ? Trait.struck : 0;
    if (trait && css.split(`.${name}`).length === 2) classes.set(name, trait);
  }
  return classes;
}

export type TraitsOf = (tag: Tag, attributes: Attributes, inCode: boolean) => number;

/** Reads the traits of one page's elements. */
export function traitsReader(sheets: string[]): TraitsOf {
  const ofBlock = memoized(READERS.block);
  const ofInline = memoized(READERS.inline, styledClasses(sheets));
  const ofCode = memoized(READERS.code);
  const ofStyle = memoized(READERS.style);
  const ofClass = (tag: Tag, names: string): number => {
    if (tag.breaks) return BLOCK_HINT.test(names) ? ofBlock(names) : 0;
    return tag.name === 'img' || tag.name === 'input' ? 0 : ofInline(names);
  };
  return (tag, { class: names, style, role, href }, inCode) =>
    (TRAITS_BY_TAG.get(tag.name) ?? 0) |
    (names ? (inCode ? ofCode(names) : ofClass(tag, names)) : 0) |
    (style ? ofStyle(style) : 0) |
    (role === 'doc-noteref' || (tag.name === 'a' && NOTE_LINK.test(href)) ? Trait.noteMark : 0);
}
