import { type Doc, weigh } from './weigh.ts';

export interface Assessment {
  /** Indices into the documents, best first. */
  order: number[];
  /** The documents' own sentences, one a line. Empty when nothing answers the question. */
  answer: string;
  /** Independent sources give different values for what was asked. */
  conflict: boolean;
}

/** Ranks documents for a question, quotes the answer from them, and says whether they disagree. */
export function assess(query: string, docs: Doc[]): Assessment {
  const { order, quotes, conflicts } = weigh(query, docs);
  return { order, answer: quotes.map(({ text }) => text).join('\n'), conflict: conflicts.length > 0 };
}
