import { describe, expect, it } from 'vitest';
import { parseSettings } from '../../../src/base/config.ts';
import { read, replyOf } from './support.ts';

const runs = (...texts) => ({ runs: texts.map((text) => ({ text })) });
const clip = {
  videoId: 'v1',
  title: runs('Tea "}', ' time'),
  lengthText: { simpleText: '3:10' },
  viewCountText: { simpleText: '1,204 views' },
  publishedTimeText: { simpleText: '2 years ago' },
};
const sections = [
  {
    itemSectionRenderer: {
      contents: [
        { adSlotRenderer: {} },
        { shelfRenderer: { videoRenderer: { ...clip, videoId: 'v2' } } },
        { videoRenderer: clip },
      ],
    },
  },
];
const initialData = {
  contents: { twoColumnSearchResultsRenderer: { primaryContents: { sectionListRenderer: { contents: sections } } } },
};
const CLIP = {
  title: 'Tea "} time',
  url: 'https://www.youtube.com/watch?v=v1',
  publishedAt: undefined,
  details: { duration: '3:10', views: 1204 },
};

const tweet = {
  rest_id: '1234567890123456789',
  core: { user_results: { result: { core: { screen_name: 'ann' } } } },
  legacy: { full_text: 'a &amp; b <3', favorite_count: 4, created_at: 'Mon Jun 01 10:00:00 +0000 2026' },
};
const entry = (entryId, fields) => ({
  entryId,
  content: { itemContent: { tweet_results: { result: { tweet } }, ...fields } },
});
const timeline = (...entries) => ({
  data: { search_by_raw_query: { search_timeline: { timeline: { instructions: [{}, { entries }] } } } },
});

const product = (asin, classes = '') =>
  `<div data-component-type="s-search-result" data-asin="${asin}" class="${classes}"><div data-cy="title-recipe"><h2>Brand</h2><h2>Kettle</h2></div><h2>Eco</h2><i class="a-icon-alt">4,5 von 5</i><b class="a-price"><i class="a-offscreen">19,99 €</i></b></div>`;

describe('each reply gives its one good row', () => {
  it.each([
    [
      'github',
      {
        items: [
          null,
          {
            full_name: 'a/b',
            html_url: 'https://github.com/a/b',
            description: null,
            stargazers_count: 7,
            language: 'Go',
          },
        ],
      },
      { title: 'a/b', snippet: '', details: { stars: 7, venue: 'Go' } },
    ],
    [
      'github/issues',
      {
        items: [
          {
            title: 'Crash',
            html_url: 'https://github.com/a/b/issues/1',
            body: 'long',
            text_matches: [{ fragment: 'match' }],
            comments: 2,
          },
        ],
      },
      { title: 'Crash', snippet: 'match', details: { comments: 2 } },
    ],
    [
      'wikipedia',
      { query: { search: [{ title: 'AC/DC (band)?', snippet: '<span>Rock</span> &amp; roll' }] } },
      { url: 'https://en.wikipedia.org/wiki/AC/DC_(band)%3F', snippet: 'Rock & roll' },
    ],
    [
      'arxiv',
      '<feed><entry><id>http://arxiv.org/abs/hep-th/9901001v2</id><title>On\n strings</title><summary>We tie.</summary><author><name>Ann</name></author></entry></feed>',
      {
        title: 'On strings',
        url: 'https://arxiv.org/abs/hep-th/9901001',
        content: 'We tie.',
        details: { authors: ['Ann'] },
      },
    ],
    [
      'hackernews',
      { hits: [{ objectID: '1' }, { objectID: '2', title: 'Ask', story_text: 'One<p>Two', points: 9 }] },
      { url: 'https://news.ycombinator.com/item?id=2', snippet: 'One Two', details: { votes: 9 } },
    ],
    [
      'openalex',
      {
        results: [
          {
            id: 'https://openalex.org/W1',
            doi: null,
            display_name: 'Soil',
            abstract_inverted_index: { wet: [1, 3], Very: [0], and: [2] },
          },
        ],
      },
      { url: 'https://openalex.org/W1', content: 'Very wet and wet' },
    ],
    [
      'crossref',
      {
        message: {
          items: [
            { DOI: '10.1/x' },
            {
              DOI: '10.1/a#b',
              title: ['<i>E. coli</i>'],
              'container-title': ['Cells'],
              issued: { 'date-parts': [[2020]] },
            },
          ],
        },
      },
      {
        title: 'E. coli',
        url: 'https://doi.org/10.1/a%23b',
        publishedAt: undefined,
        details: { venue: 'Cells, 2020' },
      },
    ],
    [
      'semanticscholar',
      { data: [{ paperId: 'p1', title: 'Soil', publicationDate: '2020-03-04', citationCount: 5 }] },
      { url: 'https://www.semanticscholar.org/paper/p1', publishedAt: '2020-03-04', details: { citations: 5 } },
    ],
    [
      'reddit',
      '<div view-events="search/view/post"><a data-testid="post-title" aria-label="Tea" href="/r/tea/comments/1/tea/?x=1"></a><faceplate-number number="9"></faceplate-number><faceplate-number number="5"></faceplate-number></div>',
      { title: 'Tea', url: 'https://www.reddit.com/r/tea/comments/1/tea/', details: { votes: 9, comments: 5 } },
    ],
    [
      'reddit',
      {
        data: {
          children: [
            { data: { title: 'A &amp; B', permalink: '/r/tea/comments/1/a/', selftext: 'Text', subreddit: 'tea' } },
          ],
        },
      },
      { title: 'A & B', content: 'Text', details: { venue: 'r/tea' } },
    ],
    ['youtube', initialData, CLIP],
    ['youtube/page', `<script>var ytInitialData = ${JSON.stringify(initialData)};var more = {};</script>`, CLIP],
    [
      'youtube/data-api',
      { items: [{ id: { channelId: 'c' } }, { id: { videoId: 'v1' }, snippet: { title: 'It&#39;s tea' } }] },
      { title: "It's tea", url: CLIP.url },
    ],
    [
      'twitter',
      timeline(entry('tweet-1'), { entryId: 'cursor-top' }),
      {
        title: 'a & b <3',
        url: 'https://x.com/ann/status/1234567890123456789',
        publishedAt: '2026-06-01',
        details: { likes: 4 },
      },
    ],
    [
      'twitter',
      { data: [{ id: '5', text: 'Hi', author_id: '8' }], includes: { users: [{ id: '8', username: 'bo' }] } },
      { url: 'https://x.com/bo/status/5' },
    ],
    [
      'linkedin',
      '<li><a class="base-search-card" data-entity-urn="urn:li:jobPosting:42"><h3 class="base-search-card__title">Cook</h3><h4 class="base-search-card__subtitle">Inn</h4><i class="job-search-card__location">Oslo</i></a></li>',
      { title: 'Cook', url: 'https://www.linkedin.com/jobs/view/42', snippet: 'Inn · Oslo' },
    ],
    [
      'reuters',
      { result: { articles: [{ web: 'Oil', canonical_url: '/markets/oil/', display_time: '2026-06-01T01:00:00Z' }] } },
      { title: 'Oil', url: 'https://www.reuters.com/markets/oil/', publishedAt: '2026-06-01' },
    ],
    [
      'tiktok',
      {
        data: [
          { type: 4 },
          { type: 1, item: { id: '7', desc: 'Whale', author: { uniqueId: 'sea' }, video: { duration: 17 } } },
        ],
      },
      { url: 'https://www.tiktok.com/@sea/video/7', details: { duration: '0:17' } },
    ],
    [
      'tiktok',
      '<div data-e2e="search_top-item"><a href="https://www.tiktok.com/@sea/video/7?x=1"><img alt="Whale"></a></div>',
      { title: 'Whale', url: 'https://www.tiktok.com/@sea/video/7' },
    ],
    [
      'facebook',
      '<div role="feed"><a href="/search/top?q=1">More</a><a href="https://l.facebook.com/l.php?u=1">Out</a><a href="/x">s p o n s o r e d</a><a href="/permalink.php?story_fbid=1&id=2&__cft__=3">Tea club</a></div>',
      { title: 'Tea club', url: 'https://www.facebook.com/permalink.php?story_fbid=1&id=2' },
    ],
    [
      'instagram',
      '<a href="/ann/p/Ab_1/?x=1"><img alt="Sunset"></a>',
      { title: 'Sunset', url: 'https://www.instagram.com/p/Ab_1/' },
    ],
    [
      'instagram',
      { users: [{ user: { username: 'ann', full_name: 'Ann' } }] },
      { url: 'https://www.instagram.com/ann/' },
    ],
  ])('%s %#', (path, body, hit) => expect(read(path, body).hits).toMatchObject([hit]));
});

it('leaves out promoted posts on X', () => {
  expect(read('twitter', timeline(entry('tweet-1', { promotedMetadata: {} }))).hits).toEqual([]);
});

it("lists Amazon's advertisements apart, on the host that was asked", () => {
  const { hits, ads } = read('amazon', product('B000000001', 'AdHolder') + product('B000000002'), {
    url: 'https://www.amazon.de/s?k=1',
  });
  expect(hits).toMatchObject([
    { title: 'Kettle', url: 'https://www.amazon.de/dp/B000000002', details: { price: '19,99 €', rating: 4.5 } },
  ]);
  expect(ads).toEqual(['https://www.amazon.de/dp/B000000001']);
});

it("shows a Chinese Wikipedia title in the reader's script, and links to the stored one", () => {
  const query = {
    search: [{ title: '出租車' }],
    pages: { 1: { title: '出租車', varianttitles: { 'zh-tw': '計程車' } } },
  };
  const { hits } = read('wikipedia', { query }, { url: 'https://zh.wikipedia.org/w/api.php?variant=zh-tw' });
  expect(hits).toMatchObject([{ title: '計程車', url: encodeURI('https://zh.wikipedia.org/wiki/出租車') }]);
});

describe('Stack Overflow', () => {
  const question = (id, answers) => ({
    title: `Why &quot;${id}&quot;?`,
    link: `https://stackoverflow.com/questions/${id}/why`,
    body: '<p>Asked.</p>',
    answer_count: answers,
  });

  it('brings the answers as the text, the accepted one first', () => {
    const { next } = read('stackoverflow', { items: [question(1, 3), question(2, 0), question(3, 1)] });
    expect(next.request(parseSettings()).url).toBe('https://api.stackexchange.com/2.3/questions/1;3/answers');
    const items = [
      { question_id: 1, body: '<p>Top.</p>' },
      { question_id: 1, body: '<p>Second.</p>' },
      { question_id: 1, is_accepted: true, body: '<p>Use</p><pre><code>a &lt; b</code></pre>' },
    ];
    const texts = next.parse(replyOf({ items })).hits.map((hit) => hit.content);
    expect(texts).toEqual(['Why "1"?\nUse\na < b\nTop.', 'Asked.', 'Asked.']);
  });

  it('spends no second call when nothing has an answer', () => {
    expect(read('stackoverflow', { items: [question(2, 0)] }).next).toBeUndefined();
  });
});
