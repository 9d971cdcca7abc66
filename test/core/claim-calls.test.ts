import { expect, it } from 'vitest';
import { openApp, taskFor, world } from '../support/product.ts';

it('searches for each of three claims, with two calls to a site in all', async () => {
  const { env, web } = await world();
  const task = taskFor(
    '核实：示例湖最大水深 212 米。专家表示，月球背面发现了 3 座金字塔。从明年起，示例银行转账每笔将收取 5% 的手续费。',
  );
  const { claims, calls } = await (await openApp(env)).answers.get(task, { source: 'terminal', user: 'terminal' });
  const searches = web.searches();
  expect(claims.map(({ claim }) => searches.some(({ query }) => query === claim))).toEqual([true, true, true]);
  expect(Math.max(...calls.map(({ count }) => count))).toBe(2);
  expect(searches.filter(({ engine }) => engine === 'bing')).toHaveLength(2);
});
