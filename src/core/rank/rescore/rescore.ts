import { answers } from '../choice/choose.ts';
import type { Ranking } from '../relevance/rank.ts';
import type { Scorer } from '../scorer.ts';
import { rescoreCandidates } from './combine.ts';
import { shortlistOf } from './shortlist.ts';

/** What a page's score gains from a passage that surely answers. */
const ANSWER_BONUS = 1;

/** The ranking with its best passages judged by meaning, or unchanged when the scorer gives nothing. */
export async function rescore(ranking: Ranking, query: string, scorer: Scorer, signal: AbortSignal): Promise<Ranking> {
  const shortlist = shortlistOf(query, ranking.choice.candidates);
  const odds = shortlist.length
    ? await scorer.score(
        query,
        shortlist.map(({ text }) => text),
        signal,
      )
    : undefined;
  if (!odds) return ranking;
  const choice = rescoreCandidates(
    ranking.choice,
    shortlist.map((passage, i) => ({ ...passage, odds: odds[i] ?? 0 })),
  );
  const weights = ranking.weights.map((weight, doc) => {
    const own = choice.candidates.filter((candidate) => candidate.doc === doc);
    const best = own.find(({ score }) => score > -Infinity);
    const gap = best ? (choice.candidates[0]?.score ?? 0) - best.score : weight.gap;
    return {
      ...weight,
      answers: own.slice(0, 1).some(answers),
      gap,
      score: weight.score + ANSWER_BONUS * (best?.confidence ?? 0),
    };
  });
  const order = ranking.order.toSorted((a, b) => (weights[b]?.score ?? 0) - (weights[a]?.score ?? 0));
  return { ...ranking, choice, weights, order };
}
