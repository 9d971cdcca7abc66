import { expect, it } from 'vitest';
import { ownTurn } from '../../src/base/turns.ts';

it('lets callers go on in order, with other work between them', async () => {
  const order = [];
  await Promise.all(
    ['a', 'b', 'c'].map(async (name) => {
      await ownTurn();
      order.push(name);
      setImmediate(() => order.push('other'));
    }),
  );
  expect(order).toEqual(['a', 'other', 'b', 'other', 'c']);
});
