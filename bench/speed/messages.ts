// What can be sent through several interfaces, at any size.
import assert from 'node:assert/strict';
import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { Document, Packer, Paragraph } from 'docx';
import { EN, pdf } from '../../test/reader/documents.ts';
import { fakeNotion } from '../../test/support/fake-notion.ts';
import { dataProviders, languageModel, transcriber } from './stand-ins.ts';

const CHATS = ['Telegram', 'Discord'];
const CONVERSING = [...CHATS, 'web page', 'API', 'OpenAI'];
const WITH_FILES = [...CHATS, 'terminal'];
const MCP = ['MCP over HTTP', 'MCP over stdio'];
const TOOLS = [...MCP, 'OpenAPI tools'];
const EXPORTING = [...WITH_FILES, 'web page'];
const READING = [...CONVERSING, 'terminal', ...TOOLS];
const EVERY = [...READING, 'SearXNG'];
/** The terminal takes one message for each process. */
const SERVERS = EVERY.filter((name) => name !== 'terminal');
const SOURCES = /https?:|\[1\]/;

const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));

/** `make` gives a message, with the pattern that its reply must match. */
const sending = (make) => async (front, size, samples) => {
  const message = { expected: SOURCES, ...(await make(size, samples)) };
  return async () => assert.match((await front.send(message)).text, message.expected);
};

function sum(terms) {
  const numbers = times(terms, () => randomInt(1, 20));
  return { text: numbers.join('+'), expected: new RegExp(`${numbers.reduce((a, b) => a + b)}`), isShort: true };
}

function trace(frames) {
  // The error's name is searched for, so a new one passes the cache.
  const name = String.fromCharCode(...times(4, () => randomInt(97, 123)));
  const stack = times(frames, (place) => `    at step${place} (/home/ada/shop/src/cart${place}.js:${place + 3}:17)`);
  return { text: [`Cart${name}Error: Cannot read properties of undefined (reading 'total')`, ...stack].join('\n') };
}

const link = (url, more) => ({ text: url, url, ...more });
const withFile = (name, bytes) => ({
  text: '总结一下',
  file: { name, bytes },
  expected: /^📄 .+\n.{40}/u,
  isShort: true,
});

async function wordFile(kb, { prose }) {
  const children = (await prose(1000 * kb)).split('\n').map((line) => new Paragraph(line));
  return withFile('notes.docx', await Packer.toBuffer(new Document({ sections: [{ children }] })));
}

const converse = (front, turns, { take }) => {
  const texts = [...take(1), ...times(turns, (place) => `那${2001 + place}年呢`)];
  return async () => {
    const earlier = [];
    for (const text of texts) earlier.push({ ...(await front.send({ text }, earlier)), asked: text });
  };
};

const INSTANT = [
  () => `${randomInt(1e6)}斤是多少公斤`,
  () => `${randomInt(1, 12)}:${randomInt(10, 60)}pm PST in London`,
  () => `${randomInt(1, 9000)}天后是几号`,
  () => '上海明天会下雨吗',
  () => `${randomInt(1e6)}美元多少人民币`,
  () => `${randomInt(1e6)} btc in usd`,
  () => '600519 股价',
  () => '今天有什么新闻',
  () => 'define ephemeral',
  () => `${randomInt(1e6)}的35%`,
];
const INSTANT_SOURCE = /来源：|Source: /;

/** `make` gives the messages, as for `sending`. */
const sendingAtOnce = (make) => async (front, count, samples) => {
  const acts = await Promise.all(make(count, samples).map((message) => sending(() => message)(front)));
  return () => Promise.all(acts.map((act) => act()));
};

const asking = (prefix, tool) =>
  sendingAtOnce((count, { take }) => take(count).map((query) => ({ text: `${prefix}${query}`, tool })));

const instantAnswers = sendingAtOnce((count) =>
  times(count, (place) => ({ text: INSTANT[place % INSTANT.length](), expected: INSTANT_SOURCE, isShort: true })),
);

/** A crawl gives a document of any length. The terminal cannot export without it, so there it is timed too. */
const exporting = (format) => async (front, pages) => {
  const text = `crawl https://docs.example/${pages}/${randomUUID()}/`;
  if (!front.prepareExport) return () => front.send({ text, flags: ['--export', format] });
  return front.prepareExport(await front.send({ text }), format);
};

/**
 * Each has its usual size, the interfaces that offer it, what prepares the step that is timed, and any outside service
 * that it needs. A reply that `isShort` has no search summary.
 */
export const MESSAGES = {
  sum: [5, 'terms', READING, sending(sum)],
  'instant answers': [10, 'at once, one of each kind', SERVERS, instantAnswers, dataProviders],
  link: [
    5,
    'comments',
    READING,
    sending((size) =>
      link(`https://news.ycombinator.com/item?id=${randomInt(1e6) * 100 + size}`, { expected: /lake/i }),
    ),
  ],
  // An address cannot hold 4,000 Chinese characters, so SearXNG's GET is left out.
  'long text': [
    400,
    'characters',
    READING,
    sending(async (size, { prose }) => ({ text: `查一下 ${await prose(size)}` })),
  ],
  'long claim': [
    400,
    'characters',
    READING,
    sending(async (size, { prose }) => ({ text: `核实：${await prose(size)}`, tool: 'verify' })),
  ],
  trace: [6, 'frames', EVERY, sending(trace)],
  'text file': [
    20,
    'KB',
    WITH_FILES,
    sending(async (kb, { prose }) => withFile('notes.md', Buffer.from(await prose(1000 * kb)))),
  ],
  'Word file': [20, 'thousand characters', WITH_FILES, sending(wordFile)],
  'PDF file': [
    6,
    'pages',
    WITH_FILES,
    sending((pages) =>
      withFile(
        'paper.pdf',
        pdf([randomUUID(), ...times(45, (line) => `${line} ${EN[line % EN.length].slice(0, 100)}`)], { pages }),
      ),
    ),
  ],
  voice: [
    200,
    'KB',
    CHATS,
    sending((kb) => ({
      text: '',
      file: { name: 'voice-message.ogg', bytes: randomBytes(1000 * kb) },
      expected: /1680/,
      isShort: true,
    })),
    transcriber,
  ],
  translation: [
    20,
    'lines',
    [...CONVERSING, 'terminal'],
    sending((lines) => ({
      text: `翻译成英文：${'湖水很深。\n'.repeat(lines)}`,
      expected: /lake is deep/,
      isShort: true,
    })),
    languageModel,
  ],
  feed: [
    20,
    'items',
    CHATS,
    sending((items) => ({
      text: `订阅 https://feeds.example/${items}/${randomUUID()}`,
      expected: /^已订阅/,
      isShort: true,
    })),
  ],
  'price alerts': [
    3,
    'set at once',
    CHATS,
    sendingAtOnce((count) =>
      times(count, () => ({ text: `BTC 跌破 ${randomInt(1e4, 7e4)} 提醒我`, expected: /^已设置/, isShort: true })),
    ),
    dataProviders,
  ],
  'follow-ups': [1, 'turn', CONVERSING, converse],
  'whole page': [
    100,
    'KB',
    ['terminal', 'API', ...TOOLS],
    sending((kb) => link(`https://pages.example/${kb}/${randomUUID()}`, { full: true })),
  ],
  searches: [3, 'at once', SERVERS, asking('')],
  'written answers': [3, 'at once', [...CONVERSING, ...TOOLS], asking(''), languageModel],
  reports: [1, 'at once', [...CONVERSING, 'terminal', ...MCP], asking('深度研究：', 'research')],
  'Word report': [4, 'pages', EXPORTING, exporting('docx')],
  'PDF report': [4, 'pages', EXPORTING, exporting('pdf')],
  'Excel file': [4, 'pages', EXPORTING, exporting('xlsx')],
  'Notion page': [4, 'pages', EXPORTING, exporting('notion'), fakeNotion],
};
