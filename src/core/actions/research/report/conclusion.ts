import { coverageOf } from '../coverage.ts';
import type { EvidenceStore } from '../evidence-store.ts';
import type { Chain } from '../hops/chains.ts';
import type { SourcePassage } from '../passage.ts';
import type { Picker } from './picker.ts';
import { closestPassages, relevantPassages } from './relevant.ts';
import type { Finding } from './support.ts';

/** What a report opens with. */
export interface Conclusion {
  findings: Finding[];
  /** `answered` is false when the findings are only the closest that the pages come. */
  answered: boolean;
  /** The steps that led to it. */
  chain?: Chain;
}

/** A passage that stands for a step needs the sentences around it, which say who "she" or "it" is. */
const STEP_WIDTH = 300;
const MORE_COVER = 0.15;
const MAX_QUOTES = 3;

/** A passage that lacks a word of a description answers about the film, say, and not about its director. */
function directAnswers(store: EvidenceStore): SourcePassage[] {
  const { query, evidence } = store.whole;
  const isDescribed = store.withRole('first-step').some(({ description }) => description);
  return (evidence?.answers ?? []).filter(({ context }) => !isDescribed || coverageOf(query).isIn(context));
}

/** Without a description in the question, a chain must hold clearly more of it than a direct answer does. */
function beatsDirectAnswer(store: EvidenceStore, { hops, cover, isAnswered }: Chain): boolean {
  const [direct] = directAnswers(store);
  if (!direct) return true;

  return hops[0]?.step.description
    ? isAnswered
    : cover >= coverageOf(store.whole.query).of(direct.context) + MORE_COVER;
}

function fromChain({ whole }: EvidenceStore, [chain, rival]: [Chain, Chain?], picker: Picker): Conclusion {
  const last = chain.hops.at(-1) ?? whole;
  const findings = [
    ...picker.answer(last, chain.passages[0], STEP_WIDTH),
    ...chain.hops
      .toReversed()
      .flatMap(({ step, bridge }) => picker.answer(step, bridge.passage, step.description ? 0 : STEP_WIDTH)),
  ];
  const answered = chain.isAnswered;
  if (!answered) {
    const others = [
      () => picker.next(whole, closestPassages(whole), STEP_WIDTH),
      () => picker.next(rival?.hops.at(-1) ?? last, (rival ?? chain).passages, STEP_WIDTH),
    ];
    for (const take of others) if (findings.length < MAX_QUOTES) findings.push(...take());
  }
  return { findings, answered, chain };
}

export function conclusionOf(store: EvidenceStore, [chain, rival]: Chain[], picker: Picker): Conclusion {
  const { whole } = store;
  if (chain && beatsDirectAnswer(store, chain)) return fromChain(store, [chain, rival], picker);
  const parts = store.withRole('part', 'side');
  const ofParts = parts.flatMap((part) => {
    const [best] = relevantPassages(part);
    return best && (part.role === 'side' || part.evidence?.answers.includes(best)) ? [{ part, best }] : [];
  });
  // A question for figures is answered part by part; a difference is best told by a page that compares.
  const isByParts = ofParts.length === parts.length && parts.some(({ evidence }) => evidence?.intent === 'fact');
  const direct = isByParts ? [] : directAnswers(store).flatMap((passage) => picker.answer(whole, passage));
  const needsParts =
    !direct.length || parts.some(({ role, evidence }) => role === 'part' || evidence?.intent === 'fact');
  const findings = [
    ...direct,
    ...(needsParts
      ? ofParts.flatMap(({ part, best }) =>
          picker.answer(part, best, part.evidence?.intent === 'fact' ? 0 : STEP_WIDTH),
        )
      : []),
  ];
  if (findings.length || !store.withRole('hop').length) return { findings, answered: findings.length > 0 };
  // The names led nowhere, so the reader gets what is known of the first step.
  const closest = closestPassages(whole).slice(0, MAX_QUOTES);
  return { findings: closest.flatMap((passage) => picker.answer(whole, passage, STEP_WIDTH)), answered: false };
}
