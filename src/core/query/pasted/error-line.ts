import { oneLine } from '../../../base/text.ts';
import { foldAligned } from '../../../nlp/letters.ts';
import { FAILURES, PROGRAMS } from '../../../nlp/lexicon/en/errors.ts';
import { wordsPattern } from '../../../nlp/patterns.ts';
import { ERROR } from '../topics.ts';
import { failingModule } from './go-modules.ts';
import { withoutOwnNames } from './own-names.ts';
import { withoutPrivateDetails } from './private-details.ts';

const MAX_QUERY_LENGTH = 160;
const FAILURE = wordsPattern(FAILURES, 'i');
/** What a program's message has and a person's sentence does not: a label, a quoted value, a path or an address. */
const PROGRAM_SYNTAX =
  /[\w)\]'"]: |(?:^|[ =])['"`][^\s'"`]+['"`]|(?:^| )(?:~?\/\w|[a-z]:\\)|\w@\w|\w:\d{2,5}\b|\bport \d|\w=\w|\bfor (?:invalid )?user \w|sudoers/i;
const FRAME =
  /^(?:at \S.*(?:\)|:\d+|line \d+)$|File ".*", line \d|goroutine \d+ \[|Traceback \(|\S+\.go:\d+|--> \S+:\d|#\d+ \S|from \S+:\d+:in |\.\.\. \d+ more)/;
const SOURCE_LINE = /^(?:raise|throw|except|catch|return|if|\d+ \|)\s/;
const EXCEPTION =
  /(?:Error|Exception)\b(?: \[\w+\])?(?::|$)|^[\w.]+\.[A-Z]\w+: |\bpanic(?::|ked)|\b(?:fatal )?error(?:\[\w+\]| [A-Z]+\d+)?:|\bfatal:/;
const LEVEL =
  /\b(?:ERROR|FATAL|SEVERE|CRITICAL)\b|\bERR!|\[(?:error|emerg|crit|alert)\]|\bnpm error|"level": ?"(?:error|fatal)"/;
const LOG_LINE = /^\W?(?:\d{4}[-/]\d\d[-/]\d\d|[A-Z][a-z]{2} [ \d]?\d)[T ]\d\d:\d\d/;
/** What stands before or after the message on its line. */
const WRAPPING = [
  /^.*(?:Exception in thread "[^"]*"|Caused by:|Unhandled exception[.:]|--->|nested exception is) /i,
  /^.{0,40}\[(?:error|emerg|crit|alert|warn)\] \d+#\d+: (?:\*\d+ )?|, client: .*/g,
  /^[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \S+ |\[\d+\](?=:)/g,
  /^\W?\d.{0,60}?\b(?:ERROR|FATAL|SEVERE|CRITICAL)\b\]?(?: \d+ ---)?(?: ?\[[^\]]*\])*(?: [\w.$]+ +[:-] )?/,
  /^.*"(?:msg|message)": ?"|(?<=\w)", ?"\w+":.*/g,
  /thread '[^']*' (?=panicked)|(?<=panicked) at \S+:\d+:\d+/g,
];
const PRODUCTS: [name: string, sign: RegExp][] = [
  ['nginx', /\] \d+#\d+: /],
  ['Spring', /org\.springframework/],
  ['Python', /Traceback \(most|File ".*", line \d/],
  ['Java', /\.java:\d+\)|Exception in thread "/],
  ['Kotlin', /\.kt:\d+\)/],
  ['C#', /\.cs:line \d|\bSystem\.[\w.]*Exception/],
  ['Go', /goroutine \d+ \[|\.go:\d+/],
  ['Rust', /panicked at|\.rs:\d+/],
  ['Node.js', /node:internal|node_modules|Node\.js v\d/],
  ['JavaScript', /\.[cm]?jsx?:\d+:\d+/],
  ['PHP', /\.php(?::| on line |\()\d/],
  ['Ruby', /\.rb:\d+:in /],
];
const PROGRAM = wordsPattern(PROGRAMS, 'i');

export const isErrorMessage = (text: string): boolean =>
  ERROR.test(foldAligned(text)) || LEVEL.test(text) || (FAILURE.test(text) && PROGRAM_SYNTAX.test(text));

/** Some clients join a paste's lines, so they are also split before each frame. */
const linesOf = (text: string): string[] =>
  text
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes
    .replace(/\x1b\[[\d;]*m|```\w*/g, '')
    .split(/\n| (?=at [\w.$<>]+ ?\(|File "|Caused by: |goroutine \d+ \[)/)
    .flatMap((line) => (/^\s*File "/.test(line) ? line.split(/ (?=[\w.]{1,80}(?:Error|Exception): )/) : line))
    .map(oneLine)
    .filter(Boolean);

const weightOf = (line: string): number =>
  FRAME.test(line) || SOURCE_LINE.test(line)
    ? 0
    : 4 * Number(EXCEPTION.test(line)) +
      2 * Number(LEVEL.test(line)) +
      Number(FAILURE.test(line) || ERROR.test(foldAligned(line)));

/** Python and Java print the root cause last. Other programs print it first. */
function errorLineIn(lines: string[]): string | undefined {
  const isPython = lines.some((line) => line.startsWith('File "'));
  const root = lines.findLast((line) => (isPython ? weightOf(line) >= 4 : line.startsWith('Caused by: ')));
  const best = root ?? lines.reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
  if (!weightOf(best)) return isPython ? lines.at(-1) : undefined;
  const next = lines[lines.indexOf(best) + 1] ?? '';
  return best.endsWith(':') && !FRAME.test(next) ? `${best} ${next}` : best;
}

/** For a stack trace or a log, what to search for: the product's name and the error line, with nothing private. */
export function errorQuery(text: string): string | undefined {
  const lines = linesOf(text);
  const isOutput = (line: string) => FRAME.test(line) || LOG_LINE.test(line);
  const isProgramError = (line: string) =>
    EXCEPTION.test(line) || LEVEL.test(line) || (/^\S+: /.test(line) && FAILURE.test(line));
  if (!lines.some(isOutput) && !(lines.length > 1 && lines.some(isProgramError))) return undefined;
  const line =
    errorLineIn(lines) ??
    (lines.filter(isOutput).length > 1 ? (lines.find((one) => !FRAME.test(one)) ?? '') : undefined);
  if (line === undefined) return undefined;
  const unwrapped = WRAPPING.reduce((rest, pattern) => rest.replace(pattern, ''), line);
  // Engines would take quotes and a leading minus for operators.
  const message = withoutPrivateDetails(withoutOwnNames(unwrapped, lines), text)
    .replaceAll('"', "'")
    .replace(/(?<=^| )-+(?=\w)/g, '');
  const product = PRODUCTS.find(([, sign]) => sign.test(text))?.[0] ?? PROGRAM.exec(text)?.[0] ?? '';
  const said = message.toLowerCase().split(/[^\w#]+/);
  const names = [product, failingModule(text)].filter((name) => name && !said.includes(name.toLowerCase()));
  const query = [...names, message].join(' ').trim();
  return query.length > MAX_QUERY_LENGTH ? query.slice(0, MAX_QUERY_LENGTH).replace(/ \S*$/, '') : query;
}
