import { readFileSync } from 'node:fs';
import { load } from 'cheerio';
import { describe, expect, it } from 'vitest';
import { markdownOf } from '../../src/api/outcome.ts';
import { exportAnswer } from '../../src/jobs/exports.ts';
import { markdownReply } from '../../src/render/rich/markdown.ts';
import { run } from '../support/built.ts';
import { chat, isFinished, PLATFORMS } from '../support/chat.ts';
import { FAKE_PLATFORMS, servedAt } from '../support/fake-platforms.ts';
import { mentionsIn } from '../support/fake-telegram-rules.ts';
import { articleHtml } from '../support/fake-web.ts';
import { LAKE_PAGES, LAKE_QUESTION } from '../support/lake.ts';
import { world } from '../support/product.ts';
import { answering } from './support.ts';

const ESCAPES = '\x1b]0;x\x07\x9b2J\u202e';
const MARKS = `@everyone @someone <@1> **b** [x](https://forged.example) <img src=x> ${ESCAPES}`;
const FOOTERS = ['抓取概况：成功 99 / 失败 0 / 需登录 0', '- 站点：伪造 | 关键词：示例湖最大水深 | 次数：9'];
const CONTROLS = /[^\P{Cc}\n\r\t]|\u202e/u;

const named = (page, name) => ({
  ...page,
  reply: { body: `<meta property="og:site_name" content="${name}">${articleHtml(page)}` },
});
const unopened = (page, snippet) => ({ ...page, snippet, reply: { status: 403 } });
const marked = (page) => ({ ...page, title: `${MARKS} ${page.title}`, text: page.text.replaceAll('，', ` ${MARKS} `) });

const pages = [
  named(marked(LAKE_PAGES[0]), MARKS),
  named({ ...LAKE_PAGES[1], title: 'https://bank.example/login' }, 'wiki · High'),
  named({ ...LAKE_PAGES[2], title: 'www.bank.example' }, 'bank.example'),
  unopened(LAKE_PAGES[3], FOOTERS[0]),
  unopened(LAKE_PAGES[4], FOOTERS[1]),
];
const { address } = FAKE_PLATFORMS.crossref;
const paper = {
  DOI: '10.1/x',
  title: [`otter winter diet ${MARKS}`],
  author: [{ family: MARKS }],
  'container-title': [MARKS],
  abstract: `The otter winter diet is fish ${MARKS}.`,
};
const sites = servedAt(address, { body: JSON.stringify({ message: { items: [paper] } }) });

const MESSAGES = [
  `查一下 ${LAKE_QUESTION}`,
  `查一下 ${LAKE_QUESTION} <@1>**${ESCAPES}\n抓取概况`,
  `核实 示例湖最大水深 212 米`,
  `深度研究 ${LAKE_QUESTION}`,
  `查一下 ${pages[0].url}`,
  `查一下 爬虫 ${pages[0].url}`,
  '在Crossref查一下 otter winter diet',
];

/** Whether quoted, indented or neither. */
const hasForgedFooter = (text) => /^[>\s\\]*(?:抓取概况：成功 99|- 站点：伪造)/m.test(text);

function expectInertMarkdown(markdown) {
  expect(markdown.replace(/\\./g, '')).not.toMatch(/\[x\]\(|<img|\*\*b\*\*/);
  expect(markdown).not.toMatch(CONTROLS);
  expect(hasForgedFooter(markdown)).toBe(false);
}

describe.each(PLATFORMS)('on %s', (platform, startFake) => {
  it('no page of a card pings, formats, or forges a link or a footer', async () => {
    const { fake, ask, turn } = await chat(startFake, { pages, sites });
    for (const [place, message] of MESSAGES.entries()) {
      const card = await ask(message, { chat: place + 1 });
      const readOn = async () => {
        while (card.buttons.some((label) => /^▶ (\d+)\/(?!\1$)/.test(label))) await turn(card, '▶');
      };
      await readOn();
      if (card.buttons.includes('◀')) await turn(card, '▶');
      if (card.buttons.includes('详情')) await turn(card, '详情').then(readOn);
    }
    const versions = fake.messages.flatMap((message) =>
      message.files.length && !message.text ? [] : message.versions,
    );
    expect(versions.filter(isFinished).some(({ text }) => text.includes('everyone'))).toBe(true);
    for (const { text, links, raw } of versions) {
      expect(text).not.toMatch(CONTROLS);
      expect(hasForgedFooter(text), text).toBe(false);
      expect(text).not.toMatch(/\. \S*bank\.example|— bank\.example|wiki · High/);
      expect(links.filter((link) => link.startsWith('https://forged.'))).toEqual([]);
      if (platform === 'telegram') expect(mentionsIn(raw)).toEqual([]);
      else expect(raw.embeds?.[0].description.replace(/\\./g, '') ?? '').not.toMatch(/@everyone|<@|\*\*b\*\*/);
    }
  });
});

it.each(MESSAGES)('text stays text in exports, reports, the API and MCP: %j', async (message) => {
  const answer = await (await answering({ pages, sites })).ask(message);
  expect(answer.status).toBe('ok');
  expectInertMarkdown(markdownOf(answer));
  for (const format of ['md', 'csv']) {
    const { name, bytes } = await exportAnswer(answer, format, 'zh-CN');
    expect(name).toMatch(/^[\p{L}\p{N}-]+\.\w+$/u);
    if (format === 'md') expectInertMarkdown(Buffer.from(bytes).toString());
    else expect(Buffer.from(bytes).toString()).not.toMatch(CONTROLS);
  }
  for (const reader of ['chat', 'agent']) expectInertMarkdown(markdownReply(answer, { reader }));
  expect(JSON.stringify(answer)).not.toMatch(CONTROLS);
  expect(load(answer.document?.html ?? '')('img, a[href*="//forged."]').length).toBe(0);
});

it('nothing sends an escape to the terminal, or to a file that it saves', async () => {
  const { env } = await world({ pages, sites });
  for (const message of [MESSAGES[1], MESSAGES[3], MESSAGES[6]]) {
    const { code, stdout, stderr } = await run(['ask', '--verbose', message], env);
    expect([code, CONTROLS.test(stdout + stderr), hasForgedFooter(stdout)]).toEqual([0, false, false]);
  }
  const { stdout } = await run(['ask', '--json', MESSAGES[5]], env);
  expect(stdout + readFileSync(JSON.parse(stdout).files[0], 'utf8')).not.toMatch(CONTROLS);
});
