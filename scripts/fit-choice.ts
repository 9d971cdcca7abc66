// Fits the weights that choose the answer. Each question's candidates are found once, and scored again for each fit.
import { judge } from '../bench/answer-sets.ts';
import { mean } from '../bench/ranking-sets.ts';
import { choiceColumn } from '../src/core/rank/choice/candidate.ts';
import { chooseQuotes } from '../src/core/rank/choice/choose.ts';
import { scoreCandidates } from '../src/core/rank/choice/confidence.ts';
import { findCandidates } from '../src/core/rank/choice/find-candidates.ts';
import { gather } from '../src/core/rank/relevance/evidence.ts';
import { readQuestion } from '../src/core/rank/relevance/question.ts';
import { WEIGHTS } from '../src/core/rank/relevance/weights.ts';
import { fitTable } from './fit-logistic.ts';
import { fitSoftmax } from './fit-softmax.ts';

const COLUMNS = 2;
const FOLDS = 5;
/** How much one question of a set counts: more where it is like what users ask, less where sets overlap or are noisy. */
const SET_WEIGHT = {
  everyday: 2.5,
  'one-page': 0.6,
  'page-removed': 0.5,
  news: 1.2,
  tables: 0.7,
  baidu: 0.8,
  multihop: 0.5,
  'facts-zh': 0.7,
  'facts-en': 0.2,
  'replay-zh': 0.3,
  'replay-en': 0.2,
};

/** How much a miss counts: less where the set accepts few wordings, so that many right answers are marked wrong. */
const MISS_WEIGHT = { baidu: 0.05, 'facts-en': 0.1, 'replay-en': 0.1, multihop: 0.7, news: 1.2, 'facts-zh': 0.8 };
/** What is known of a feature before any data. The sets are small, so a fit alone would learn their accidents. */
const PRIORS = Object.fromEntries(
  [
    [
      2,
      'steps items command defines explains fixes rowLabel lineLabel fixHeading inReply all beyondTitle valueVote title',
    ],
    [1, 'own body allPlain heading underHeading afterQuestion afterError headlineWords position titleFilled'],
    [
      1,
      'fullValue sentenceScore firstStep nextSteps verdict near stepsTitle guideTitle announced votedNames titleName names titlePhrases fresh stepsHeading enumerates bothSides sidesApart rowFigure belief sharedWords',
    ],
    [0.3, 'focus opensParagraph opensSection length'],
    [
      -1,
      'personal lateStart otherSection speech echo repeatsError asks teaser dangles fragment refersBack depth outline unwantedList unwantedCode unwantedRow',
    ],
    [-2, 'titleOtherYear otherYear otherUnit inQuestion mismatch attempt preparation sideTopic'],
    [-5, 'apartFromFigure'],
  ].flatMap(([prior, names]) => names.split(' ').map((name) => [name, prior])),
);

const CONFIDENCE_PRIORS = { onlySubject: -2, lacksNumber: -1.5, lineLabel: 2 };

export function prepare(record) {
  const evidence = gather(readQuestion(record.query), record.docs, WEIGHTS);
  const found = findCandidates(evidence, record.now, { span: {}, confidence: {} });
  const verdicts = new Map(found.candidates.map((candidate) => [candidate, judge(record, candidate.quote().text)]));
  return { record, found, verdicts, column: choiceColumn(found.intent), weight: SET_WEIGHT[record.set] };
}

const isJudged = ({ verdicts }) => [...verdicts.values()][0]?.right !== undefined;

function spanGroup({ verdicts, column, weight, record }) {
  const best = Math.max(...[...verdicts.values()].map(({ rougeL }) => rougeL));
  const gain = ({ right, rougeL }) => (record.set === 'baidu' ? (rougeL / best) ** 4 || 0 : +right);
  return {
    column,
    weight,
    items: [...verdicts].map(([{ features }, verdict]) => ({
      features: Object.assign({}, ...Object.values(features)),
      gain: gain(verdict),
    })),
  };
}

export function fitChoice(questions) {
  const judged = questions.filter(isJudged);
  const span = fitSoftmax(judged.map(spanGroup), COLUMNS, PRIORS);
  const examples = judged.map(({ record, found, verdicts, column, weight }) => {
    const [best] = scoreCandidates(found, { span, confidence: {} }).candidates;
    const { right } = verdicts.get(best);
    const trust = right || record.kind === 'no-answer' ? 1 : (MISS_WEIGHT[record.set] ?? 1);
    return { features: best.confidenceFeatures, column, weight: weight * trust, label: +right };
  });
  return { span, confidence: fitTable(examples, COLUMNS, CONFIDENCE_PRIORS) };
}

export function outcomeOf({ record, found }, model) {
  const scored = scoreCandidates(found, model);
  const text = chooseQuotes(scored, record.docs)
    .map((quote) => quote.text)
    .join('\n');
  const [best] = scored.candidates;
  return {
    record,
    candidates: scored.candidates,
    text,
    ...judge(record, text),
    confidence: best?.confidence ?? 0,
    unforced: best && judge(record, best.quote().text),
  };
}

/** Each question's outcome under weights that were fitted without its site. The largest sites are dealt out first. */
export function heldOut(questions) {
  const sizes = new Map();
  for (const { record } of questions) sizes.set(record.site, (sizes.get(record.site) ?? 0) + 1);
  const folds = new Map([...sizes].sort((a, b) => b[1] - a[1]).map(([site], i) => [site, i % FOLDS]));
  const foldOf = ({ record }) => folds.get(record.site);
  const models = Array.from({ length: FOLDS }, (_, fold) => fitChoice(questions.filter((one) => foldOf(one) !== fold)));
  return questions.map((question) => outcomeOf(question, models[foldOf(question)]));
}

/** By set. As in the scorers, silence on an everyday question that has no answer counts as right. */
export function figuresOf(outcomes) {
  const figures = (set) => {
    const own = outcomes.filter(({ record }) => record.set === set);
    const unanswerable = own.filter(({ record }) => record.kind === 'no-answer');
    const counted = own.filter((one) => one.right !== undefined && (set === 'everyday' || !unanswerable.includes(one)));
    return {
      right: mean(counted.map((one) => (unanswerable.includes(one) ? !one.text : one.right))),
      wrong: mean(counted.map(({ text, right }) => Boolean(text) && !right)),
      abstains: mean(unanswerable.map(({ text }) => !text)),
      rougeL: mean(own.map(({ rougeL }) => rougeL)),
    };
  };
  return Object.keys(SET_WEIGHT).map((set) => [set, figures(set)]);
}
