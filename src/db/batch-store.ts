import { eq } from 'drizzle-orm';
import type { Db } from './connect.ts';
import { batches } from './schema/chats.ts';

export type StoredBatch = typeof batches.$inferSelect;

export class BatchStore {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async put(batch: StoredBatch): Promise<void> {
    await this.#db
      .insert(batches)
      .values(batch)
      .onConflictDoUpdate({ target: batches.id, set: { delivery: batch.delivery } });
  }

  all(): Promise<StoredBatch[]> {
    return this.#db.select().from(batches);
  }

  async remove(id: string): Promise<void> {
    await this.#db.delete(batches).where(eq(batches.id, id));
  }
}
