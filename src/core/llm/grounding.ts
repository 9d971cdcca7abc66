import type { Quote } from '../../base/answer.ts';
import { oneLine } from '../../base/text.ts';
import { foldAligned } from '../../nlp/letters.ts';
import * as en from '../../nlp/lexicon/en/grounding.ts';
import * as zh from '../../nlp/lexicon/zh/grounding.ts';
import { oneOf } from '../../nlp/patterns.ts';
import { sentenceSpans } from '../../nlp/sentences.ts';
import { groundingFault } from './check/faithful.ts';
import { negationCount } from './check/polarity.ts';
import { SAME_WORDS, type Tolerance } from './check/wording.ts';

/** A sentence of the model's, with the numbers of the sources that support it. */
export interface Written {
  text: string;
  cites: number[];
}

/** For a summary, which keeps to its passages' words. */
export const CLOSE: Tolerance = { share: 0.5, run: 3 };
/** For a translation or an explanation, which needs words of its own. */
export const LOOSE: Tolerance = { share: 0.65, run: 4 };

interface GroundingOptions {
  query: string;
  tolerance: Tolerance;
  most: number;
  /** The title of each source, in order. */
  titles?: string[];
}

const CITATION = /\s?[[【]\^?(\d{1,3}(?:\s?[,，、]\s?\d{1,3}){0,9})[\]】]/g;
const CLOSING_CITATIONS = /([。！？.!?])((?: ?[[【][\d,，、^ ]{1,40}[\]】]){1,10})/g;
const YES_OR_NO = new RegExp(`^${oneOf(en.YES_OR_NO, zh.YES_OR_NO)}[,，.。!！]\\s*`, 'i');

function sentencesOf(reply: string): Written[] {
  const prose = reply.replace(CLOSING_CITATIONS, '$2$1').replace(/^[-*•] |^\d\d?[.、] ?(?!\d)|\*\*/gm, '');
  const sentences = sentenceSpans(prose).map(({ start, end }) => {
    const sentence = prose.slice(start, end);
    const cites = [...sentence.matchAll(CITATION)].flatMap(([, numbers = '']) => numbers.split(/\D+/).map(Number));
    return { text: oneLine(sentence.replace(CITATION, '')), cites: [...new Set(cites)] };
  });
  // Models often cite once, after several sentences.
  return sentences.map(({ text }, i) => ({
    text,
    cites: sentences.find(({ cites }, j) => j >= i && cites.length)?.cites ?? [],
  }));
}

function supported(
  { text, cites }: Written,
  quotes: Quote[],
  { query, tolerance, titles }: GroundingOptions,
): Written[] {
  const holds = (numbers: number[]) => {
    const cited = quotes.filter(({ sources }) => sources.some((source) => numbers.includes(source)));
    const passages = cited.map((quote) => quote.text).join('\n');
    const own = numbers.map((number) => titles?.[number - 1] ?? '').join('\n');
    return Boolean(passages) && !groundingFault(text, { passages, titles: own, query }, tolerance);
  };
  const alone = cites.filter((number) => holds([number]));
  if (alone.length) return [{ text, cites: alone }];
  if (!holds(cites)) return [];
  // A sentence that joins several sources keeps those that it cannot do without.
  const needed = cites.reduce((kept, number) => {
    const others = kept.filter((other) => other !== number);
    return holds(others) ? others : kept;
  }, cites);
  return [{ text, cites: needed }];
}

/** An opening yes or no has no words to check, so it is kept only when the sentence after it has the same polarity. */
function withOpening(opening: string, sentence: Written): Written {
  const agrees = negationCount(foldAligned(opening)) > 0 === negationCount(foldAligned(sentence.text)) > 0;
  const text = agrees
    ? opening + sentence.text
    : sentence.text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  return { ...sentence, text };
}

/**
 * The sentences of a reply that the quotes support, each with only the citations that do.
 * A reply that mostly fails is not trusted with the rest either.
 */
export function grounded(reply: string | undefined, quotes: Quote[], options: GroundingOptions): Written[] | undefined {
  const opening = YES_OR_NO.exec(reply ?? '')?.[0] ?? '';
  const sentences = sentencesOf(reply?.slice(opening.length) ?? '').slice(0, 2 * options.most);
  const kept = sentences.flatMap((sentence, i) => {
    // The strict pass comes first, so that a sentence keeps every source whose words it uses.
    const [passed = supported(sentence, quotes, options)[0]] = supported(sentence, quotes, {
      ...options,
      tolerance: SAME_WORDS,
    });
    if (!passed) return [];
    return opening && !i ? withOpening(opening, passed) : passed;
  });
  const distinct = kept.filter(({ text }, i) => kept.findIndex((other) => other.text === text) === i);
  return kept.length && 2 * kept.length >= sentences.length ? distinct.slice(0, options.most) : undefined;
}

export const citedText = (sentences: Written[]): string =>
  sentences.map(({ text, cites }) => `${text} ${cites.map((number) => `[${number}]`).join('')}`).join('\n');
