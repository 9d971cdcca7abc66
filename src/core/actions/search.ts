import { type Answer, answerOf } from '../../base/answer.ts';
import type { Candidate } from '../../base/hit.ts';
import type { Request } from '../../base/request.ts';
import type { Run, Task } from '../../base/task.ts';
import { waitAtMost } from '../../base/time-limit.ts';
import { ownTurn } from '../../base/turns.ts';
import { findEngine } from '../../engines/index.ts';
import { firstAnswer } from '../answer/index.ts';
import { wikipediaOpening } from '../answer/opening.ts';
import { PageLoader } from '../fetch/page-loader.ts';
import { expandQuery } from '../query/expand.ts';
import { CandidatePool } from '../retrieve/candidate-pool.ts';
import { type Strategy, searchContextFor } from '../retrieve/context.ts';
import { retrieve } from '../retrieve/retrieve.ts';
import { providerSession } from './ask-providers.ts';
import { answerFrom, type Findings, findingsOf, wordsOnlyAnswer } from './findings.ts';
import { isBlocked } from './pasted-page.ts';
import type { Services } from './services.ts';

const DEFAULT_MAX_PAGES = 14;
/** Reader services and the browser are slow and scarce, so only the top results may fall back on them. */
const RANKS_WITH_FALLBACK = 3;
/** A short query with fewer usable results than this is also searched in a wider form. */
const POOR_BELOW = 3;
const OPENING_GRACE_MS = 300;
const BROWSER_DEADLINE_MS = 45_000;

/** Added words would only narrow a platform's own search. */
const isForPlatform = ({ named, sites }: Request): boolean =>
  named && sites.some((id) => findEngine(id)?.kind === 'platform');

const usableCount = ({ results }: Answer): number => results.filter(({ grade }) => grade !== 'low').length;

/** Engines that failed are no sign of a poor query. */
const isPoor = (preview: Answer): boolean => preview.status !== 'unavailable' && usableCount(preview) < POOR_BELOW;

export interface SearchFindings extends Findings {
  /** Waits for the pages that missed the quorum. Undefined when they changed nothing. */
  withLatePages(): Promise<Findings | undefined>;
}

/** Asks the engines, sends the first card and opens the pages. Research and fact checks share these steps. */
export async function find(services: Services, task: Task, run: Run, strategy?: Strategy): Promise<SearchFindings> {
  const { request, options, payer, user } = task;
  const context = searchContextFor(task, run, strategy);
  const blocklist = await services.blocklist();
  const maxPages = options.max ?? DEFAULT_MAX_PAGES;
  const pool = new CandidatePool(options.earlier?.urls);
  const pages = new PageLoader(maxPages, services.latency, ({ hit, rank }) =>
    services.fetcher.open(hit.url, {
      fallback: rank <= RANKS_WITH_FALLBACK,
      browser: options.browser,
      markdown: options.full,
      fresh: request.fresh,
      payer,
      user,
    }),
  );
  let expansion: string | undefined;
  let firstCard: Answer | undefined;
  const findings = (candidates: Candidate[]) => ({ ...findingsOf(request, candidates, pool, context), expansion });
  const preview = () => wordsOnlyAnswer(task, findings(pool.admitted), blocklist);

  // A callback, because slower engines go on adding pages after `retrieve` has resolved.
  function onAdmitted(candidates: Candidate[], main: boolean): void {
    if (!candidates.length || options.snippetsOnly) return;
    const card = firstCard || run.noFirstCard ? undefined : preview();
    if (card && usableCount(card)) {
      firstCard = card;
      run.emit({ type: 'card', answer: { ...card, finished: false } });
    }
    const allowed = candidates.filter(({ hit }) => !isBlocked(hit.url, task));
    pages.start(allowed, main);
  }

  const goal = { request, pool, maxPages, exact: Boolean(options.max), onAdmitted };
  await retrieve(services, context, goal);
  const wider = isForPlatform(request) ? undefined : expandQuery(request);
  // More results cannot make a good first card poor, so only a poor one is graded again.
  if (!request.further && wider && (!firstCard || isPoor(firstCard)) && isPoor(preview())) expansion = wider;
  const second = request.further?.[0] ?? expansion;
  if (second) {
    await retrieve(services, context, {
      ...goal,
      // Specialists have strict limits, so they get the user's own words only.
      request: { ...request, query: second, sites: request.named ? request.sites : [] },
      maxPages: options.max ?? maxPages + pool.admitted.length,
    });
  }
  await pages.quorum(options.browser ? BROWSER_DEADLINE_MS : undefined);
  await ownTurn();
  pool.close();
  context.callBudget.close();
  run.signal.throwIfAborted();

  return {
    ...findings(pages.settled(pool.admitted)),
    async withLatePages() {
      const changed = await pages.latePages();
      await ownTurn();
      return changed ? findings(pages.settled(pool.admitted)) : undefined;
    },
  };
}

/** The `search` action. */
export async function search(services: Services, task: Task, run: Run): Promise<Answer> {
  const { settings } = services;
  const providers = providerSession(services.providers, task, run);
  const instant = await firstAnswer('instant', { task, run, settings, ask: providers.ask });
  if (instant) return answerOf(task.request, 'ok', { ...instant, ...providers.summary() });

  // Wikipedia is asked beside the engines, and is waited for only briefly.
  const asking =
    settings.REGION === 'cn' || task.options.earlier
      ? undefined
      : wikipediaOpening(task.request, providers.ask).catch(() => undefined);
  services.scorer.warm?.();
  const findings = await find(services, task, run);
  const opening = asking && (await waitAtMost(OPENING_GRACE_MS, asking));
  const finish = (found: Findings) => answerFrom(services, task, run, providers.addTo(found, opening));
  const answer = await finish(findings);
  const { searchedAt, calls, skipped } = answer;
  if (run.improve) {
    void findings.withLatePages().then(async (fuller) => {
      if (fuller) run.improve?.({ ...(await finish(fuller)), searchedAt, calls, skipped });
    });
  }
  return answer;
}
