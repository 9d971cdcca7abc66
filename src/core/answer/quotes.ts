import type { Answer, Conflict, Quote } from '../../base/answer.ts';
import type { Request } from '../../base/request.ts';
import { findKind } from '../../instant/index.ts';
import { chooseQuotes } from '../rank/choice/choose.ts';
import type { Graded } from '../rank/quality/entry.ts';
import type { GradedResults } from '../rank/quality/grade-results.ts';
import { isUseful } from '../rank/quality/scenarios/scenario.ts';
import type { Doc, Ranking } from '../rank/relevance/rank.ts';
import { currentQuotes } from './current-quotes.ts';

/** The result numbers of those documents that are among `citable`. */
function cite(docs: number[], ranked: Ranking, citable: Graded[], results: Graded[]): number[] {
  const cited = new Set(docs.map((doc) => ranked.docs[doc]?.url));
  return results.flatMap((result, i) => (cited.has(result.url) && citable.includes(result) ? i + 1 : []));
}

/** Quote fetched pages first; fall back to snippets. */
function quotableGroups(results: Graded[], { scenario }: Request): Graded[][] {
  const useful = results.filter(isUseful);
  const trusted = useful.filter(({ labels }) => scenario !== 'shopping' || !labels.includes('promotion'));
  return [trusted.filter(({ read }) => read), trusted].filter((group) => group.length);
}

function quotesOf(ranked: Ranking, results: Graded[], request: Request): Quote[] {
  for (const group of quotableGroups(results, request)) {
    const urls = new Set<Doc['url']>(group.map(({ url }) => url));
    const candidates = ranked.choice.candidates.filter(({ doc }) => urls.has(ranked.docs[doc]?.url));
    const quotes = chooseQuotes({ ...ranked.choice, candidates }, ranked.docs);
    const cited = (docs: number[]) => cite(docs, ranked, group, results);
    if (!quotes.length) continue;
    return quotes.map(({ docs, agreeing, ...quote }) => ({
      ...quote,
      sources: cited(docs),
      ...(agreeing.length && { agreeing: cited(agreeing) }),
    }));
  }
  return [];
}

function answerIn(quotes: Quote[]): Answer['answer'] {
  if (!quotes.length) return null;
  const sources = [...new Set(quotes.flatMap(({ sources, agreeing = [] }) => [...sources, ...agreeing]))].sort(
    (a, b) => a - b,
  );
  return { text: quotes.map(({ text }) => text).join('\n'), sources, quotes };
}

function conflictsFrom(ranked: Ranking, results: Graded[]): Conflict[] {
  const useful = results.filter(isUseful);
  return ranked.conflicts
    .map(({ values, ...conflict }) => ({
      ...conflict,
      values: values
        .map(({ docs, ...value }) => ({ ...value, sources: cite(docs, ranked, useful, results) }))
        .filter(({ sources }) => sources.length),
    }))
    .filter(({ values }) => values.length > 1);
}

/** The answer in the pages' own words, and where they disagree. */
export function quotedAnswer(
  { ranked, entries }: GradedResults,
  request: Request,
): Pick<Answer, 'answer' | 'conflicts'> {
  const quotes = quotesOf(ranked, entries, request);
  // The search stands in for a provider of live figures.
  const isLive = findKind(request.instant)?.live;
  const answer = answerIn(isLive ? currentQuotes(quotes, entries) : quotes);
  return { answer, conflicts: isLive && !answer ? [] : conflictsFrom(ranked, entries) };
}
