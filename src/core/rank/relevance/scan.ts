import type { PageBlock } from '../../../base/page.ts';
import { foldAligned } from '../../../nlp/letters.ts';
import { sentenceSpans } from '../../../nlp/sentences.ts';
import { spellingsOf } from '../../../nlp/synonyms.ts';
import { isWordAt, type TextRange } from '../../../nlp/words.ts';

export interface Doc {
  title: string;
  text: string;
  url?: string | null;
  /** Its place among the engine's results, from 1. */
  position?: number;
  /** YYYY-MM-DD. */
  publishedAt?: string | null;
  /** The structure of `text`. Without them it is read as plain text. */
  blocks?: PageBlock[];
}

/** One of the question's terms, at an offset into its sentence. */
export interface Match {
  term: number;
  at: number;
}

export interface Sentence extends TextRange {
  matches: Match[];
}

/** A document, with the places where the question's terms stand. */
export interface Scan {
  doc: Doc;
  folded: string;
  /** Folded. */
  title: string;
  sentences: Sentence[];
  /** How often each term occurs, in the title and the text. */
  counts: number[];
  titleMatches: Match[];
}

function offsetsOf(term: string, folded: string): number[] {
  const offsets: number[] = [];
  const spellings = spellingsOf(term);
  for (const spelling of spellings) {
    for (let at = folded.indexOf(spelling); at >= 0; at = folded.indexOf(spelling, at + spelling.length)) {
      if (isWordAt(folded, spelling, at)) offsets.push(at);
    }
  }
  return spellings.length > 1 ? offsets.sort((a, b) => a - b) : offsets;
}

/** Looks the terms up in the page, which costs far less than cutting the whole page into words. */
export function scan(doc: Doc, terms: string[]): Scan {
  const folded = foldAligned(doc.text);
  const title = foldAligned(doc.title);
  const sentences = sentenceSpans(doc.text).map(({ start, end }): Sentence => ({ start, end, matches: [] }));
  const titleMatches: Match[] = [];
  const counts = terms.map((key, term) => {
    const inText = offsetsOf(key, folded);
    const inTitle = offsetsOf(key, title);
    let next = 0;
    for (const at of inText) {
      while ((sentences[next]?.end ?? Infinity) <= at) next++;
      const sentence = sentences[next];
      if (sentence && sentence.start <= at) sentence.matches.push({ term, at: at - sentence.start });
    }
    for (const at of inTitle) titleMatches.push({ term, at });
    return inText.length + inTitle.length;
  });
  return { doc, folded, title, sentences, counts, titleMatches };
}

/** The share of the question that the matches hold. `shares` has one entry a term, and sums to 1. */
export function coverage(matches: Match[], shares: number[]): number {
  if (!matches.length) return 0;
  const found: number[] = [];
  let sum = 0;
  for (const { term } of matches) {
    if (found.includes(term)) continue;
    sum += shares[term] ?? 0;
    found.push(term);
  }
  return sum;
}
