import { LRUCache } from 'lru-cache';

/** Counts how often each key has come up in a window that opens the first time that it does. */
export function counter(windowMs: number): (key: string) => number {
  const counts = new LRUCache<string, { seen: number }>({ max: 50_000, ttl: windowMs });
  return (key) => {
    const count = counts.get(key) ?? { seen: 0 };
    if (!count.seen) counts.set(key, count);
    return ++count.seen;
  };
}
