import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/time.ts';
import { LAKE_PAGES, LAKE_QUESTION } from '../support/lake.ts';
import { openApp, taskFor, world } from '../support/product.ts';

const ann = (group) => ({ source: 'telegram', user: 'telegram:1', group });
const bob = (group) => ({ source: 'telegram', user: 'telegram:2', group });
const HANGING = { bing: 'hang', baidu: 'hang', tavily: 'hang', duckduckgo: 'hang', yahoo: 'hang' };

async function answered(app, asker, message = LAKE_QUESTION, options = {}) {
  const job = await app.jobs.submit({ asker, task: taskFor(message, options) });
  return app.jobs.watch(job.id, () => {});
}

function passTime(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

describe('quotas', () => {
  it('hold under concurrent questions, across chats and across a restart, until midnight', async () => {
    const { env } = await world({}, { USER_DAILY_QUOTA: '7' });
    const app = await openApp(env);
    const jobs = await Promise.all(Array.from({ length: 20 }, (_, n) => answered(app, ann(`telegram:-${n % 3}`))));
    expect(jobs.filter(({ answer }) => answer.status === 'ok')).toHaveLength(7);
    const restarted = await openApp(env);
    const { problem } = (await answered(restarted, ann())).answer;
    expect(problem).toMatchObject({
      kind: 'quota',
      scope: 'user',
      limit: 7,
      resetsAt: expect.stringMatching(/T16:00:00/),
    });
    expect((await answered(restarted, bob())).answer.status).toBe('ok');
    passTime(DAY);
    expect((await answered(restarted, ann())).answer.status).toBe('ok');
  });

  it("count a group's members together, and follow the operator's overrides", async () => {
    const app = await openApp((await world({}, { CHAT_DAILY_QUOTA: '1' })).env);
    await answered(app, ann('telegram:-1'));
    expect((await answered(app, bob('telegram:-1'))).answer.problem).toMatchObject({ scope: 'chat', limit: 1 });
    await app.stores.quotas.setLimit('telegram:-1', { quota: 5 });
    expect((await answered(app, bob('telegram:-1'))).answer.status).toBe('ok');
    await app.stores.quotas.setLimit('telegram:2', { banned: true });
    expect((await answered(app, bob())).answer.problem).toEqual({ kind: 'banned' });
  });

  it('charge nothing for hints, refusals and failures, and a failure is not cached', async () => {
    const faults = { bing: 'reset', baidu: 'reset', tavily: 'reset', duckduckgo: 'reset', yahoo: 'reset' };
    const { web, env } = await world({ faults });
    const app = await openApp(env);
    expect((await answered(app, ann(), '查一下')).answer.problem).toEqual({ kind: 'empty' });
    expect((await answered(app, ann(), '湖'.repeat(4097))).answer.problem).toEqual({ kind: 'too-long', limit: 4096 });
    expect(await answered(app, ann())).toMatchObject({ status: 'failed', answer: { status: 'unavailable' } });
    expect((await app.quotas.status(ann())).user.used).toBe(0);
    web.faults = {};
    expect((await answered(app, ann())).status).toBe('completed');
    expect((await app.quotas.status(ann())).user.used).toBe(1);
  });
});

describe('the cache', () => {
  it('lets identical concurrent questions share one search, however they are typed', async () => {
    const { web, env } = await world();
    const app = await openApp(env);
    await Promise.all([answered(app, ann()), answered(app, bob()), answered(app, bob(), `${LAKE_QUESTION}？`)]);
    expect(web.searches().filter(({ engine }) => engine === 'bing')).toHaveLength(1);
  });

  it('keeps an answer for an hour, and news for minutes', async () => {
    const app = await openApp((await world()).env);
    const news = `${LAKE_QUESTION} 最新消息`;
    await Promise.all([answered(app, ann()), answered(app, ann(), news)]);
    passTime(10 * MINUTE);
    expect((await answered(app, bob())).status).toBe('cached');
    expect((await answered(app, bob(), news)).status).toBe('completed');
    passTime(HOUR);
    expect((await answered(app, bob())).status).toBe('completed');
  });

  it('is bypassed and then replaced by a fresh search', async () => {
    const app = await openApp((await world()).env);
    const first = await answered(app, ann());
    const { job } = await app.followUp(first, '刷新', ann());
    const fresh = await app.jobs.watch(job.id, () => {});
    expect(fresh).toMatchObject({ status: 'completed', answer: { request: { query: LAKE_QUESTION } } });
    expect((await answered(app, bob())).answer).toMatchObject({ cached: true, searchedAt: fresh.answer.searchedAt });
  });

  it('does not hold an answer for which no page opened', async () => {
    const pages = LAKE_PAGES.map((page) => ({ ...page, reply: { status: 500 } }));
    const app = await openApp((await world({ pages })).env);
    await answered(app, ann());
    expect((await answered(app, bob())).status).toBe('completed');
  });

  it("never carries a result past a chat's own filter", async () => {
    const app = await openApp((await world()).env);
    await answered(app, ann());
    const { answer } = await answered(app, bob(), LAKE_QUESTION, { blockedSites: ['alpha-daily.example'] });
    expect(answer.removed).toContainEqual({ url: LAKE_PAGES[0].url, reason: 'blocked-site' });
  });
});

describe('jobs', () => {
  it('answer a redelivered message once', async () => {
    const app = await openApp((await world()).env);
    const submit = () => app.jobs.submit({ asker: ann(), task: taskFor(LAKE_QUESTION), key: 'telegram:1:1' });
    expect((await Promise.all([submit(), submit()])).filter(Boolean)).toHaveLength(1);
  });

  it('are resumed after a stop, and charged once', async () => {
    const { web, env } = await world({ faults: { ...HANGING } });
    const first = await openApp(env);
    const { id } = await first.jobs.submit({ asker: ann(), task: taskFor(LAKE_QUESTION), delivery: { chat: 1 } });
    await first.jobs.stop(0);
    web.faults = {};
    const second = await openApp(env);
    expect(await second.jobs.resume(['telegram'])).toMatchObject([{ id, delivery: { chat: 1 } }]);
    expect((await second.jobs.watch(id, () => {})).answer.status).toBe('ok');
    expect((await second.quotas.status(ann())).user.used).toBe(1);
  });

  it('outlast any number of orderly stops, but fail for free after five crashes', async () => {
    const app = await openApp((await world({ faults: { ...HANGING } })).env);
    const { id } = await app.jobs.submit({ asker: ann(), task: taskFor(LAKE_QUESTION), delivery: { chat: 1 } });
    for (let stops = 0; stops < 7; stops++) {
      await app.jobs.stop(0);
      expect(await app.jobs.resume(['telegram'])).toMatchObject([{ status: 'queued', attempts: 1 }]);
    }
    await app.jobs.stop(0);
    await app.jobs.update(id, { attempts: 5 });
    expect(await app.jobs.resume(['telegram'])).toMatchObject([{ answer: { problem: { kind: 'internal' } } }]);
    expect((await app.quotas.status(ann())).user.used).toBe(0);
  });

  it('can be cancelled without ending the search that someone else shares', async () => {
    const app = await openApp((await world({ faults: { bing: 'hang', baidu: 'hang' } })).env);
    const [mine, theirs] = await Promise.all(
      [ann(), bob()].map((asker) => app.jobs.submit({ asker, task: taskFor(LAKE_QUESTION) })),
    );
    expect(await app.jobs.cancel(mine.id)).toBe(true);
    expect((await app.jobs.get(mine.id)).status).toBe('cancelled');
    expect((await app.jobs.watch(theirs.id, () => {})).status).toBe('completed');
    expect(await app.jobs.cancel(theirs.id)).toBe(false);
  });
});

describe('what is stored', () => {
  it('logs every URL with its treatment, and drops it after the retention period', async () => {
    const app = await openApp((await world()).env);
    const job = await answered(app, ann());
    const [entry] = await app.stores.log.historyOf('telegram:1', 5);
    expect(entry).toMatchObject({ query: LAKE_QUESTION, status: 'ok' });
    expect(entry.pages.map(({ url, treatment }) => [url, treatment])).toEqual(
      job.answer.results.map(({ url, grade }) => [url, grade]),
    );
    passTime(31 * DAY);
    await app.prune();
    expect(await app.stores.log.historyOf('telegram:1', 5)).toEqual([]);
    expect(await app.jobs.get(job.id)).toBeUndefined();
  });

  it('is private to its owner, and holds no trace of a forgotten question, though the quota stays used', async () => {
    const { env } = await world();
    const app = await openApp(env);
    await answered(app, ann(), `${LAKE_QUESTION} secretword`);
    expect(await app.forget('telegram:1')).toBe(1);
    for (const name of readdirSync(env.DATA_DIR)) {
      expect(readFileSync(join(env.DATA_DIR, name)).includes('secretword')).toBe(false);
      expect(statSync(join(env.DATA_DIR, name)).mode & 0o077).toBe(0);
    }
    expect((await app.quotas.status(ann())).user.used).toBe(1);
  });

  it("forgets chosen jobs of a user, and neither their others nor anyone else's", async () => {
    const app = await openApp((await world()).env);
    const chosen = await answered(app, ann(), `${LAKE_QUESTION} secretword`);
    const kept = await answered(app, ann(), LAKE_QUESTION);
    const others = await answered(app, { source: 'telegram', user: 'telegram:2' }, LAKE_QUESTION);
    expect(await app.forget('telegram:1', [])).toBe(0);
    expect(await app.forget('telegram:1', [chosen.id, others.id])).toBe(1);
    expect(await app.jobs.get(chosen.id)).toBeUndefined();
    expect(await app.answers.peek(chosen.task)).toBeUndefined();
    expect(await app.answers.peek(kept.task)).toBeDefined();
    for (const { id } of [kept, others]) expect(await app.jobs.get(id)).toBeDefined();
  });
});

describe('budgets', () => {
  it('give one group only its share, and are never exceeded', async () => {
    const app = await openApp((await world({}, { TAVILY_BUDGET: '30' })).env);
    const granted = async (payer) =>
      (await Promise.all(Array.from({ length: 40 }, () => app.budgets.spend('TAVILY_BUDGET', 1, payer)))).filter(
        Boolean,
      ).length;
    expect([await granted('telegram:-1'), await granted('telegram:-2')]).toEqual([20, 10]);
    await app.budgets.spend('TAVILY_BUDGET', -4, 'telegram:-1');
    expect(await app.budgets.left('TAVILY_BUDGET')).toBe(4);
  });
});

describe('alerts', () => {
  it('report a blocked engine, unopened pages and a spent budget, once each', async () => {
    const pages = LAKE_PAGES.map((page) => ({ ...page, reply: { status: 500 } }));
    const app = await openApp((await world({ pages, faults: { bing: 'challenge' } }, { EXA_BUDGET: '1' })).env);
    const alerts = [];
    app.alerts.onAlert((alert) => alerts.push(alert.kind));
    for (const n of [1, 2, 3]) {
      await answered(app, ann(), `${LAKE_QUESTION} ${n}`);
      await app.budgets.spend('EXA_BUDGET', 1);
    }
    await expect.poll(() => alerts.toSorted()).toEqual(['budget', 'engine', 'few-open']);
  });

  it('report a query that is all Low three times running, and results that are all promotional', async () => {
    const app = await openApp((await world()).env);
    const { answer } = await answered(app, ann());
    const alerts = [];
    app.alerts.onAlert((alert) => alerts.push(alert.kind));
    const having = (fields) => ({ ...answer, results: answer.results.map((result) => ({ ...result, ...fields })) });
    for (const grade of ['low', 'low', 'high', 'low', 'low']) app.alerts.noteAnswer(having({ grade }));
    expect(alerts).toEqual([]);
    app.alerts.noteAnswer(having({ grade: 'low', labels: ['promotion'] }));
    expect(alerts).toEqual(['all-low', 'all-promotional']);
  });
});
