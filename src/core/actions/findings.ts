import { type Answer, answerOf } from '../../base/answer.ts';
import type { Candidate, Hit } from '../../base/hit.ts';
import type { Request } from '../../base/request.ts';
import type { Run, Task } from '../../base/task.ts';
import { findEngine } from '../../engines/index.ts';
import { parseOperators } from '../../nlp/operators.ts';
import { firstAnswer } from '../answer/index.ts';
import { pictureFor } from '../answer/picture.ts';
import { quotedAnswer } from '../answer/quotes.ts';
import type { Blocklist } from '../rank/blocklist/blocklist.ts';
import { type GradedResults, gradeResults } from '../rank/quality/grade-results.ts';
import { byMeaning } from '../rank/rescore/by-meaning.ts';
import type { CandidatePool } from '../retrieve/candidate-pool.ts';
import type { SearchContext } from '../retrieve/context.ts';
import { pageObeys } from '../retrieve/operator-filter.ts';
import { scorerFor } from './scorer-for.ts';
import type { Services } from './services.ts';
import { withWholePages } from './whole-pages.ts';

/** What a search brought back, before it is graded. */
export interface Findings extends Pick<Answer, 'calls' | 'skipped' | 'expansion'> {
  candidates: Candidate[];
  ads: string[];
  /** The Wikipedia article that the question names. It is among the candidates too. */
  opening?: Hit;
  /** A general engine or a named site has replied, if only with no results. */
  answered: boolean;
}

/** A page that the card did not wait for has neither opened nor failed. */
export function countFetched(candidates: Candidate[]): Answer['fetched'] {
  const fetched = { ok: 0, failed: 0, login: 0 };
  for (const { hit, fetchResult, late } of candidates) {
    const status = fetchResult?.status ?? (hit.content ? 'ok' : undefined);
    if (status && !late) fetched[status === 'gone' ? 'failed' : status]++;
  }
  return fetched;
}

export function findingsOf(
  request: Request,
  candidates: Candidate[],
  pool: CandidatePool,
  { callBudget, operators }: SearchContext,
): Findings {
  // An empty reply from a specialist alone does not justify "nothing found".
  const counts = (id: string) => request.named || findEngine(id)?.kind === 'web';
  return {
    candidates: candidates.filter((candidate) => !pool.ledToShownPage(candidate) && pageObeys(operators, candidate)),
    ads: [...pool.ads],
    answered: [...callBudget.answered].some(counts),
    ...callBudget.summary(),
  };
}

/** Operators choose the pages; they are no part of what a page must say. */
const withoutOperators = (task: Task): Task => ({
  ...task,
  request: { ...task.request, query: parseOperators(task.request.query).words },
});

const grade = ({ request, options }: Task, { candidates }: Findings, blocklist: Blocklist): GradedResults =>
  gradeResults(request, candidates, { blocklist, blockedSites: options.blockedSites ?? [], now: Date.now() });

/** With no results, "nothing found" needs a site that really answered. */
function cardOf(request: Request, findings: Findings, { results, removed, notes }: GradedResults): Answer {
  const { candidates, ads, answered, calls, skipped, expansion } = findings;
  return answerOf(request, results.length ? 'ok' : answered ? 'nothing-found' : 'unavailable', {
    calls,
    skipped,
    expansion,
    results,
    notes,
    removed: [...removed, ...ads.map((url) => ({ url, reason: 'ad' as const }))],
    fetched: countFetched(candidates),
  });
}

/** A card made without waiting for any model, as the first one is. */
export function wordsOnlyAnswer(task: Task, findings: Findings, blocklist: Blocklist): Answer {
  const plain = withoutOperators(task);
  const graded = grade(plain, findings, blocklist);
  return { ...cardOf(task.request, findings, graded), ...quotedAnswer(graded, plain.request) };
}

/** The finished card. */
export async function answerFrom(services: Services, task: Task, run: Run, findings: Findings): Promise<Answer> {
  const plain = withoutOperators(task);
  const byWords = grade(plain, findings, await services.blocklist());
  const scorer = scorerFor(services, task.request);
  const graded = await byMeaning(byWords, plain.request.query, scorer, run.signal);
  const card = {
    ...cardOf(task.request, findings, graded),
    picture: pictureFor(task, graded.entries),
    ...(await firstAnswer('pages', { task: plain, run, graded, opening: findings.opening })),
  };
  return task.options.full ? { ...card, results: withWholePages(card.results, findings.candidates) } : card;
}
