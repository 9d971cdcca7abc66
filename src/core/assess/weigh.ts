import { findOrigins, type Origin } from './independence.ts';
import { readQuestion } from './question.ts';
import { coverage, type Doc, scan } from './scan.ts';
import { clip } from './sentences.ts';

export type { Doc };

export interface Weight extends Origin {
  /** Higher first. */
  score: number;
  /** From 0 to 1, and comparable across questions. */
  relevance: number;
  /** The page addresses the question. */
  addresses: boolean;
  /** Verbatim sentences chosen for the question, in page order. */
  summary: string[];
  features: Record<string, number>;
}

export interface Weighing {
  weights: Weight[];
  order: number[];
  /** Best first, each verbatim in every document that it lists. None when nothing answers. */
  quotes: { text: string; docs: number[] }[];
  conflicts: { values: { value: string; quote: string; docs: number[] }[] }[];
}

/** Weighs documents as evidence for a question. */
export function weigh(query: string, docs: Doc[], { summarySentences = 3 } = {}): Weighing {
  const { terms } = readQuestion(query);
  const shares = terms.map(() => 1 / terms.length);
  const scans = docs.map((doc) => scan(doc, terms));
  const origins = findOrigins(scans);
  const best = scans.map(({ sentences, doc }) =>
    sentences
      .map(({ start, end, matches }) => ({ start, text: doc.text.slice(start, end), cover: coverage(matches, shares) }))
      .sort((a, b) => b.cover - a.cover)
      .slice(0, summarySentences),
  );
  const weights = scans.map(({ doc, titleMatches }, i): Weight => {
    const sentence = best[i]?.[0]?.cover ?? 0;
    const features = {
      sentence,
      title: coverage(titleMatches, shares),
      position: 1 / Math.log2(1 + (doc.position ?? 9)),
    };
    const relevance = Math.max(sentence, features.title);
    const summary = (best[i] ?? []).toSorted((a, b) => a.start - b.start).map(({ text }) => text);
    const score = 2 * sentence + 0.3 * features.title + 2.5 * features.position;
    return { source: i, ...origins[i], score, relevance, addresses: relevance >= 0.4, summary, features };
  });
  const order = docs.map((_, i) => i).sort((a, b) => (weights[b]?.score ?? 0) - (weights[a]?.score ?? 0));
  const texts = order.flatMap((i) => best[i]?.slice(0, 1) ?? []).filter(({ cover }) => cover >= 0.4);
  const quotes = [...new Set(texts.map(({ text }) => clip(text, { start: 0, end: 1 }, 200)))]
    .slice(0, 3)
    .map((text) => ({ text, docs: order.filter((i) => docs[i]?.text.includes(text)) }));
  return { weights, order, quotes, conflicts: [] };
}
