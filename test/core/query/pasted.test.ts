import { describe, expect, it } from 'vitest';
import { requestAboutFile } from '../../../src/core/query/documents.ts';
import { translationRequest } from '../../../src/core/query/translation.ts';
import { understand } from '../../../src/core/query/understand.ts';
import { CHAIN_LETTER, ERRORS, RUMOUR } from './pastes.ts';

const ask = (text) => understand(text, { addressed: true });

describe('a pasted error', () => {
  it.each(ERRORS)('is searched without private details: %s', (paste, kept, hidden) => {
    for (const request of [ask(paste), understand(`查一下 ${paste}`), ask(`${paste}\n帮我查一下`)]) {
      expect(request.action).toBe('search');
      for (const words of kept) expect(request.query).toContain(words);
      for (const words of hidden) expect(JSON.stringify(request)).not.toContain(words);
    }
  });

  it.each([
    'Windows 更新 error 0x80070005',
    "ModuleNotFoundError: No module named 'cv2'",
    "Error: Cannot find module 'react-dom/client'",
    "KeyError: 'user_id'",
    'site:github.com vite 报错 ERR_REQUIRE_ESM',
    'ORA-00942: table or view does not exist',
    'python3.12 安装 torch-2.1 报错',
    'gpt-4o api 报错 429',
    'ORA-01017: invalid username/password; logon denied',
    'bearer token 和 basic authentication 的区别',
    'wifi 密码是什么',
    'vue.config.js 跨域',
    '192.168.1.1 打不开',
    '/etc/nginx/nginx.conf 怎么配置',
  ])('keeps what is public: %s', (text) => expect(ask(text).query).toBe(text));
});

it.each([
  ['curl -H "Authorization: Bearer abc123def456ghi789" returns 401', 'abc123'],
  ['why does spring.datasource.password=hunter2 not work', 'hunter2'],
  ['路由器密码是 Zx81!qpl 为什么登不上', 'Zx81'],
  ['api_key: 9f8e7d6c5b how do I use this with openweather', '9f8e'],
])('a labelled secret is left out of any question: %s', (text, secret) =>
  expect(ask(text).query).not.toContain(secret),
);

it.each([
  ['go: github.com/gin-gonic/gin@v1.9.1: missing go.sum entry', 'go: gin: missing go.sum entry'],
  ['no required module provides package github.com/spf13/cobra/doc', 'no required module provides package cobra'],
  [
    'panic: closed\ngoroutine 1 [running]:\n\t/home/bob/go/pkg/mod/github.com/lib/pq@v1.10.9/conn.go:12',
    'Go pq panic: closed',
  ],
  ['panic: closed\ngoroutine 1 [running]:\n\t/home/bob/src/github.com/acme/billing/main.go:12', 'Go panic: closed'],
  ['连不上 postgres://bob:hunter2@db.acme.com/prod 怎么办', '连不上 postgres 怎么办'],
])('an error keeps the name of the product in its path: %s', (text, query) =>
  expect(ask(text)).toMatchObject({ action: 'search', query }),
);

describe('a long text', () => {
  const claimsOf = (text) => [ask(text).query, ...ask(text).further];

  it.each([`核实：${RUMOUR}`, `${RUMOUR}\n是真的吗`, `核实 ${RUMOUR.replaceAll('\n', '')}`])(
    'gives its claims, without the appeals',
    (text) => {
      expect(claimsOf(text)).toEqual([
        '隔夜水含有大量亚硝酸盐，长期喝会致癌',
        expect.stringMatching(/^微波炉加热/),
        '从2027年3月1日起，微信转账每笔将收取5%的手续费',
      ]);
    },
  );

  it('does so in English, and when it cites an address', () => {
    expect(claimsOf(`fact check: ${CHAIN_LETTER} https://news.example.com/a?u=7`)).toEqual([
      'drinking ice water after meals causes stomach cancer',
      'starting on March 1 WhatsApp will charge 5 cents for every message',
    ]);
  });

  it('is searched by the question that it ends in', () => {
    const story =
      '我家猫今年三岁了，是一只英短，平时吃的都是猫粮，一直都挺健康的。最近一个星期它总是呕吐，吐出来的是黄色的水，精神也不太好，不怎么吃东西。我们上周刚搬了家。';
    expect(ask(`${story}请问猫吐黄水是什么原因？`).query).toBe('猫吐黄水是什么原因');
  });

  it.each(['没有标点'.repeat(1000), 'word '.repeat(800), RUMOUR.repeat(20)])('always becomes short queries', (text) => {
    const { query, further = [] } = ask(text);
    for (const one of [query, ...further]) expect(one).toMatch(/^.{4,190}$/);
  });
});

it.each(['', '总结一下', '幫我總結一下這份文件', '查一下', '这个文件讲了什么', 'Summarize this PDF please', 'tl;dr'])(
  'the caption "%s" asks for a summary',
  (caption) => expect(requestAboutFile(caption).query).toBe(''),
);

it.each([
  ['翻译一下', { text: '' }],
  ['幫我翻譯成英文', { text: '', target: 'en' }],
  ['please translate this into Chinese', { text: '', target: 'zh-CN' }],
  ['翻译：Good morning', { text: 'Good morning' }],
  ['翻译软件哪个好', undefined],
  ['translate api pricing', undefined],
])('reads %s as a request for a translation, or not', (text, wanted) =>
  expect(translationRequest(text)).toEqual(wanted),
);

it.each([
  ['把我爱你翻译成英文', { text: '我爱你', target: 'en' }],
  ['translate good morning to Chinese', { text: 'good morning', target: 'zh-CN' }],
  ['翻译一下 hello world', { text: 'hello world' }],
  ['怎么把网页翻译成中文', undefined],
  ['how to switch windows to english', undefined],
  ['translate api pricing', undefined],
])('reads %s as a request for a translation only when there is a model', (text, wanted) =>
  expect([translationRequest(text, true), translationRequest(text)]).toEqual([wanted, undefined]),
);

it('keeps the lines and the closing words of a text to translate', () =>
  expect(translationRequest('翻译一下：\n1. Open it\n\n2. Is it on? thanks').text).toBe(
    '1. Open it\n2. Is it on? thanks',
  ));
