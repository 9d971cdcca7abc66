import type { TextRange } from '../base/page.ts';
import { fold } from '../base/text.ts';
import { isDigit, isHan, isLetter } from './letters.ts';
import * as en from './lexicon/en/stop-words.ts';
import * as zh from './lexicon/zh/stop-words.ts';
import { matchesOf } from './patterns.ts';

export type { TextRange };

export interface Word extends TextRange {
  key: string;
}

export const STOP_WORDS = new Set(en.STOP_WORDS);
const STOP_CHARACTERS = new Set(zh.STOP_CHARACTERS);
export const COMMON_WORDS = new Set(zh.COMMON_WORDS);
/** A number, or a word of an alphabet. */
export const SPACED_WORD = String.raw`\d+(?:\.\d+)?|[a-z\u00df-\u1fff]+`;
const RUN = new RegExp(String.raw`[\u3400-\u9fff]+|${SPACED_WORD}|[\u3040-\u30ff\uac00-\ud7af]+`, 'g');

/** Cuts the endings of English plurals, tenses and agents, so that "directed" meets "director". */
export function stem(word: string): string {
  if (word.length < 4) return word;
  const root = word.replace(/(?:ie[sd]|ings?|[eo]rs?|e[sd]?|(?<![su])s|y)$/, '');
  return root.length < 3 ? word.replace(/s$/, '') : root;
}

/** Whether the word found at `at` stands there whole or as a stem. With `asPrefix`, it may also start a longer word. */
export function isWordAt(folded: string, word: string, at: number, asPrefix = false): boolean {
  const first = word.charCodeAt(0);
  const continues = isDigit(first) ? isDigit : isLetter;
  if (!continues(first)) return true;
  if (at > 0 && continues(folded.charCodeAt(at - 1))) return false;
  if (asPrefix && !isDigit(first)) return true;
  let end = at + word.length;
  while (end < folded.length && continues(folded.charCodeAt(end))) end++;
  return end === at + word.length || (!isDigit(first) && stem(folded.slice(at, end)) === word);
}

export const isStopCharacter = (character: string): boolean => STOP_CHARACTERS.has(character);

/** The runs of one script in a folded text: words, numbers, and whole stretches of Chinese. */
export const runsOf = (folded: string): Word[] =>
  matchesOf(RUN, folded).map(({ 0: key, index }) => ({ key, start: index, end: index + key.length }));

/** The content words of a folded text: stems, numbers, and character pairs for Chinese. */
export function wordsOf(folded: string): Word[] {
  const words: Word[] = [];
  for (const { 0: run, index } of matchesOf(RUN, folded)) {
    if (!isHan(run.charCodeAt(0))) {
      if (!STOP_WORDS.has(run)) words.push({ key: stem(run), start: index, end: index + run.length });
      continue;
    }
    for (let i = 0; i + 1 < run.length; i++) {
      if (isStopCharacter(run.charAt(i)) || isStopCharacter(run.charAt(i + 1))) continue;
      words.push({ key: run.slice(i, i + 2), start: index + i, end: index + i + 2 });
    }
  }
  return words;
}

/** Every folded word of a text, whole, and character pairs for Chinese. */
export const terms = (text: string): string[] =>
  runsOf(fold(text)).flatMap(({ key }) =>
    key.length > 1 && isHan(key.charCodeAt(0)) ? Array.from(key.slice(1), (next, i) => key[i] + next) : key,
  );
