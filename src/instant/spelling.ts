/** Words, words by key, or a pattern that spells out the words that it matches. */
export type WordSource = string[] | Record<string, string[]> | RegExp;

const LONG_WORD_OR_HAN = /[a-z]{3,}|[一-鿿]/g;

/**
 * A quick test that a folded text fails when it has a word or a Chinese character that none of the sources has.
 * Most searches fail it, so a kind that must know every word is spared compiling its patterns.
 */
export function spelledFrom(sources: () => WordSource[]): (text: string) => boolean {
  let known: string | undefined;
  return (text) => {
    known ??= sources()
      .map((source) => (source instanceof RegExp ? source.source : Object.values(source)))
      .join();
    return (text.match(LONG_WORD_OR_HAN) ?? []).every((word) =>
      known?.includes(word.endsWith('s') ? word.slice(0, -1) : word),
    );
  };
}
