import type { Answer } from '../../base/answer.ts';
import { clockIn } from '../../base/calendar.ts';
import type { Lang } from '../../base/lang.ts';
import { escapeMarkdown, footerMarkdown, markdownLink } from '../../base/markdown.ts';
import { quoteUrl } from '../../base/text-fragment.ts';
import { lineText } from '../../base/view.ts';
import { titleOf } from '../../export/result-table.ts';
import { EXPORT_TEXTS } from '../../export/texts.ts';
import { richCard } from './card.ts';
import { answerBlocks, linesMarkdown, resultFacts } from './markdown.ts';
import type { RichResult } from './model.ts';

const section = (heading: string, blocks: string[]): string[] =>
  blocks.some(Boolean) ? [`## ${heading}`, ...blocks] : [];

const list = (items: string[]): string[] => [items.map((item) => `- ${item}`).join('\n')];

const resultBlocks = (result: RichResult, index: number): string[] => [
  `### ${index + 1}. ${markdownLink(result.title, result.url)}`,
  resultFacts(result),
  escapeMarkdown(result.summary),
];

/** Each value in dispute with the sentence that gives it, for which a card has no room. */
function disputedValues({ conflicts, results }: Answer, lang: Lang): string[] {
  const texts = EXPORT_TEXTS[lang];
  return conflicts.flatMap(({ values, superseded }) =>
    values.map(({ value, quote: text, sources, asOf }, place) => {
      const label = [value, asOf && texts.asOf(asOf), superseded && place && texts.outdated]
        .filter(Boolean)
        .join(' · ');
      const links = sources.map((source) =>
        markdownLink(`[${source}]`, quoteUrl(results[source - 1]?.url ?? '', { text })),
      );
      return `${escapeMarkdown(texts.detail(label, text))} ${links.join(' ')}`;
    }),
  );
}

/** An answer as a document with headings, in the plain CommonMark that Notion imports. A report or a crawl is its own. */
export function markdownDocument(answer: Answer, lang: Lang, timeZone?: string): string {
  if (answer.document) return answer.document.markdown.trimEnd();
  const { headings, detail, searchedAt } = EXPORT_TEXTS[lang];
  const card = richCard({ ...answer, conflicts: [], cached: false }, lang, timeZone);
  return [
    `# ${escapeMarkdown(titleOf(answer))}`,
    detail(searchedAt, clockIn(timeZone, Date.parse(answer.searchedAt))),
    linesMarkdown(card.failure),
    ...section(headings.answer, answerBlocks(card, 'document')),
    ...section(headings.conflicts, list(disputedValues(answer, lang))),
    ...section(headings.results, card.results.flatMap(resultBlocks)),
    ...section(headings.removed, list(card.removed.slice(1).map((row) => escapeMarkdown(lineText(row))))),
    linesMarkdown(card.caveats),
    card.footer.length && footerMarkdown(card.footer),
  ]
    .filter(Boolean)
    .join('\n\n');
}
