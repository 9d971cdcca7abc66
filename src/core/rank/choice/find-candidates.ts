import type { PassageEvidence } from '../relevance/evidence.ts';
import type { Features } from '../relevance/model.ts';
import type { AnswerCandidate, AnswerCandidates, ChoiceWeights } from './candidate.ts';
import { confidenceFeatures, scoreCandidates } from './confidence.ts';
import { type ChoiceContext, choiceContextOf } from './context.ts';
import { formFeatures } from './features/form.ts';
import { intentFeatures } from './features/intent.ts';
import { matchFeatures } from './features/match.ts';
import { hasLeftSubject, mismatchFeatures } from './features/mismatch.ts';
import { nameFeatures } from './features/names.ts';
import { pageFeatures } from './features/page.ts';
import { lacksFigure, offeredValue, valueFeatures } from './features/value.ts';
import { type SpanView, viewOf } from './features/view.ts';
import { footerStart } from './footer.ts';
import { namesDay } from './intent.ts';
import { keywordsOf } from './keywords.ts';
import { currentAsOf, isPast, stalenessOf } from './page-age.ts';
import { quoteOf } from './quote.ts';
import { type SegmentedPage, segmentPage } from './segments.ts';
import { shortlist } from './shortlist.ts';

/** What the candidates of one page have in common. */
interface PageFacts extends Pick<AnswerCandidate, 'doc' | 'asOf' | 'staleness'> {
  features: Features;
}

function factsOf(page: SegmentedPage, doc: number, context: ChoiceContext): PageFacts {
  const { shelfLife, now } = context;
  const asOf = shelfLife ? currentAsOf(page, now) : undefined;
  return {
    doc,
    asOf,
    staleness: shelfLife ? stalenessOf(asOf, shelfLife, now) : 0,
    features: pageFeatures(page, context),
  };
}

function candidateOf(
  view: SpanView,
  facts: PageFacts,
  names: Features | undefined,
  context: ChoiceContext,
): AnswerCandidate {
  const { page, anchor, quoted, span } = view;
  const { value, valueText } = offeredValue(view, context);
  const features = {
    page: facts.features,
    names: names ?? {},
    match: matchFeatures(view, context),
    intent: intentFeatures(view, context),
    value: valueFeatures(view, context),
    form: formFeatures(view, context),
    mismatch: mismatchFeatures(view, context),
  };
  return {
    doc: facts.doc,
    asOf: facts.asOf,
    title: page.doc.title,
    headings: anchor.block.headings,
    shape: span.shape,
    start: quoted[0]?.start ?? 0,
    end: quoted.at(-1)?.end ?? 0,
    value,
    valueText,
    staleness: facts.staleness,
    quote: () => quoteOf(page, span),
    features,
    score: 0,
    confidence: 0,
    confidenceFeatures: confidenceFeatures(features, view, facts.staleness, context),
  };
}

/** Every page's best passages for a question, scored. */
export function findCandidates(
  { question, pages: scored }: PassageEvidence,
  now: number,
  model: ChoiceWeights,
): AnswerCandidates {
  const titles = scored.map(({ title }) => title);
  const keywords = keywordsOf(question.folded, [...titles, ...scored.map(({ folded }) => folded)], titles);
  const pages = scored.map((page) => segmentPage(page, keywords, footerStart(page, scored)));
  const context = choiceContextOf(question, keywords, pages, now);
  const { intent, shelfLife } = context;
  const views = pages
    .filter((page) => !(shelfLife && namesDay(question) && isPast(page, now)))
    .flatMap((page) => shortlist(page, context).map((span) => viewOf(page, span, keywords)))
    .filter((view) => !lacksFigure(view, context) && !hasLeftSubject(view, context));
  const facts = new Map(pages.map((page, doc) => [page, factsOf(page, doc, context)]));
  const names = intent === 'fact' ? nameFeatures(views, context) : [];
  const candidates = views.map((view, i) => candidateOf(view, facts.get(view.page) as PageFacts, names[i], context));
  return scoreCandidates({ intent, current: shelfLife !== undefined, candidates }, model);
}
