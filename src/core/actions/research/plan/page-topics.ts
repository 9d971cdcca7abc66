import { oneLine } from '../../../../base/text.ts';
import { foldAligned, widthOf } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import * as zh from '../../../../nlp/lexicon/zh/research.ts';
import { coverageOf } from '../coverage.ts';
import type { EvidenceStore } from '../evidence-store.ts';
import { mentioning } from '../hops/names.ts';
import type { Source } from '../passage.ts';
import type { SubQuestion } from '../sub-question.ts';
import { subjectOf } from './wording.ts';

/** How much of the subject a heading has with its page's title: on a page that answers, and on another. */
const COVER = { answering: 0.3, other: 0.7 };
const MAX_HEADING_WIDTH = 80;
const MAX_PER_PAGE = 10;
const END_MATTER = new Set([...zh.END_MATTER, ...en.END_MATTER]);
const NUMBERING = /^(?:[\d.]*\d[.、)]? |\d+[.、](?!\d)|[一二三四五六七八九十]+、)/;

/** The headings of a page that are about a question's subject and have text of their own. */
function headingsOn(source: Source, { query, evidence }: SubQuestion): string[] {
  const subject = coverageOf(subjectOf(query));
  const answer = evidence?.answers.find((one) => one.source === source);
  const needed = answer ? COVER.answering : COVER.other;
  const paths = new Map(
    source.blocks
      .filter(({ type, role }) => type !== 'heading' && role !== 'comment')
      .map(({ headings }) => [headings.at(-1) ?? '', headings]),
  );
  return [...paths]
    .filter(([heading]) => heading && widthOf(heading) <= MAX_HEADING_WIDTH && !END_MATTER.has(foldAligned(heading)))
    .map(([heading, path], place) => ({
      heading,
      place,
      cover:
        heading === answer?.candidate.headings.at(-1)
          ? 1
          : subject.of(foldAligned([source.result.title, ...path].join('\n'))),
    }))
    .filter(({ cover }) => cover >= needed)
    .sort((a, b) => b.cover - a.cover)
    .slice(0, MAX_PER_PAGE)
    .sort((a, b) => a.place - b.place)
    .map(({ heading }) => heading);
}

/** The headings of the pages about the subject say what else there is to know. Each becomes a sub-question for its page. */
export function planPageTopics(store: EvidenceStore, most: number): void {
  const parents = store.withRole('whole', 'part', 'side', 'added');
  const seen = new Set<Source>();
  for (const parent of parents) {
    const { answers = [], sources = [] } = parent.evidence ?? {};
    // An older page's sections would bring back figures that no longer hold.
    for (const source of [...answers.map((answer) => answer.source), ...(parent.evidence?.current ? [] : sources)]) {
      // A side's name alone is ambiguous, so only a page with it in its title is about that side.
      const isOffSide = parent.role === 'side' && !mentioning(parent.name)(foldAligned(source.result.title));
      if (seen.has(source) || !source.read || isOffSide) continue;
      const headings = headingsOn(source, parent).slice(0, most - store.withRole('page-topic').length);
      if (headings.length) seen.add(source);
      for (const heading of headings)
        store.ask(oneLine(heading.replace(NUMBERING, '')), { role: 'page-topic', source, heading });
    }
  }
}
