import type { HealthStore } from '../base/health.ts';
import { BatchStore } from './batch-store.ts';
import { BudgetStore } from './budget-store.ts';
import { CacheStore } from './cache-store.ts';
import { ChatStore } from './chat-store.ts';
import { connect } from './connect.ts';
import { JobStore } from './job-store.ts';
import { LogStore } from './log-store.ts';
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
  health: HealthStore;
  blocklists: SavedLists;
  /** Empties the write-ahead log, where erased rows would otherwise linger. */
  flush(): Promise<void>;
  close(): void;
}

/** Opens the SQLite file in `dataDir`, creating and migrating it as needed. */
export async function openStores(dataDir: string): Promise<Stores> {
  const db = await connect(dataDir);
  return {
    jobs: new JobStore(db),
    quotas: new QuotaStore(db),
    budgets: new BudgetStore(db),
    cache: new CacheStore(db),
    log: new LogStore(db),
    chats: new ChatStore(db),
    subscriptions: new SubscriptionStore(db),
    batches: new BatchStore(db),
    health: healthStore(db),
    blocklists: blocklistStore(db),
    flush: () => db.$client.executeMultiple('PRAGMA wal_checkpoint(TRUNCATE)'),
    close: () => db.$client.close(),
  };
}
