import type { HealthStore } from '../base/health.ts';
import type { Db } from './connect.ts';
import { blocklists, engineHealth } from './schema/sources.ts';

type SavedList = typeof blocklists.$inferSelect;

export interface SavedLists {
  all(): Promise<SavedList[]>;
  put(list: SavedList): Promise<void>;
}

export const healthStore = (db: Db): HealthStore => ({
  all: () => db.select().from(engineHealth),
  async put(health) {
    await db.insert(engineHealth).values(health).onConflictDoUpdate({ target: engineHealth.id, set: health });
  },
});

export const blocklistStore = (db: Db): SavedLists => ({
  all: () => db.select().from(blocklists),
  async put(list) {
    await db.insert(blocklists).values(list).onConflictDoUpdate({ target: blocklists.source, set: list });
  },
});
