import { foldAligned, widthOf } from '../../../../nlp/letters.ts';
import { compareValues } from '../../../../nlp/values.ts';
import { isComplete } from '../../../rank/choice/cues.ts';
import { coverageOf } from '../coverage.ts';
import { titleSubject } from '../hops/names.ts';
import type { SourcePassage } from '../passage.ts';
import { type Aspect, showsAspect } from '../plan/aspects.ts';
import { subjectOf } from '../plan/wording.ts';
import type { QuestionOf, SubQuestion } from '../sub-question.ts';

/** How much of the subject a passage must have: outright, and against the best passage. */
const COVER = { least: 0.5, ofBest: 0.8, side: 0.75, ownText: 0.45 };
/** Narrower than this, prose says too little. */
const MIN_WIDTH = 28;
/** Under a heading of its own, anything narrower is a teaser or a caption. */
const MIN_SECTION_WIDTH = 80;
const CLOSEST = 8;

/** A page's own subheadings say nothing that its sections do not. */
const isReadable = ({ quote, source, candidate }: SourcePassage): boolean =>
  source.read &&
  candidate.shape !== 'outline' &&
  (quote.parts !== undefined || (isComplete(quote.text) && widthOf(quote.text) >= MIN_WIDTH));

/** Its title and headings, and its prose or first line. A long list holds many words by chance. */
const topicOf = ({ context, folded }: SourcePassage): string =>
  context.slice(0, -folded.length) + folded.split('\n', 1)[0]?.slice(0, 300);

export const isOnAspect = ({ candidate, folded, quote }: SourcePassage, aspect: Aspect): boolean =>
  showsAspect(foldAligned(candidate.headings.at(-1) ?? ''), aspect) || (!quote.parts && showsAspect(folded, aspect));

/** A figure that has been replaced is shown among the disagreements, and is no finding. */
function isOutdated({ candidate }: SourcePassage, { evidence }: SubQuestion): boolean {
  const lead = evidence?.answers[0]?.candidate;
  if (!evidence?.current || !lead) return false;
  const differs = lead.value && candidate.value && compareValues(lead.value, candidate.value) === 'different';
  return Boolean(differs) || candidate.staleness > lead.staleness;
}

/** A side's name alone is ambiguous, so a page must have it in its title or be about the comparison. */
function aboutSide(side: QuestionOf<'side'>): SourcePassage[] {
  const { passages = [], answers = [], intent } = side.evidence ?? {};
  const name = coverageOf(side.name);
  const compares = new Set(side.parent.evidence?.sources);
  const isNamed = (passage: SourcePassage) => name.of(topicOf(passage)) >= COVER.side;
  const belongs = ({ source, candidate }: SourcePassage) =>
    compares.has(source) || name.of(foldAligned(candidate.title)) >= COVER.side;
  const trusted = intent === 'fact' ? answers : answers.filter(belongs);
  return [...new Set([...trusted, ...passages.filter((passage) => isReadable(passage) && belongs(passage))])].filter(
    (passage) => isNamed(passage) && !isOutdated(passage, side),
  );
}

/** The chooser's candidates that are about a question's subject and can stand alone, its answers first. */
export function relevantPassages(question: SubQuestion): SourcePassage[] {
  const { passages = [], answers = [] } = question.evidence ?? {};
  if (question.role === 'side') return aboutSide(question);
  if (question.role === 'page-topic') {
    return passages.filter(
      (passage) =>
        passage.candidate.headings.at(-1) === question.heading &&
        isReadable(passage) &&
        widthOf(passage.folded) >= MIN_SECTION_WIDTH,
    );
  }
  const main = question.role === 'aspect' ? question.parent : question;
  const subject = coverageOf(subjectOf(main.query));
  // The chooser's own measure allows for a page in another language.
  const coverOf = (passage: SourcePassage): number =>
    Math.max(
      subject.of(topicOf(passage)),
      question === main && !passage.quote.parts ? (passage.candidate.features.match.allPlain ?? 0) : 0,
    );
  const best = Math.min(1, Math.max(...(main.evidence?.passages ?? []).map(coverOf)));
  const needed = Math.max(COVER.least, COVER.ofBest * best);
  const useful = new Set([main, question].flatMap(({ evidence }) => evidence?.sources ?? []));
  // For one fact, the rest of a page with a fitting title is beside the point.
  const mentions = ({ folded }: SourcePassage) =>
    main.evidence?.intent !== 'fact' || subject.of(folded) >= COVER.ownText;
  const relevant = passages
    .filter(mentions)
    .filter(
      (passage) =>
        useful.has(passage.source) && isReadable(passage) && coverOf(passage) >= needed && !isOutdated(passage, main),
    );
  return question.role === 'aspect'
    ? relevant.filter((passage) => isOnAspect(passage, question.aspect))
    : [...new Set([...answers, ...relevant])];
}

/** For a question that no single page covers: the chooser's first passages, and the best of each page that it names. */
export function closestPassages({ query, evidence }: SubQuestion): SourcePassage[] {
  const passages = (evidence?.passages ?? []).filter(({ source }) => source.read);
  const best = passages.filter((passage) => passage === passages.find(({ source }) => source === passage.source));
  const isNamed = ({ candidate }: SourcePassage) => coverageOf(titleSubject(candidate.title)).isIn(foldAligned(query));
  return [...new Set([...best.slice(0, 1), ...best.filter(isNamed), ...passages.slice(0, CLOSEST)])];
}
