import type { Quantity } from '../../../../nlp/quantities.ts';
import { detailOf, figuresOf } from '../../../../nlp/values.ts';
import { spellingOf } from '../../relevance/mentions.ts';
import { type Features, highest } from '../../relevance/model.ts';
import { asksForFigure } from '../../relevance/question.ts';
import type { AnswerCandidate } from '../candidate.ts';
import type { ChoiceContext } from '../context.ts';
import { CUES, LABELLED } from '../cues.ts';
import { shareOf } from '../keywords.ts';
import { maskOf } from '../segments.ts';
import type { SpanView } from './view.ts';

const CLAUSE_END = /[;。\n]|,(?!\d)|\.(?!\d)|$/;

/** From this share, what the question asks about is only mentioned in passing. */
const IN_PASSING = 0.5;

/** The first amount that has the unit asked for or, with no unit asked, that is no date. */
function amountIn({ bodyText }: SpanView, { question }: ChoiceContext): Quantity | undefined {
  if (!/\d/.test(bodyText)) return undefined;
  const amounts = figuresOf(bodyText).filter(
    (figure): figure is Quantity =>
      figure.kind === 'number' && !question.folded.includes(bodyText.slice(figure.start, figure.end)),
  );
  return amounts.find(({ unit }) => !question.units.length || question.units.includes(unit));
}

const hasWordedDuration = ({ bodyText }: SpanView, units: string[]): boolean =>
  units.includes('小时') && CUES.duration.test(bodyText);

/** A unit is asked for, and the span has no amount in it. A row or a labelled line may have its unit in the label. */
export function lacksUnit(view: SpanView, units: string[]): boolean {
  const { shape, ownText, bodyText } = view;
  if (!units.length || shape === 'row') return false;
  const fits = (unit: string): boolean => units.includes(unit) || (!unit && LABELLED.test(ownText));
  const hasUnit = figuresOf(bodyText).some((figure) => figure.kind === 'number' && fits(figure.unit));
  return !hasUnit && !hasWordedDuration(view, units);
}

/** The date, number or name that the span offers as the answer. */
export function offeredValue(view: SpanView, context: ChoiceContext): Pick<AnswerCandidate, 'value' | 'valueText'> {
  const { candidate, mention } = view.page.scored.passages.find(({ index }) => index === view.anchor.sentence) ?? {};
  if (mention) return { value: candidate?.value, valueText: spellingOf(mention) };
  const value = context.shelfLife && view.shape !== 'row' ? amountIn(view, context) : undefined;
  return { value, valueText: value && view.bodyText.slice(value.start, value.end) };
}

/** The share of the question that the span has only after the clause with its amount, which is then about something else. */
function apartFromFigure(view: SpanView, context: ChoiceContext): number {
  const { page, anchor, bodyText, bodyMask, headerMask } = view;
  const { keywords, rare, question, intent, shelfLife } = context;
  const wanted = intent === 'fact' && (question.kind === 'number' || (shelfLife && !question.kind));
  const late = bodyMask & ~(anchor.path | page.titleMask | headerMask);
  const end = wanted && late && amountIn(view, context)?.end;
  if (!end) return 0;
  const upTo = bodyText.slice(0, end + bodyText.slice(end).search(CLAUSE_END));
  return Math.min(1, 3 * shareOf(late & ~maskOf(upTo, keywords), rare));
}

/** Whether the span gives a date, a number or a name of the kind asked for, and how other pages agree with it. */
export function valueFeatures(view: SpanView, context: ChoiceContext): Features {
  const { page, quoted, bodyText, shape } = view;
  const { question, intent } = context;
  const { passages, sentences } = page.scored;
  const from = quoted[0]?.start ?? 0;
  const to = quoted.at(-1)?.end ?? 0;
  const within = passages.filter(
    ({ index }) => (sentences[index]?.end ?? 0) > from && (sentences[index]?.start ?? 0) < to,
  );
  const best = (name: string): number => highest(within, ({ features }) => features[name] ?? 0);
  const isFact = intent === 'fact';
  const wantsFigure = isFact && asksForFigure(question);
  const hasDigit = /\d/.test(bodyText);
  return {
    otherUnit: +(
      wantsFigure &&
      !within.some(({ mention }) => mention?.features.fits) &&
      lacksUnit(view, question.units)
    ),
    apartFromFigure: apartFromFigure(view, context),
    focus: +(isFact && namesFocus(view, context)),
    rowFigure: wantsFigure && shape === 'row' && hasDigit ? shareOf(view.reachMask, context.plain) : 0,
    sentenceScore: isFact ? highest(within, ({ score }) => score) / 5 : 0,
    fullValue: isFact ? highest(within, ({ mention }) => (mention ? detailOf(mention.value) : 0)) : 0,
    belief: isFact ? best('belief') : 0,
    valueVote: isFact ? best('valueVote') : 0,
    sharedWords: best('sharedWords'),
    otherYear: best('otherYear'),
  };
}

/** Whether the word for what is asked, such as 深 or "population", is in the span, its headings or the title. */
export function namesFocus({ page, anchor, bodyMask }: SpanView, { question, keywords }: ChoiceContext): boolean {
  const focus = question.terms[question.focus] ?? '';
  const mask = bodyMask | anchor.path | page.titleMask;
  return keywords.some(({ word }, i) => mask & (1 << i) && (word.includes(focus) || focus.includes(word)));
}

/** A date or a number is asked for, and the span has none for it. */
export function lacksFigure(view: SpanView, context: ChoiceContext): boolean {
  const { bodyText } = view;
  const { intent, question } = context;
  if (context.shelfLife && apartFromFigure(view, context) >= IN_PASSING) return true;
  if (intent !== 'fact' || !asksForFigure(question)) return false;
  if (/\d/.test(bodyText) || hasWordedDuration(view, question.units)) return false;
  // Neither the number of an article (第五条) nor "a" (一家) is an amount.
  const isAmount = ({ unit, amount }: Quantity) => question.units.includes(unit) || (unit !== '第' && amount !== 1);
  return !figuresOf(bodyText).some((figure) => figure.kind === 'date' || isAmount(figure));
}
