import { describe, expect, it } from 'vitest';
import { matchInstant } from '../../src/instant/index.ts';
import { footerLines } from '../../src/render/card/footer.ts';
import { secureContextFor } from '../support/authority.ts';
import { run } from '../support/built.ts';
import { providerSites } from '../support/fake-providers.ts';
import { openApp, taskFor, world } from '../support/product.ts';

async function asking({ faults = {}, settings, sites, pages } = {}) {
  const { web, env } = await world({ sites: { ...providerSites(faults), ...sites }, pages }, settings);
  const app = await openApp(env);
  const ask = (message, options) =>
    app.answers.get(taskFor(message, options), { source: 'terminal', user: 'terminal' });
  return { web, ask, hosts: () => web.requests.map(({ url }) => new URL(url).hostname) };
}

it('answers each kind from its provider, with its source and time, and asks no engine', async () => {
  const { ask, web } = await asking();
  for (const [message, kind, value, text] of [
    ['上海天气', 'weather', 8.4, /上海 现在 8°C · 多云\n体感 6°C.*\n今天.* 晴 · 3～10°C.*\n明天.* 小雨/],
    ['上海明天会下雨吗', 'weather', 11, /上海 明天 预计有雨\n.*降水概率 80%/],
    ['台北後天會下雨嗎', 'weather', 12, /台北 後天 預計無雨/],
    ['北京和上海明天天气', 'weather', 11, /北京\n明天.*\n.*上海\n明天/],
    ['weather in paris and london', 'weather', 8.4, /Paris now.*London now/s],
    ['义乌天气', 'weather', 8.4, /义乌市（浙江）/],
    ['weather in Springfield, Illinois', 'weather', 8.4, /Springfield \(Illinois, United States\) now 8°C \(47°F\)/],
    ['北京空气质量', 'weather', 120, /美标 AQI 120（对敏感人群不健康）/],
    ['北京明天空气质量', 'weather', 160, /明天.* 最高 美标 AQI 160/],
    ['八百万日元等于多少人民币', 'currency', 400000, /8,000,000 日元 = 400,000 人民币/],
    ['how many euros is $50', 'currency', 40, /50 USD = 40 EUR/],
    ['0.5 btc in usd', 'crypto', 40000, /0.5 BTC = 40,000 USDT\n.*24 h -1.50%/],
    ['btc eth price', 'crypto', 80000, /1 BTC = 80,000 USDT\n.*\n.*1 ETH = 80,000 USDT/],
    ['比特币多少人民币', 'crypto', 560000, /Powered by CoinGecko/],
    ['茅台股价', 'stock', 1450, /（600519） 1450 CNY \+50.00 \(\+3.57%\)\n昨收 1400\n已与新浪财经核对/],
    ['示例酒业股价', 'stock', 1450, /示例酒业（600001）/],
    ['今天有什么新闻', 'headlines', null, /1\. 新大桥通车 · Daily/],
    ['Define Ephemeral', 'dictionary', null, /1\. \(adjective\) Lasting a short time\.\nSource: Wiktionary/],
    ['踌躇是什么意思', 'dictionary', null, /1\.（动词）拿不定主意\n来源/],
    ['2026年国庆放假安排', 'date', '2026-10-01', /10月1日 周四 至 10月7日 周三\n放假 7 天.* 补班 10月10日 周六/],
    ['2026年10月10日上班吗', 'date', '2026-10-10', /调休补班/],
    ['2099年春节放假安排', 'date', null, /尚未公布/],
  ]) {
    const { instant, answer } = await ask(message);
    expect.soft(instant, message).toMatchObject({ kind, value });
    expect.soft(answer?.text, message).toMatch(text);
    expect.soft(answer?.text, message).toMatch(/(?:来源：|來源：|Source: ).+ · \d{4}-\d\d-\d\d/);
  }
  expect(web.searches()).toEqual([]);
  expect(web.requests.find(({ url }) => url.includes('wiktionary')).headers['user-agent']).toMatch(/^chayixia/);
});

it('names what it does not know', async () => {
  const { ask, web } = await asking();
  for (const [message, text] of [
    ['阿巴阿巴天气', '没有找到地点“阿巴阿巴”'],
    ['100 usd to xyz', 'Unknown currency "xyz"'],
    ['100 usd to lak', 'No rate is published for USD/LAK'],
    ['明天天气', '要查哪里的天气'],
    ['北京2099年1月1日天气', '16 天内'],
  ])
    expect.soft((await ask(message)).answer?.text).toContain(text);
  expect(web.searches()).toEqual([]);
});

describe.each(['down', '429', 'garbage', 'reset', 'stale', 'hang'])('when a provider is %s', (fault) => {
  it('asks the next one, or else searches', async () => {
    const first = [
      'api.frankfurter.dev',
      'data-api.binance.vision',
      'qt.gtimg.cn',
      'news.google.com',
      'api.open-meteo.com',
    ];
    const { ask } = await asking({ faults: Object.fromEntries(first.map((host) => [host, fault])) });
    const [weather, ...others] = await Promise.all(
      ['上海天气', '美元汇率', 'btc', '茅台股价', '今日新闻'].map((message) => ask(message)),
    );
    expect(others.map(({ instant }) => instant?.source)).toEqual([
      'Rates By Exchange Rate API',
      'Powered by CoinGecko',
      '新浪财经',
      '中新网',
    ]);
    expect([weather.instant, weather.calls[0].engine, weather.calls.length > 1]).toEqual([null, 'open-meteo', true]);
    expect(footerLines(weather, 'zh-CN').join()).toContain('站点：Open-Meteo');
  });
});

it('prices three coins within two calls to a site, and credits each source', async () => {
  const { calls, answer } = await (await asking()).ask('eth sol btc price');
  expect(calls.map(({ engine, count }) => `${engine} ${count}`)).toEqual(['binance 2', 'coingecko 1']);
  expect(answer.text).toMatch(/ETH.*SOL.*BTC = 80,000 USD\n.*Powered by CoinGecko\nSource: Binance/s);
});

it('counts each source of stock quotes as its own site', async () => {
  const { calls } = await (await asking()).ask('示例酒业股价');
  expect(calls.map(({ engine, count }) => `${engine} ${count}`).toSorted()).toEqual([
    'sina-finance 1',
    'tencent-finance 2',
  ]);
});

it.each(['down', '429', 'garbage', 'reset', 'hang'])(
  'searches when Wiktionary, Wikipedia and the holiday lists are %s',
  async (fault) => {
    const hosts = Object.keys(providerSites()).filter((host) => /wik|jsdelivr|githubusercontent/.test(host));
    const { ask, web } = await asking({ faults: Object.fromEntries(hosts.map((host) => [host, fault])) });
    const messages = ['define ephemeral', '踌躇是什么意思', '什么是黑洞', '2026年国庆放假安排'];
    const answers = await Promise.all(messages.map((message) => ask(message)));
    for (const [i, message] of messages.entries()) {
      expect.soft(answers[i], message).toMatchObject({ status: 'nothing-found', instant: null, answer: null });
      expect.soft(web.searches().map(({ query }) => query)).toContain(message);
    }
  },
);

it("passes over a mirror whose copy is from before the year's holidays were announced", async () => {
  const old = () => ({ type: 'application/json', body: '{"days":[]}' });
  const one = await asking({ sites: { 'cdn.jsdelivr.net': old } });
  expect((await one.ask('2026年国庆放假安排')).instant.value).toBe('2026-10-01');
  const both = await asking({ sites: { 'cdn.jsdelivr.net': old, 'fastly.jsdelivr.net': old } });
  expect((await both.ask('2026年国庆放假安排')).instant).toBeNull();
});

it("does not call next year's holidays unannounced when their mirrors fail", async () => {
  const ask = async (_, year) =>
    year === 2026
      ? { status: 'ok', data: [{ name: '国庆节', date: '2026-10-01', isOffDay: true }] }
      : { status: 'failed' };
  const { kind, question } = matchInstant(taskFor('下一个假期').request);
  const context = { ask, lang: 'zh-CN', now: Date.parse('2026-11-20') };
  expect(await (await kind.load()).answer(question, context)).toBeUndefined();
});

it('leaves a provider alone for as long as it asks, and one that is switched off for good', async () => {
  const { ask, hosts } = await asking({
    faults: { 'api.frankfurter.dev': '429' },
    settings: { DISABLED_ENGINES: 'binance,xueqiu' },
  });
  for (const message of ['100美元多少人民币', '100美元多少日元', 'btc', '茅台股价']) await ask(message);
  expect(hosts().filter((host) => /frankfurter|binance|gtimg|sinajs/.test(host))).toEqual(['api.frankfurter.dev']);
});

it("never gives an old page's rate as the answer, and goes back to the provider once it is up", async () => {
  const text = '今天100美元等于多少人民币？今天100美元等于645.12元人民币，汇率较昨日小幅上涨，市场交易整体保持平稳。';
  const faults = { 'api.frankfurter.dev': 'down', 'open.er-api.com': 'down' };
  const { ask } = await asking({
    faults,
    pages: [{ url: 'https://old.example/rate', title: '100美元等于多少人民币', text, date: '2021-03-01' }],
  });
  expect(await ask('100美元等于多少人民币')).toMatchObject({
    answer: null,
    instant: null,
    results: [{ publishedAt: '2021-03-01' }],
  });
  faults['api.frankfurter.dev'] = undefined;
  expect((await ask('100美元等于多少人民币')).instant.value).toBe(700);
});

it('shows both prices when two sources disagree on a stock', async () => {
  const sina = (url) => ({ body: providerSites()['hq.sinajs.cn'](url).body.replace('1450', '1500') });
  const { ask } = await asking({ sites: { 'hq.sinajs.cn': sina } });
  expect((await ask('600519')).answer.text).toMatch(/1450 CNY.*⚠️ 新浪财经的报价与此不一致：1500/s);
});

it("caches a provider's answer for each home city, and a computed one never", async () => {
  const { ask } = await asking();
  const answers = [];
  for (const [message, homeCity] of [['天气', '上海'], ['天气', '上海'], ['天气', '北京'], ['现在几点'], ['现在几点']])
    answers.push(await ask(message, { homeCity }));
  expect(answers.map(({ cached }) => cached)).toEqual([false, true, false, false, false]);
  expect(answers[2].answer.text).toContain('北京');
});

it('prints an instant answer and the help from the built command', async () => {
  const { env, web } = await world();
  const { stdout, code } = await run(['ask', '--json', '1234*5678'], env);
  expect([code, JSON.parse(stdout).instant]).toMatchObject([
    0,
    { kind: 'calculator', value: 7006652, asOf: expect.stringMatching(/Z$/) },
  ]);
  expect((await run(['ask', '你能干嘛'], env)).stdout).toContain('这些问题直接给答案');
  expect(web.requests).toEqual([]);
});

it('leads "what is X" with the opening of its article, unless the chat blocks the site or X is an office', async () => {
  const { ask, hosts } = await asking();
  // Making a certificate would use up the time that Wikipedia is given.
  secureContextFor('zh.wikipedia.org');
  await ask('法国总统是谁');
  expect(hosts()).not.toContain('zh.wikipedia.org');
  const { answer, results } = await ask('什么是黑洞');
  expect([answer.text, results[answer.sources[0] - 1].url]).toEqual([
    expect.stringMatching(/^黑洞是.*视界。$/),
    expect.stringContaining('wikipedia'),
  ]);
  expect((await ask('什么是黑洞', { blockedSites: ['wikipedia.org'] })).answer).toBeNull();
});
