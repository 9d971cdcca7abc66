import type { Capacity } from './scheduler.ts';

export type Capacities = Record<'quick' | 'long', Capacity>;

/** How much one process runs at once. Research and crawls have their own places, so they never hold up a search. */
export const CAPACITY: Capacities = {
  quick: { total: 32, perUser: 4, perGroup: 16 },
  long: { total: 8, perUser: 1, perGroup: 2 },
};

/** With workers, their own capacity is the bound. */
export const CAPACITY_WITH_WORKERS: Capacities = {
  quick: { ...CAPACITY.quick, total: 1000 },
  long: { ...CAPACITY.long, total: 200 },
};
