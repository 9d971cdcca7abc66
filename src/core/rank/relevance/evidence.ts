import { type FeatureContext, pageFeatures, passageFeatures, type ScoredPassage } from './features.ts';
import { findOrigins, type Origin } from './independence.ts';
import { findMentions, type Mention } from './mentions.ts';
import { COLUMNS, highest, type RankWeights, type Scored, scored, sum } from './model.ts';
import { findPassages, RELEVANT, termShares } from './passages.ts';
import type { Question } from './question.ts';
import { coverage, type Doc, type Scan, scan } from './scan.ts';
import { type Agreement, backingOf, electValues, electWords, type ValueCandidate } from './votes.ts';

export interface ScoredPage extends Scan, Origin, Scored {
  /** Best first. */
  passages: ScoredPassage[];
  /** The largest share of the question that stands in one place. */
  relevance: number;
  addresses: boolean;
}

/** Everything that the documents say about a question, scored. */
export interface PassageEvidence {
  question: Question;
  /** Which of the model's columns applies. */
  column: number;
  pages: ScoredPage[];
  mentions: Mention[];
  /** The best supported first. */
  candidates: ValueCandidate[];
}

/** A text with more sentences than this is no engine's snippet. */
const SNIPPET_SENTENCES = 4;
/** The sets that the weights are fitted on have almost no stray pages. One goes last, whatever its position. */
const STRAY = 0.2;
const STRAY_PENALTY = 10;

function settingOf(question: Question, scans: Scan[]): FeatureContext {
  return {
    question,
    shares: termShares(scans, question.terms),
    meanLength: 1 + sum(scans.map(({ doc }) => doc.text.length)) / scans.length,
    wholePages: scans.filter(({ sentences }) => sentences.length > SNIPPET_SENTENCES).length / scans.length,
  };
}

/** Scores values, then sentences, then pages; each step builds on the one before. */
export function gather(question: Question, docs: Doc[], model: RankWeights): PassageEvidence {
  const scans = docs.map((doc) => scan(doc, question.terms));
  const origins = findOrigins(scans);
  const setting = settingOf(question, scans);
  const { shares } = setting;
  const sources = origins.map(({ source }) => source);
  const column = !sources.some(Boolean) ? COLUMNS.oneSource : question.kind ? COLUMNS.valueAsked : COLUMNS.openQuestion;

  const found = scans.flatMap((page, doc) => findPassages(page, doc, question, shares));
  const mentions = question.kind
    ? found.flatMap((passage) => findMentions(passage, question, shares, model.mention))
    : [];
  const candidates = electValues(mentions, sources);
  const backing = backingOf(candidates);
  const agreements = electWords(found, question, shares, sources);
  const scoredPassages = found.map((passage, i) => {
    const backed = Object.assign(passage, backing(passage), agreements[i] as Agreement);
    const features = passageFeatures(backed, scans[passage.doc] as Scan, setting);
    return Object.assign(backed, scored(features, model.passage, column));
  });

  const pages = scans.map((page, doc): ScoredPage => {
    const passages = scoredPassages.filter((passage) => passage.doc === doc).sort((a, b) => b.score - a.score);
    const relevance = Math.max(
      coverage(page.titleMatches, question.shares),
      highest(passages, (passage) => passage.relevance),
    );
    const addresses = relevance >= RELEVANT || !question.terms.length;
    const { features, score } = scored(pageFeatures(page, passages, setting), model.page, column);
    return {
      features,
      score: relevance < STRAY ? score - STRAY_PENALTY : score,
      passages,
      addresses,
      relevance: Math.min(1, relevance),
      ...page,
      ...(origins[doc] as Origin),
    };
  });
  return { question, column, pages, mentions, candidates };
}
