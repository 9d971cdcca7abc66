import { eq, lt } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Preferences } from '../base/preferences.ts';
import type { Db } from './connect.ts';
import { prepared } from './prepared.ts';
import { deleteInSteps } from './prune.ts';
import { chats, handled } from './schema/chats.ts';

export class ChatStore {
  readonly #db: Db;
  readonly #select = prepared(({ id }: { id: string }) => this.#db.select().from(chats).where(eq(chats.id, id)));
  /** Every group message needs its chat's triggers. */
  readonly #known = new LRUCache<string, Preferences>({ max: 10_000 });

  constructor(db: Db) {
    this.#db = db;
  }

  async preferences(id: string): Promise<Preferences> {
    if (!this.#known.has(id)) {
      const [row] = await this.#select({ id });
      if (!this.#known.has(id)) this.#known.set(id, row?.preferences ?? {});
    }
    return this.#known.get(id) ?? {};
  }

  async change(id: string, changes: Preferences): Promise<Preferences> {
    await this.preferences(id);
    const preferences = { ...this.#known.get(id), ...changes };
    this.#known.set(id, preferences);
    await this.#db
      .insert(chats)
      .values({ id, preferences })
      .onConflictDoUpdate({ target: chats.id, set: { preferences } });
    return preferences;
  }

  /** True the first time that a key is seen. */
  async claim(key: string): Promise<boolean> {
    return (await this.#db.insert(handled).values({ key, at: Date.now() }).onConflictDoNothing()).changes > 0;
  }

  prune(before: number, signal?: AbortSignal): Promise<void> {
    return deleteInSteps(this.#db, handled, lt(handled.at, before), signal);
  }
}
