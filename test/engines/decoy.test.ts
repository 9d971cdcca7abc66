import { describe, expect, it } from 'vitest';
import { isDecoy } from '../../src/engines/decoy.ts';
import { replayReply } from '../../src/engines/replay.ts';
import { corpusFile, hasShared, sharedPath } from '../support/corpus.ts';

const page = (titles) => titles.map((title) => ({ title, url: 'https://www.zhihu.com/1', snippet: '' }));

describe('isDecoy', () => {
  it.each([
    ['how deep is lake baikal', ['How to boil an egg', 'What is the best phone', 'How tall is he']],
    ['offshore wind farm', ['Offshore - definition', 'Offshore banking guide', 'Offshore jobs']],
    ['best laptop', ['Best Buy', 'BEST: meaning', 'Best - dictionary']],
    ['特斯拉股价', ['特斯拉中国官网', '特斯拉_百科', '特斯拉 Model 3']],
    ['如何学习摄影构图', ['如何_词语解释', '如何的意思', '如何是好']],
    ['python 异步编程', ['Welcome to Python.org', 'Download Python', 'Python Tutorial']],
    ['site:zhihu.com 示例湖', ['知乎 zhihu.com 首页', '热门游戏']],
  ])('rejects the page for %s', (query, titles) => expect(isDecoy(query, page(titles))).toBe(true));

  it.each([
    ['site:example.org/docs (site:a.com OR site:b.com) -tours lakes', ['Example Lake', 'A lake']],
    ['site:zhihu.com', ['Anything']],
    ['臺灣的高鐵票價', ['台湾高铁票价表', '高铁时刻']],
    ['ＲＵＳＴ　是什么意思', ['Rust Programming Language']],
    ['tokio select 怎么取消任务', ['select in tokio', 'Cancellation with tokio::select!']],
    ['珠穆朗玛峰有多高', ['珠穆朗玛峰海拔 8848.86 米', '珠穆朗玛峰_百科']],
    ['thoi tiet ha noi', ['Thời tiết Hà Nội']],
    ['installing dependencies', ['Install a dependency']],
    ['서울의 날씨는', ['서울 날씨 예보']],
    ['', ['Anything']],
  ])('accepts the page for %s', (query, titles) => expect(isDecoy(query, page(titles))).toBe(false));
});

describe.skipIf(!hasShared)('on the replay web', () => {
  it('accepts every good page and rejects the decoy for every question', async () => {
    const { loadLibrary } = await import(sharedPath('tools/replay-web/library.mjs'));
    const library = loadLibrary();
    const decoy = replayReply('bing', corpusFile('engines/bing/cn-decoy-unrelated.html.gz')).results;
    const queries = library.questions.map(({ query }) => query);
    expect(queries.filter((query) => isDecoy(query, library.search(query, 'bing', 'bing')))).toEqual([]);
    expect(queries.filter((query) => !isDecoy(query, decoy))).toEqual([]);
  }, 60_000);
});
