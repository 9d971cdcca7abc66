// Scores the page reader beside Readability and defuddle: npm run build && npx tsx bench/reading.ts [READER…]
import { Readability } from '@mozilla/readability';
import { Defuddle } from 'defuddle/node';
import { decodeBuffer } from 'encoding-sniffer';
import { parseHTML } from 'linkedom';
import { findFullDay } from '../src/nlp/datelines.ts';
import { outlineOf } from '../src/reader/html/parse/build-outline.ts';
import { labelledPages, score } from '../test/reader/labelled.ts';
import { cpuMs } from './reading-cpu.ts';

const { readPage } = await import(new URL('../dist/index.js', import.meta.url).href);

const WARM_UP_PAGES = 40;

const documentOf = ({ bytes, charset }) =>
  parseHTML(decodeBuffer(bytes, { transportLayerEncodingLabel: charset, maxBytes: 65536, defaultEncoding: 'utf-8' }))
    .document;

const READERS = {
  async chayixia({ bytes, options }) {
    const { publishedAt, ...page } = await readPage(bytes, options);
    return { ...page, date: publishedAt };
  },
  Readability(page) {
    const { title, content, publishedTime } = new Readability(documentOf(page)).parse();
    return { title, content, published: publishedTime };
  },
  // Without useAsync: false it calls third-party services.
  defuddle: (page) => Defuddle(documentOf(page), page.options.url, { useAsync: false }),
};

/** The peers give HTML and free-form dates. Converting them is not counted in their time. */
const predictionOf = ({ title, content, published, text, date, flags }) => ({
  title,
  text:
    text ??
    outlineOf(content ?? '')
      .blocks.map((block) => block.text)
      .join('\n'),
  date: date ?? findFullDay(published ?? ''),
  flags,
});

async function run(read, pages) {
  const attempt = async (page) => {
    try {
      return await read(page);
    } catch {
      return {};
    }
  };
  for (const page of pages.slice(0, WARM_UP_PAGES)) await attempt(page);
  const rows = [];
  for (const page of pages) {
    const { result, ms } = await cpuMs(() => attempt(page));
    rows.push({ ...page, ms, got: predictionOf(result) });
  }
  return rows;
}

const rounded = (value, digits = 3) => (value === null ? null : Number(value.toFixed(digits)));

function summary(rows) {
  const { pages, f1, date, noDate, title, flags } = score(rows).all;
  const readable = rows.filter(({ gold }) => gold.text);
  const walls = readable.filter(({ got }) => got.flags?.some((flag) => flag !== 'affiliate'));
  const times = rows.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    pages,
    ...Object.fromEntries(
      Object.entries({ f1, date, noDate, title, flags }).map(([name, value]) => [name, rounded(value)]),
    ),
    'false walls': `${walls.length}/${readable.length}`,
    'CPU ms': rounded(times.reduce((sum, ms) => sum + ms) / times.length, 1),
    p95: rounded(times[Math.floor(times.length * 0.95)], 1),
  };
}

const pages = labelledPages();
const overall = {};
const bySet = {};
const chosen = process.argv.slice(2);
for (const [name, read] of Object.entries(READERS).filter(([name]) => !chosen.length || chosen.includes(name))) {
  const rows = await run(read, pages);
  overall[name] = summary(rows);
  const sets = Object.entries(score(rows)).filter(([, { f1 }]) => f1 !== null);
  bySet[name] = Object.fromEntries(sets.map(([set, { f1 }]) => [set, rounded(f1)]));
}
console.table(overall);
console.log('Text F1 by set');
console.table(bySet);
