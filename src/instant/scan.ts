import { NUMERAL, parseNumeral } from '../nlp/numerals.ts';
import type { Phrase } from './phrase.ts';
import { spelledFrom, type WordSource } from './spelling.ts';

export interface WordToken<Type extends string = string> {
  /** `other` is a run of text that the vocabulary does not know. */
  type: Type | 'other';
  /** Folded. */
  text: string;
  typed: string;
  /** Its key in the vocabulary's table; otherwise its text. */
  key: string;
  at: number;
}

/** For each type of token: its words, its words by key, or a sticky pattern. */
type Vocabulary<Type extends string> = Record<Type, WordSource>;
export interface Scanner<Type extends string> {
  (phrase: Phrase): WordToken<Type>[];
  /** False for most texts that would leave an `other` token, and much cheaper than scanning them. */
  mayKnow(text: string): boolean;
}

const SEPARATOR = /[ ,?、。:]/;
const isLatin = (character = ''): boolean => character >= 'a' && character <= 'z';

/** An amount in figures or words. A closing 两 or 千 may belong to the unit: 二两, 500千焦. */
export const AMOUNT = new RegExp(
  String.raw`(?:\d+ )?\d/[2-9](?!\d)|(?:${NUMERAL})(?<![一-龥\d]两|千(?=[焦卡帕]))|\.\d+|两`,
  'y',
);

export function amountOf({ text }: Pick<WordToken, 'text'>): number {
  const [, whole = 0, part, parts] = /^(?:(\d+) )?(\d)\/(\d)$/.exec(text) ?? [];
  return part ? Number(whole) + Number(part) / Number(parts) : parseNumeral(text);
}

function compile<Type extends string>(vocabulary: Vocabulary<Type>) {
  const words = new Map<string, { type: Type; key?: string }>();
  const patterns: [Type, RegExp][] = [];
  /** By first character: the length of the longest word. */
  const longest = new Map<string, number>();
  function add(spellings: string[], meaning: { type: Type; key?: string }): void {
    for (const word of spellings) {
      if (!words.has(word)) words.set(word, meaning);
      if (word.length > (longest.get(word.charAt(0)) ?? 0)) longest.set(word.charAt(0), word.length);
    }
  }
  for (const [type, source] of Object.entries(vocabulary) as [Type, WordSource][]) {
    if (source instanceof RegExp) patterns.push([type, source]);
    else if (Array.isArray(source)) add(source, { type });
    else for (const key in source) add(source[key] ?? [], { type, key });
  }
  return { words, patterns, longest };
}

/**
 * Cuts a phrase into the longest words and patterns of a vocabulary, which is built on first use.
 * At equal length a pattern wins over a word, and otherwise the earlier type.
 */
export function scanner<Type extends string>(vocabulary: () => Vocabulary<Type>): Scanner<Type> {
  let compiled: ReturnType<typeof compile<Type>> | undefined;

  function longestAt(text: string, at: number): { type: Type; key?: string; length: number } | undefined {
    compiled ??= compile(vocabulary());
    const endsWord = (end: number) => !(isLatin(text[end - 1]) && isLatin(text[end]));
    let best: ReturnType<typeof longestAt>;
    for (const [type, pattern] of compiled.patterns) {
      pattern.lastIndex = at;
      const length = pattern.exec(text)?.[0].length ?? 0;
      if (length > (best?.length ?? 0) && endsWord(at + length)) best = { type, length };
    }
    const longest = compiled.longest.get(text.charAt(at)) ?? 0;
    for (let length = Math.min(longest, text.length - at); length > (best?.length ?? 0); length--) {
      const word = compiled.words.get(text.slice(at, at + length));
      if (word && endsWord(at + length)) return { ...word, length };
    }
    return best;
  }

  function scan({ text, typed }: Phrase): WordToken<Type>[] {
    const tokens: WordToken<Type>[] = [];
    for (let at = 0; at < text.length; ) {
      const found = longestAt(text, at);
      const end = at + (found?.length ?? /^[a-z]+/.exec(text.slice(at))?.[0].length ?? 1);
      if (found || !SEPARATOR.test(text.charAt(at))) {
        const start = !found && tokens.at(-1)?.type === 'other' ? (tokens.pop()?.at ?? at) : at;
        const part = text.slice(start, end);
        tokens.push({
          type: found?.type ?? 'other',
          text: part,
          typed: typed.slice(start, end),
          key: found?.key ?? part,
          at: start,
        });
      }
      at = end;
    }
    return tokens;
  }

  return Object.assign(scan, { mayKnow: spelledFrom(() => Object.values(vocabulary())) });
}

export const ofType = <Type extends string>(
  tokens: WordToken<Type>[],
  ...types: NoInfer<Type | 'other'>[]
): WordToken<Type>[] => tokens.filter(({ type }) => types.includes(type));

export const hasType = <Type extends string>(tokens: WordToken<Type>[], ...types: NoInfer<Type | 'other'>[]): boolean =>
  tokens.some(({ type }) => types.includes(type));

/** The stretch of the phrase from the first of these tokens to the last, as one token. */
export function spanOf<Type extends string>(
  { text, typed }: Phrase,
  tokens: WordToken<Type>[],
): WordToken<Type> | undefined {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last || first === last) return first;
  const end = last.at + last.text.length;
  return { ...first, text: text.slice(first.at, end), typed: typed.slice(first.at, end) };
}
