import { foldAligned } from '../../../../nlp/letters.ts';
import { readQuestion } from '../../../rank/relevance/question.ts';
import { coverageOf } from '../coverage.ts';
import type { EvidenceStore } from '../evidence-store.ts';
import { subjectOf } from '../plan/wording.ts';
import type { SubQuestion } from '../sub-question.ts';
import { findBridges } from './bridges.ts';

import { LIKELY_NAME_GAP } from './chains.ts';
import { findDescription } from './description.ts';
import { hopQuery } from './hop-query.ts';
import { namesIn } from './names.ts';

/** The names that one step leads to: how many, and how far behind the best they may score. */
const NAMES = { most: 3, gap: 1 };
/** An answer with this share of the question needs no second step. */
const COVERED = 0.9;
const MAX_HOPS = 3;
/** A question with fewer words than this, and no description, asks for one step only. */
const MIN_KEYWORDS = 3;

/** It asks for one fact about something that it names, and no single passage has all that it mentions. */
function mayNeedTwoSteps({ query, evidence }: SubQuestion): boolean {
  const words = coverageOf(query);
  if (!evidence?.passages.length || words.keywords.filter(({ partial }) => !partial).length < MIN_KEYWORDS)
    return false;
  const asksFact =
    evidence.intent === 'fact' ||
    (/^(?:who|what|which)\b/.test(foldAligned(query)) && evidence.intent === 'definition');
  const isCovered = evidence.answers.some(({ context }) => words.of(context) >= COVERED);
  return asksFact && readQuestion(query).asks && !isCovered && namesIn(query).length > 0;
}

/** Adds the question for the name behind a description, if `parent` has one. */
export function planFirstStep(store: EvidenceStore, parent: SubQuestion): SubQuestion | undefined {
  const description = findDescription(parent.query);
  return description && store.ask(description.query, { role: 'first-step', parent, description });
}

/** Turns the names that the first steps found into questions for the next round. */
export async function planHops(store: EvidenceStore, signal: AbortSignal): Promise<void> {
  const { whole } = store;
  const hasStep = (parent: SubQuestion) => store.withRole('first-step').some((step) => step.parent === parent);
  const isSplit = store.withRole('part', 'side').length > 0;
  if (!isSplit && !hasStep(whole) && mayNeedTwoSteps(whole)) {
    store.ask(subjectOf(whole.query), { role: 'first-step', parent: whole });
  }
  // Only the likeliest name of each step leads on to a further one.
  for (const step of store.withRole('first-step').slice(0, MAX_HOPS - 1)) {
    const hop = store.withRole('hop').find((one) => one.step === step);
    if (step.description && hop?.searched && !hasStep(hop)) planFirstStep(store, hop);
  }

  const steps = store.withRole('first-step');
  await store.rank(steps, signal);
  for (const step of steps) {
    if (store.withRole('hop').some((hop) => hop.step === step)) continue;

    const bridges = findBridges(step).slice(0, NAMES.most);
    // When the chooser's own answer has the best name, the others are only other people in the same passage.
    const isClear = step.description && step.evidence?.answers[0]?.quote.text.includes(bridges[0]?.name ?? '');
    const gap = isClear ? LIKELY_NAME_GAP : NAMES.gap;
    for (const bridge of bridges.filter(({ score }) => score >= (bridges[0]?.score ?? 0) - gap)) {
      const query = step.description?.withName(bridge.name) ?? hopQuery(step.parent.query, bridge);
      store.ask(query, { role: 'hop', parent: step.parent, step, bridge });
    }
  }
}
