import type { Candidate } from '../../base/hit.ts';
import type { FetchResult } from '../../base/page.ts';
import { SECOND } from '../../base/time.ts';
import type { LatencyTracker } from './latency-tracker.ts';

/**
 * Once a quorum is reached, the whole wait may last `times` as long as it has so far, so it follows the network's
 * speed. `leastMs` is for when that says nothing, as with pages from the cache.
 */
const QUORUMS = {
  halfIn: { share: 0.5, times: 3, leastMs: SECOND },
  mostIn: { share: 0.8, times: 1.5, leastMs: SECOND / 2 },
  mostRead: { share: 0.7, times: 1, leastMs: SECOND / 2 },
};
/** Reading this share of `maxPages` makes a full card, however many pages were opened. */
const FULL_CARD = 0.5;
/** A search that is quicker than usual may keep waiting, up to this multiple of the median time for a page. */
const ON_TIME = 1.25;
const DEADLINE_MS = 8 * SECOND;

const TOO_SLOW: FetchResult = { status: 'failed', reason: 'timeout' };

/** Opens pages side by side, and decides when enough of them are in. */
export class PageLoader {
  readonly #open: (candidate: Candidate) => Promise<FetchResult>;
  readonly #maxPages: number;
  readonly #latency: LatencyTracker;
  readonly #askedAt = Date.now();
  readonly #main = new Set<Candidate>();
  readonly #pending = new Map<Candidate, Promise<void>>();
  readonly #onTimeUntil: number;
  #mainPending = 0;
  #read = 0;
  /** The wait ended at the deadline, not because the other pages were in. */
  #timedOut = false;
  #startedAt = 0;
  #graceEndsAt = Infinity;
  #changed = (): void => {};

  constructor(maxPages: number, latency: LatencyTracker, open: (candidate: Candidate) => Promise<FetchResult>) {
    this.#maxPages = maxPages;
    this.#latency = latency;
    this.#open = open;
    this.#onTimeUntil = this.#askedAt + ON_TIME * latency.medianMs();
  }

  /** Main pages are waited for. Others join the results only if they are quick. */
  start(candidates: Candidate[], main: boolean): void {
    this.#startedAt ||= Date.now();
    for (const candidate of candidates.filter(({ hit }) => !hit.content)) {
      if (main) {
        this.#main.add(candidate);
        this.#mainPending++;
        this.#graceEndsAt = Infinity;
      }
      const loading = this.#open(candidate).then((fetchResult) => {
        candidate.fetchResult = fetchResult;
        if (fetchResult.status === 'ok') {
          this.#read++;
          this.#latency.note(Date.now() - this.#askedAt);
        }
        this.#pending.delete(candidate);
        if (main) this.#mainPending--;
        this.#graceEndsAt = Math.min(this.#graceEndsAt, this.#graceFromNow());
        this.#changed();
      });
      this.#pending.set(candidate, loading);
    }
    this.#changed();
  }

  /** Resolves when the pages still out are not worth holding the card for. */
  async quorum(deadlineMs = DEADLINE_MS): Promise<void> {
    const deadline = Date.now() + deadlineMs;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      let timerEndsAt = 0;
      this.#changed = () => {
        const endsAt = Math.min(deadline, this.#graceEndsAt);
        if (!this.#mainPending || endsAt <= Date.now()) return resolve();
        if (endsAt === timerEndsAt) return;
        clearTimeout(timer);
        timerEndsAt = endsAt;
        timer = setTimeout(resolve, endsAt - Date.now());
      };
      this.#changed();
    });
    this.#changed = () => {};
    clearTimeout(timer);
    this.#timedOut = this.#mainPending > 0 && this.#graceEndsAt >= deadline;
  }

  /** Resolves when every page has ended. True if a main page that missed the quorum was read, or proved gone or walled. */
  async latePages(): Promise<boolean> {
    const late = [...this.#pending.keys()].filter((candidate) => this.#main.has(candidate));
    await Promise.all(this.#pending.values());
    return late.some(({ fetchResult }) => fetchResult?.status !== 'failed');
  }

  /** The candidates now: a main page that is still loading is judged on its snippet, and any other is left out. */
  settled(candidates: Candidate[]): Candidate[] {
    return candidates.flatMap((candidate) => {
      if (!this.#pending.has(candidate)) return { ...candidate };
      return this.#main.has(candidate) ? { ...candidate, fetchResult: TOO_SLOW, late: !this.#timedOut } : [];
    });
  }

  #graceFromNow(): number {
    // Refusals come quickly, and tell nothing of how long a page takes.
    if (!this.#read) return Infinity;
    const { halfIn, mostIn, mostRead } = QUORUMS;
    const shareRead = this.#read >= FULL_CARD * this.#maxPages ? 1 : this.#read / this.#main.size;
    const shareIn = this.#mainPending ? (this.#main.size - this.#mainPending) / this.#main.size : 1;
    const endOf = ({ share, times, leastMs }: typeof halfIn, reached: number) =>
      reached < share ? Infinity : this.#startedAt + Math.max(leastMs, times * (Date.now() - this.#startedAt));
    const early = Math.min(endOf(mostIn, shareIn), endOf(mostRead, shareRead));
    return Math.min(endOf(halfIn, Math.max(shareIn, shareRead)), Math.max(early, this.#onTimeUntil));
  }
}
