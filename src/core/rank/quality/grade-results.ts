import type { Answer, Result } from '../../../base/answer.ts';
import type { Candidate } from '../../../base/hit.ts';
import type { Request } from '../../../base/request.ts';
import { oneLine, truncate } from '../../../base/text.ts';
import { isWebUrl } from '../../../base/url.ts';
import { foldAligned } from '../../../nlp/letters.ts';
import { isIllicit } from '../choice/cues.ts';
import type { Ranking, Relevance } from '../relevance/rank.ts';
import { honestTitle, ownSiteName, setApart } from './disguises.ts';
import { type Entry, type Graded, toEntry } from './entry.ts';
import { gradeEntry } from './grade.ts';
import { rankEntries } from './rank-entries.ts';
import { SCENARIOS } from './scenarios/index.ts';
import { isUseful } from './scenarios/scenario.ts';
import { type Filters, reasonToRemoveCopy, screen } from './screen.ts';
import { withWeakerPassagesMarkedDown } from './weaker-passages.ts';

export interface GradedResults extends Pick<Answer, 'results' | 'removed' | 'notes'> {
  /** What each result was made from, in the same order. */
  entries: Graded[];
  ranked: Ranking;
  /** The same results, graded by a ranking that a scorer has changed. */
  regrade(rescored: Ranking): GradedResults;
}

const MAX_SNIPPET_LENGTH = 400;
const MAX_SITE_NAME_LENGTH = 40;
const PAGE_SUMMARY_SENTENCES = { usual: 5, longer: 12 };
const ORIGINAL_KINDS = new Set<Entry['kind']>(['reference', 'official', 'press', 'developer']);

/** Of two copies the earlier stays: one that was read, then one on a site that writes its own, then the higher ranked. */
const byClaimToStay = (a: Entry, b: Entry): number =>
  Number(b.read) - Number(a.read) ||
  Number(ORIGINAL_KINDS.has(b.kind)) - Number(ORIGINAL_KINDS.has(a.kind)) ||
  a.rank - b.rank;

function inOrder(graded: Graded[], { scenario }: Request): Graded[] {
  const rest = graded.toSorted((a, b) => b.score - a.score);
  const useful = rest.filter(isUseful);
  return [...(SCENARIOS[scenario].arrange?.(useful) ?? useful), ...rest.filter((result) => !isUseful(result))];
}

function summaryOf({ read, weight, hit, text }: Graded): string {
  if (!read || !weight.summary.length) {
    const snippet = truncate(oneLine(hit.snippet || text), MAX_SNIPPET_LENGTH);
    return isIllicit(foldAligned(snippet)) ? '' : snippet;
  }
  return weight.summary
    .map((sentence) => (/[。！？]$/.test(sentence) ? sentence : `${sentence} `))
    .join('')
    .trim();
}

function toResult(graded: Graded): Result {
  const { url, host, grade, rank, publishedAt, labels, hit, read, weight, score, why } = graded;
  const siteName = hit.site || ownSiteName(graded) || host.replace(/^www\./, '');
  return {
    title: honestTitle(graded),
    url,
    site: truncate(oneLine(siteName), MAX_SITE_NAME_LENGTH),
    grade,
    engineRank: rank,
    publishedAt,
    summary: setApart(summaryOf(graded)),
    labels,
    ...(read && !weight.addresses && grade === 'low' && { offTopic: true }),
    ...(hit.details && { details: hit.details }),
    score: Number(score.toFixed(3)),
    why,
  };
}

/** Turns what the engines found into the body of a card. Pure: it runs on snippets first, and again with the pages. */
export function gradeResults(
  request: Request,
  candidates: Candidate[],
  context: Filters & { now: number },
): GradedResults {
  const entries = candidates
    .filter(({ hit }) => isWebUrl(hit.url))
    .map(toEntry)
    .sort(byClaimToStay);
  const { kept, removed } = screen(entries, request, context);
  const ranked = rankEntries(request.query, kept, { now: context.now });
  return gradeRanked(request, { kept, removed }, ranked, context.now);
}

function gradeRanked(
  request: Request,
  screened: ReturnType<typeof screen>,
  ranked: Ranking,
  now: number,
): GradedResults {
  const kept = screened.kept;
  const removed = [...screened.removed];
  const graded = ranked.weights.flatMap((weight, i) => {
    const entry = kept[i] as Entry;
    const original = kept[weight.duplicateOf ?? -1];
    const reason = original && reasonToRemoveCopy(entry, weight, original);
    if (!reason) return gradeEntry(entry, weight, { request, now });
    removed.push({ url: entry.url, reason });
    return [];
  });
  const results = inOrder(withWeakerPassagesMarkedDown(graded), request);
  const [best] = ranked.choice.candidates;
  const quoted = results.find(({ weight }) => weight === ranked.weights[best?.doc ?? -1] && weight.answers);
  const note = results.length > 0 && SCENARIOS[request.scenario].note(results, request.query, quoted);
  return {
    entries: results,
    ranked,
    results: results.map(toResult),
    removed,
    notes: note ? [note] : [],
    regrade: (rescored) => gradeRanked(request, screened, rescored, now),
  };
}

/** A page that was asked for by its address is never junk, and without a question it cannot be off topic. */
export function gradePage(request: Request, candidate: Candidate, longer = false): GradedResults {
  const entry = toEntry(candidate);
  const ranked = rankEntries(request.query, [entry], {
    summarySentences: PAGE_SUMMARY_SENTENCES[longer ? 'longer' : 'usual'],
  });
  return gradeRankedPage(request, entry, ranked);
}

function gradeRankedPage(request: Request, entry: Entry, ranked: Ranking): GradedResults {
  const weight = {
    ...(ranked.weights[0] as Relevance),
    ...(!request.query && { relevance: 1, addresses: true, answers: true }),
  };
  const graded = gradeEntry(entry, weight, { request, now: Date.now() });
  const regrade = (rescored: Ranking) => gradeRankedPage(request, entry, rescored);
  return { entries: [graded], ranked, removed: [], notes: [], results: [toResult(graded)], regrade };
}
