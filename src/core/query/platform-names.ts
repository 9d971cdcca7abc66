import { fold } from '../../base/text.ts';
import { ENGINES } from '../../engines/index.ts';
import { foldAligned } from '../../nlp/letters.ts';
import { escapeRegExp } from '../../nlp/patterns.ts';
import { type Cut, cut, sequence } from './phrase.ts';

const SPELLINGS = ENGINES.flatMap(({ id, name, aliases = [] }) =>
  [id, ...(typeof name === 'string' ? [name] : Object.values(name)), ...aliases].map(
    (spelling) => [fold(spelling), id] as const,
  ),
);

const keyOf = (name: string): string => name.replace(/[ -]/g, '');
const ID_BY_NAME = new Map(SPELLINGS.map(([name, id]) => [keyOf(name), id]));

/** Spacing inside a name is free: B 站, stack-overflow. */
const patternOf = (name: string): string =>
  name
    .split(/[ -]|(?<=[a-z\d])(?=[^ -~])/)
    .map(escapeRegExp)
    .join('[ -]?');

/** Longest first, so that 百度学术 is not 百度. */
const NAMES = [...new Set(SPELLINGS.map(([name]) => name))].sort((a, b) => b.length - a.length);
const spelled = (latin: boolean): string =>
  NAMES.filter((name) => /^[ -~]+$/.test(name) === latin)
    .map(patternOf)
    .join('|');
const EVERY_NAME = new RegExp(`${spelled(false)}|\\b(?:${spelled(true)})\\b`, 'g');

// Patterns see each name as a run of these two noncharacters. With the whole list in each, they take seconds to compile.
const [FIRST, FURTHER] = ['\ufdd0', '\ufdd1'];
const NAME = `${FIRST}${FURTHER}*(?!${FURTHER})`;

/** A pattern for `cutNames`: one platform's name, or a few joined by "and", between two others. */
export const aroundNames = (before: RegExp | string, after: RegExp | string): RegExp =>
  sequence(before, `${NAME}(?: ?(?:[和与跟及或、/&+]|还有|and |or ) ?${NAME})*`, after);

export interface NamesCut extends Cut {
  /** The first of them, folded. */
  name: string;
  sites: string[];
}

export const namesPlatform = (text: string): boolean => foldAligned(text).search(EVERY_NAME) >= 0;

/** Cuts platform names, and the words around them, out of a text. */
export function cutNames(text: string, pattern: RegExp, cutter = cut): NamesCut | undefined {
  const seen: { name: string; at: number }[] = [];
  const found = cutter(text, pattern, (folded) =>
    folded.replace(EVERY_NAME, (name, at: number) => {
      seen.push({ name, at });
      return FIRST.padEnd(name.length, FURTHER);
    }),
  );
  if (!found) return undefined;
  const { index, 0: matched } = found.match;
  const names = seen.filter(({ at }) => at >= index && at < index + matched.length).map(({ name }) => name);
  const sites = [...new Set(names.flatMap((name) => ID_BY_NAME.get(keyOf(name)) ?? []))];
  return names[0] ? { ...found, name: names[0], sites } : undefined;
}
