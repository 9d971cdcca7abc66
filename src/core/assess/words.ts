import { isHan } from './letters.ts';

/** A stretch of a text. */
export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  key: string;
}

export const STOP_WORDS = new Set(
  `a about after all also am an and any are as at be been being but by can could did do does during for from had has have
  he her here him his how i if in into is it its many me more much my no not of on or our out s she should so some such t
  than that the their them then there these they this those to up us was we were what when where which while who whom
  whose why will with would you your`.split(/\s+/),
);
const STOP_CHARACTERS = '的了是在和与及或也都就而之其这那吗呢吧啊呀着把被';
const RUN = /[\u3400-\u9fff]+|\d+(?:\.\d+)?|[a-z\u00df-\u1fff]+|[\u3040-\u30ff\uac00-\ud7af]+/g;

/** Cuts the endings of English plurals, tenses and agents, so that "directed" meets "director". */
export function stem(word: string): string {
  if (word.length < 4) return word;
  const root = word.replace(/(?:ie[sd]|ings?|[eo]rs?|e[sd]?|(?<![su])s|y)$/, '');
  return root.length < 3 ? word.replace(/s$/, '') : root;
}

export const isStopCharacter = (character: string): boolean => STOP_CHARACTERS.includes(character);

/** The content words of a folded text: stems, numbers, and character pairs for Chinese. */
export function wordsOf(folded: string): Word[] {
  const words: Word[] = [];
  for (const { 0: run, index } of folded.matchAll(RUN)) {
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
