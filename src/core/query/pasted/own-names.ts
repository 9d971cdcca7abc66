// Names without a label. A person's own question may hold such words on purpose, so this is for a program's output only.
import * as en from '../../../nlp/lexicon/en/errors.ts';
import { oneOf } from '../../../nlp/patterns.ts';
import { STOP_WORDS } from '../../../nlp/words.ts';

const FULL_NAME = /(\b(?:for|by|named)) [A-Z][a-z]+ [A-Z][a-z]+\b(?! [A-Z\d])/g;
const BARE_NAME = new RegExp(String.raw`(${oneOf(en.BEFORE_BARE_NAME)}) ([a-z][a-z\d]{2,30})(?![\w.:/@-]\w)\b`, 'gi');
const ORDINARY = new Set([...en.ORDINARY_WORDS, ...en.PROGRAMS, ...en.FAILURES, ...STOP_WORDS]);

const withoutBareNames = (text: string): string =>
  text.replace(BARE_NAME, (whole, label: string, word: string) =>
    ORDINARY.has(word.toLowerCase()) || /(?:ed|ing|sql)$/i.test(word) ? whole : label,
  );

/** A key that the code in the trace does not spell out came from the program's data. */
function withoutDataKey(line: string, lines: string[]): string {
  const key = /KeyError: (['"])(.+)\1/.exec(line)?.[2];
  const isInCode = lines.some((other) => other.replace(/KeyError: .*/, '').includes(`${key}`));
  return key && !isInCode ? line.replace(/(?<=KeyError): .*/, '') : line;
}

/** The package of a Python exception is the user's own when its files are not among the installed ones. */
function withoutOwnPackage(line: string, lines: string[]): string {
  const [path, name] = /^(\w+)\.(?:\w+\.)*(?=[A-Z]\w+:)/.exec(line) ?? [];
  if (!path || !name) return line;
  const frames = lines.filter((frame) => frame.startsWith('File "') && frame.split(/[\\/]/).includes(name));
  return frames.length && !frames.some((frame) => /-packages|[\\/]lib[\\/]/i.test(frame))
    ? line.slice(path.length)
    : line;
}

/** The error line of a trace or log, without the names of people, customers and machines that its wording or `lines` give away. */
export const withoutOwnNames = (line: string, lines: string[]): string =>
  withoutBareNames(withoutOwnPackage(withoutDataKey(line, lines), lines).replace(FULL_NAME, '$1'));
