import { hasHan } from '../../../base/text.ts';
import { isDigit, isHan } from '../../../nlp/letters.ts';
import { spellingsOf } from '../../../nlp/synonyms.ts';
import { COMMON_WORDS, type TextRange, type Word, wordsOf } from '../../../nlp/words.ts';
import { highest, sum, topIndices } from './model.ts';
import type { Question } from './question.ts';
import { coverage, type Match, type Scan, type Sentence } from './scan.ts';

/** A sentence that is worth a closer look. */
export interface Passage {
  doc: number;
  /** Its place among the document's sentences. */
  index: number;
  text: string;
  folded: string;
  isChinese: boolean;
  matches: Match[];
  /** The matches in it, in the sentences around it and in the title. */
  nearby: Match[];
  /** The share of the question in `matches`, rare terms counting more. */
  cover: number;
  /** The same for `nearby`, where what only the title has counts half. */
  context: number;
  /** The share of the question in `nearby`, whatever the other documents hold. */
  relevance: number;
  /** Its words that say something the question does not. */
  news: Word[];
  /** It is about another year than the question, or about a part of the year. */
  otherYear: boolean;
}

/** The relevance from which a text addresses a question. */
export const RELEVANT = 0.4;
/** In letters: the distance at which a term counts half towards a value or a word. */
export const NEAR = 30;
const [PASSAGES_PER_PAGE, OFF_SUBJECT_PASSAGES] = [6, 2];
/** How promising a sentence must be, against the text's best. A page strays from its subject more than a snippet. */
const [PAGE_FLOOR, SNIPPET_FLOOR] = [0.3, 0.1];
const [SENTENCES_BEFORE, SENTENCES_AFTER] = [2, 1];
const YEAR = /(?<!\d)(?:19|20)\d\d(?![\d万亿元人]|\.\d)/g;
const PART_OF_YEAR = /[上下]半年|季度|\d[-至]\d\d?月|前\d\d?个?月|\bq[1-4]\b|\bquarter\b/;

/** How much each term counts: more when few documents have it. The shares sum to 1. */
export function termShares(scans: Scan[], terms: string[]): number[] {
  const rarities = terms.map((_, term) => {
    const holders = scans.filter(({ counts }) => counts[term]).length;
    // A term that no document has tells none apart, and is often a pair of characters from two words.
    return holders ? 0.5 + Math.log((scans.length + 1) / (holders + 0.5)) : 0.3;
  });
  const total = sum(rarities);
  return rarities.map((rarity) => rarity / total);
}

/**
 * The weighted sum of how near each term comes to a span: 1 when it touches, a half at `reach` letters, 0 when it is
 * absent. A passage's matches are in the order of their terms.
 */
export function nearness(passage: Passage, span: TextRange, terms: string[], reach: number, weights: number[]): number {
  const { matches } = passage;
  const scale = passage.isChinese ? reach / 3 : reach;
  let total = 0;
  let nearest = 0;
  for (let i = 0; i < matches.length; i++) {
    const { term, at } = matches[i] as Match;
    const gap = at >= span.end ? at - span.end : span.start - at - (terms[term]?.length ?? 0);
    if (gap >= 0) nearest = Math.max(nearest, scale / (scale + gap));
    if (matches[i + 1]?.term === term) continue;
    total += nearest * (weights[term] ?? 0);
    nearest = 0;
  }
  return total;
}

export const yearsIn = (folded: string): number[] => folded.match(YEAR)?.map(Number) ?? [];

function isOtherYear(folded: string, question: Question): boolean {
  if (!question.years.length) return false;
  if (PART_OF_YEAR.test(folded) && !PART_OF_YEAR.test(question.folded)) return true;
  const years = yearsIn(folded);
  return years.length > 0 && !years.some((year) => question.years.includes(year));
}

/** The sentences that hold most of the question, or follow one that does: an answer follows its heading. */
function promising(covers: number[], most: number): number[] {
  const promise = covers.map(
    (cover, i) => cover + 0.5 * (covers[i - 1] ?? 0) + 0.1 * (covers[i + 1] ?? 0) + (i ? 0 : 0.01),
  );
  const floor = (covers.length > PASSAGES_PER_PAGE ? PAGE_FLOOR : SNIPPET_FLOOR) * highest(promise, Number);
  return topIndices(promise, most, floor);
}

export function findPassages(scan: Scan, doc: number, question: Question, shares: number[]): Passage[] {
  const covers = scan.sentences.map(({ matches }) => coverage(matches, shares));
  const asked = new Set(question.terms.flatMap(spellingsOf));
  const isNews = ({ key }: Word): boolean =>
    !asked.has(key) &&
    (isHan(key.charCodeAt(0))
      ? !(asked.has(key.charAt(0)) || asked.has(key.charAt(1)) || COMMON_WORDS.has(key))
      : key.length > 2 || !isDigit(key.charCodeAt(0)));
  const onPage = sum(question.shares.filter((_, term) => scan.counts[term]));
  return promising(covers, onPage < RELEVANT ? OFF_SUBJECT_PASSAGES : PASSAGES_PER_PAGE).map((index) => {
    const { start, end, matches } = scan.sentences[index] as Sentence;
    const around = scan.sentences.slice(Math.max(0, index - SENTENCES_BEFORE), index + 1 + SENTENCES_AFTER);
    const local = around.flatMap((sentence) => sentence.matches);
    const nearby = [...local, ...scan.titleMatches];
    const text = scan.doc.text.slice(start, end);
    const folded = scan.folded.slice(start, end);
    const relevance = coverage(nearby, question.shares);
    return {
      doc,
      index,
      text,
      folded,
      isChinese: hasHan(folded),
      matches,
      nearby,
      cover: covers[index] ?? 0,
      context: (coverage(local, shares) + coverage(nearby, shares)) / 2,
      relevance,
      news: wordsOf(folded).filter(isNews),
      otherYear: isOtherYear(folded, question),
    };
  });
}
