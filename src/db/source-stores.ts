import type { EndpointHealth, HealthStore } from '../base/health.ts';
import type { Db } from './connect.ts';
import { prepared } from './prepared.ts';
import { blocklists, engineHealth } from './schema/sources.ts';

type SavedList = typeof blocklists.$inferSelect;

export interface SavedLists {
  all(): Promise<SavedList[]>;
  put(list: SavedList): Promise<void>;
}

export function healthStore(db: Db): HealthStore {
  const upsert = prepared((health: EndpointHealth) =>
    db.insert(engineHealth).values(health).onConflictDoUpdate({ target: engineHealth.id, set: health }),
  );
  return { all: () => db.select().from(engineHealth), put: async (health) => void (await upsert(health)) };
}

export const blocklistStore = (db: Db): SavedLists => ({
  all: () => db.select().from(blocklists),
  async put(list) {
    await db.insert(blocklists).values(list).onConflictDoUpdate({ target: blocklists.source, set: list });
  },
});
