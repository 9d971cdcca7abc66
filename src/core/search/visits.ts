import { setTimeout as sleep } from 'node:timers/promises';
import type { Visit } from '../../base/page.ts';
import { SECOND } from '../../base/time.ts';
import type { Candidate } from '../grade/judge.ts';

/** The share of the main pages that must be in before the rest get only a grace period. */
const QUORUM = 0.8;
/** The grace period, as a share of the time that the quorum took, so that it follows the network's speed. */
const GRACE = 0.25;
/** With half of the pages in, the rest get this many times as long again. */
const STRAGGLER_PATIENCE = 2;
const DEADLINE_MS = 8 * SECOND;

const TOO_SLOW: Visit = { status: 'failed', reason: 'timeout' };

/** Opens pages side by side, and decides when enough of them are in. */
export class Visits {
  readonly #open: (candidate: Candidate) => Promise<Visit>;
  readonly #main = new Set<Candidate>();
  readonly #pending = new Map<Candidate, Promise<void>>();
  #read = 0;
  #startedAt = 0;
  #changed = (): void => {};

  constructor(open: (candidate: Candidate) => Promise<Visit>) {
    this.#open = open;
  }

  /** Main pages are waited for. Others join the results only if they are quick. */
  start(candidates: Candidate[], main: boolean): void {
    this.#startedAt ||= Date.now();
    for (const candidate of candidates.filter(({ hit }) => !hit.content)) {
      if (main) this.#main.add(candidate);
      const visiting = this.#open(candidate).then((visit) => {
        candidate.visit = visit;
        if (visit.status === 'ok') this.#read++;
        this.#pending.delete(candidate);
        this.#changed();
      });
      this.#pending.set(candidate, visiting);
    }
  }

  /** Resolves when the pages still out are not worth holding the card for. */
  async enough(deadlineMs = DEADLINE_MS): Promise<void> {
    const deadline = Date.now() + deadlineMs;
    const extended = (share: number) => Math.min(deadline, Date.now() + share * (Date.now() - this.#startedAt));
    await this.#until(0.5, deadline);
    await this.#until(QUORUM, Math.max(extended(STRAGGLER_PATIENCE), Math.min(deadline, Date.now() + SECOND)));
    await this.#until(1, extended(GRACE));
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

  async #until(share: number, deadline: number): Promise<void> {
    const reached = () => {
      const ended = [...this.#main].filter((candidate) => !this.#pending.has(candidate)).length;
      return Math.max(ended, this.#read) >= share * this.#main.size;
    };
    if (reached()) return;
    const change = new Promise<void>((resolve) => {
      this.#changed = () => reached() && resolve();
    });
    await Promise.race([change, sleep(Math.max(0, deadline - Date.now()), undefined, { ref: false })]);
  }
}
