import { hasHan } from '../../../base/text.ts';
import { compareValues, detailOf } from '../../../nlp/values.ts';
import type { AnswerCandidate } from '../choice/candidate.ts';
import type { PassageEvidence } from './evidence.ts';
import { excerpt } from './excerpt.ts';
import { type Mention, spellingOf, valueColumn } from './mentions.ts';
import { type Features, highest, scored, type WeightTable } from './model.ts';
import { RELEVANT, yearsIn } from './passages.ts';
import { hasName, tally, type ValueCandidate } from './votes.ts';

export interface DocConflict {
  /** The better supported first. `quote` stands in the first of `docs`. */
  values: { value: string; quote: string; docs: number[]; asOf?: string }[];
  /** The first value is newer, and has replaced the other. */
  superseded?: boolean;
}

/** Two different answers, each from publishers that do not give the other. */
interface Rivalry {
  /** Each side's mentions, the most believable first. */
  sides: Mention[][];
  features: Features;
}

/** The score from which a rivalry is shown. It is set for few false alarms, which cost more trust than a miss. */
const CONFLICT_SCORE = { chinese: -1.25, other: -0.4 };
const CONTENDERS = 4;
const MENTIONS_COMPARED = 5;
/** The letters on each side of a value that make its frame. */
const FRAME = 36;

function frameOf({ passage: { folded }, value }: Mention): Set<string> {
  const reach = hasHan(folded) ? FRAME / 3 : FRAME;
  const tokens = (text: string): string[] => text.match(/[a-z]+|\d+|\p{L}/gu) ?? [];
  const before = tokens(folded.slice(Math.max(0, value.start - reach), value.start)).map((token) => `${token}<`);
  return new Set([...before, ...tokens(folded.slice(value.end, value.end + reach))]);
}

/** From 0 to 1: how alike the words around the two sides' values are, at best. Like frames speak of the same thing. */
function sameFrame(sides: Mention[][]): number {
  const [ours = [], theirs = []] = sides.map((side) => side.slice(0, MENTIONS_COMPARED).map(frameOf));
  const likeness = (a: Set<string>, b: Set<string>): number =>
    [...a].filter((token) => b.has(token)).length / (1 + Math.sqrt(a.size * b.size));
  return highest(ours, (a) => highest(theirs, (b) => likeness(a, b)));
}

/** The publishers that give `own` in a way that tells it from `other`. A bare month may fit two dates. */
function holdersOf(own: ValueCandidate, other: ValueCandidate, { pages }: PassageEvidence): Set<number | undefined> {
  const telling = own.mentions.filter(({ value }) => compareValues(value, other.value) !== 'same');
  const naming = pages.filter(({ folded }) => hasName(folded, own.lead.value));
  return new Set([...telling.map(({ passage }) => pages[passage.doc]), ...naming].map((page) => page?.publisher));
}

/** Figures for different years, or an average and a maximum, do not contradict each other. */
function contradict(a: Mention, b: Mention): boolean {
  const [ofA = [], ofB = []] = [a, b].map(({ passage }) => yearsIn(passage.folded));
  const sameTime = a.value.kind === 'date' || !ofA.length || !ofB.length || ofA.some((year) => ofB.includes(year));
  return sameTime && a.aspect === b.aspect && compareValues(a.value, b.value) === 'different';
}

const isSeconded = (side: Mention[]): boolean => side.some(({ passage }) => passage.doc !== side[0]?.passage.doc);

/** One page that never names what is asked for, against pages that do, is speaking of something else. */
function talkPastEachOther(sides: Mention[][], focus: number): boolean {
  const silent = sides.filter((side) => !side.some(({ passage }) => passage.nearby.some(({ term }) => term === focus)));
  return silent.length === 1 && !silent.some(isSeconded);
}

/** How the choice of the answer rates the two sides. Both must be passages that could be quoted. */
function choiceFeatures(sides: Mention[][], { pages }: PassageEvidence, passages: AnswerCandidate[]): Features {
  const holds = ({ doc, start, end }: AnswerCandidate, { passage }: Mention): boolean => {
    const at = pages[doc]?.sentences[passage.index]?.start ?? -1;
    return doc === passage.doc && start <= at && at < end;
  };
  const leads = sides.map((side) => passages.find((passage) => side.some((mention) => holds(passage, mention))));
  const weaker = (measure: (lead: AnswerCandidate) => number): number =>
    Math.min(...leads.map((lead) => (lead ? measure(lead) : 0)));
  return {
    chosen: +leads.includes(passages[0]),
    cover: weaker(({ features }) => features.match.allPlain ?? 0),
    confidence: weaker(({ confidence }) => confidence),
  };
}

function rivalryOf(
  first: ValueCandidate,
  second: ValueCandidate,
  evidence: PassageEvidence,
  passages: AnswerCandidate[],
): Rivalry[] {
  if (compareValues(first.value, second.value) !== 'different') return [];
  const { pages, candidates, question } = evidence;
  const publishers = pages.map(({ publisher }) => publisher);
  const ofFirst = holdersOf(first, second, evidence);
  const ofSecond = holdersOf(second, first, evidence);
  const apart = (own: ValueCandidate, other: ValueCandidate, ofOther: typeof ofFirst): Mention[] =>
    own.mentions
      .filter(({ passage, features }) => !passage.otherYear && !features.misfit)
      .filter(
        ({ passage, value }) =>
          !ofOther.has(publishers[passage.doc]) && compareValues(value, other.value) === 'different',
      );
  const sides = [apart(first, second, ofSecond), apart(second, first, ofFirst)];
  const [a, b] = sides.map(([lead]) => lead);
  if (!a || !b || !contradict(a, b) || talkPastEachOther(sides, question.focus)) return [];
  if (Math.max(a.passage.relevance, b.passage.relevance) < RELEVANT) return [];
  const weaker = (measure: (side: Mention[]) => number): number => Math.min(...sides.map(measure));
  const weakest = (name: string): number => weaker((side) => highest(side, ({ features }) => features[name] ?? 0));
  const minority = Math.min(ofFirst.size, ofSecond.size);
  const features = {
    base: 1,
    ...choiceFeatures(sides, evidence, passages),
    sameKind: +(a.value.kind === b.value.kind && detailOf(a.value) === detailOf(b.value)),
    belief: Math.min(a.belief, b.belief),
    balance: Math.min(1, weaker((side) => tally(side, publishers)) / (candidates[0]?.votes ?? 1)),
    leader: +(first === candidates[0]),
    runnerUp: +(second === candidates[1]),
    sameFrame: sameFrame(sides),
    context: weakest('context'),
    focus: weakest('focus'),
    detail: weakest('detail'),
    together: +first.mentions.some(({ passage }) => second.mentions.some((other) => other.passage.doc === passage.doc)),
    seconded: +sides.every(isSeconded),
    widespread: Math.log(minority),
    dissent: minority / (ofFirst.size + ofSecond.size),
    crowded: Math.log(1 + candidates.filter(({ lead }) => lead.belief > 0.3).length),
  };
  return [{ sides, features }];
}

export function rivalriesOf(evidence: PassageEvidence, passages: AnswerCandidate[]): Rivalry[] {
  const contenders = evidence.question.manyAnswers ? [] : evidence.candidates.slice(0, CONTENDERS);
  return contenders.flatMap((first, i) =>
    contenders.slice(i + 1).flatMap((second) => rivalryOf(first, second, evidence, passages)),
  );
}

/** The strongest disagreement about what was asked, if it is strong enough to show. */
export function findConflicts(
  evidence: PassageEvidence,
  passages: AnswerCandidate[],
  table: WeightTable,
): DocConflict[] {
  const [best] = rivalriesOf(evidence, passages)
    .map(({ sides, features }) => ({ sides, ...scored(features, table, valueColumn(evidence.question)) }))
    .sort((a, b) => b.score - a.score);
  if (!best || best.score < CONFLICT_SCORE[evidence.question.isChinese ? 'chinese' : 'other']) return [];
  const values = best.sides.map((side) => {
    const lead = side[0] as Mention;
    const docs = [...new Set(side.map(({ passage }) => passage.doc))];
    return { value: spellingOf(lead), quote: excerpt(lead.passage, lead.value), docs };
  });
  return [{ values }];
}
