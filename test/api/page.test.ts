import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { answerOf } from '../../src/base/answer.ts';
import { parseSettings } from '../../src/base/config.ts';
import { EXPORT_FORMATS } from '../../src/export/formats.ts';
import { findChromium } from '../../src/reader/browser/chromium.ts';
import { launch } from '../support/built.ts';
import { fakeNotion } from '../support/fake-notion.ts';
import { LAKE_PAGES, LAKE_QUESTION, LAKE_QUESTION_EN } from '../support/lake.ts';
import { world } from '../support/product.ts';
import { STRUCTURED } from '../support/structured-answer.ts';
import { apiOn, heldPage, serveApi } from './client.ts';

const executablePath = findChromium(parseSettings());

describe.skipIf(!executablePath)('the web page, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser.close());

  /** Fails the test on a script error, a breach of the content security policy or a request to another origin. */
  async function open(url, options = {}) {
    const context = await browser.newContext({ locale: 'en-US', ...options });
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    await context.route(
      ({ origin }) => origin !== new URL(url).origin,
      (route) => faults.push(route.request().url()) && route.abort(),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    const last = page.locator('.turn').last();
    const send = async (text) => {
      await page.locator('textarea').fill(text);
      await page.keyboard.press('Enter');
    };
    const finished = async () => {
      await page.waitForSelector('.turn:last-child[aria-busy=false]');
      return last.innerText();
    };
    return { page, last, send, finished, ask: (text) => send(text).then(finished) };
  }

  it('is served by `chayixia web`, answers, follows up, and keeps its history', async () => {
    const { env } = await world({}, { TELEGRAM_BOT_TOKEN: '1:unused' });
    const { output } = launch(['web', '--port', '0'], env);
    await expect.poll(() => output.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
    const { page, last, ask, finished } = await open(/http\S+/.exec(output.stdout)[0], { locale: 'zh-CN' });
    expect(await ask(LAKE_QUESTION)).toMatch(/212 米[\s\S]*来源[\s\S]*抓取概况/);
    const [address, fragment] = (await last.locator('a.citation').first().getAttribute('href')).split('#:~:text=');
    const { text } = LAKE_PAGES.find(({ url }) => url === address);
    for (const end of fragment.split(',')) expect(text).toContain(decodeURIComponent(end));
    expect(await ask('它的海拔是多少')).toMatch(/实际搜索：.*示例湖.*海拔/);
    expect(await ask('4800的35%')).toContain('= 1680');
    expect(await ask('谢谢')).not.toContain('抓取概况');

    await page.getByRole('link', { name: '新对话' }).click();
    await page.waitForSelector('.chat.empty');
    await page.reload();
    await page.getByRole('link', { name: LAKE_QUESTION }).click();
    await finished();
    await expect.poll(() => page.locator('.card').count()).toBe(3);
  });

  it('erases a conversation, or all of them, on the server too', async () => {
    const { api, app } = await serveApi();
    const { page, ask } = await open(api.url);
    const logged = async () => (await app.stores.log.historyOf('api:local', 10)).map(({ query }) => query);
    await ask('12*12');
    await page.getByRole('link', { name: 'New chat' }).click();
    await page.waitForSelector('.chat.empty');
    await ask(LAKE_QUESTION);
    const remove = page.getByRole('button', { name: `Delete: ${LAKE_QUESTION}` });

    await page.route('**/web/forget', (route) => route.abort(), { times: 1 });
    await remove.click();
    await page.waitForSelector('nav [role=alert]');
    expect(await page.locator('nav a').count()).toBe(2);

    await remove.click();
    await page.waitForSelector('.chat.empty');
    expect(await logged()).toEqual(['12*12']);
    expect((await app.stores.jobs.latestOf('api:local')).task.request.query).toBe('12*12');

    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Erase all' }).click();
    await page.waitForSelector('nav .empty');
    expect(await logged()).toEqual([]);
    await page.reload();
    expect(await page.locator('nav a').count()).toBe(0);
  });

  it.each(['en-US', 'zh-CN', 'zh-TW'])('offers follow-ups in %s that continue the question', async (locale) => {
    const { api, app } = await serveApi();
    vi.spyOn(app.answers, 'search').mockImplementation(async ({ request }) => answerOf(request, 'ok', STRUCTURED));
    const { last, ask, finished } = await open(api.url, { locale });
    await ask(LAKE_QUESTION);
    for (const [place, action] of ['search', 'search', 'research'].entries()) {
      await last.locator('.suggestions button').nth(place).click();
      await finished();
      const { request } = (await app.stores.jobs.latestOf('api:local')).task;
      expect(request).toMatchObject({ action, query: expect.stringContaining(LAKE_QUESTION) });
    }
  });

  it('shows steps, code and rows as such, on a phone, and what pages say only as text', async () => {
    const { api, app } = await serveApi();
    vi.spyOn(app.answers, 'search').mockImplementation(async ({ request }) => answerOf(request, 'ok', STRUCTURED));
    const { page, last, ask } = await open(api.url, { viewport: { width: 360, height: 740 } });
    expect(await ask('how to <img src=x> reset')).toContain(STRUCTURED.results[0].title);
    const [, steps, code] = STRUCTURED.answer.quotes[0].parts;
    expect(await last.locator('blockquote ol li').allInnerTexts()).toEqual([...steps.items, 'Plug it in.']);
    expect(await last.locator('blockquote ol').last().getAttribute('start')).toBe('4');
    expect(await last.locator('pre').textContent()).toBe(code.text);
    expect(await last.locator('tr').allInnerTexts()).toEqual(['Model\tHold for', 'A|1\t10 s', 'B2\t15 s']);
    expect(await last.locator('img, script, b, [href^=javascript]').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  it('checks a claim, researches in the chosen mode, and offers each format', async () => {
    const { api, app } = await serveApi();
    const { page, last, ask } = await open(api.url);
    await page.getByRole('radio', { name: 'Fact check' }).check();
    await ask('Lake Sample is 212 metres deep');
    expect(await last.locator('.verdict').count()).toBe(1);

    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    await page.getByLabel('Research mode').selectOption('quota');
    expect(await ask(LAKE_QUESTION_EN)).toContain('212 metres');
    expect((await app.stores.jobs.latestOf('api:local')).task.options.research).toMatchObject({ mode: 'quota' });
    expect(await last.locator('.report h2').count()).toBeGreaterThan(2);
    expect(await last.locator('.downloads button').count()).toBe(EXPORT_FORMATS.length + 2);
    const [file] = await Promise.all([page.waitForEvent('download'), last.getByText('Markdown').click()]);
    expect(file.suggestedFilename()).toBe('how-deep-is-Lake-Sample.md');
    expect((await (await file.createReadStream()).toArray()).join('')).toContain('212 metres');
  });

  it('downloads an answer as Word, and saves it to Notion once', async () => {
    const notion = await fakeNotion();
    onTestFinished(notion.close);
    const { page, last, ask } = await open((await serveApi(notion.env)).api.url);
    await ask(LAKE_QUESTION_EN);
    const [file] = await Promise.all([page.waitForEvent('download'), last.getByText('Word').click()]);
    expect(file.suggestedFilename()).toBe('how-deep-is-Lake-Sample.docx');
    await last.getByRole('button', { name: 'Notion' }).evaluate((button) => [button.click(), button.click()]);
    const address = await last.getByRole('link', { name: 'Open in Notion' }).getAttribute('href');
    expect(notion.pages.map(({ url }) => url)).toEqual([address]);
  });

  it('cancels a job, tries it again, and gets its answer across a restart of the server', async () => {
    const { api, app, web, env } = await serveApi();
    const slow = heldPage(web);
    const { last, send, finished } = await open(api.url);
    await send(slow.url());
    await last.getByRole('button', { name: 'Stop' }).click();
    expect(await finished()).toMatch(/cancelled/i);
    expect(app.jobs.running()).toEqual([]);

    await last.getByRole('button', { name: 'Try again' }).click();
    await last.getByRole('button', { name: 'Stop' }).waitFor();
    await Promise.all([app.jobs.stop(0), api.stop()]);
    await last.getByText('Reconnecting').waitFor();
    await apiOn({ ...env, API_PORT: new URL(api.url).port });
    slow.release();
    expect(await finished()).toContain('212 米');
  });

  it('asks for a token until it gets a valid one, and needs none under a token prefix', async () => {
    const { api } = await serveApi({ API_TOKENS: 'secret' });
    const { page, ask } = await open(api.url);
    for (const token of ['wrong', 'secret']) {
      await page.getByRole('dialog').getByLabel('API_TOKENS').fill(token);
      await page.keyboard.press('Enter');
      await page.getByText(token === 'wrong' ? 'not accepted' : 'Sign out').waitFor();
    }
    expect(await ask(LAKE_QUESTION_EN)).toContain('212 metres');
    page.on('dialog', (dialog) => dialog.accept());
    await page.getByText('Sign out').click();
    await page.getByRole('dialog').getByLabel('API_TOKENS').waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(LAKE_QUESTION_EN);
    expect(await (await open(`${api.url}/t/secret`)).ask(LAKE_QUESTION_EN)).toContain('212 metres');
  });
});

it('serves the page and the API reference under a strict policy, and lists every call', async () => {
  const { client } = await serveApi({ API_TOKENS: 'secret' });
  for (const path of ['/', '/docs']) {
    const policy = (await client.send(path)).headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'none'.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|http|\*/);
  }
  const docs = await (await client.send('/docs')).text();
  for (const path of Object.keys((await client.call('/openapi.json')).body.paths))
    expect(docs).toContain(`${path}</code>`);
  expect((await client.post('/web/ask', { message: LAKE_QUESTION })).status).toBe(401);
});
