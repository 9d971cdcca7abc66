import type { Visit } from '../../base/page.ts';
import { SECOND } from '../../base/time.ts';
import type { Candidate } from '../grade/judge.ts';

/**
 * Once a quorum is in, the whole wait may last `times` as long as it has so far, so it follows the network's speed.
 * `leastMs` is for when that says nothing, as with pages from the cache.
 */
const GRACE = {
  half: { times: 3, leastMs: SECOND },
  most: { times: 1.25, leastMs: SECOND / 2 },
  plenty: { times: 1, leastMs: SECOND / 2 },
};
const MOST = 0.8;
/** This many pages that were read make a full card, or this share of the places when more were asked for. */
const PLENTY = { pages: 8, share: 0.55 };
const DEADLINE_MS = 8 * SECOND;

const TOO_SLOW: Visit = { status: 'failed', reason: 'timeout' };

/** Opens pages side by side, and decides when enough of them are in. */
export class Visits {
  readonly #open: (candidate: Candidate) => Promise<Visit>;
  readonly #plenty: number;
  readonly #main = new Set<Candidate>();
  readonly #pending = new Map<Candidate, Promise<void>>();
  #read = 0;
  #startedAt = 0;
  #graceEndsAt = Infinity;
  #changed = (): void => {};

  constructor(places: number, open: (candidate: Candidate) => Promise<Visit>) {
    this.#plenty = Math.max(PLENTY.pages, PLENTY.share * places);
    this.#open = open;
  }

  /** Main pages are waited for. Others join the results only if they are quick. */
  start(candidates: Candidate[], main: boolean): void {
    this.#startedAt ||= Date.now();
    for (const candidate of candidates.filter(({ hit }) => !hit.content)) {
      if (main) {
        this.#main.add(candidate);
        this.#graceEndsAt = Infinity;
      }
      const visiting = this.#open(candidate).then((visit) => {
        candidate.visit = visit;
        if (visit.status === 'ok') this.#read++;
        this.#pending.delete(candidate);
        this.#graceEndsAt = Math.min(this.#graceEndsAt, this.#graceFromNow());
        this.#changed();
      });
      this.#pending.set(candidate, visiting);
    }
    this.#changed();
  }

  /** Resolves when the pages still out are not worth holding the card for. */
  async enough(deadlineMs = DEADLINE_MS): Promise<void> {
    const deadline = Date.now() + deadlineMs;
    const leftMs = () => Math.min(deadline, this.#graceEndsAt) - Date.now();
    while (this.#shareIn() < 1 && leftMs() > 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#changed = resolve;
        timer = setTimeout(resolve, leftMs());
      });
      clearTimeout(timer);
    }
  }

  /** Resolves when every page has ended, with whether any of those still out has told us something. */
  async latecomers(): Promise<boolean> {
    const late = [...this.#pending.keys()];
    await Promise.all(this.#pending.values());
    return late.some(({ visit }) => visit?.status !== 'failed');
  }

  /** The candidates as they stand: a main page that is still out has failed, and any other is left out. */
  settled(candidates: Candidate[]): Candidate[] {
    return candidates.flatMap((candidate) => {
      if (!this.#pending.has(candidate)) return { ...candidate };
      return this.#main.has(candidate) ? { ...candidate, visit: TOO_SLOW } : [];
    });
  }

  #shareIn(): number {
    const out = [...this.#pending.keys()].filter((candidate) => this.#main.has(candidate)).length;
    return out ? (this.#main.size - out) / this.#main.size : 1;
  }

  #graceFromNow(): number {
    const share = Math.max(this.#shareIn(), this.#read / this.#main.size);
    // Refusals come quickly, and tell nothing of how long a page takes.
    if (share < 0.5 || !this.#read) return Infinity;
    const { times, leastMs } = GRACE[this.#read >= this.#plenty ? 'plenty' : share >= MOST ? 'most' : 'half'];
    return this.#startedAt + Math.max(leastMs, times * (Date.now() - this.#startedAt));
  }
}
