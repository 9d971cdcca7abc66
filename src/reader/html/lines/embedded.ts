import { matchesOf } from '../../../nlp/patterns.ts';
import { terms } from '../../../nlp/words.ts';
import { isLinkedData } from '../linked-data.ts';
import { totalProse } from '../measure.ts';
import { linesOf, type Outline, type TextBlock } from '../outline.ts';
import { outlineOf } from '../parse/build-outline.ts';
import { asMarkup } from './markup-lines.ts';

/** A shorter string is a label or a summary. */
const MIN_TEXT = 200;
const MAX_POSTS = 50;
/** Matched as text, since a page's state is as often a script's literal as it is JSON. */
const TEXT_FIELD =
  /\b(?:articleBody|text|content|body|cooked|html|desc|(?:article|post|rich)_?(?:content|text)|(?:content|body)_?html)"?\s?:\s?"([^"\\]*(?:\\.[^"\\]*)*)"/gi;

function blocksOf(literal: string): TextBlock[] {
  try {
    // Sites leave raw line breaks inside strings.
    const text: string = JSON.parse(`"${literal.replace(/\r?\n/g, '\\n').replace(/\t/g, ' ')}"`);
    return outlineOf(/<\/(?:p|div|section|li)>/.test(text) ? text : asMarkup(text)).blocks;
  } catch {
    return [];
  }
}

/** Scripts also hold code, legal notices and other pages' text, so it must be sentences that bear on the title. */
function isTextOf(title: string, blocks: TextBlock[]): boolean {
  const isSentence = ({ text }: TextBlock): boolean => /[。！？]|\p{L}[.!?](?: |$)/u.test(text) && !/[{};]$/.test(text);
  if (totalProse(blocks) < MIN_TEXT || !blocks.some(isSentence)) return false;
  const textTerms = new Set(terms(linesOf(blocks).slice(0, 5000)));
  const wanted = terms(title);
  return wanted.filter((term) => textTerms.has(term)).length >= wanted.length / 5;
}

const literalsIn = (scripts: Outline['scripts']): string[] =>
  scripts
    .flatMap(({ source }) => matchesOf(TEXT_FIELD, source).map((match) => match[1] ?? ''))
    .filter((literal) => literal.length > 20);

/** The text that a page carries only in JSON-LD or in its scripts' data: the longest, or all posts of a thread. */
export function embeddedText({ scripts }: Outline, title: string, isThread: boolean): TextBlock[] {
  const candidates = (literals: string[]): TextBlock[][] =>
    isThread
      ? [literals.slice(0, MAX_POSTS).flatMap(blocksOf)]
      : literals
          .sort((a, b) => b.length - a.length)
          .slice(0, 3)
          .map(blocksOf);
  // JSON-LD describes this very page.
  const declared = candidates(literalsIn(scripts.filter(isLinkedData))).find((blocks) => isTextOf('', blocks));
  return declared ?? candidates(literalsIn(scripts)).find((blocks) => isTextOf(title, blocks)) ?? [];
}
