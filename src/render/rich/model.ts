import type { Answer, Grade, Verdict } from '../../base/answer.ts';
import type { Lang } from '../../base/lang.ts';
import type { QuoteBlock } from '../../base/quote-blocks.ts';
import type { Line, Span } from '../../base/view.ts';

export interface RichQuote {
  /** The side that it takes in a fact check. */
  side?: { supports: boolean; name: string };
  blocks: QuoteBlock[];
  /** Numbers that open each source at the quoted words. */
  citations: Span[];
  /** Its first source's site, and its date where that matters. */
  credit: string;
  /** Marked as a model's. */
  translation?: string;
}

export interface RichResult {
  title: string;
  url: string;
  /** Site, date and what the platform tells of it. */
  facts: string[];
  grade: Grade;
  gradeName: string;
  labels: string[];
  summary: string;
}

/** An answer, worded and in order, for front ends that can show lists, code and tables. It is plain JSON. */
export interface RichCard extends Pick<Answer, 'status' | 'finished'> {
  lang: Lang;
  /** Why there is no answer. */
  failure: Line[];
  verdict?: { verdict: Verdict; text: string };
  /** An instant answer, the help text, or an answer that a model wrote. */
  lead: Line[];
  quotes: RichQuote[];
  /** Disagreements and warnings. */
  notes: Line[];
  results: RichResult[];
  /** A heading, and then a line for each removed page. */
  removed: Line[];
  caveats: Line[];
  footer: string[];
}
