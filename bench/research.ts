// A balanced report against a plain search, by the built command on the replay web, with no model.
// Run: npm run build && npx tsx bench/research.ts [questions] [first]
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { load } from 'cheerio';
import { hasShared, sharedPath } from '../test/support/corpus.ts';

if (!hasShared) throw new Error('This benchmark needs the replay web in ../shared');
const [size = 40, first = 0] = process.argv.slice(2).map(Number);
const AT_ONCE = 2;
const QUOTE = /“(.+)” ((?:\[\[\d+\]\]\(\S+?\))+)/g;

const { startReplayWeb } = await import(sharedPath('tools/replay-web/server.mjs'));
const web = await startReplayWeb();
const { questions } = web.library;
const sample = Array.from({ length: size }, (_, i) => questions[first + Math.floor((i * questions.length) / size)]);

async function ask(message: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'bench-'));
  const env = { ...web.env, DATA_DIR: cwd, BLOCKLISTS: 'none', BROWSER: 'off' };
  const started = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, [resolve('dist/main.js'), 'ask', '--json', message], {
    cwd,
    env,
  }).catch((failure) => failure);
  rmSync(cwd, { recursive: true });
  return { ...JSON.parse(stdout), seconds: (performance.now() - started) / 1000 };
}

const squeezed = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
const withoutLinks = (markdown: string): string => markdown.replace(/\[\[\d+\]\]|\]?\(http\S+?\)|\\/g, '');

/** The quotes of a report, each with whether it stands on every page that it cites. */
function quotesOf(markdown: string): { text: string; onPage: boolean }[] {
  return [...markdown.matchAll(QUOTE)].map(([, quoted = '', links = '']) => {
    const text = quoted.replace(/\\(.)/g, '$1');
    const pages = [...links.matchAll(/\((\S+?)\)/g)].map(([, url = '']) => web.library.page(new URL(url)) ?? '');
    return { text, onPage: pages.every((html) => squeezed(load(html).text()).includes(squeezed(text))) };
  });
}

async function measure({ query, answers }) {
  const [search, report] = [await ask(`查一下 ${query}`), await ask(`深度研究 ${query}`)];
  const holds = (text = '') => answers.some((answer) => squeezed(text).includes(squeezed(answer)));
  const markdown = report.document?.markdown ?? '';
  const quotes = quotesOf(markdown);
  for (const { text } of quotes.filter(({ onPage }) => !onPage)) console.log(`not on its page (${query}): ${text}`);
  const summaries = search.results.map(({ summary }) => summary);
  return {
    seconds: report.seconds,
    quotes,
    held: {
      "search's answer": holds(search.answer?.text),
      "report's answer": holds(report.answer?.text),
      "report's quotes": holds(quotes.map(({ text }) => text).join('\n')),
      "search's answer and all summaries": holds([search.answer?.text, ...summaries].join('\n')),
      'whole report': holds(withoutLinks(markdown.split('\n---\n')[0])),
    },
  };
}

const rows = [];
const lane = async () => {
  for (let question = sample.shift(); question; question = sample.shift()) rows.push(await measure(question));
};
await Promise.all(Array.from({ length: AT_ONCE }, lane));
web.close();

const seconds = rows.map((row) => row.seconds).sort((a, b) => a - b);
const quotes = rows.flatMap((row) => row.quotes);
console.log(`report: median ${seconds[seconds.length >> 1].toFixed(1)} s, slowest ${seconds.at(-1).toFixed(1)} s`);
console.log(`quotes on the page that they cite: ${quotes.filter(({ onPage }) => onPage).length} of ${quotes.length}`);
for (const place of Object.keys(rows[0].held)) {
  console.log(`known answer in the ${place}: ${rows.filter(({ held }) => held[place]).length} of ${rows.length}`);
}
