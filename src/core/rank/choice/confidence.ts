import { chanceOf, type Features, highest, scored, sum } from '../relevance/model.ts';
import { asksForFigure } from '../relevance/question.ts';
import { type AnswerCandidates, type ChoiceWeights, choiceColumn, type SpanFeatures } from './candidate.ts';
import type { ChoiceContext } from './context.ts';
import { restIn, type SpanView } from './features/view.ts';
import { SHELF_LIFE } from './intent.ts';
import { shareOf } from './keywords.ts';
import { withNewestFirst } from './newest-first.ts';

const [ALL, FEW_PAGES] = [0.88, 2];
const SHORT_QUESTION = 60;
/** The least confidence in a passage that has every word of the question, and no rival. */
const PLAINLY_STATED = 0.5;
/** The most confidence in a passage that seems to be about something else. */
const MISMATCHED = 0.25;
/** Among many documents no passage stands out, which says nothing more against the best. */
const LEAST_LEAD = -1.8;

/** The signs that a candidate answers at all. Its score only says that it beats the others. */
export function confidenceFeatures(
  features: SpanFeatures,
  view: SpanView,
  staleness: number,
  context: ChoiceContext,
): Features {
  const { question, plain, absent, keywords } = context;
  const { page, reachMask } = view;
  const isForeign = page.isChinese !== question.isChinese;
  const lacksNumber = keywords.some(({ word }, i) => /^\d/.test(word) && !(reachMask & (1 << i)));
  // With few pages on the subject, a lack of agreement says nothing against a passage.
  const alone = 1 / Math.max(1, context.pagesOnSubject);
  const { allPlain = 0, all = 0, body = 0, beyondTitle = 0, lineLabel = 0, rowLabel = 0 } = features.match;
  const { sentenceScore = 0, valueVote = 0, sharedWords = 0, otherYear, otherUnit } = features.value;
  const rest = restIn(view, reachMask, context);
  return {
    base: 1,
    score: 0,
    lead: 0,
    allPlain,
    offPage: shareOf(~page.mask & ((1 << keywords.length) - 1), plain),
    absent: shareOf(absent & ((1 << keywords.length) - 1), plain),
    keywords: Math.log(1 + keywords.filter(({ partial }) => !partial).length) - 2,
    onlySubject: isForeign || rest ? 0 : shareOf(context.telling & ~page.titleMask, plain),
    rest,
    titleFilled: features.page.titleFilled ?? 0,
    defines: features.intent.defines ?? 0,
    length: features.form.length ?? 0,
    sentenceScore,
    lacksNumber: +lacksNumber,
    lineLabel,
    valueVote,
    sharedWords,
    votedNames: features.names.votedNames ?? 0,
    figureAsked: +asksForFigure(question),
    daysOld: context.shelfLife === SHELF_LIFE.daily ? staleness : 0,
    foreign: isForeign ? allPlain : 0,
    alone,
    shortEnglish: +(!question.isChinese && question.folded.length < SHORT_QUESTION) * (1 - alone),
    chineseCrowd: question.isChinese ? 1 - alone : 0,
    all,
    plainlyStated: +(
      allPlain > ALL &&
      (body >= 0.5 || (beyondTitle > 0 && restIn(view, view.bodyMask, context) === 1)) &&
      !lacksNumber &&
      !otherYear &&
      !otherUnit &&
      (alone >= 1 / FEW_PAGES || !question.asks)
    ),
    rowLabel: rowLabel * allPlain ** 2,
  };
}

/** Gives each candidate its score and its confidence, and sorts them. */
export function scoreCandidates(found: AnswerCandidates, model: ChoiceWeights): AnswerCandidates {
  const column = choiceColumn(found.intent);
  for (const candidate of found.candidates)
    candidate.score = sum(Object.values(candidate.features).map((group) => scored(group, model.span, column).score));
  const total = Math.log(sum(found.candidates.map(({ score }) => Math.exp(score))));
  const best = highest(found.candidates, ({ score }) => score);
  for (const candidate of found.candidates) {
    // How far the best stands out. All share it, so that a page is not marked down for having good rivals.
    candidate.confidenceFeatures.lead = Math.max(LEAST_LEAD, Math.min(0, best - total));
    candidate.confidenceFeatures.score = candidate.score / 5;
    const fitted = chanceOf(scored(candidate.confidenceFeatures, model.confidence, column).score);
    const least = candidate.confidenceFeatures.plainlyStated ? PLAINLY_STATED : 0;
    candidate.confidence = candidate.features.mismatch.mismatch
      ? Math.min(fitted, MISMATCHED)
      : Math.max(fitted, least);
  }
  const sorted = found.current
    ? withNewestFirst(found.candidates)
    : found.candidates.toSorted((a, b) => b.score - a.score);
  return { ...found, candidates: sorted };
}
