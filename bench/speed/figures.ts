import { cpus, totalmem } from 'node:os';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

export const column = (rows, name) => rows.map((row) => row[name]);

export const ms = (value) => `${Math.round(value).toLocaleString('en')} ms`;

export async function inTurn(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

/** So many questions of each language from `first` on, Chinese and English by turns. */
export function pick(questions, first, count) {
  const [zh, en] = ['zh', 'en'].map((lang) => questions.filter((question) => question.lang === lang).slice(first));
  return zh.slice(0, count).flatMap((question, place) => [question, en[place]]);
}

export const machine = () =>
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;

/** Prints the head of a Markdown table, and returns what prints a row. */
export function startTable(heading) {
  const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  printRow(heading);
  printRow(heading.map(() => '---'));
  return printRow;
}
