import { matchesOf } from '../../../../nlp/patterns.ts';
import { STOP_WORDS } from '../../../../nlp/words.ts';

/** A word, then a number that could be its version. Measures and longer numbers are not. */
const NAMED_NUMBER =
  /(?<![\w./-])([a-z][a-z.+#]{0,19}?)(?: ?(?:version|版本) ?| v?|@|v?(?=\d+\.))(\d{1,2}(?:\.(?:\d{1,3}|x)){0,2})(?![\w%]|[.,:/-]\d| ?(?:[个個次种種步秒年月日倍]|(?:ms|[kmg]b|times|seconds|steps|ways)\b))/gi;
const BARE_VERSION = /(?:\bversion:? ?v?|版本[号號]?[:：为為是]? ?v?|\bv)(\d{1,4}(?:\.\d{1,3}){1,2})(?!\d)/i;
const NOT_SOFTWARE = /^(?:step|error|errno|code|exit|line|port|status|top|part|page|chapter|version|install|use|v)$/;

const nameKey = (name: string): string => name.toLowerCase().replace(/\.?js$|\.$/, '');

/** The version that a text names most often for something in the question, or else the first that it calls one. */
export function versionIn(text: string, query: string): string | undefined {
  const names = new Set(
    query
      .normalize('NFKC')
      .match(/[a-z][a-z.+#]*/gi)
      ?.map(nameKey),
  );
  const counts = new Map<string, number>();
  for (const [, name = '', number] of matchesOf(NAMED_NUMBER, text)) {
    const key = nameKey(name);
    if (!names.has(key) || STOP_WORDS.has(key) || NOT_SOFTWARE.test(key)) continue;
    const version = `${name} ${number}`;
    counts.set(version, (counts.get(version) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? BARE_VERSION.exec(text)?.[1];
}
