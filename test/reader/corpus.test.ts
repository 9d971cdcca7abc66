import { describe, expect, it } from 'vitest';
import { readPage } from '../../src/reader/read-page.ts';
import { hasShared } from '../support/corpus.ts';
import { labelledPages, score } from './labelled.ts';

describe.skipIf(!hasShared)('the labelled pages', () => {
  it('are read to the targets', async () => {
    const rows = [];
    for (const page of labelledPages()) {
      const got = await readPage(page.bytes, page.options);
      rows.push({ ...page, got: { ...got, date: got.publishedAt } });
    }
    const { all } = score(rows);
    for (const [name, target] of Object.entries({ f1: 0.87, date: 0.87, noDate: 0.78, title: 0.8, flags: 0.85 }))
      expect(all[name], name).toBeGreaterThanOrEqual(target);
    const readable = rows.filter(({ gold }) => gold.text);
    const walls = readable.filter(({ got }) => got.flags.some((flag) => flag !== 'affiliate'));
    expect(walls.length / readable.length).toBeLessThanOrEqual(0.015);
  });
});
