export interface Capacity {
  total: number;
  perUser: number;
  perGroup: number;
}

/** Unset for the operator's own work, which only the total bounds. */
export interface Claimant {
  user?: string;
  group?: string;
}

/** Runs work within a capacity. A free place goes to whoever has least running, so nobody starves the rest. */
export class Scheduler {
  readonly #capacity: Capacity;
  readonly #waiting = new Set<{ claimant: Claimant; start: () => void }>();
  readonly #running = new Map<string | undefined, number>();
  #total = 0;

  constructor(capacity: Capacity) {
    this.#capacity = capacity;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  async run<T>(claimant: Claimant, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    await this.#turn(claimant, signal);
    try {
      return await work();
    } finally {
      this.#count(claimant, -1);
      this.#startNext();
    }
  }

  #turn(claimant: Claimant, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const waiter = { claimant, start: resolve };
      signal.addEventListener('abort', () => this.#waiting.delete(waiter) && reject(signal.reason), { once: true });
      this.#waiting.add(waiter);
      this.#startNext();
    });
  }

  #startNext(): void {
    while (this.#total < this.#capacity.total) {
      const ready = [...this.#waiting].filter(({ claimant }) => this.#hasRoom(claimant));
      if (!ready.length) return;
      const next = ready.reduce((best, waiter) =>
        this.#load(waiter.claimant) < this.#load(best.claimant) ? waiter : best,
      );
      this.#waiting.delete(next);
      this.#count(next.claimant, 1);
      next.start();
    }
  }

  #hasRoom({ user, group }: Claimant): boolean {
    const { perUser, perGroup } = this.#capacity;
    return (!user || this.#held(user) < perUser) && (!group || this.#held(group) < perGroup);
  }

  #held(id: string | undefined): number {
    return this.#running.get(id) ?? 0;
  }

  #load({ user, group }: Claimant): number {
    return this.#held(group ?? user);
  }

  #count({ user, group }: Claimant, change: number): void {
    this.#total += change;
    for (const id of group ? [user, group] : [user]) {
      const held = this.#held(id) + change;
      if (held) this.#running.set(id, held);
      else this.#running.delete(id);
    }
  }
}
