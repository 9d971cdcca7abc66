import { readPlainText } from '../../../reader/plain.ts';
import type { AnswerCandidates } from '../choice/candidate.ts';
import { answers } from '../choice/choose.ts';
import { findCandidates } from '../choice/find-candidates.ts';
import { summarise, summariseGenerally } from '../choice/summary.ts';
import { findSuperseded } from '../choice/superseded.ts';
import { CHOICE_WEIGHTS } from '../choice/weights.ts';
import { type DocConflict, findConflicts } from './conflicts.ts';
import { gather } from './evidence.ts';
import type { Features, RankWeights } from './model.ts';
import { readQuestion } from './question.ts';
import type { Doc } from './scan.ts';
import { WEIGHTS } from './weights.ts';

export type { Doc };

export interface Relevance {
  /** Higher first. It compares the documents of one call only. */
  score: number;
  /** From 0 to 1, and comparable across questions. */
  relevance: number;
  /** The page addresses the question. */
  addresses: boolean;
  /** Its best passage answers the question. */
  answers: boolean;
  /** How far its best passage scores below the best of all pages. Infinite when it has none. */
  gap: number;
  /** Verbatim sentences chosen for the question, in page order. */
  summary: string[];
  /** The first document of its independent source: the same publisher, or a reprint. */
  source: number;
  /** The earlier document that has nearly the same text. */
  duplicateOf?: number;
  features: Features;
}

export interface Ranking {
  weights: Relevance[];
  order: number[];
  /** The documents that were given, each with its blocks. */
  docs: Doc[];
  /** What `chooseQuotes` picks the answer from. */
  choice: AnswerCandidates;
  conflicts: DocConflict[];
}

export interface RankOptions {
  /** The most sentences in a summary. */
  summarySentences?: number;
  /** Other weights than the fitted ones, for cross-validation. */
  model?: RankWeights;
  /** The time from which a page's age is counted. */
  now?: number;
}

export const withBlocks = (doc: Doc): Doc => (doc.blocks ? doc : { ...doc, ...readPlainText(doc.text) });

/** Weighs documents as evidence for a question. With an empty question, the summaries are general ones. */
export function rank(query: string, given: Doc[], options: RankOptions = {}): Ranking {
  const { summarySentences = 3, model = WEIGHTS, now = Date.now() } = options;
  const docs = given.map(withBlocks);
  const evidence = gather(readQuestion(query), docs, model);
  const choice = findCandidates(evidence, now, CHOICE_WEIGHTS);
  const superseded = findSuperseded(choice);
  const conflicts = superseded ? [superseded] : findConflicts(evidence, choice.candidates, model.conflict);
  const sideOf = (doc: number | undefined): number | undefined =>
    conflicts[0]?.values.findIndex(({ docs }) => docs.includes(doc ?? -1));
  const weights = evidence.pages.map((page, doc): Relevance => {
    const { score, relevance, addresses, source, features } = page;
    // A copy that changes the answer has something of its own to show.
    const duplicateOf = sideOf(page.duplicateOf) === sideOf(doc) ? page.duplicateOf : undefined;
    const own = choice.candidates.filter((candidate) => candidate.doc === doc);
    const summary = evidence.question.terms.length
      ? summarise(page, own, summarySentences)
      : summariseGenerally(page, summarySentences);
    const gap = (choice.candidates[0]?.score ?? 0) - (own[0]?.score ?? -Infinity);
    return {
      score,
      relevance,
      addresses,
      answers: own.slice(0, 1).some(answers),
      gap,
      summary,
      source,
      duplicateOf,
      features,
    };
  });
  const order = [...docs.keys()].sort((a, b) => (weights[b]?.score ?? 0) - (weights[a]?.score ?? 0));
  return { weights, order, docs, choice, conflicts };
}
