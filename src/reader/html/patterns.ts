/** One expression from several, ignoring case. `^` and `$` match at each line. */
export const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'im');
