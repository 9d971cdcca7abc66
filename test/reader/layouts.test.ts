import { describe, expect, it } from 'vitest';
import { article, EN, jsonLd, links, paragraphs, read, site, ZH } from './documents.ts';

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const REMARKS = [1, 2, 3, 4, 5, 6, 7, 8].map(
  (n) => `第${n}位网友说，这个湖我小时候去过很多次，那时候的水比现在还要清。`,
);
const textOf = async (html, options) => (await read(html, options)).text.split('\n');

describe('the opening of an article', () => {
  const lead = 'Before you take a boat out on the lake, there are several things that you should know about it.';

  it('is kept before a list that has most of the text', async () => {
    const list = `<ol>${many(9, (i) => `<li>${EN[i % 3]}</li>`)}</ol>`;
    expect((await textOf(site(`<h1>Lake guide</h1><div><p>${lead}</p>${list}</div>`)))[0]).toBe(lead);
  });

  it('is kept when it is a standfirst', async () => {
    const body = paragraphs([1, 2, 3].flatMap((n) => EN.map((text) => `${n} ${text}`)));
    const html = site(`<h1>Lake guide</h1><h2>${lead}</h2><a href="/me">A. Writer</a><div>${body}</div>`);
    expect((await textOf(html))[0]).toBe(lead);
  });
});

describe('the end of an article', () => {
  it('is a heading such as 网友评论, whatever the elements are called', async () => {
    const below = `<div class="x1"><h3>网友评论（8）</h3>${paragraphs(REMARKS)}</div>`;
    expect(await textOf(article(ZH, { above: '<p>来源：示例社</p>', below }))).toEqual(ZH);
  });

  it('is not a section of a manual that is called Comments', async () => {
    const section = (name, i) => `<section><h2>${name}</h2><p>${i} ${EN[0]}</p><p>${i} ${EN[1]}</p></section>`;
    const text = await textOf(site(`<h1>Syntax</h1>${['Names', 'Comments', 'Numbers'].map(section).join('')}`));
    expect(text.at(-1)).toBe(`2 ${EN[1]}`);
  });
});

describe('threads', () => {
  const discuzPost = (text, i) => `<div id="post_${i}"><table id="pid${i}" class="plhin"><tr>
    <td class="pls"><div class="pls favatar"><div class="pi"><div class="authi"><a href="/u/${i}">会员${i}</a></div></div>
      <table><tr><th><p>${i}</p>主题</th><th><p>4${i}</p>帖子</th></tr></table><dl class="pil"><dt>注册时间</dt><dd>2011-1-2</dd></dl></div></td>
    <td class="plc"><div class="pi"><strong><a href="#">${i + 1}楼</a></strong><div class="authi"><em>发表于 2026-8-1${i} 10:00</em> | <a href="/a">只看该作者</a></div></div>
      <div class="pct"><div class="pcb"><div class="t_fsz"><table><tr><td class="t_f" id="postmessage_${i}">${text}</td></tr></table></div></div></div></td></tr>
    <tr><td class="plc plm"><div class="sign">第${i}个签名档：走自己的路，让别人说去吧，今天也要加油。</div></td></tr>
    <tr><td class="pls"></td><td class="plc"><div class="po"><a href="/r">回复</a><a href="/p">举报</a></div></td></tr></table></div>`;
  const discuz = (posts) =>
    read(
      site(`<h1 class="ts"><a href="/f">[求助]</a> <span>示例湖有多深</span></h1>${posts.map(discuzPost).join('')}`, {
        title: '示例湖有多深 - 户外 - 示例网 - Powered by Discuz!',
      }),
    );
  const edited = `<i class="pstatus">本帖最后由 会员0 于 2026-8-19 11:00 编辑</i><br>${ZH.join('<br>')}`;

  it('are read from tables, short replies included', async () => {
    expect(await discuz([edited, '谢谢分享', REMARKS[0], '顶一下'])).toMatchObject({
      title: '示例湖有多深',
      text: [...ZH, '谢谢分享', REMARKS[0], '顶一下'].join('\n'),
      publishedAt: '2026-08-10',
      flags: [],
    });
  });

  it('may have a single post', async () => expect((await discuz([edited])).text).toBe(ZH.join('\n')));

  it('may have only short posts', async () => {
    const posts = ['有人知道这个湖多深吗？', '两百多米吧', '同问', '去年测过，212米'];
    expect(await discuz(posts)).toMatchObject({ text: posts.join('\n'), flags: [] });
  });

  it('keep answers without the remarks on them', async () => {
    const answer = (text, i) =>
      `<div class="answer"><div class="said"><p>${text}</p></div><ul class="comments"><li class="comment">Remark ${i}: that is not what I found when I went there last summer.</li></ul></div>`;
    const html = site(`<h1>How deep is the lake?</h1>${EN.map(answer).join('')}`);
    expect(await textOf(html, { url: 'https://example.com/questions/12/how-deep' })).toEqual(EN);
  });

  it('are the comments, on a page with nothing else', async () => {
    const comments = REMARKS.map((text) => `<div class="comment-item"><p class="comment">${text}</p></div>`).join('');
    expect(await textOf(site(`<h1>示例湖 短评</h1><div id="comments">${comments}</div>`))).toEqual(REMARKS);
  });
});

it('reads a body of text that has a word such as "copyright" among its names', async () => {
  const html = site(
    `<h1>示例湖有多深？</h1><p>${REMARKS[0]}${REMARKS[1]}</p><span class="RichText CopyrightRichText-richText">${paragraphs(ZH)}</span>`,
  );
  expect(await textOf(html)).toEqual(expect.arrayContaining(ZH));
});

it('reads folded answers to questions', async () => {
  const faq = `<h3>Is the lake deep?</h3><div style="display:none">${EN[2]}</div>`;
  expect(await textOf(site(`<h1>Lake tours</h1><div>${paragraphs(EN.slice(0, 2))}${faq}</div>`))).toContain(EN[2]);
});

it('reads a government notice laid out in tables', async () => {
  const html = `<title>关于保护示例湖的通知_政策文件_示例市人民政府</title><div>${links(12)}</div><div>当前位置：<a href="/">首页</a></div>
    <table><tr><td>索 引 号：</td><td>000014349/2026-00031</td><td>主题分类：</td><td>环境保护</td></tr>
    <tr><td>成文日期：</td><td>2026年08月01日</td><td>发布日期：</td><td>2026年08月14日</td></tr></table>
    <div class="tit">关于保护示例湖的通知</div><div class="TRS_Editor">${paragraphs(ZH)}</div><div>【打印本页】【关闭窗口】</div>
    <div class="bq">主办单位：示例市人民政府办公室 网站标识码：0000000001 示ICP备00000000号 建议使用1280×768分辨率浏览本站。</div>`;
  expect(await read(html)).toMatchObject({
    title: '关于保护示例湖的通知',
    text: ZH.join('\n'),
    publishedAt: '2026-08-14',
  });
});

it('gives no date to a section that declares its articles', async () => {
  const item = (day) => jsonLd({ '@type': 'NewsArticle', datePublished: `2026-08-1${day}` });
  const page = await read(article(ZH, { head: many(3, item) }), { url: 'https://example.com/category/lakes/' });
  expect(page.publishedAt).toBeNull();
});
