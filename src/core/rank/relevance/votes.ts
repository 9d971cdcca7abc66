import { compareValues, detailOf, type Value } from '../../../nlp/values.ts';
import type { Mention } from './mentions.ts';
import { highest, sum } from './model.ts';
import { NEAR, nearness, type Passage } from './passages.ts';
import type { Question } from './question.ts';

/** A possible answer, with the mentions that agree with it. */
export interface ValueCandidate {
  /** Its most believable mention. */
  lead: Mention;
  /** Its most detailed spelling. */
  value: Value;
  mentions: Mention[];
  /** Each independent source adds the belief in its best mention. */
  votes: number;
}

const MAX_CANDIDATES = 40;
const LEADERS = 5;

/** Sums weights so that each source counts once, with its highest. */
export function tally(mentions: Mention[], sources: number[]): number {
  const best = new Map<number | undefined, number>();
  for (const { passage, belief } of mentions)
    best.set(sources[passage.doc], Math.max(belief, best.get(sources[passage.doc]) ?? 0));
  return sum([...best.values()]);
}

/** Groups mentions into candidates, the best supported first. `sources` gives each document's source. */
export function electValues(mentions: Mention[], sources: number[]): ValueCandidate[] {
  const candidates: ValueCandidate[] = [];
  for (const mention of mentions.toSorted((a, b) => b.belief - a.belief)) {
    const agreed = candidates.find(({ value }) => compareValues(value, mention.value) === 'same');
    agreed?.mentions.push(mention);
    if (agreed && detailOf(mention.value) > detailOf(agreed.value)) agreed.value = mention.value;
    if (!agreed && candidates.length < MAX_CANDIDATES)
      candidates.push({ lead: mention, value: mention.value, mentions: [mention], votes: 0 });
  }
  for (const candidate of candidates) candidate.votes = tally(candidate.mentions, sources);
  return candidates.sort((a, b) => b.votes - a.votes);
}

/** The best supported answer that a passage gives. */
export interface Backing {
  candidate?: ValueCandidate;
  mention?: Mention;
  /** From 0 to 1, and high only when the answer both leads and has many votes. */
  valueVote: number;
}

/** Whether a text has a name, even where its spelling alone did not mark it as one. */
export const hasName = (folded: string, value: Value): boolean =>
  'words' in value && folded.includes(value.words.at(-1) ?? '');

export function backingOf(candidates: ValueCandidate[]): (passage: Passage) => Backing {
  const best = new Map<Passage, { candidate: ValueCandidate; mention: Mention }>();
  for (const candidate of candidates) {
    for (const mention of candidate.mentions)
      if (!best.has(mention.passage)) best.set(mention.passage, { candidate, mention });
  }
  const leaders = candidates.slice(0, LEADERS);
  return (passage) => {
    const found = best.get(passage);
    const named = leaders.find(({ lead }) => hasName(passage.folded, lead.value));
    const votes = Math.max(found?.candidate.votes ?? 0, named?.votes ?? 0);
    return { candidate: found?.candidate, mention: found?.mention, valueVote: votes / (1 + (leaders[0]?.votes ?? 0)) };
  };
}

/** How a passage's own words, those not in the question, agree with other sources. Both run from 0 to 1. */
export interface Agreement {
  /** The support for its best supported word. */
  wordVote: number;
  /** The support for all of its words. */
  sharedWords: number;
}

/** The same vote over plain words, which finds answers that are no date, number or name. One for each passage. */
export function electWords(passages: Passage[], question: Question, shares: number[], sources: number[]): Agreement[] {
  /** Each word's highest weight in each source. */
  const tallies = new Map<string, number[]>();
  const noVotes = sources.map(() => 0);
  const weights = shares.map((share, term) => share + +(term === question.focus));
  const voted = passages.map((passage) => {
    const source = sources[passage.doc] ?? 0;
    const own: number[][] = [];
    for (const word of passage.news) {
      const near = nearness(passage, word, question.terms, NEAR, weights);
      const weight = (near + passage.cover + passage.context) ** 2 * (passage.otherYear ? 0.3 : 1);
      let tally = tallies.get(word.key);
      if (!tally) {
        tally = noVotes.slice();
        tallies.set(word.key, tally);
      }
      tally[source] = Math.max(tally[source] ?? 0, weight);
      if (!own.includes(tally)) own.push(tally);
    }
    return { source, own };
  });
  const support = voted.map(({ source, own }) => {
    let best = 0;
    let others = 0;
    for (const tally of own) {
      const total = sum(tally);
      best = Math.max(best, total);
      others += total - (tally[source] ?? 0);
    }
    return { best, all: others / Math.sqrt(own.length + 5) };
  });
  const topBest = highest(support, ({ best }) => best) || 1;
  const topAll = highest(support, ({ all }) => all) || 1;
  return support.map(({ best, all }) => ({ wordVote: best / topBest, sharedWords: all / topAll }));
}
