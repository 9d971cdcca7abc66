import type { Settings } from '../../base/settings.ts';
import { hasHan, segmentWords } from '../../base/text.ts';
import { SECOND } from '../../base/time.ts';
import type { Query } from '../engine.ts';
import { spanStart } from '../general/options.ts';

const MAX_KEYWORDS = 8;

const FILLERS = new Set(
  `a about an and any are as at be been best by can could did do does find for from get good has have how i in into is
  it me my not of on or please should show some tell that the there these this to us was we were what what's when where
  which who why will with would you your
  的 了 吗 嗎 呢 吧 啊 是 有 和 与 與 及 在 我 请 請 请问 請問 一下 一个 一個 一些 什么 什麼 是什么 怎么 怎麼 怎样 怎樣 怎么样 怎麼樣
  怎么办 怎麼辦 如何 为什么 為什麼 为何 為何 哪些 哪个 哪個 哪里 哪裡 有没有 有沒有 没有 是否 是不是 谁 誰 是谁 是誰 多少 关于 關於 有关
  有關 相关 相關 可以 最新 最近 推荐 推薦 好用`.split(/\s+/),
);

/** A name may hold marks (`c++`, `node.js`, `useEffect`), but never starts with one, so it is no operator. */
const WORD = /\p{sc=Han}+|[\p{L}\p{N}](?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}_.+#'-])*/gu;

/** A run of Chinese is cut only at its fillers, since the segmenter splits names that it does not know. */
const withoutFillers = (run: string, isFiller: (word: string) => boolean): string[] =>
  segmentWords(run)
    .map((word) => (isFiller(word) ? ' ' : word))
    .join('')
    .split(' ');

/**
 * The words of a question that an all-words search should match, free of any query language's operators.
 * `asked` matches words that only name the kind of result, such as "papers".
 */
export function keywords(text: string, asked?: RegExp): string[] {
  const isFiller = (word: string) => FILLERS.has(word.toLowerCase()) || Boolean(asked?.test(word));
  const words = (text.normalize('NFKC').replaceAll('’', "'").match(WORD) ?? []).map((word) =>
    word.replace(/(?<![.'-])[.'-]+$/, ''),
  );
  const kept = words.flatMap((word) => (hasHan(word) ? withoutFillers(word, isFiller) : isFiller(word) ? [] : word));
  const chosen = kept.some(Boolean) ? kept.filter(Boolean) : words.map((word) => word.toLowerCase());
  return [...new Set(chosen)].slice(0, MAX_KEYWORDS);
}

/** For platforms that hold English only. */
export const englishKeywords = (text: string, asked?: RegExp): string[] =>
  keywords(text.replace(/\p{sc=Han}+/gu, ' '), asked);

export const hasEnglish = ({ text }: Query): boolean => /[a-z]{2}/i.test(text.normalize('NFKC'));

/** The start of the question's time span, in epoch seconds. */
export const since = (query: Query): number | undefined =>
  query.timeSpan && Math.floor(Number(spanStart(query)) / SECOND);

export const sinceIso = (query: Query): string | undefined =>
  query.timeSpan && new Date(Number(since(query)) * SECOND).toISOString();

/** Makes the address of a search page from the part before the query, and the part after it. */
export const pageAt =
  (before: string, after = '') =>
  (text: string): string =>
    before + encodeURIComponent(text.toWellFormed()) + after;

/** Public APIs ask to be told who calls. */
export const identity = ({ OPERATOR_CONTACT }: Settings): Record<string, string> => ({
  'user-agent': `chayixia/1.0 (${OPERATOR_CONTACT ? encodeURI(OPERATOR_CONTACT) : 'self-hosted chat search bot'})`,
});
