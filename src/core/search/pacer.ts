import Bottleneck from 'bottleneck';

interface Paced {
  id: string;
  minIntervalMs: number;
}

/** Spaces the requests to each engine. */
export class Pacer {
  readonly #enabled: boolean;
  readonly #lines = new Map<string, { limiter: Bottleneck; freeAt: number }>();

  constructor(enabled: boolean) {
    this.#enabled = enabled;
  }

  /** How long a request made now would wait. */
  waitMs({ id }: Paced): number {
    return Math.max(0, (this.#lines.get(id)?.freeAt ?? 0) - Date.now());
  }

  /** Takes the next place in line at once, and resolves when it comes up. */
  async turn(engine: Paced): Promise<void> {
    if (!this.#enabled) return;
    const { id, minIntervalMs } = engine;
    const limiter = this.#lines.get(id)?.limiter ?? new Bottleneck({ minTime: minIntervalMs });
    this.#lines.set(id, { limiter, freeAt: Date.now() + this.waitMs(engine) + minIntervalMs });
    await limiter.schedule(async () => {});
  }
}
