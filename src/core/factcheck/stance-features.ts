import { hasHan } from '../../base/text.ts';
import { NEGATION } from '../../nlp/negation.ts';
import { chanceOf, type Features, highest, sum } from '../rank/relevance/model.ts';
import type { ClaimReading } from './check-claim.ts';
import { addsCue } from './claim.ts';
import { compare } from './compare.ts';
import { DEBUNK, UNSURE } from './cues.ts';
import { mayRefute, maySupport } from './model-guards.ts';
import type { ModelSignals } from './model-signals.ts';
import type { EvidencePassage } from './passages.ts';

export type Side = 'supports' | 'refutes';

export interface WeighedPassage extends EvidencePassage, ModelSignals {
  features: Features;
  /** The sides that its words could bear out. No score can put it on another. */
  may: Record<Side, boolean>;
}

function weigh(reading: ClaimReading, passage: EvidencePassage & ModelSignals): WeighedPassage {
  const { folded, relevance, entails, contradicts, settles = -Infinity, reply } = passage;
  const found = compare(reading.claim, folded);
  const { coverage, figures, reverses } = found;
  const attitude = reading.stances.find(({ doc }) => doc === passage.doc)?.attitude;
  const relevant = chanceOf(relevance / 3);
  const [yes, no] = [reply?.isYes === true, reply?.isYes === false];
  const wordsObject = attitude === 'refutes' || attitude === 'differs';
  return {
    ...passage,
    may: { supports: !wordsObject && maySupport(reading, passage, found), refutes: mayRefute(reading, passage, found) },
    features: {
      base: 1,
      relevant,
      entails: chanceOf(entails / 2),
      contradicts: chanceOf(contradicts / 2),
      relevantEntails: relevant * chanceOf(entails / 2),
      relevantContradicts: relevant * chanceOf(contradicts / 2),
      yes: +yes * relevant,
      no: +no * relevant,
      settles: chanceOf(settles / 2) * (no ? -1 : 1),
      coverage,
      reverses: +reverses,
      unclearFigure: +(figures === 'unclear'),
      missingFigure: +(figures === 'missing'),
      debunks: +addsCue(DEBUNK, reading.claim, folded),
      negates: +addsCue(NEGATION, reading.claim, folded),
      unsure: +addsCue(UNSURE, reading.claim, folded),
      wordsAgree: +(attitude === 'agrees'),
      wordsObject: +wordsObject,
      wordsDoubt: +(attitude === 'doubts' || attitude === 'corrects'),
    },
  };
}

/** Gives each passage the signs that it is for the claim or against it, among them how the other passages lean. */
export function withFeatures(reading: ClaimReading, passages: (EvidencePassage & ModelSignals)[]): WeighedPassage[] {
  const weighed = passages.map((passage) => weigh(reading, passage));
  const chinese = +hasHan(reading.claim.folded);
  // The more passages are weighed, the likelier it is that one seems to contradict the claim by chance.
  const count = Math.log(weighed.length);
  const shared = { chinese, chineseCount: chinese * count, otherCount: (1 - chinese) * count };
  return weighed.map((passage) => {
    const others = (side: Side) => weighed.filter((other) => other !== passage && other.may[side]);
    const against = ({ features: f }: WeighedPassage) =>
      Math.max(f.relevantContradicts ?? 0, f.no ?? 0, f.debunks ?? 0);
    const features = {
      ...passage.features,
      ...shared,
      othersFor: highest(others('supports'), ({ features }) =>
        Math.max(features.relevantEntails ?? 0, features.settles ?? 0),
      ),
      othersAgainst: Math.min(1, sum(others('refutes').map(against))),
    };
    return { ...passage, features };
  });
}
