import { expect, it } from 'vitest';
import { article, EN, jsonLd, links, paragraphs, read, site, ZH } from './documents.ts';

const form = '<form><input name="user"><input type="password"><button>登录</button></form>';
const bare = (title, body) => `<html><head><title>${title}</title></head><body>${body}</body></html>`;
const long = [1, 2, 3, 4, 5].flatMap((n) => ZH.map((text) => `（${n}）${text}`));
const paid = jsonLd({ '@type': 'NewsArticle', isAccessibleForFree: 'False', articleBody: long.join('') });
const buy = (href) => `这款声呐值得入手，<a href="${href}">点此购买</a>，到手价只要三百九十九元。`;

it.each([
  ['login', 'a sign-in page', site(`<h1>账号登录</h1>${form}`, { title: '登录 - 示例网' })],
  ['login', 'a notice without a form', site('<div>该内容需登录后查看</div>', { title: '示例社区' })],
  ['login', 'a traditional notice', site('<div>請先登入</div>', { title: '示例' })],
  ['login', 'an English form', bare('Example', `<p>Email</p>${form}<a href="/r">Forgot your password?</a>`)],
  ['paywall', '付费阅读', article(ZH, { below: '<div class="pay">付费阅读剩余 80% 内容</div>' })],
  ['paywall', 'text cut off for guests', article(ZH, { below: '<div><a href="/in">登录后查看全文</a></div>' })],
  ['paywall', '訂閱', article(ZH, { below: '<p>立即訂閱，即可閱讀全文</p>' })],
  ['paywall', 'a closing phrase', article(EN, { below: '<h2>This post is for paid subscribers</h2>' })],
  ['paywall', 'markup on a stub', article(ZH.slice(0, 1), { head: paid })],
  ['challenge', 'a slider', bare('安全验证', '<p>请拖动滑块完成拼图</p>')],
  ['challenge', 'a WeChat check', bare('', '<h2>环境异常</h2><p>当前环境异常，完成验证后即可继续访问。</p>')],
  [
    'challenge',
    'an interstitial',
    bare('Just a moment...', '<noscript>Enable JavaScript and cookies to continue</noscript>'),
  ],
  ['challenge', 'a bare frame', bare('', '<iframe src="/_Incapsula_Resource?x=1"></iframe>')],
  ['challenge', 'unfamiliar wording', bare('Example', '<h1>Hold on</h1><p>Solve the puzzle so we know it is you.</p>')],
  ['challenge', 'unfamiliar Chinese', bare('示例网', '<p>您的请求可能对网站造成威胁，已被拦截。</p>')],
  ['login', 'a form in a full frame', site(`<h2>Members</h2>${form}<p>Lost your password?</p>${links(150)}`)],
  ['js-shell', 'an empty mount point', site('<div id="root"></div><script src="/app.js"></script>')],
  ['paywall', 'blurred text', site(`<h1>示例湖</h1><div class="blurred">${paragraphs(long)}</div>`, { head: paid })],
  ['soft404', 'a deleted article', bare('', '<p>该内容已被发布者删除</p>')],
  ['soft404', 'a missing page in a full frame', site('<h1>抱歉，您访问的页面不存在</h1>', { title: '示例网' })],
  ['soft404', 'an English one', site('<p>Sorry, we couldn’t find that page.</p>', { title: 'Example' })],
  ['js-shell', 'an empty frame', bare('示例', '<div id="app">加载中…</div><script src="/app.js"></script>')],
  ['affiliate', 'a Taobao link', article([...ZH, buy('https://s.click.taobao.com/abc')])],
  ['affiliate', 'a JD link', article([...ZH, buy('https://union-click.jd.com/jdc?e=1')])],
  [
    'affiliate',
    'a disclosure',
    article([...EN, 'We may earn a commission if you buy through our links.'], { title: 'The best sonars' }),
  ],
])('flags %s on %s', async (flag, _, html) => expect((await read(html)).flags).toEqual([flag]));

it.each([
  ['a login box beside an article', article(ZH, { below: `<aside>${form}</aside><p>登录后查看评论</p>` })],
  [
    'an article about errors',
    article([...long, '如果提示页面不存在，或访问过于频繁，请稍后再试。'], { title: '404 页面不存在怎么办' }),
  ],
  ['a whole article on a paid site', article(long, { head: paid })],
  ['a plain shop link', article([...ZH, buy('https://item.jd.com/1.html')])],
  [
    'an advertisement outside the text',
    article(ZH, { below: '<aside>广告 <a href="https://s.click.taobao.com/a">推广</a></aside>' }),
  ],
  ['a disclosure on a news page', article(EN, { below: '<footer>We may earn a commission from links.</footer>' })],
  ['a short page about bots', bare('机器人', '<h1>聊天机器人</h1><p>它能识别验证码，也能配置防火墙。</p>')],
  ['a short page with a script', bare('Status', '<p>All systems are up.</p><script src="/captcha.js"></script>')],
])('does not flag %s', async (_, html) => expect((await read(html)).flags).toEqual([]));

it('does not dig out the text behind a paywall', async () => {
  expect((await read(article(ZH.slice(0, 1), { head: paid }))).text).toBe(ZH[0]);
});
