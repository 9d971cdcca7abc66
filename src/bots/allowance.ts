/** A token bucket in which each token comes back a whole window after it was spent, as flood limits count. */
export class Allowance {
  readonly #tokens: number;
  readonly #windowMs: number;
  /** When each spent token comes back, soonest first. */
  #returns: number[] = [];
  #pausedUntil = 0;

  constructor(tokens: number, windowMs: number) {
    this.#tokens = tokens;
    this.#windowMs = windowMs;
  }

  /** The earliest time at which a token is free. */
  nextAt(): number {
    return Math.max(Date.now(), this.#pausedUntil, this.#returns.at(-this.#tokens) ?? 0);
  }

  /** Whether over half of the tokens are free. The rest are kept for calls that cannot be dropped. */
  hasSpare(): boolean {
    const now = Date.now();
    return this.#pausedUntil <= now && this.#returns.filter((at) => at > now).length < this.#tokens / 2;
  }

  /** Books a token for a time that is not before `nextAt()`. Returns what gives it back. */
  spend(at: number): () => void {
    const [now, back] = [Date.now(), at + this.#windowMs];
    this.#returns = [...this.#returns.filter((other) => other > now), back].sort((a, b) => a - b);
    return () => {
      const index = this.#returns.indexOf(back);
      if (index >= 0) this.#returns.splice(index, 1);
    };
  }

  pause(ms: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + ms);
  }
}
