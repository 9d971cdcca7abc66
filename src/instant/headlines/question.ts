import type { NewsSection } from '../../engines/providers/headlines.ts';
import { holdsAny, wordList, wordTable } from '../../nlp/word-list.ts';
import type { Phrase } from '../phrase.ts';
import { replacing } from '../revise.ts';
import { hasType, ofType, scanner } from '../scan.ts';
import { FILLERS, NOW, TODAY } from '../words.ts';

export interface HeadlinesQuestion {
  section: NewsSection;
}

const NEWS = wordList(
  '新闻, 要闻, 头条, 头条新闻, 资讯, 时事, 快讯, 早报, 晚报, 简报, news, headlines, top stories, current events',
);
/** These are about the news only beside a word for today. */
const EVENTS = wordList("大事, 新鲜事, 发生, 消息, happening, happened, going on, what's new");
const SECTIONS =
  wordTable(`world: 国际, 世界, 全球, 国外, 世界上, world, international, global; nation: 国内, national, domestic
  business: 财经, 经济, 商业, 金融, business, finance, financial; technology: 科技, tech, technology; sports: 体育, sports, sport
  entertainment: 娱乐, entertainment`);
/** These show that the news itself is wanted, not a word about it. */
const WANTED =
  wordList(`有什么, 有啥, 有哪些, 有没有, 有何, 来点, 来些, 来几条, 看, 播报, 说说, 讲讲, 最近, 每日, 早间, 晚间, 今早, 今晚, 重要, 重大, 大, 热点, 热门
  焦点, top, any, some, main, big, biggest, breaking, daily, recent, morning, this morning, tonight, in the, on the, the news`);
/** 今日头条 is an app, and the others ask what the word means. */
const NOT_HEADLINES =
  /^头条$|^今日头条(?!新闻)|^(?:什么是|what (?:is|are) )(?:新闻|头条|news|headlines)$|^(?:新闻|头条)是什么$/;

const scan = scanner(() => ({
  news: [...NEWS, 'the news', 'in the news'],
  events: EVENTS,
  section: SECTIONS,
  now: [...TODAY, ...NOW],
  wanted: WANTED,
  filler: [...FILLERS, ...wordList('什么, 啥, 哪些, 都, 些, 事, 方面, for, in, day, around')],
}));

export function matchHeadlines(phrase: Phrase): HeadlinesQuestion | undefined {
  if (!holdsAny(phrase.text, NEWS, EVENTS)) return undefined;
  const tokens = scan(phrase);
  const [section, second] = ofType(tokens, 'section');
  const isAsked =
    hasType(tokens, 'news') ||
    (hasType(tokens, 'events') && (hasType(tokens, 'now') || phrase.text.includes('最近') || section?.key === 'world'));
  if (!isAsked || second || hasType(tokens, 'other') || NOT_HEADLINES.test(phrase.text)) return undefined;
  return { section: (section?.key ?? 'top') as NewsSection };
}

export const reviseHeadlines = replacing(scan, 'section');
