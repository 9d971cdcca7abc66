import type { Quote } from '../../../base/answer.ts';
import type { TextRange } from '../../../base/page.ts';
import type { Value } from '../../../nlp/values.ts';
import type { Features, WeightTable } from '../relevance/model.ts';
import type { Intent } from './intent.ts';
import type { Shape } from './spans.ts';

/** `span` orders the candidates, and `confidence` says whether one answers. */
export type ChoiceWeights = Record<'span' | 'confidence', WeightTable>;

/** Facts have one column of weights, and all other questions share the second. */
export const choiceColumn = (intent: Intent): number => (intent === 'fact' ? 0 : 1);

/** By the file in features/ that computes them. Each group keeps one shape, which is far quicker than one merged object. */
export type SpanFeatures = Record<'page' | 'names' | 'match' | 'intent' | 'value' | 'form' | 'mismatch', Features>;

/** A passage that may answer the question, with its context. */
export interface AnswerCandidate extends TextRange {
  features: SpanFeatures;
  /** It compares the candidates of one question only. */
  score: number;
  doc: number;
  title: string;
  /** The headings above it, outermost first. */
  headings: string[];
  shape: Shape;
  /** The date, number or name that it offers as the answer. */
  value?: Value;
  /** The same as its page writes it. */
  valueText?: string;
  /** The day that its page speaks for, when the answer changes with time. */
  asOf?: string;
  /** From 0 to about 1: how far its page is past the time for which the answer stays true. */
  staleness: number;
  /** Built on request, since most candidates are never shown. */
  quote(): Pick<Quote, 'text' | 'parts'>;
  /** The chance that it answers, from 0 to 1, and comparable across questions. */
  confidence: number;
  confidenceFeatures: Features;
}

export interface AnswerCandidates {
  intent: Intent;
  /** The answer changes with time. */
  current: boolean;
  /** Best first. */
  candidates: AnswerCandidate[];
}
