export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Matches what any of the patterns matches, with every flag that one of them has. */
export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(
    patterns.map(({ source }) => source).join('|'),
    [...new Set(patterns.flatMap(({ flags }) => [...flags]))].join(''),
  );

/** As `anyOf`, for a page's raw text: case is ignored, and `^` and `$` match at each line. */
export const anyOfLines = (...patterns: RegExp[]): RegExp => new RegExp(anyOf(...patterns), 'im');

/** Matches any of the words, the longest first. An end that is a Latin letter or a digit must be at a word boundary. */
export function wordsPattern(list: readonly string[], flags = ''): RegExp {
  const sorted = list.toSorted((a, b) => b.length - a.length);
  const spaced = sorted.filter((word) => /^\w/.test(word)).map(escapeRegExp);
  const others = sorted.filter((word) => !/^\w/.test(word)).map(escapeRegExp);
  // Boundaries are tested outside the lists, since V8 merges the common prefixes of plain words only.
  const lists = [...(spaced.length ? [`\\b(?:${spaced.join('|')})`] : []), ...others].join('|');
  return new RegExp(list.some((word) => /\w$/.test(word)) ? `(?:${lists})(?!\\B\\w)` : lists, flags);
}

/** Every match of a global pattern. `matchAll` copies the pattern, which V8 may compile again. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (!match[0]) pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return matches;
}

/** Matches any word of the lists. */
export const words = (...lists: (readonly string[])[]): RegExp => wordsPattern(lists.flat());

/** The source of a group that matches any word of the lists, for use inside a larger pattern. */
export const oneOf = (...lists: (readonly string[])[]): string => `(?:${words(...lists).source})`;
