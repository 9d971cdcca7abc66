import { describe, expect, it } from 'vitest';
import { read } from './support.ts';

/** 2026-05-31 in UTC, and already June in China. */
const MOMENT = Date.parse('2026-05-31T20:00:00Z') / 1000;
const NOTE_ID = `${MOMENT.toString(16)}0000000000000001`;
const NOTE = {
  title: '露营',
  url: `https://www.xiaohongshu.com/explore/${NOTE_ID}?xsec_token=a%3D&xsec_source=pc_search`,
  publishedAt: '2026-06-01',
  details: { likes: 19_000 },
};
const state = {
  search: {
    feeds: {
      _value: [
        {
          id: NOTE_ID,
          xsecToken: 'a=',
          noteCard: { displayTitle: '露营', cover: null, interactInfo: { likedCount: '1.9万' } },
        },
      ],
    },
  },
};

const policy = {
  title: '<em>节水</em>条例',
  url: 'https://www.gov.cn/1.htm',
  pcode: '国令第1号',
  pubtime: MOMENT * 1000,
};
const upload = { type: 'video', bvid: 'BV1', title: '<em>鲸</em>鱼', duration: '1704:3', play: 5 };
const UPLOAD = {
  title: '鲸鱼',
  url: 'https://www.bilibili.com/video/BV1',
  details: { duration: '28:24:03', views: 5 },
};
const thread = { tid: 9, title: '显卡', post_num: '18', time: `${MOMENT}` };
const THREAD = { title: '显卡', url: 'https://tieba.baidu.com/p/9' };
const short = {
  status_code: 0,
  data: [{ type: 6 }, { aweme_info: { aweme_id: '7000000000000000001', desc: '做面', video: { duration: 74_000 } } }],
};
const SHORT = { title: '做面', url: 'https://www.douyin.com/video/7000000000000000001', details: { duration: '1:14' } };
const found = (object) => ({
  data: [
    { type: 'relevant_query' },
    { type: 'search_result', object: { type: 'people', id: 'p', name: '甲' } },
    { type: 'search_result', object },
  ],
});

describe('each reply gives its one good row', () => {
  it.each([
    [
      'gov-cn',
      { searchVO: { listVO: null, catMap: { gongwen: { listVO: [policy] }, gongbao: { listVO: [policy] } } } },
      { title: '节水条例', publishedAt: '2026-06-01', details: { venue: '国令第1号' } },
    ],
    [
      'gov-cn/browser',
      '<div class="basic_result_content"><div class="item"><a class="title" href="https://www.gov.cn/1.htm"><i class="type_title">要闻</i>节水</a><i class="sourceTime">发布时间：2026-4-6</i></div></div>',
      { title: '节水', publishedAt: '2026-04-06' },
    ],
    [
      'v2ex',
      { hits: [{ _source: { id: 3, title: '键盘', created: '2026-05-31T20:00:00', replies: 2 } }] },
      { url: 'https://www.v2ex.com/t/3', publishedAt: '2026-06-01', details: { comments: 2 } },
    ],
    [
      'bilibili',
      {
        data: {
          result: [
            { result_type: 'bili_user', data: [{ type: 'bili_user' }] },
            { result_type: 'video', data: [upload] },
          ],
        },
      },
      UPLOAD,
    ],
    [
      'bilibili',
      { data: { result: [{ ...upload, bvid: 'BV2', biz_data: { is_ad_loc: true } }, { type: 'ketang' }, upload] } },
      UPLOAD,
    ],
    [
      'tieba',
      { no: 0, data: { post_list: [thread, { ...thread, tid: '9' }] } },
      { ...THREAD, publishedAt: '2026-06-01', details: { comments: 18 } },
    ],
    ['tieba', { no: 0, data: { card_list: [{ cardInfo: 'forum' }, { cardInfo: 'thread', data: thread }] } }, THREAD],
    ['tieba', '<div class="threadcardclass"><a href="/p/9?pid=1" class="title-wrap">显卡</a></div>', THREAD],
    [
      'weibo',
      {
        data: {
          realtime: [
            { word: '广告', is_ad: 1 },
            { word: 'F1', word_scheme: '#F1#', realpos: 1, num: 20 },
          ],
        },
      },
      { url: 'https://s.weibo.com/weibo?q=%23F1%23', content: '微博热搜第 1 位：F1（热度 20）。' },
    ],
    [
      'weibo',
      {
        data: {
          cards: [
            {
              card_group: [
                { card_type: 9, mblog: { id: '5', text: '一<br />二', created_at: 'Mon Jun 01 04:00:00 +0800 2026' } },
              ],
            },
          ],
        },
      },
      { url: 'https://m.weibo.cn/status/5', content: '一\n二', publishedAt: '2026-06-01' },
    ],
    [
      'weibo',
      '<div class="card-wrap" action-type="feed_list_item"><p node-type="feed_list_content">转发<a action-type="fl_unfold">展开</a></p><div class="card-comment"><p node-type="feed_list_content_full">原文</p><p class="from"><a href="//weibo.com/2/B">1</a></p></div><p class="from"><a href="//weibo.com/1/A?refer=1">1</a></p></div>',
      { title: '转发', url: 'https://weibo.com/1/A' },
    ],
    [
      'zhihu',
      found({ type: 'answer', id: '2', voteup_count: 8, question: { id: '1', title: null, name: '<em>睡眠</em>？' } }),
      { title: '睡眠？', url: 'https://www.zhihu.com/question/1/answer/2', details: { votes: 8 } },
    ],
    [
      'zhihu',
      found({ type: 'article', id: '3', title: '文', content: '<p>一</p><p>二</p>' }),
      { url: 'https://zhuanlan.zhihu.com/p/3', content: '一\n二' },
    ],
    [
      'zhihu',
      {
        Code: 0,
        Data: {
          Items: [{ Title: '文 - 知乎', Url: 'https://zhuanlan.zhihu.com/p/3?utm_source=1', ContentText: '一' }],
        },
      },
      { title: '文', url: 'https://zhuanlan.zhihu.com/p/3' },
    ],
    [
      'zhihu',
      '<div class="SearchResult-Card"><h2>相关搜索</h2></div><div class="SearchResult-Card"><h2><a href="/question/1">问</a></h2></div>',
      { url: 'https://www.zhihu.com/question/1' },
    ],
    [
      'xiaohongshu',
      {
        code: 0,
        data: {
          items: [
            { model_type: 'hot_query' },
            {
              model_type: 'note',
              id: NOTE_ID,
              xsec_token: 'a=',
              note_card: { display_title: '露营', interact_info: { liked_count: '1.9万' } },
            },
          ],
        },
      },
      NOTE,
    ],
    [
      'xiaohongshu',
      `<script>window.__INITIAL_STATE__=${JSON.stringify(state).replace('null', 'undefined')}</script>`,
      NOTE,
    ],
    [
      'xiaohongshu',
      `<section><a href="/explore/${NOTE_ID}"></a><a class="title" href="/search_result/${NOTE_ID}?xsec_token=a=">露营</a><i class="count">1.9万</i></section>`,
      NOTE,
    ],
    ['douyin', short, SHORT],
    ['douyin', `9a\r\n${JSON.stringify(short)}\r\n2\r\n{}\r\n0\r\n`, SHORT],
    [
      'douyin',
      '<ul data-e2e="scroll-list"><li><a href="//www.douyin.com/video/7"><i>01:14</i><i>2万</i><p>做面</p><b><i>@</i><i>很长的作者名</i></b><i>3天前</i></a></li></ul>',
      { title: '做面', details: { duration: '01:14', likes: 20_000, authors: ['很长的作者名'] } },
    ],
    [
      'baidu-scholar',
      '<div class="paper-wrap result"><h3 class="paper-title"><a href="/show?paperid=a1&site=x">土壤</a></h3><div class="paper-info"><a href="?wd=author1">甲，</a>《学报》 被引量：12 - 2020年</div></div>',
      {
        url: 'https://xueshu.baidu.com/usercenter/paper/show?paperid=a1',
        details: { authors: ['甲'], citations: 12, venue: '学报, 2020' },
      },
    ],
    [
      'wanfang',
      '<div class="normal-list"><i class="title">土壤</i><i class="title-id-hidden">thesis_D1_2</i><i class="authors">甲</i><i class="authors">2020年1期</i><p class="abstract-area">摘要：湿。</p></div>',
      {
        url: 'https://d.wanfangdata.com.cn/thesis/D1_2',
        content: '湿。',
        details: { authors: ['甲'], venue: '2020年1期' },
      },
    ],
    [
      'xueqiu/browser',
      { list: [{ id: 5, description: '<b>看好</b>', user: { id: 4 }, created_at: MOMENT * 1000 }] },
      { title: '看好', url: 'https://xueqiu.com/4/5', publishedAt: '2026-06-01' },
    ],
    ['xueqiu/browser', { stocks: [{ code: '00001', name: '甲' }] }, { url: 'https://xueqiu.com/S/00001' }],
  ])('%s %#', (path, body, hit) => expect(read(path, body).hits).toMatchObject([hit]));
});
