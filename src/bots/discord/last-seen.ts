import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '../../base/time.ts';

/** A mark that lags only brings messages again, and each is answered once. */
const SAVE_AFTER_MS = 5 * SECOND;

/** The id of the newest message that Discord has delivered, which outlives a restart. Ids grow with time. */
export class LastSeen {
  /** Undefined until the first message ever. */
  id: bigint | undefined;
  readonly #file: string;
  #saving?: NodeJS.Timeout;

  constructor(dataDir: string) {
    this.#file = join(dataDir, 'discord-last-seen');
    try {
      this.id = BigInt(readFileSync(this.#file, 'utf8')) || undefined;
    } catch {
      // Without a mark, nothing counts as missed.
    }
  }

  note(id: string): void {
    const isFirst = !this.id;
    if (BigInt(id) <= (this.id ?? 0n)) return;
    this.id = BigInt(id);
    if (isFirst) this.save();
    else this.#saving ??= setTimeout(() => this.save(), SAVE_AFTER_MS).unref();
  }

  save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    try {
      if (this.id) writeFileSync(this.#file, String(this.id), { mode: 0o600 });
    } catch {
      // The database reports a full disk.
    }
  }
}
