import { foldAligned, widthOf } from '../assess/letters.ts';
import { readQuestion } from '../assess/question.ts';
import { coverage, type Scan, scan } from '../assess/scan.ts';
import { wordsOf } from '../assess/words.ts';
import { denies } from '../model/grounding.ts';
import { figuresIn } from '../model/inventions.ts';
import type { Source } from './dossier.ts';

/** A sentence of a source, word for word. */
export interface Statement {
  text: string;
  folded: string;
  source: Source;
  /** The share of the question that it holds. */
  cover: number;
  /** Its words that the question does not have. */
  news: Set<string>;
  figures: Set<number>;
}

const WIDTH = { least: 28, most: 360 };
const STATEMENTS_PER_PAGE = 12;
/** A sentence is on the subject when it holds this much of the question, or less in a paragraph that holds most. */
const COVER = { alone: 0.5, inContext: 0.3, context: 0.7 };
const COMPLETE = /[.。!][”"’)」]?$/;
/** Out of its paragraph, such a sentence would say something else, or nothing. */
const DANGLING =
  /^(?:[但而且它他她这那其该]|因此|所以|此外|另外|同时|不过|然而|[,、)”」]|(?:but|and|so|however|also|it|its|this|that|these|those|they|he|she)\b)/;
/** The share of the shorter sentence's words that two have in common when they say the same. */
const ALIKE = 0.55;

export function statementOf(text: string, source: Source, query: string, cover = 1): Statement {
  const [folded, asked] = [foldAligned(text), foldAligned(query)];
  const known = new Set([...wordsOf(asked).map(({ key }) => key), ...figuresIn(asked)]);
  const isNew = (word: string | number) => !known.has(word);
  const words = wordsOf(folded).map(({ key }) => key);
  const [news, figures] = [new Set(words.filter(isNew)), new Set(figuresIn(folded).filter(isNew))];
  return { text, folded, source, cover, news, figures };
}

/** Terms count by how many of the pages have them, which leaves out the asker's own turns of phrase. */
function sharesOf(scans: Scan[], terms: string[]): number[] {
  const holders = terms.map((_, term) => scans.filter(({ counts }) => counts[term]).length + scans.length / 4);
  const total = holders.reduce((sum, count) => sum + count, 0);
  return holders.map((count) => count / total);
}

function onSubject({ doc, folded, sentences }: Scan, shares: number[]): { text: string; cover: number }[] {
  const chosen = sentences.flatMap(({ start, end, matches }, i) => {
    const cover = coverage(matches, shares);
    if (cover < COVER.inContext) return [];
    const [text, plain, before] = [doc.text.slice(start, end), folded.slice(start, end), sentences[i - 1]];
    const width = widthOf(text);
    if (width < WIDTH.least || width > WIDTH.most || !COMPLETE.test(plain) || DANGLING.test(plain)) return [];
    const follows = before && !doc.text.slice(before.end, start).includes('\n');
    const context = follows ? coverage(before.matches, shares) : 0;
    return cover >= COVER.alone || context >= COVER.context ? { text, cover } : [];
  });
  return chosen.sort((a, b) => b.cover - a.cover).slice(0, STATEMENTS_PER_PAGE);
}

/** The sentences of these pages that are about a question and can stand on their own. */
export function statementsOn(query: string, sources: Source[]): Statement[] {
  const { terms } = readQuestion(query);
  const scans = sources.map(({ result, text }) => scan({ title: result.title, text }, terms));
  const shares = sharesOf(scans, terms);
  return sources.flatMap((source, i) =>
    onSubject(scans[i] as Scan, shares).map(({ text, cover }) => statementOf(text, source, query, cover)),
  );
}

export const countShared = <T>(a: Set<T>, b: Set<T>): number => [...a].filter((item) => b.has(item)).length;

/** Whether two sentences report the same thing. Different figures, or a denial on one side, never do. */
export function agree(a: Statement, b: Statement): boolean {
  if (a.folded.includes(b.folded) || b.folded.includes(a.folded)) return true;
  if (denies(a.folded) !== denies(b.folded)) return false;
  const sameFigures = countShared(a.figures, b.figures);
  const fewerFigures = Math.min(a.figures.size, b.figures.size);
  if (sameFigures < fewerFigures) return false;
  const shared = countShared(a.news, b.news);
  if (shared >= 2 && shared >= ALIKE * Math.min(a.news.size, b.news.size)) return true;
  // Both answer the question itself, with the same figure.
  return sameFigures > 0 && Math.min(a.cover, b.cover) >= COVER.context;
}
