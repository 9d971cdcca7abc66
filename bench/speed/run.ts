// The built product against a metasearch with Readability, side by side on the replay web. See docs/benchmarks.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { mean } from '../ranking-sets.ts';
import { checkCard } from './accuracy.ts';
import { startChild } from './child.ts';
import { column, inTurn, machine, median, ms, percentile, pick, startTable } from './figures.ts';
import { fillHistory } from './history.ts';
import { MAIN, newFolder, startBot, timeNode } from './product.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // The first 80 questions of each language are for tuning.
    first: { type: 'string', default: '80' },
    count: { type: 'string', default: '20' },
    pacing: { type: 'string', default: 'on' },
    searxng: { type: 'string' },
    port: { type: 'string', default: '0' },
  },
});
const WITH_MODEL = Boolean(process.env.MODEL_DIR);
const HISTORY = 100_000;
const BURST = 100;
const ANSWER_SAMPLE = 80;
const ANSWER_LANES = 4;
const REPEATS = 21;
/** Keeps repeated questions under the limit of 30 messages a second. */
const PAUSE_MS = 50;

const message = ({ query }) => `查一下 ${query}`;
const chosen = (web, count = options.count) => pick(web.questions, Number(options.first), Number(count));
const allQuestions = ({ questions }) => pick(questions, 0, questions.length / 2);
const percent = (share) => `${Math.round(100 * share)}%`;
const verdict = (met) => (met ? 'met' : '**missed**');

function against(name, ours, theirs, most) {
  const ratio = ours / theirs;
  return [name, ms(ours), ms(theirs), ratio.toFixed(2), `at most ${most}`, verdict(ratio <= most)];
}

const alone = (name, shown, target, met) => [name, shown, '', '', target, verdict(met)];

function pagesRow(name, { ours, theirs }) {
  const [read, peer] = [ours, theirs].map((runs) => mean(column(runs, 'pages')));
  return [
    name,
    read.toFixed(1),
    peer.toFixed(1),
    (read / peer).toFixed(2),
    'at least 0.85',
    verdict(read >= 0.85 * peer),
  ];
}

async function withWeb(setup, use) {
  const web = await startChild('web.ts', { ...setup, port: Number(options.port) });
  return use(web).finally(web.stop);
}

async function askPeer(web, messages) {
  const peer = await startChild('peer.ts', { searxng: options.searxng }, web.env);
  return inTurn(messages, peer.call).finally(peer.stop);
}

/** The product's first question comes the moment that it is listening, and counts like the others. */
async function askBot(web, questions, pacing) {
  const bot = await startBot({ ...web.env, ENGINE_PACING: pacing });
  const before = await bot.usage();
  const ours = await inTurn(questions, (question) => bot.ask(message(question)));
  const cpu = ((await bot.usage()).cpu - before.cpu) / questions.length;
  await bot.stop();
  return { ours, cpu, pages: await web.call(['served']) };
}

async function sideBySide(web) {
  const questions = chosen(web);
  const run = await askBot(web, questions, options.pacing);
  return { ...run, theirs: await askPeer(web, column(questions, 'query')) };
}

const CPU = 'CPU for a search, against Readability alone';
const readabilityMs = async (web, pages, searches) => (await askPeer(web, [pages]))[0].ms / searches;

async function cpuOnArticles(web) {
  const { ours, cpu, pages } = await askBot(web, chosen(web), 'off');
  return [against(`${CPU}: articles`, cpu, await readabilityMs(web, pages, ours.length), 0.33)];
}

/** These questions share pages, which the bot keeps for five minutes. The second row gives Readability that cache too. */
async function cpuOnEverydayPages(web) {
  const { ours, cpu, pages } = await askBot(web, allQuestions(web), 'off');
  const fetched = await readabilityMs(web, pages, ours.length);
  return [
    against(`${CPU}: everyday pages`, cpu, await readabilityMs(web, await web.call(['listed']), ours.length), 0.4),
    ['the same, on only the pages that the bot fetched', ms(cpu), ms(fetched), (cpu / fetched).toFixed(2), '', ''],
  ];
}

/** On more questions than the timed parts, since one in twenty moves a share by five points. */
async function answers(web) {
  const questions = chosen(web, ANSWER_SAMPLE);
  const bot = await startBot({ ...web.env, ENGINE_PACING: 'off' });
  const [waiting, asked] = [questions.values(), []];
  const lane = () =>
    inTurn(waiting, async (question) => asked.push([(await bot.ask(message(question))).card, question]));
  await Promise.all(Array.from({ length: ANSWER_LANES }, lane));
  await bot.stop();
  const checks = await inTurn(asked, async ([card, question]) => ({
    lang: question.lang,
    ...(await checkCard(card, question, web)),
  }));
  const row = (name, lang, least) => {
    const share = mean(checks.filter((check) => check.lang === lang).map(({ correct }) => Number(correct)));
    return alone(`known answer on the card, ${name}`, percent(share), `at least ${percent(least)}`, share >= least);
  };
  const [faithful, quotes] = ['faithful', 'quotes'].map((name) => column(checks, name).reduce((a, b) => a + b));
  return [
    row('Chinese', 'zh', 0.85),
    row('English', 'en', 0.6),
    alone('quotes that stand on the pages they cite', `${faithful} of ${quotes}`, 'all', faithful === quotes),
  ];
}

async function search(web) {
  const run = await sideBySide(web);
  const times = (name, share) => [run.ours, run.theirs].map((runs) => percentile(column(runs, name), share));
  return [
    against('first card with results, p50', ...times('first', 0.5), 0.5),
    against('finished card, p50', ...times('finished', 0.5), WITH_MODEL ? 0.5 : 0.4),
    against('finished card, p95', ...times('finished', 0.95), 0.5),
    pagesRow('pages read by then', run),
  ];
}

const slow = async (web) => [pagesRow('pages read, with every delay tripled', await sideBySide(web))];

async function cached(web) {
  const env = { ...web.env, DATA_DIR: newFolder() };
  const question = message(chosen(web)[0]);
  const first = await startBot(env);
  await first.ask(question);
  await first.stop();
  await fillHistory(env.DATA_DIR, HISTORY);
  const bot = await startBot(env);
  const repeats = Array.from({ length: REPEATS }, () => question);
  const cards = await inTurn(repeats, (text) => sleep(PAUSE_MS, text).then(bot.ask));
  const turns = await inTurn(cards, (card) => sleep(PAUSE_MS).then(() => bot.turn(card, '▶')));
  await bot.stop();
  const row = (name, time) => alone(`${name} with 100,000 searches stored, p50`, ms(time), 'under 20 ms', time < 20);
  return [row('cached answer', median(column(cards, 'finished'))), row('page turn', median(turns))];
}

async function burst(web) {
  const rows = await inTurn(['on', 'off'], async (pacing) => {
    const bot = await startBot({ ...web.env, ENGINE_PACING: pacing });
    await bot.usage(true);
    const cards = await Promise.all(chosen(web, BURST / 2).map((question) => bot.ask(message(question))));
    const { peakMb, loopDelay } = await bot.usage();
    await bot.stop();
    const answered = cards.filter(({ pages }) => pages).length;
    const seconds = Math.max(...column(cards, 'finished')) / 1000;
    const name = `${BURST} at once, pacing ${pacing}`;
    return [
      alone(`${name}: answered`, `${answered} in ${seconds.toFixed(1)} s`, 'all', answered === BURST),
      // The limit is for the bot without the local model.
      alone(
        `${name}: peak memory`,
        `${Math.round(peakMb)} MB`,
        ...(WITH_MODEL ? ['none', true] : ['under 400 MB', peakMb < 400]),
      ),
      alone(`${name}: event-loop delay, p99`, ms(loopDelay), 'under 50 ms', loopDelay < 50),
    ];
  });
  return rows.flat();
}

async function startUp(web) {
  // Without the replay web's certificate, which would slow the bare start and flatter the ratios.
  const { NODE_EXTRA_CA_CERTS, ...env } = { ...web.env, DATA_DIR: newFolder() };
  const ask = [MAIN, 'ask', message(chosen(web)[0])];
  await timeNode(ask, { ...env, NODE_EXTRA_CA_CERTS });
  const commands = [['-e', '0'], [MAIN, '--help'], ask];
  const rounds = await inTurn(Array(REPEATS), () => inTurn(commands, async (args) => (await timeNode(args, env)).ms));
  const [bare, help, answer] = commands.map((_, place) => median(column(rounds, place)));
  return [
    against('`--help`, against `node -e 0`', help, bare, 3),
    against('a cached `ask`, likewise', answer, bare, 8),
  ];
}

const PARTS = {
  search: [search],
  // Delays cost no CPU time.
  cpu: [cpuOnArticles, { latency: 0 }],
  everyday: [cpuOnEverydayPages, { latency: 0, everyday: true }],
  answers: [answers],
  slow: [slow, { latency: 3 }],
  cached: [cached],
  burst: [burst],
  start: [startUp],
};
console.log(machine());
const printRow = startTable(['measure', 'chayixia', 'baseline', 'ratio', 'target', '']);
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`No part "${name}". There are: ${Object.keys(PARTS).join(', ')}`);
  const [measure, setup] = PARTS[name];
  for (const row of await withWeb(setup, measure)) {
    printRow(row);
    if (row.includes(verdict(false))) process.exitCode = 1;
  }
}
