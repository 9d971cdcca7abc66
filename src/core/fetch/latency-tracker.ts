const REMEMBERED_PAGES = 150;

/** How long after a question its pages have lately been read. */
export class LatencyTracker {
  readonly #recent: number[] = [];

  note(ms: number): void {
    if (this.#recent.push(ms) > REMEMBERED_PAGES) this.#recent.shift();
  }

  medianMs(): number {
    return new Float64Array(this.#recent).sort()[this.#recent.length >> 1] ?? 0;
  }
}
