import type { HealthStore } from '../base/health.ts';
import { BatchStore } from './batch-store.ts';
import { BudgetStore } from './budget-store.ts';
import { CacheStore } from './cache-store.ts';
import { ChatStore } from './chat-store.ts';
import { connect } from './connect.ts';
import { toDatabaseError } from './error.ts';
import { DatabaseFile } from './file.ts';
import { JobStore } from './job-store.ts';
import { LogStore } from './log-store.ts';
import { PendingStore } from './pending-store.ts';
import { QuotaStore } from './quota-store.ts';
import { blocklistStore, healthStore, type SavedLists } from './source-stores.ts';
import { SubscriptionStore } from './subscription-store.ts';

export interface Stores {
  jobs: JobStore;
  quotas: QuotaStore;
  budgets: BudgetStore;
  cache: CacheStore;
  log: LogStore;
  chats: ChatStore;
  subscriptions: SubscriptionStore;
  batches: BatchStore;
  pending: PendingStore;
  health: HealthStore;
  blocklists: SavedLists;
  file: DatabaseFile;
  close(): Promise<void>;
}

/** Makes every method of a store reject with a `DatabaseError`, which is safe to log. */
function guarded<Store extends object>(store: Store, file: string): Store {
  return new Proxy(store, {
    get(_, name) {
      const method = Reflect.get(store, name);
      if (typeof method !== 'function') return method;
      return (...args: unknown[]) =>
        method.apply(store, args).catch((error: unknown) => Promise.reject(toDatabaseError(file, error)));
    },
  });
}

/** Opens the SQLite file in `dataDir`, creating and migrating it as needed. */
export async function openStores(dataDir: string): Promise<Stores> {
  const db = await connect(dataDir);
  const file = new DatabaseFile(db.$client);
  const guard = <Store extends object>(store: Store) => guarded(store, db.$client.file);
  return {
    jobs: guard(new JobStore(db)),
    quotas: guard(new QuotaStore(db)),
    budgets: guard(new BudgetStore(db)),
    cache: guard(new CacheStore(db)),
    log: guard(new LogStore(db)),
    chats: guard(new ChatStore(db)),
    subscriptions: guard(new SubscriptionStore(db)),
    batches: guard(new BatchStore(db)),
    pending: guard(new PendingStore(db)),
    health: guard(healthStore(db)),
    blocklists: guard(blocklistStore(db)),
    file,
    close: () => file.close(),
  };
}
