import OpenAI from 'openai';
import { describe, expect, it } from 'vitest';
import { FAKE_ENGINES } from '../support/fake-engines.ts';
import { providerSites } from '../support/fake-providers.ts';
import { LAKE_PAGES, LAKE_QUESTION, LAKE_QUESTION_EN } from '../support/lake.ts';
import { serveApi } from './client.ts';

describe('as a SearXNG instance', () => {
  const query = (parameters) => new URLSearchParams({ q: LAKE_QUESTION, format: 'json', ...parameters });

  it('answers what Open WebUI, Cherry Studio and Dify send', async () => {
    const { client } = await serveApi();
    const openWebUi = query({
      pageno: 1,
      safesearch: 1,
      language: 'all',
      time_range: '',
      categories: '',
      theme: 'simple',
    });
    const { body } = await client.call(`/search?${openWebUi}`, { headers: { accept: 'text/html' } });
    const scores = body.results.map(({ score }) => score);
    expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
    expect(body).toMatchObject({ query: LAKE_QUESTION, number_of_results: scores.length });
    expect(body.results[0]).toMatchObject({ content: expect.stringContaining('212'), category: 'general' });
    expect(body.answers[0].answer).toContain('212');

    const { engines } = (await client.call('/config')).body;
    expect(engines).toEqual([{ name: 'chayixia', enabled: true, categories: ['general', 'web'] }]);
    const cherry = await client.call(`/search?${query({ language: 'auto', engines: 'chayixia' })}`);
    expect(cherry.body.results).toEqual(body.results);
    expect((await client.call(`/?${query({ categories: 'general' })}`)).body.results).toEqual(body.results);
    expect((await client.call(`/search?${query({ pageno: 2 })}`)).body.results).toEqual([]);
    expect(await client.call('/search?format=json')).toMatchObject({
      status: 422,
      body: { detail: 'q: expected a text' },
    });
  });

  it('asks only the engines that are named, and names those that fail', async () => {
    const { client, web } = await serveApi();
    for (const id of Object.keys(FAKE_ENGINES)) web.faults[id] = 'challenge';
    const { body } = await client.call(`/search?${query({ engines: 'baidu,unknown' })}`);
    expect(body).toMatchObject({ results: [], unresponsive_engines: [['baidu', 'blocked']] });
  });
});

describe('as an OpenAI-compatible model', () => {
  const user = (content) => ({ role: 'user', content });
  async function serveModel() {
    const served = await serveApi({ API_TOKENS: 'secret' });
    const clientWith = (apiKey) => new OpenAI({ baseURL: `${served.api.url}/v1`, apiKey, maxRetries: 0 });
    const openai = clientWith('secret');
    const complete = (...messages) => openai.chat.completions.create({ model: 'chayixia', messages });
    return { ...served, clientWith, openai, complete };
  }

  it('answers with citations, and streams the same after its progress', async () => {
    const { openai, complete } = await serveModel();
    expect((await openai.models.list()).data.map(({ id }) => id)).toEqual(['chayixia']);
    const messages = [{ role: 'system', content: 'Be brief.' }, user([{ type: 'text', text: LAKE_QUESTION_EN }])];
    const chunks = [];
    const stream = openai.chat.completions.stream({
      model: 'chayixia',
      messages,
      stream_options: { include_usage: true },
    });
    const streamed = await stream.on('chunk', (chunk) => chunks.push(chunk)).finalChatCompletion();
    expect(chunks[1].choices[0].delta.reasoning_content).toContain('Searching');
    expect(chunks.find(({ citations }) => citations).choices[0].delta.content).toContain('212 metres');
    expect(streamed).toMatchObject({ choices: [{ finish_reason: 'stop' }], usage: { total_tokens: 0 } });

    const { choices, citations, search_results } = await complete(...messages);
    const { content, annotations } = choices[0].message;
    expect(content.split('\n')[0]).toBe(streamed.choices[0].message.content.split('\n')[0]);
    const [, quote, number] = /^> (.*?) \[(\d+)\]/.exec(content);
    expect(LAKE_PAGES.find(({ url }) => url === citations[number - 1]).text).toContain(quote);
    expect(search_results.map(({ url }) => url)).toEqual(citations);
    expect(annotations.map(({ url_citation }) => url_citation.url)).toEqual(citations);
  });

  it('follows a long conversation', async () => {
    const { complete } = await serveModel();
    const reply = { role: 'assistant', content: '湖'.repeat(100_000) };
    const { choices } = await complete(user(LAKE_QUESTION), reply, user('谢谢'), reply, user('它的海拔是多少'));
    expect(choices[0].message.content).toMatch(/关键词：[^|]*示例湖[^|]*海拔/);
  });

  it('searches neither for small talk nor for the prompts by which Open WebUI names a chat', async () => {
    const { complete, web } = await serveModel();
    const reply = async (text) => (await complete(user(text))).choices[0].message.content;
    expect(await reply('hi')).toContain('Ask a question');
    expect(await reply(`### Task:\nGenerate a title as JSON.\n${'chat '.repeat(2000)}`)).toBe('{}');
    expect(web.requests).toEqual([]);
  });

  it('names a conversation after its first question, and searches nothing', async () => {
    const { complete, web } = await serveModel();
    const reply = async (system, text) =>
      (await complete({ role: 'system', content: system }, user(text))).choices[0].message.content;
    const turns = [
      { role: 'user', mainText: '示例湖有多深' },
      { role: 'assistant', mainText: '212 米。'.repeat(1000) },
    ];
    expect(await reply('给这段会话起一个标题。', JSON.stringify(turns))).toBe('示例湖有多深');
    expect(await reply('Write a title.', 'user: lake depth\nassistant: 212 m')).toBe('lake depth');
    expect(await reply('Give a title as JSON.', '<chat>\n<user>\nlake depth\n</user>')).toBe('{"title":"lake depth"}');
    expect(await reply('', 'You are asked to generate a concise chat title.\nlake depth')).toBe('{}');
    expect(web.requests).toEqual([]);
    expect(await reply('Give each answer a title.', LAKE_QUESTION)).toContain('212');
  });

  it('gives errors that the client library can read', async () => {
    const { complete, clientWith } = await serveModel();
    await expect(clientWith('wrong').models.list()).rejects.toThrow(/401 Send a valid token/);
    await expect(complete({ role: 'system', content: 'x' })).rejects.toThrow(/422 messages: .*no text/);
    await expect(complete(user('x'.repeat(4097)))).rejects.toThrow(/4096 characters/);
  });
});

it('gives instant answers and the help text in every protocol', async () => {
  const { client, web } = await serveApi();
  Object.assign(web.sites, providerSites());
  const chat = async (content) =>
    (await client.post('/v1/chat/completions', { messages: [{ role: 'user', content }] })).body.choices[0].message
      .content;
  expect(await chat('4800的35%')).toMatch(/= \*\*1680\*\* {2}\n来源：本地计算/);
  expect(await chat('what can you do')).toContain('fact check');
  expect((await client.post('/tools/search', { query: '156斤是多少公斤' })).body.text).toContain('78');
  const searxng = async (q) => (await client.call(`/search?${new URLSearchParams({ q })}`)).body;
  expect((await searxng('100美元多少人民币')).results).toMatchObject([
    { url: expect.stringMatching(/^https:/), content: expect.stringContaining('100') },
  ]);
  expect((await searxng('4800的35%')).answers[0].answer).toContain('1680');
  expect(web.requests.some(({ url }) => url.includes('4800'))).toBe(true);
});

describe('OpenAPI', () => {
  const operationsOf = ({ paths }) => Object.values(paths).flatMap(Object.values);

  it('gives every operation its own id, and names the server', async () => {
    const { client, api } = await serveApi();
    const { body } = await client.call('/openapi.json');
    const ids = operationsOf(body).map(({ operationId }) => operationId);
    expect([...new Set(ids)].filter((id) => /^[\w-]{1,64}$/.test(id ?? ''))).toEqual(ids);
    expect(body.servers).toEqual([{ url: api.url }]);
  });

  it('offers three tools with flat arguments, which answer at the address that the document gives', async () => {
    const { client } = await serveApi({ API_TOKENS: 'secret' });
    const { body } = await client.call('/t/secret/tools/openapi.json');
    expect(operationsOf(body).map(({ operationId }) => operationId)).toEqual(['search', 'read', 'verify']);
    for (const { requestBody } of operationsOf(body)) {
      const { properties, required } = requestBody.content['application/json'].schema;
      expect(required).toHaveLength(1);
      for (const { type } of Object.values(properties)) expect(['string', 'integer', 'boolean']).toContain(type);
    }
    const reply = await fetch(`${body.servers[0].url}/search`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: LAKE_QUESTION, max: null, full: '' }),
    });
    expect(await reply.json()).toEqual({ status: 'ok', text: expect.stringContaining('212 米') });
  });
});

describe('/v1/ask', () => {
  it('makes a whole question of a follow-up, opens a numbered result, and leaves a new topic alone', async () => {
    const { client } = await serveApi();
    const ask = async (message, previous) => (await client.post('/v1/ask', { message, previous })).body;
    const first = await ask(LAKE_QUESTION, null);
    expect((await ask('它的海拔是多少', LAKE_QUESTION)).request.query).toMatch(/示例湖.*海拔/);
    expect((await ask('第2条', LAKE_QUESTION)).request).toMatchObject({ action: 'read', url: first.results[1].url });
    expect((await ask('第50条', LAKE_QUESTION)).detail).toMatch(/^message: the last answer has \d results/);
    expect((await ask(LAKE_QUESTION_EN, LAKE_QUESTION)).request.query).toBe(LAKE_QUESTION_EN);
  });

  it('gives whole pages only with `full`', async () => {
    const { client } = await serveApi();
    const results = async (full) => (await client.post('/v1/ask', { message: LAKE_QUESTION, full })).body.results;
    expect((await results(false)).filter(({ text }) => text)).toEqual([]);
    const [{ url, text, nextOffset }] = await results(true);
    for (const paragraph of LAKE_PAGES.find((page) => page.url === url).text.split('\n'))
      expect(text).toContain(paragraph);
    expect(nextOffset).toBeNull();
  });
});
