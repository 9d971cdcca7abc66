import { findDay, findFullDay } from '../../base/dates.ts';
import { type Item, stringOf } from './linked-data.ts';
import type { Outline } from './outline.ts';

export function publishedDay(
  outline: Outline,
  data: Item[],
  headline: number,
  url: string,
  now: number,
): string | null {
  for (const item of data) {
    const d = findFullDay(stringOf(item.datePublished));
    if (d) return d;
  }
  for (const [name, value] of outline.meta)
    if (/publish|pubdate/.test(name)) {
      const d = findFullDay(value);
      if (d) return d;
    }
  for (const block of outline.blocks.slice(Math.max(0, headline), headline + 10)) {
    const d = block.size < 150 && findDay(block.text, now);
    if (d) return d;
  }
  return findFullDay(url) ?? null;
}
