// CPU time on inputs built to stall a reader, and event-loop delay under a burst: npx tsx bench/reading-limits.ts
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createReader } from '../src/reader/pool.ts';
import { readPage } from '../src/reader/read-page.ts';
import { labelledPages } from '../test/reader/labelled.ts';
import { PATHOLOGICAL } from '../test/reader/pathological.ts';
import { cpuMs } from './reading-cpu.ts';

const pages = labelledPages();
const reader = createReader();
const delay = monitorEventLoopDelay({ resolution: 1 });
const before = process.memoryUsage.rss();
delay.enable();
const burst = await Promise.all(
  [...pages, ...pages, ...pages].map(({ bytes, options }) => reader.read(bytes, options)),
);
delay.disable();
console.table([
  {
    'pages at once': burst.length,
    'with a problem': burst.filter((page) => page.problem).length,
    'loop delay p99, ms': Math.round(delay.percentile(99) / 1e6),
    'max, ms': Math.round(delay.max / 1e6),
    'added MB': Math.round((process.memoryUsage.rss() - before) / 1e6),
  },
]);
await reader.close();

const rows = {};
for (const [name, make] of PATHOLOGICAL) {
  const bytes = make();
  const { result, ms } = await cpuMs(() => readPage(bytes));
  rows[name] = { 'CPU ms': Math.round(ms), text: result.text.length, problem: result.problem ?? '' };
}
console.table(rows);
