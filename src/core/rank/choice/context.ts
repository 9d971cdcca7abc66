import { COMMON_WORDS, wordsOf } from '../../../nlp/words.ts';
import { engineOrder } from '../relevance/features.ts';
import { sum } from '../relevance/model.ts';
import type { Question } from '../relevance/question.ts';
import { SIDE_TOPICS } from './cues.ts';
import { asksYesOrNo, type Intent, intentOf, shelfLifeOf } from './intent.ts';
import { type Keyword, shareOf, tellingMask } from './keywords.ts';
import { isFresh } from './page-age.ts';
import { maskOf, type SegmentedPage } from './segments.ts';

/** What the candidates of one question have in common. */
export interface ChoiceContext {
  question: Question;
  intent: Intent;
  /** The days that an answer stays true. Undefined when it does not change with time. */
  shelfLife: number | undefined;
  keywords: Keyword[];
  /** Each keyword's share of the question: by its own weight, with rare ones counting more, and the same among titles. */
  plain: number[];
  rare: number[];
  rareInTitles: number[];
  /** The keywords that say something of their own, unlike 使用 or "get". */
  telling: number;
  /** The keywords that no page has. */
  absent: number;
  /** How many pages have nearly all of the question. */
  pagesOnSubject: number;
  /** The keyword of each side of a comparison. */
  sides: number[];
  /** The words that titles on the subject add to the question, with shares that sum to 1. They often name the answer. */
  headlineWords: [string, number][];
  /** The side topics (drawbacks, removal and the like) that the question names, and the rest. */
  sideTopics: Record<'asked' | 'others', RegExp[]>;
  now: number;
}

const ON_SUBJECT = 0.6;
const HEADLINE_WORDS = 5;
const CONNECTOR = /\b(?:vs|versus|or|and|than|to|from|with)\b|还是|[和跟与]/;

const normalised = (weights: number[]): number[] => weights.map((weight) => weight / (sum(weights) || 1));

/** A keyword counts more when few of the masks have it. One that none has tells none apart. */
function byRarity(keywords: Keyword[], masks: number[], rarity: (count: number) => number): number[] {
  const counts = keywords.map(() => 0);
  for (const mask of masks) {
    for (let rest = mask; rest; rest &= rest - 1) (counts[31 - Math.clz32(rest & -rest)] as number)++;
  }
  return normalised(
    keywords.map(({ weight, partial }, i) => weight * rarity(counts[partial && counts[i - 1] ? i - 1 : i] ?? 0)),
  );
}

/** The keywords next to "vs" or 和 that stand on one side only; without such a word, the last two. */
function sidesOf(folded: string, keywords: Keyword[]): number[] {
  const at = folded.slice(1).search(CONNECTOR) + 1;
  const left = folded.slice(0, at);
  const right = folded.slice(at);
  const words = keywords.flatMap(({ word, partial, weight }, i) =>
    partial || weight < 0.5 ? [] : { word, bit: 1 << i },
  );
  const only = (own: string, other: string) => words.filter(({ word }) => own.includes(word) && !other.includes(word));
  const a = only(left, right).at(-1);
  const b = only(right, left)[0];
  return (a && b ? [a, b] : words.slice(-2)).map(({ bit }) => bit);
}

function headlineWordsOf(
  pages: SegmentedPage[],
  keywords: Keyword[],
  shares: number[],
  now: number,
): [string, number][] {
  const votes = new Map<string, number>();
  for (const page of pages) {
    const vote =
      shareOf(page.titleMask, shares) *
      shareOf(page.mask, shares) *
      engineOrder(page.doc) *
      (isFresh(page, now) ? 4 : 1);
    for (const key of new Set(wordsOf(page.title).map((word) => word.key)))
      votes.set(key, (votes.get(key) ?? 0) + vote);
  }
  const best = [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, keywords.length + 2 * HEADLINE_WORDS)
    .filter(([key]) => key.length > 1 && !COMMON_WORDS.has(key) && !maskOf(key, keywords))
    .slice(0, HEADLINE_WORDS);
  const parts = normalised(best.map(([, vote]) => vote ** 2));
  return best.map(([key], i) => [key, parts[i] ?? 0]);
}

export function choiceContextOf(
  question: Question,
  keywords: Keyword[],
  pages: SegmentedPage[],
  now: number,
): ChoiceContext {
  const intent = intentOf(question);
  const titles = pages.map(({ titleMask }) => titleMask);
  const masks = titles.concat(...pages.map(({ segments }) => segments.map(({ mask }) => mask)));
  const rare = byRarity(keywords, masks, (count) => (count ? 1 + Math.log(2 + masks.length / (count + 2)) : 2));
  const shelfLife =
    intent === 'fact' || (intent === 'open' && !asksYesOrNo(question)) ? shelfLifeOf(question) : undefined;
  const asked = SIDE_TOPICS.filter((topic) => topic.test(question.folded));
  return {
    question,
    intent,
    shelfLife,
    keywords,
    plain: normalised(keywords.map(({ weight }) => weight)),
    rare,
    rareInTitles: byRarity(keywords, titles, (count) => (count ? Math.log(1.2 + titles.length / (count + 1)) : 0.3)),
    telling: tellingMask(keywords),
    absent: ~pages.reduce((all, { mask }) => all | mask, 0),
    pagesOnSubject: pages.filter(({ mask }) => shareOf(mask, rare) >= ON_SUBJECT).length,
    sides: intent === 'comparison' ? sidesOf(question.folded, keywords) : [],
    headlineWords: intent === 'fact' ? headlineWordsOf(pages, keywords, rare, now) : [],
    sideTopics: { asked, others: SIDE_TOPICS.filter((topic) => !asked.includes(topic)) },
    now,
  };
}
