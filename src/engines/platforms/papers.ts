import { keywords } from './query.ts';

/** Words that ask for papers, and would not stand in one. */
export const PAPER_WORDS = /^(?:papers?|preprints?|publications?|literature|latest|recent|论文|論文|文献|文獻)$/i;

export const paperTopic = (text: string): string => keywords(text, PAPER_WORDS).join(' ');

/** A paper often has only a year, which reads as its first day. */
export function paperDay(year: number | undefined, month = 1, day = 1): string | undefined {
  return year ? [year, month, day].map((part) => String(part).padStart(2, '0')).join('-') : undefined;
}
