import type { Call, CallOutcome, Skip, SkipReason } from '../../base/answer.ts';

import { isGood } from './health.ts';

const CALLS_PER_SITE = 2;

interface Purpose extends Pick<Call, 'via' | 'secondCall'> {
  /** Its outcome replaces that of the call before it. */
  decisive?: boolean;
}

/** What one question has asked of each site. It enforces the limit of two calls and becomes the search summary. */
export class CallBudget {
  readonly #calls = new Map<string, Call>();
  readonly #skips = new Map<string, SkipReason>();

  /** The sites that have answered this search, as opposed to one that it clarifies. */
  readonly answered = new Set<string>();
  readonly #earlier: Call[];
  readonly #shared?: Map<string, number>;
  #closed = false;

  constructor(earlier: Call[] = [], shared?: Map<string, number>) {
    this.#shared = shared;
    this.#earlier = earlier;
    for (const call of earlier) this.#calls.set(call.engine, structuredClone(call));
  }

  left(engine: string): number {
    return this.#closed
      ? 0
      : CALLS_PER_SITE - Math.max(this.#calls.get(engine)?.count ?? 0, this.#shared?.get(engine) ?? 0);
  }

  /** Once the summary is on the card, a further call would go unreported. */
  close(): void {
    this.#closed = true;
  }

  hasAsked(engine: string, text: string): boolean {
    return this.#calls.get(engine)?.queries.includes(text) ?? false;
  }

  /** Whether the search that this one continues got results for these words from the site, by the same route. */
  hadResults(engine: string, text: string, via?: string): boolean {
    return this.#earlier.some(
      (call) => call.engine === engine && call.via === via && call.outcome === 'results' && call.queries.includes(text),
    );
  }

  /** Counts a call. Returns the function that records how it ended. */
  open(engine: string, text: string, how: Purpose): (outcome: CallOutcome) => void {
    const call = this.#calls.get(engine) ?? { engine, queries: [], count: 0, outcome: 'pending' };
    this.#calls.set(engine, call);
    this.#shared?.set(engine, (this.#shared.get(engine) ?? 0) + 1);
    if (call.count++) call.secondCall = how.secondCall ?? (isGood(call.outcome) ? 'too-thin' : 'first-failed');
    if (!call.queries.includes(text)) call.queries.push(text);
    if (how.via) call.via = how.via;
    if (!this.answered.has(engine)) call.outcome = 'pending';
    return (outcome) => {
      // A good outcome is kept when a further call to the site fails.
      if (outcome === 'results' || call.outcome === 'pending' || how.decisive) call.outcome = outcome;
      if (isGood(call.outcome)) this.answered.add(engine);
      else this.answered.delete(engine);
    };
  }

  skip(engine: string, reason: SkipReason): void {
    this.#skips.set(engine, reason);
  }

  summary(): { calls: Call[]; skipped: Skip[] } {
    const skipped = [...this.#skips].filter(([engine, reason]) => reason === 'call-limit' || !this.#calls.has(engine));
    return {
      calls: structuredClone([...this.#calls.values()]),
      skipped: skipped.map(([engine, reason]) => ({ engine, reason })),
    };
  }
}
