import type { Answer } from '../../base/answer.ts';
import { escapeMarkdown, footerMarkdown, markdownLink } from '../../base/markdown.ts';
import { quoteMarkdown } from '../../base/quote-markdown.ts';
import type { Line } from '../../base/view.ts';
import { inlineMarkdown } from '../report/markdown.ts';
import { richCard } from './card.ts';
import type { RichCard, RichQuote, RichResult } from './model.ts';

const RESULTS_IN_CHAT = 5;

export interface MarkdownReplyOptions {
  timeZone?: string;
  /** `chat` is for a person, whose client links the citations. `agent` lists every result, with its summary. */
  reader: 'chat' | 'agent';
}

/** In a `chat` the client links the citations, an `agent` has the list of results, and a `document` links its own. */
type MarkdownReader = MarkdownReplyOptions['reader'] | 'document';

export const linesMarkdown = (rows: Line[]): string => rows.map(({ spans }) => inlineMarkdown(spans)).join('  \n');

export const resultFacts = ({ facts, gradeName, labels }: RichResult): string =>
  escapeMarkdown([...facts, gradeName, ...labels].join(' · '));

function quoteBlock({ side, blocks, citations, credit, translation }: RichQuote, reader: MarkdownReader): string {
  const numbers =
    reader === 'document'
      ? citations.map(({ text, url = '' }) => markdownLink(text, url)).join(' ')
      : citations.map(({ text }) => text).join('');
  const source = `${numbers} ${markdownLink(credit, (reader === 'chat' && citations[0]?.url) || '')}`;
  return `${side ? `**${side.name}**\n\n` : ''}${quoteMarkdown(blocks, source)}${translation ? `\n\n${escapeMarkdown(translation)}` : ''}`;
}

/** The verdict, the answer and its warnings. Some of the blocks may be empty. */
export const answerBlocks = ({ verdict, lead, quotes, notes }: RichCard, reader: MarkdownReader): string[] => [
  verdict ? `**${verdict.text}**` : '',
  // A model's own citations stay as they are, for the client to link, unless what follows would make a link of them.
  linesMarkdown(lead).replace(/\\\[(\d+)\\\](?!\]?\(|:)/g, '[$1]'),
  ...quotes.map((quote) => quoteBlock(quote, reader)),
  linesMarkdown(notes),
];

function resultItem(result: RichResult, number: number, withSummary: boolean): string {
  const item = `${number}. ${markdownLink(result.title, result.url)} · ${resultFacts(result)}`;
  return withSummary && result.summary ? `${item}  \n    ${escapeMarkdown(result.summary)}` : item;
}

/** The first few results, and on to the last one that is cited. */
function resultsToList({ answer, verdict, conflicts }: Answer): number {
  const citing = [
    answer ?? [],
    (answer?.quotes ?? []).map(({ agreeing = [] }) => ({ sources: agreeing })),
    verdict?.supporting ?? [],
    verdict?.refuting ?? [],
    ...conflicts.map(({ values }) => values),
  ];
  return Math.max(RESULTS_IN_CHAT, ...citing.flat().flatMap(({ sources }) => sources));
}

/** An answer as one Markdown message, in which `[1]` is the first result. A report or a crawl is its document. */
export function markdownReply(answer: Answer, { timeZone, reader }: MarkdownReplyOptions): string {
  if (answer.document) return answer.document.markdown;
  const card = richCard(answer, answer.request.lang, timeZone);
  const listed = reader === 'agent' ? card.results : card.results.slice(0, resultsToList(answer));
  return [
    linesMarkdown(card.failure),
    ...answerBlocks(card, reader),
    listed
      .map((result, index) => resultItem(result, index + 1, reader === 'agent' || card.results.length === 1))
      .join('\n'),
    reader === 'agent' && linesMarkdown(card.removed),
    linesMarkdown(card.caveats),
    card.footer.length && footerMarkdown(card.footer),
  ]
    .filter(Boolean)
    .join('\n\n');
}
