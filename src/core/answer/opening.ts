import type { Hit } from '../../base/hit.ts';
import type { Request } from '../../base/request.ts';
import { oneLine } from '../../base/text.ts';
import { type AskProvider, nameIn } from '../../engines/providers/provider.ts';
import { wikipediaLead } from '../../engines/providers/wikimedia.ts';
import { foldAligned, widthOf } from '../../nlp/letters.ts';
import { NOT_TITLES as NOT_ENGLISH_TITLES } from '../../nlp/lexicon/en/asking.ts';
import { NOT_TITLES } from '../../nlp/lexicon/zh/asking.ts';
import { wordsPattern } from '../../nlp/patterns.ts';
import { sentenceSpans } from '../../nlp/sentences.ts';
import type { Answerer } from './answerer.ts';

const FORMS = [
  /^(?:什么是|啥是|谁是|何为) ?([\p{L}\d·. -]{2,12})$/du,
  /^([\p{L}\d·. -]{2,12}?) ?是(?:什么|啥|谁)[啊呀]?$/du,
  /^(?:what|who)(?: is| are| was| were|'s) (?:an? )?([\p{L}\d.'-]+(?: [\p{L}\d.'-]+){0,2})$/du,
];
/** The article on an office or a property does not say who holds it, or what it is today. */
const NOT_TITLE = wordsPattern([...NOT_TITLES, ...NOT_ENGLISH_TITLES]);
/** A shorter first sentence is quoted with the second. */
const MIN_WIDTH = 60;

/** The X of "what is X" and "who is X". */
function subjectOf({ query, named, instant }: Request): string | undefined {
  const text = foldAligned(query);
  const [start, end] = FORMS.map((form) => form.exec(text)?.indices?.[1]).find(Boolean) ?? [];
  return named || instant || start === undefined || NOT_TITLE.test(text.slice(start, end))
    ? undefined
    : query.slice(start, end);
}

/** The opening of the Wikipedia article whose title the question asks about. */
export async function wikipediaOpening(request: Request, ask: AskProvider): Promise<Hit | undefined> {
  const subject = subjectOf(request);
  if (!subject) return undefined;
  // Titles are case-sensitive, and names are often typed in lower case.
  const title = /^who/i.test(request.query)
    ? subject.replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase())
    : subject;
  const { data } = await ask(wikipediaLead, { title, lang: request.lang });
  return (
    data && {
      title: data.title,
      url: data.url,
      site: nameIn(wikipediaLead, request.lang),
      snippet: oneLine(data.text),
      content: data.text,
    }
  );
}

/** Quotes that opening, unless a filter has removed its article. */
export const openingAnswer: Answerer<'pages'> = async ({ graded, opening }) => {
  const source = graded.results.findIndex(({ url }) => url === opening?.url) + 1;
  if (!source || !opening?.content) return undefined;
  const [paragraph = ''] = opening.content.trim().split('\n');
  const [first, second] = sentenceSpans(paragraph);
  const last = widthOf(paragraph.slice(0, first?.end)) < MIN_WIDTH ? second : first;
  const text = oneLine(paragraph.slice(0, last?.end));
  return { answer: { text, sources: [source], quotes: [{ text, sources: [source] }] } };
};
