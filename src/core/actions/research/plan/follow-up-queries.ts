import { oneLine } from '../../../../base/text.ts';
import { foldAligned } from '../../../../nlp/letters.ts';
import { clip } from '../../../../nlp/sentences.ts';
import { coverageOf } from '../coverage.ts';
import { chainsIn } from '../hops/chains.ts';
import type { ResearchJob } from '../job.ts';
import type { SourcePassage } from '../passage.ts';
import { relevantPassages } from '../report/relevant.ts';
import { findingOf } from '../report/support.ts';
import type { SubQuestion } from '../sub-question.ts';
import { COMPARED_ASPECTS } from './aspects.ts';
import { searchWordsFor, withWords } from './search-words.ts';
import { subjectOf } from './wording.ts';

/** A search worth making, and the question that its pages are for. */
export interface FollowUpQuery {
  question: SubQuestion;
  query: string;
}

const CHECKS_BEFORE_ASPECTS = 6;
const CHECKED_WIDTH = 60;
const NO_WORD = /[^\p{L}\p{N}.%]|\.(?!\d)/gu;

const asItIs = (question: SubQuestion): FollowUpQuery => ({ question, query: question.query });
const about = (question: SubQuestion, words: string): FollowUpQuery => ({
  question,
  query: withWords(question.query, words),
});

/** A finding is looked for in its own words, without the marks that an engine would take for operators. */
function secondSource(question: SubQuestion, { quote: { text } }: SourcePassage): FollowUpQuery {
  const figure = Math.max(0, text.search(/\d/));
  const words = clip(text, { start: figure, end: figure + 1 }, CHECKED_WIDTH).replace(NO_WORD, ' ');
  const namesSubject = coverageOf(subjectOf(question.query)).of(foldAligned(words)) > 0.5;
  return namesSubject ? { question, query: oneLine(words) } : about(question, words);
}

/** What is still missing, the most pressing first. */
export function gapsIn({ store, method, task }: ResearchJob): FollowUpQuery[] {
  const { whole } = store;
  const words = searchWordsFor(whole.query, task.request.lang);
  const unsearched = store.questions.filter((one) => !one.searched && (one.role !== 'first-step' || one.description));
  // Where the question was taken apart, its parts are searched again, and not the whole.
  const isTakenApart = store.questions.some(
    (one) => one.role === 'side' || (one.role === 'hop' && one.step.description),
  );
  const main = store
    .withRole('whole', 'part', 'side', 'added')
    .filter((one) => one.searched && (one !== whole || !isTakenApart));
  const unconfirmed = (question: SubQuestion, passages: SourcePassage[] = []): FollowUpQuery[] =>
    passages
      .filter((passage) => !passage.quote.parts && findingOf(passage, question, store.sources).support < 2)
      .map((passage) => secondSource(question, passage));
  const checks = method.crossChecks ? unconfirmed(whole, relevantPassages(whole).slice(0, method.length.findings)) : [];
  const isSettled = chainsIn(store)[0]?.isAnswered;
  const openHops = isSettled ? [] : store.withRole('hop').filter(({ searched, step }) => searched && step.description);
  const openSides = store.withRole('side').filter(({ searched, evidence }) => searched && evidence?.intent !== 'fact');
  return [
    ...unsearched.filter(({ role }) => role === 'hop').map(asItIs),
    ...unsearched.filter(({ role }) => role !== 'hop' && role !== 'aspect').map(asItIs),
    ...openHops.map((question) => ({ question, query: question.bridge.name })),
    ...main.filter(({ evidence }) => !evidence?.answers.length).map((question) => about(question, '')),
    ...main.filter(({ evidence }) => evidence?.disputes.length).map((question) => about(question, words.official)),
    ...main.flatMap((question) =>
      question.evidence?.intent === 'fact' ? unconfirmed(question, question.evidence.answers.slice(0, 1)) : [],
    ),
    ...checks.slice(0, CHECKS_BEFORE_ASPECTS),
    ...unsearched.filter(({ role }) => role === 'aspect').map(asItIs),
    ...COMPARED_ASPECTS.slice(0, 2).flatMap((aspect) => openSides.map((side) => about(side, words[aspect]))),
    ...checks.slice(CHECKS_BEFORE_ASPECTS),
  ];
}

/** Other ways into the subject, for rounds that were asked for when no gap is left. */
export function furtherQueries({ store: { whole }, task }: ResearchJob): FollowUpQuery[] {
  const { official, further } = searchWordsFor(whole.query, task.request.lang);
  return [official, ...further].map((words) => about(whole, words));
}
