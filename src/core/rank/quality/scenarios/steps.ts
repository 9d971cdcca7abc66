import { parseNumeral } from '../../../../nlp/numerals.ts';
import { matchesOf } from '../../../../nlp/patterns.ts';

const NUMBER = String.raw`(\d{1,2}|[一二三四五六七八九十]{1,3})`;

/** Ways to number steps, the most telling first. A guide is read in the first that it uses twice. */
const NUMBERINGS = [
  new RegExp(`(?:^|[。；] ?)[#*【 ]{0,4}(?:step ?${NUMBER}|第 ?${NUMBER} ?步|步[骤驟] ?${NUMBER})`, 'gim'),
  /^[(（]?(\d{1,2})(?:[、)）]|[.．](?!\d))/gm,
  new RegExp(`^${NUMBER}、`, 'gm'),
];
const PROMISE = /(?<![\d第])(\d{1,2}) ?(?:(?:easy |simple |quick )?steps\b|[个個]?步)/i;
/** A larger jump is some other number that begins a line. */
const MAX_GAP = 3;
const MAX_SEQUENCES = 50;

export interface Steps {
  count: number;
  /** A number is skipped, or the title promises more. */
  broken: boolean;
}

/** The longest numbered sequence in a guide. */
export function stepsIn(title: string, text: string): Steps {
  const numbersBy = (numbering: RegExp) =>
    matchesOf(numbering, text).map((m) => parseNumeral(m[1] ?? m[2] ?? m[3] ?? ''));
  const numbers = NUMBERINGS.map(numbersBy).find((found) => found.length > 1) ?? [];
  // A list inside a step starts again at 1, so several sequences can be open at once.
  const runs: (Steps & { last: number })[] = [];
  for (const number of numbers) {
    const next = runs.findLast(({ last }) => number === last + 1);
    const run =
      next ?? (number > 1 ? runs.findLast(({ last }) => number > last && number <= last + MAX_GAP) : undefined);
    if (run) Object.assign(run, { count: run.count + 1, last: number, broken: run.broken || !next });
    else if (number <= (runs.length ? 1 : MAX_GAP)) runs.push({ count: 1, last: number, broken: number > 1 });
    if (runs.length > MAX_SEQUENCES) break;
  }
  const [longest] = runs.filter(({ count }) => count > 1).sort((a, b) => b.count - a.count);
  if (!longest) return { count: 0, broken: false };
  return { count: longest.count, broken: longest.broken || Number(PROMISE.exec(title)?.[1]) > longest.count };
}
