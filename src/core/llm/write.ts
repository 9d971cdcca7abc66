import type { Quote } from '../../base/answer.ts';
import type { Lang } from '../../base/lang.ts';
import type { Tolerance } from './check/wording.ts';
import { grounded, type Written } from './grounding.ts';
import { LANGUAGES, type LlmClient } from './model.ts';
import { withoutPromptInjection } from './prompt-injection.ts';

const TOKENS_PER_SENTENCE = 90;

export interface WritingTask {
  /** What to write, as one sentence. */
  task: string;
  query: string;
  lang: Lang;
  sentences: number;
  tolerance: Tolerance;
  /** The title of each source, in order. */
  titles?: string[];
  /** The source to check a reply against when it cites none, as small models' replies often do. */
  defaultSource?: number;
}

/** Has the model write from these quotes, and keeps the sentences that they support. */
export async function writeFrom(
  model: LlmClient,
  { task, query, lang, sentences, tolerance, titles: given, defaultSource }: WritingTask,
  material: Quote[],
  payer?: string,
): Promise<Written[] | undefined> {
  const quotes = material
    .map((quote) => ({ ...quote, text: withoutPromptInjection(quote.text) }))
    .filter(({ text }) => text);
  if (!quotes.length) return undefined;
  const titles = given?.map(withoutPromptInjection);
  const instructions = `${task}
Write at most ${sentences} sentences of plain text in ${LANGUAGES[lang]}, without headings, lists or links.
Use only what the passages say, and keep their terms, names and figures exactly. Where they disagree, say so.
End every sentence with the numbers of the passages that it rests on, as in [1][3].`;
  const passages = quotes.map(({ text, sources }) => `[${sources[0]}] ${text}`);
  const pages = titles && [
    ...new Set(quotes.map(({ sources: [first = 0] }) => `[${first}] ${titles[first - 1] ?? ''}`)),
  ];
  const data = { question: query, titles: pages, passages };
  const reply = await model.ask({ instructions, data, replyTokens: sentences * TOKENS_PER_SENTENCE }, payer);
  const cited = reply && defaultSource && !/[[【]\^?\d/.test(reply) ? `${reply} [${defaultSource}]` : reply;
  return grounded(cited, quotes, { query, tolerance, most: sentences, titles });
}
