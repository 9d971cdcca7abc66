import { fold } from '../../../base/text.ts';
import { onAbort } from '../../../net/abort.ts';
import type { ResearchJob } from './job.ts';
import { type FollowUpQuery, furtherQueries, gapsIn } from './plan/follow-up-queries.ts';
import { planFromEvidence } from './plan/plan.ts';
import { searchRound } from './search-round.ts';

export type Obstacle = 'time' | 'engines' | 'fault';

export interface Outcome {
  /** The rounds in which an engine answered. */
  rounds: number;
  /** Why the searching stopped before it was done. */
  obstacle?: Obstacle;
}

function nextQueries(job: ResearchJob, asked: Set<string>, round: number): FollowUpQuery[] {
  const { method } = job;
  const take = (wanted: FollowUpQuery[], most: number): FollowUpQuery[] => {
    const taken: FollowUpQuery[] = [];
    for (const followUp of wanted) {
      if (taken.length === most || asked.has(fold(followUp.query))) continue;
      asked.add(fold(followUp.query));
      taken.push(followUp);
    }
    return taken;
  };
  const gaps = take(gapsIn(job), round === 1 ? Infinity : method.followUpsPerRound);
  const wantsMore = round <= method.minRounds || method.mode === 'research';
  return gaps.length || !wantsMore ? gaps : take(furtherQueries(job), 1);
}

/** Grows with every page that addresses a sub-question. */
const progressOf = ({ store }: ResearchJob): number =>
  new Set(store.questions.flatMap(({ evidence }) => evidence?.sources ?? [])).size;

async function search(job: ResearchJob, outcome: Outcome, planned?: Promise<unknown>): Promise<void> {
  const { store, method, run } = job;
  const asked = new Set<string>();
  for (let round = 1; round <= method.rounds; round++) {
    const followUps = nextQueries(job, asked, round);
    if (!followUps.length) return;
    const before = progressOf(job);
    if (!(await searchRound(job, followUps, round))) {
      outcome.obstacle = 'engines';
      return;
    }
    outcome.rounds = round;
    run.emit({ type: 'stage', phase: 'compare', turn: round, detail: '' });
    await store.rank(
      store.questions.filter(({ searched }) => searched),
      run.signal,
    );
    await planFromEvidence(job);
    if (round < method.rounds) await planned;
    // A first round that finds nothing is still followed by a second, with other words.
    const isStuck =
      progressOf(job) <= before &&
      !gapsIn(job).some(({ question, query }) => question.role === 'hop' && !asked.has(fold(query)));
    if (round > 1 && round >= method.minRounds && isStuck) return;
  }
}

/**
 * Searches in rounds until the gaps are closed, a round adds nothing, or something gets in the way.
 * The second round waits for `planned`. Rejects only when the job is cancelled.
 */
export async function searchInRounds(job: ResearchJob, planned?: Promise<unknown>): Promise<Outcome> {
  const { run, method, services } = job;
  const outcome: Outcome = { rounds: 0 };
  const timeUp = AbortSignal.timeout(method.timeLimitMs);
  const ended = new AbortController();
  const signal = AbortSignal.any([run.signal, timeUp, ended.signal]);
  const emit: typeof run.emit = (event) => !signal.aborted && run.emit(event);
  try {
    // A search that is opening pages only looks at the signal when they are in.
    const interrupted = new Promise((_, reject) => onAbort(signal, reject));
    await Promise.race([search({ ...job, run: { signal, emit, noFirstCard: true } }, outcome, planned), interrupted]);
    return outcome;
  } catch (error) {
    run.signal.throwIfAborted();
    if (timeUp.aborted) return { ...outcome, obstacle: 'time' };
    if (!outcome.rounds) throw error;
    services.log.error({ err: error }, 'a round of research failed');
    return { ...outcome, obstacle: 'fault' };
  } finally {
    ended.abort();
  }
}
