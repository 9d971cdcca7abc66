import { foldAligned } from '../../../../nlp/letters.ts';
import { findWord } from '../../../rank/choice/segments.ts';
import { coverageOf } from '../coverage.ts';
import { type Source, type SourcePassage, widened } from '../passage.ts';
import type { Bridge, QuestionOf } from '../sub-question.ts';
import { RELATION_WORDS } from './description.ts';
import { kindFit, nearness } from './name-fit.ts';
import { countriesIn, namesIn, titleSubject } from './names.ts';

const WEIGHT = {
  /** The passage holds the question's words and its names, and its page is about one of those names. */
  words: 2,
  names: 1,

  ownPage: 0.7,
  /** For each place down the chooser's order. */
  place: 0.02,
  /** The name stands near a word for the relation, is of the right kind, or is the chooser's own answer. */
  near: 1,
  kind: 0.8,
  chosen: 0.4,
  /** It stands next to a word for another relation, as the star does where the director is asked for. */
  otherRelation: -0.5,
  /** A page about the name was among the results. */
  hasPage: 0.5,

  fullName: 0.2,

  eachSource: 0.15,
};
/** The share of a description's names that a passage must have. */
const ON_SUBJECT = 0.7;
const PASSAGES_READ = 30;
const PASSAGE_WIDTH = 500;
/** From this nearness, a name stands next to a word. */
const ADJACENT = 0.8;
const SOURCES_THAT_COUNT = 3;

const bare = (folded: string): string => folded.replace(/[《》“”「」"]/g, '');
const isSameName = (a: string, b: string): boolean => findWord(a, b) >= 0 || findWord(b, a) >= 0;

/** The names that the first step's passages add to the question, the likeliest to be what it describes first. */
export function findBridges(step: QuestionOf<'first-step'>): Bridge[] {
  const { parent, description, evidence } = step;
  const asked = foldAligned(parent.query);

  const sources = [...new Set(evidence?.passages.map(({ source }) => source))];
  const words = coverageOf(
    step.query,
    sources.map(({ text }) => foldAligned(text.slice(0, 3000))),
  );
  const givenNames = namesIn(step.query).map(({ folded }) => bare(folded));
  const given = coverageOf(givenNames.join(' '));
  // A passage about something else with a like name would lead to the wrong name.
  const isOnSubject = (passage: SourcePassage): boolean => {
    const { context } = widened(passage, PASSAGE_WIDTH);
    if (description) return !givenNames.length || given.of(context) >= ON_SUBJECT;
    return givenNames.some((name) => coverageOf(name).isIn(context));
  };
  const passages = (evidence?.passages ?? []).slice(0, PASSAGES_READ).filter(isOnSubject);
  const titles = sources.map(({ result }) => bare(foldAligned(titleSubject(result.title))));
  const cues = [
    ...(description?.cues ?? []),
    ...words.keywords
      .filter(({ word, partial }) => !partial && !givenNames.some((name) => name.includes(word)))
      .flatMap(({ spellings }) => spellings),
  ];

  const otherCues = description ? RELATION_WORDS.filter((word) => !cues.includes(word)) : [];

  function bridgesIn(original: SourcePassage, place: number): Bridge[] {
    const passage = widened(original, PASSAGE_WIDTH);
    const title = titleSubject(passage.candidate.title);
    const foldedTitle = bare(foldAligned(title));
    const isOwnPage =
      findWord(foldAligned(step.query), foldedTitle) >= 0 ||
      givenNames.some((name) => name.length > 3 && foldedTitle.includes(name));
    const base =
      WEIGHT.words * words.of(passage.context) +
      WEIGHT.names * given.of(passage.context) +
      WEIGHT.ownPage * +isOwnPage -
      WEIGHT.place * place;
    const chosen = foldAligned(original.candidate.valueText ?? '');
    const countries = description?.kind === 'country' ? countriesIn(passage.folded) : [];
    const named = [...namesIn(passage.quote.text, description?.cues), ...countries]
      .filter(({ kind }) => description?.kind !== 'country' || kind === 'country')
      .map((name) => ({
        name: name.text,
        score:
          WEIGHT.near * nearness(name, passage.folded, cues) +
          WEIGHT.otherRelation *
            +(nearness(name, passage.folded, otherCues) > Math.max(ADJACENT, nearness(name, passage.folded, cues))) +
          WEIGHT.kind * kindFit(name, passage.folded, description?.kind) +
          WEIGHT.chosen * +(description !== undefined && chosen !== '' && isSameName(name.folded, chosen)) +
          WEIGHT.hasPage * +titles.includes(bare(name.folded)) +
          WEIGHT.fullName * +/[ ·《]/.test(name.text),
      }));
    // A page whose title is a name, and whose text fits the description, may be about the thing described.
    const titleName = namesIn(title).find(({ text }) => text.length >= 0.6 * title.length);
    if (titleName && !isOwnPage && (description?.kind !== 'country' || titleName.kind === 'country'))
      named.push({
        name: title,
        score: WEIGHT.hasPage + WEIGHT.near / 2 + WEIGHT.kind * kindFit(titleName, '', description?.kind),
      });
    return named
      .filter(
        ({ name }) =>
          !coverageOf(name).isIn(asked) &&
          !givenNames.some((known) => known.length > 5 && foldAligned(name).includes(known)),
      )
      .map(({ name, score }) => ({ name, passage, score: base + score }));
  }

  const bridges: (Bridge & { key: string; sources: Set<Source> })[] = [];
  for (const bridge of passages.flatMap(bridgesIn).sort((a, b) => b.score - a.score)) {
    const key = bare(foldAligned(bridge.name));
    const known = bridges.find((other) => isSameName(other.key, key));
    if (known) known.sources.add(bridge.passage.source);
    else bridges.push({ ...bridge, key, sources: new Set([bridge.passage.source]) });
  }
  return bridges
    .map(({ name, passage, score, sources: { size } }) => ({
      name,
      passage,
      score: score + WEIGHT.eachSource * Math.min(size - 1, SOURCES_THAT_COUNT),
    }))
    .sort((a, b) => b.score - a.score);
}
