// Every feature beside search, as its users call it, at a usual size and at ten times that. See docs/benchmarks.md.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startChild } from './child.ts';
import { inTurn, machine, ms, startTable } from './figures.ts';
import { costOf, measureGrowth, printGrowth, samplesOf } from './growth.ts';
import { withDatabase } from './history.ts';
import { INTERFACES } from './interfaces.ts';
import { MESSAGES } from './messages.ts';
import { MAIN, newFolder, startBot, timeNode } from './product.ts';
import { REDIS_SERVER, startApi, startRedis, startWorker } from './services.ts';

const WORKER_SEARCHES = 200;
/** Time for the gateway to receive its workers' heartbeats. */
const HEARTBEAT_WAIT_MS = 2500;

const each = (items, act) => Promise.all(items.map(act));

async function answered(bot, text) {
  const asked = await bot.ask(text);
  assert(asked.pages, asked.card.text);
  return asked;
}

const readingFrom = (host) => ({
  start: startBot,
  prepare: (bot, size) => () => answered(bot, `查一下 https://${host}/${size}/${randomUUID()} 示例湖有多深`),
});

const askingWith = (prefix) => ({
  start: startBot,
  prepare:
    (bot, size, { take }) =>
    () =>
      each(take(size), (query) => answered(bot, `${prefix} ${query}`)),
});

async function prepareExports(bot, size, { take }) {
  const cards = await each(take(size), (query) => answered(bot, `查一下 ${query}`));
  for (const menu of [/⋯/, /导出|匯出|Export/])
    await each(cards, (asked) =>
      bot.turn(
        asked,
        asked.card.buttons.find((label) => menu.test(label)),
      ),
    );
  await sleep(1000);
  return () =>
    each(cards, ({ card, where }) => {
      bot.fake.press(card, 'Excel', where);
      return bot.until(() => bot.fake.messages.some(({ chatId, files }) => chatId === card.chatId && files.length));
    });
}

async function prepareSubscriptions(bot, size, { take }) {
  const { fake } = bot;
  const orders = take(size).map((query) => fake.command('subscribe', `每天 9 点 ${query}`, bot.newcomer()));
  await bot.until(() => orders.every(({ id }) => fake.messages.some(({ replyTo }) => replyTo === id)));
  const [before, chats] = [fake.messages.length, orders.map(({ chatId }) => `'${chatId}'`)];
  // The time includes some seconds until the bot next looks at the clock.
  return async () => {
    // A question that names a weekday is refused, so there may be fewer than were ordered.
    const { changes } = await withDatabase(bot.dataDir, (execute) =>
      execute(`UPDATE subscriptions SET next_at = ${Date.now()} WHERE chat_id IN (${chats})`),
    );
    await bot.until(() => fake.messages.length >= before + changes);
  };
}

function prepareBatch({ env }, size, { take }) {
  const folder = newFolder();
  writeFileSync(join(folder, 'queries.txt'), take(size).join('\n'));
  return () => timeNode([MAIN, 'batch', join(folder, 'queries.txt')], { ...env, DATA_DIR: folder });
}

const askApi = (api, queries) =>
  each(queries, async (query) => assert.equal((await api.ask(`查一下 ${query}`)).status, 'ok', query));

const FEATURES = {
  inline: {
    usual: [3, 'queries at once'],
    start: startBot,
    prepare:
      (bot, size, { take }) =>
      () =>
        each(take(size), async (query) => {
          const asked = bot.fake.inline(query, bot.newcomer());
          assert((await bot.until(() => asked.results)).length > 1, query);
        }),
  },
  read: { usual: [100, 'KB'], ...readingFrom('pages.example') },
  PDF: { usual: [6, 'pages'], ...readingFrom('papers.example') },
  crawl: {
    usual: [10, 'pages'],
    start: startBot,
    prepare: (bot, size) => async () => {
      const { pages } = await bot.ask(`查一下 整站 https://docs.example/${size}/${randomUUID()}/`);
      assert.equal(pages, size);
    },
  },
  research: { usual: [2, 'reports at once'], ...askingWith('深度研究：') },
  verify: { usual: [3, 'claims at once'], ...askingWith('核实：') },
  export: { usual: [3, 'Excel files at once'], start: startBot, prepare: prepareExports },
  batch: { usual: [20, 'rows'], start: (env) => ({ env, stop() {} }), prepare: prepareBatch },
  subscriptions: { usual: [5, 'due at once'], start: startBot, prepare: prepareSubscriptions },
  API: {
    usual: [20, 'searches at once'],
    start: startApi,
    prepare:
      (api, size, { take }) =>
      () =>
        askApi(api, take(size)),
  },
  MCP: {
    usual: [5, 'searches at once'],
    start: INTERFACES['MCP over stdio'],
    prepare:
      (mcp, size, { take }) =>
      () =>
        each(take(size), (text) => mcp.send({ text })),
  },
};

const shown = ({ took, cpu }) => (cpu ? `${ms(took)} (${ms(cpu)})` : ms(took));

async function measure(name, web) {
  const {
    usual: [size, unit],
    start,
    prepare,
  } = FEATURES[name];
  const [usual, large] = await measureGrowth(web, () => start({ ...web.env, ENGINE_PACING: 'off' }), size, prepare);
  const growth = usual.cpu ? large.cpu / usual.cpu : large.took / usual.took;
  return [name, `${size} ${unit}`, shown(usual), shown(large), growth.toFixed(1)];
}

async function workersRow(count, web) {
  const redis = await startRedis();
  const env = { ...web.env, ENGINE_PACING: 'off', REDIS_URL: redis.url };
  const api = await startApi(env);
  const workers = await each(Array(count).fill(env), startWorker);
  await sleep(HEARTBEAT_WAIT_MS);
  const cost = await costOf(api, () => askApi(api, samplesOf(web).take(WORKER_SEARCHES)));
  await each([api, ...workers], (running) => running.stop());
  redis.stop();
  return [count, shown(cost), ((1000 * WORKER_SEARCHES) / cost.took).toFixed(1)];
}

async function table(heading, latency, items, rowOf) {
  const web = await startChild('web.ts', { latency });
  const printRow = startTable(heading);
  await inTurn(items, async (item) => printRow(await rowOf(item, web))).finally(web.stop);
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { through: { type: 'string', multiple: true } },
});
const KNOWN = [...Object.keys(FEATURES), ...Object.keys(MESSAGES), 'workers'];
const names = positionals.length ? positionals : KNOWN;
const unknown = names.find((name) => !KNOWN.includes(name));
if (unknown) throw new Error(`No feature "${unknown}". There are: ${KNOWN.join(', ')}`);
const [features, messages] = [FEATURES, MESSAGES].map((group) => names.filter((name) => name in group));
console.log(machine());
if (features.length)
  await table(['feature', 'usual size', 'time (CPU)', 'at ten times', 'growth'], 0, features, measure);
if (messages.length) {
  const web = await startChild('web.ts', { latency: 0, everyday: true });
  await printGrowth(messages, options.through ?? Object.keys(INTERFACES), web).finally(web.stop);
}
if (names.includes('workers')) {
  assert(REDIS_SERVER, 'Workers need valkey-server or redis-server on PATH');
  await table(['workers', `${WORKER_SEARCHES} searches (the gateway's CPU)`, 'a second'], 1, [1, 2], workersRow);
}
