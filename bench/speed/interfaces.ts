// Each interface behind one call: `send({ text, file, full }, earlier)` resolves with the reply. `earlier` holds the
// conversation's replies so far, each with the text that was `asked`.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { fakeDiscord } from '../../test/support/fake-discord.ts';
import { fakeTelegram } from '../../test/support/fake-telegram.ts';
import { childrenCpu, endedChildrenCpu, ownCpu } from './process-cpu.ts';
import { MAIN, newFolder, startBot, timeNode } from './product.ts';
import { startApi } from './services.ts';

const SEARCH_SUMMARY = /抓取概[况況]|Pages:/;
const EXPORT_LABELS = { docx: 'Word', pdf: 'PDF', xlsx: 'Excel', notion: 'Notion' };
/** Only admins may export to Notion. */
const ADMINS = 50;

const chat = (platform) => async (env) => {
  const fake = await platform();
  const admins = Array.from({ length: ADMINS }, (_, place) => fake.userId(place + 1));
  const bot = await startBot({ ...env, ...(env.NOTION_TOKEN && { ADMINS: admins.join() }) }, () => fake);
  /** Resolves with the first message in the chat, from now on, that passes `check`. */
  function next(chatId, check) {
    const before = fake.messages.length;
    return bot.until(() => fake.messages.slice(before).find((sent) => sent.chatId === chatId && check(sent)));
  }
  async function send({ text, file, expected, isShort }, earlier = []) {
    const where = earlier.at(-1)?.where ?? { ...bot.newcomer(), dm: true };
    const { chatId } = fake.say(text, { ...where, file, replyTo: earlier.at(-1)?.card });
    const card = await next(chatId, (sent) => (isShort ? expected : SEARCH_SUMMARY).test(sent.text));
    return { text: [card.text, ...card.links].join('\n'), card, where };
  }
  async function prepareExport({ card, where }, format) {
    const menu = card.buttons.find((label) => /导出|Export/.test(label));
    await bot.turn({ card, where }, menu);
    const isExport = ({ text, files }) => /Notion/.test(text) || files.some(({ name }) => name.endsWith(format));
    return () => {
      fake.press(card, EXPORT_LABELS[format], where);
      return next(card.chatId, isExport);
    };
  }
  return { ...bot, send, prepareExport };
};

function terminal(env) {
  const DATA_DIR = newFolder();
  async function send({ text, file, full, flags = [] }) {
    if (file) writeFileSync(join(DATA_DIR, file.name), file.bytes);
    const given = [...flags, ...(file ? ['--file', join(DATA_DIR, file.name)] : []), ...(full ? ['--full'] : [])];
    return {
      text: (await timeNode([MAIN, 'ask', ...given, text], { PATH: process.env.PATH, ...env, DATA_DIR })).stdout,
    };
  }
  return { send, usage: () => ({ cpu: endedChildrenCpu(process.pid) }), stop() {} };
}

const overHttp = (senderFor) => async (env) => {
  const api = await startApi(env);
  const prepareExport =
    ({ id }, format) =>
    async () => {
      const call = format === 'notion' ? [`/v1/research/${id}/notion`, {}] : [`/v1/research/${id}/export/${format}`];
      await (await api.request(...call)).arrayBuffer();
    };
  return { ...api, send: await senderFor(api), prepareExport };
};

const webPage =
  (api) =>
  async ({ text }, earlier = []) => {
    const reply = await (await api.request('/web/ask', { message: text, previous: earlier.at(-1)?.id })).json();
    const id = reply.job?.id;
    return id ? { id, text: await (await api.request(`/web/jobs/${id}`)).text() } : reply;
  };

const askEndpoint =
  (api) =>
  async ({ text, full }, earlier = []) => {
    const answer = await (
      await api.request('/v1/ask', { message: text, full, previous: earlier.at(-1)?.query })
    ).json();
    return { query: answer.request.query, text: JSON.stringify(answer) };
  };

const openAi =
  (api) =>
  async ({ text }, earlier = []) => {
    const history = earlier.flatMap((reply) => [
      { role: 'user', content: reply.asked },
      { role: 'assistant', content: reply.text },
    ]);
    const reply = await api.request('/v1/chat/completions', {
      messages: [...history, { role: 'user', content: text }],
    });
    return { text: (await reply.json()).choices[0].message.content };
  };

const searxng =
  (api) =>
  async ({ text }) => ({
    text: await (await api.request(`/search?${new URLSearchParams({ q: text, format: 'json' })}`)).text(),
  });

const toolCallOf = ({ text, url, full, tool = 'search' }) =>
  url
    ? { name: 'read', arguments: { url, full } }
    : { name: tool, arguments: { [tool === 'verify' ? 'claim' : 'query']: text } };

const openApiTools = (api) => async (message) => {
  const call = toolCallOf(message);
  return (await api.request(`/tools/${call.name}`, call.arguments)).json();
};

async function mcpOver(transport) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  return async (message) => {
    const { content, isError } = await client.callTool(toolCallOf(message));
    assert(!isError, content[0].text);
    return { text: content[0].text };
  };
}

async function mcpOverStdio(env) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [MAIN, 'mcp'],
    env: { ...env, DATA_DIR: newFolder(), LOG_LEVEL: 'error' },
  });
  const send = await mcpOver(transport);
  return {
    send,
    usage: () => ({ cpu: ownCpu(transport.pid) + childrenCpu(transport.pid) }),
    stop: () => transport.close(),
  };
}

export const INTERFACES = {
  Telegram: chat(fakeTelegram),
  Discord: chat(fakeDiscord),
  terminal,
  'web page': overHttp(webPage),
  API: overHttp(askEndpoint),
  OpenAI: overHttp(openAi),
  SearXNG: overHttp(searxng),
  'OpenAPI tools': overHttp(openApiTools),
  'MCP over HTTP': overHttp((api) => mcpOver(new StreamableHTTPClientTransport(new URL(`${api.url}/mcp`)))),
  'MCP over stdio': mcpOverStdio,
};
