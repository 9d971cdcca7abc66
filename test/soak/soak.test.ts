import { expect, it } from 'vitest';
import { SHORT, soak } from './soak.ts';

it('keeps every promise through a short soak', { timeout: 600_000 }, async () => {
  const { faults, endings, injected } = await soak(SHORT, 1);
  expect(faults).toEqual([]);
  expect(injected.kills).toBe(SHORT.kills);
  expect(endings['final card']).toBeGreaterThan(SHORT.messages / 8);
});
