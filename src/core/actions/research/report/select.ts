import type { Quote } from '../../../../base/answer.ts';
import { foldAligned } from '../../../../nlp/letters.ts';
import type { EvidenceStore } from '../evidence-store.ts';
import { chainsIn } from '../hops/chains.ts';
import { mentioning } from '../hops/names.ts';
import { type Method, type Mode, stepDown } from '../method.ts';
import type { Source } from '../passage.ts';
import type { Obstacle, Outcome } from '../rounds.ts';
import type { Dispute, SubQuestion } from '../sub-question.ts';
import { type ComparisonTable, comparisonTable } from './comparison-table.ts';
import { type Conclusion, conclusionOf } from './conclusion.ts';
import { Picker } from './picker.ts';
import { isOnAspect, relevantPassages } from './relevant.ts';
import { type Section, sectionsOf } from './sections.ts';
import { type Finding, findingOf } from './support.ts';

/** A report that can quote nothing still names this many pages to try. */
const SOURCES_WITHOUT_FINDINGS = 3;

/** What goes into a report. */
export interface Selection {
  conclusion: Conclusion;
  table?: ComparisonTable;
  sections: Section[];
  disputes: Dispute[];
  /** The sub-questions that no page answers. */
  missing: SubQuestion[];
  /** Findings that were left out for want of a second source. */
  unconfirmed: number;
  /** In the order of their numbers. */
  sources: Source[];
  steppedDown?: { to: Mode; because: Obstacle | 'unconfirmed' };
}

const byUrl = (sources: Source[]): Source[] => [...new Map(sources.map((one) => [one.result.url, one])).values()];

function sourcesOf(cited: Source[], useful: Source[], method: Method): Source[] {
  const most = cited.length
    ? Math.max(byUrl(cited).length, method.length.sources)
    : Math.max(SOURCES_WITHOUT_FINDINGS, method.length.sources);
  const sources = byUrl([...cited, ...useful]).slice(0, most);
  return method.trustedFirst ? sources.sort((a, b) => Number(b.trusted) - Number(a.trusted)) : sources;
}

/** The pages of a side or a hop also speak of other things, whose figures contradict nothing. */
function disputesOn(question: SubQuestion): Dispute[] {
  const { disputes = [] } = question.evidence ?? {};
  if (question.role !== 'side' && question.role !== 'hop') return disputes;
  const hasName = mentioning(question.role === 'side' ? question.name : question.bridge.name);
  return disputes
    .map((dispute) => ({
      ...dispute,
      values: dispute.values.filter(({ quote, holders }) =>
        hasName(foldAligned(`${holders[0]?.result.title} ${quote}`)),
      ),
    }))
    .filter(({ values }) => values.length > 1);
}

function isMissing(question: SubQuestion): boolean {
  const needsAnswer = question.role === 'part' || question.evidence?.intent === 'fact';
  return needsAnswer && question.role !== 'aspect'
    ? !relevantPassages(question).some((passage) => question.evidence?.answers.includes(passage))
    : !relevantPassages(question).length;
}

function selectWith(store: EvidenceStore, method: Method, leastSupport: number): Selection {
  const picker = new Picker(store.sources, method, leastSupport);
  const chains = chainsIn(store);
  const conclusion = conclusionOf(store, chains, picker);
  // A page's own table of both sides is better than one put together from passages.
  const hasTable = conclusion.findings.some(({ passage }) => passage.candidate.shape === 'table');
  const table = comparisonTable(
    hasTable ? [] : store.withRole('side'),
    (passage, side) => leastSupport < 2 || findingOf(passage, side, store.sources).support > 1,
  );
  const sections = sectionsOf(store, chains, picker, method);
  const described = store.withRole('hop').filter(({ step }) => step.description);
  const hops = conclusion.chain?.hops.filter((hop) => described.includes(hop)) ?? described.slice(0, 1);
  const planned = store.withRole('part', 'side', 'added');
  const asked = [
    ...(conclusion.chain || described.length || store.withRole('side').length ? [] : [store.whole]),
    ...planned,
    ...hops.slice(-1),
  ];
  const everyDispute = asked.flatMap(disputesOn);
  const disputes = [...new Map(everyDispute.map((one) => [one.values.map(({ value }) => value).join(), one])).values()];
  const cited = [
    ...[conclusion, ...sections]
      .flatMap(({ findings }) => findings)
      .flatMap(({ holders, corroboration }) => [...holders, ...corroboration.map(({ source }) => source)]),
    ...(table?.rows ?? []).flatMap(({ cells }) => cells.flatMap((cell) => cell?.source ?? [])),
    ...disputes.flatMap(({ values }) => values.flatMap(({ holders }) => holders)),
  ];
  const useful = [store.whole, ...planned, ...sections.map(({ question }) => question)].flatMap(
    ({ evidence }) => evidence?.sources ?? [],
  );
  const shown = [conclusion, ...sections].flatMap(({ findings }) => findings);
  const uncovered = store
    .withRole('aspect')
    .filter(({ aspect }) => !shown.some(({ passage }) => isOnAspect(passage, aspect)));
  const unnamed = store
    .withRole('first-step')
    .filter((step) => step.description && !store.withRole('hop').some((hop) => hop.step === step));
  return {
    conclusion,
    table,
    sections,
    disputes,
    missing: [
      ...unnamed,
      ...(conclusion.answered ? [] : hops.slice(-1)),
      ...[...planned, ...uncovered].filter(isMissing),
    ],
    unconfirmed: picker.unconfirmed.size,
    sources: sourcesOf(cited, useful, method),
  };
}

export function select(store: EvidenceStore, method: Method, { rounds, obstacle }: Outcome): Selection {
  if (obstacle)
    return { ...selectWith(store, method, 1), steppedDown: { to: stepDown(method.mode, rounds), because: obstacle } };
  const selection = selectWith(store, method, method.mode === 'verified' ? 2 : 1);
  const noneConfirmed = selection.unconfirmed && !selection.conclusion.findings.length && !selection.sections.length;
  return noneConfirmed
    ? { ...selectWith(store, method, 1), steppedDown: { to: 'research', because: 'unconfirmed' } }
    : selection;
}

/** A source's number in the report, from 1. */
export const numberOf = ({ result }: Source, { sources }: Pick<Selection, 'sources'>): number =>
  sources.findIndex((source) => source.result.url === result.url) + 1;

export const quotesOf = (findings: Finding[], selection: Selection): Quote[] =>
  findings.map(({ passage, holders }) => ({
    ...passage.quote,
    sources: holders.map((source) => numberOf(source, selection)),
  }));
