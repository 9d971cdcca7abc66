import { foldAligned } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import * as zh from '../../../../nlp/lexicon/zh/research.ts';
import { type Name, namesOf } from '../../../../nlp/names.ts';
import { oneOf, wordsPattern } from '../../../../nlp/patterns.ts';
import { coverageOf } from '../coverage.ts';

/** A name as a text writes it. */
export interface WrittenName extends Pick<Name, 'start' | 'end' | 'kind'> {
  text: string;
  folded: string;
}

const COUNTRY_OF = new Map(
  Object.entries(en.NATIONALITIES).flatMap(([country, words]) => words.map((word) => [word, country])),
);
const GENERAL = new Set([...en.GENERAL_NAMES, ...COUNTRY_OF.keys()]);
const NATIONALITY = wordsPattern([...COUNTRY_OF.keys()], 'g');
/** An English surname alone is not enough. */
const MOST_WORDS = 0.75;
const JOB_TITLE = String.raw`(?:\p{sc=Han}{0,5}${oneOf(zh.TITLE_ENDINGS)})?`;
const STATES = new Set(en.STATES);
const START = oneOf(zh.BEFORE_NAME);
const ORGANISATION = new RegExp(
  String.raw`(?<=^|\P{sc=Han}|${START})(?:(?!${START})\p{sc=Han}){2,10}?${oneOf(zh.ORGANISATION_ENDINGS)}`,
  'gu',
);

/** "University of Oslo" is one name. */
function joined(names: Name[], text: string): Pick<Name, 'start' | 'end' | 'kind'>[] {
  const runs: Pick<Name, 'start' | 'end' | 'kind'>[] = [];
  for (const { start, end, kind } of names) {
    const last = runs.at(-1);
    if (last && /^(?: of (?:the )?| & |['’]s? )$/.test(text.slice(last.end, start)))
      Object.assign(last, { end, kind: 'name' });
    else runs.push({ start, end, kind });
  }
  return runs;
}

/** The names of people, places, works and organisations in a text. `cues` are words for a relation: 母公司是X names X. */
export function namesIn(text: string, cues: string[] = []): WrittenName[] {
  const folded = foldAligned(text);
  const stated = cues.length
    ? folded.matchAll(
        new RegExp(
          String.raw`(?<=${oneOf(cues)}[是为:] ?${JOB_TITLE})(?:(?!${START}|${oneOf(zh.TITLE_ENDINGS)})[\p{sc=Han}·]){2,12}(?=[,。;、(\s]|$)`,
          'gu',
        ),
      )
    : [];
  const longer = [...stated, ...folded.matchAll(ORGANISATION)].map(({ index, 0: name }) => ({
    start: index,
    end: index + name.length,
    kind: 'name' as Name['kind'],
  }));
  const known = joined(namesOf(text, folded), text);
  const contains = (a: (typeof known)[number], b: (typeof known)[number]) => a.start <= b.start && b.end <= a.end;
  const added = longer.filter((name, i) => ![...known, ...longer.slice(0, i)].some((other) => contains(other, name)));
  return [...known.filter((name) => !added.some((other) => contains(other, name))), ...added]
    .map((name) => ({ ...name, text: text.slice(name.start, name.end), folded: folded.slice(name.start, name.end) }))
    .filter(({ folded: name }) => !GENERAL.has(name))
    .map((name) => (STATES.has(name.folded) ? { ...name, kind: 'province' } : name));
}

/** The countries that a text gives by their adjectives. */
export const countriesIn = (folded: string): WrittenName[] =>
  Array.from(folded.matchAll(NATIONALITY), ({ 0: word, index }) => {
    const text = COUNTRY_OF.get(word) ?? word;
    return { start: index, end: index + word.length, kind: 'country', text, folded: foldAligned(text) };
  });

/** What a page is about by its title, without the site's name and any words in brackets. */
export const titleSubject = (title: string): string =>
  (title.split(/ [-–—|] |[_|（(]|(?<=\p{sc=Han})-/u)[0] ?? '').trim();

/** Whether a folded text has a name: the whole of a Chinese one, or most of the words of another. */
export function mentioning(name: string): (folded: string) => boolean {
  const [words, bare] = [coverageOf(name), foldAligned(name).replace(/[《》“”「」 ]/g, '')];
  if (/^[\p{sc=Han}·]+$/u.test(bare)) return (folded) => folded.includes(bare.split('·').at(-1) ?? bare);
  return (folded) => words.of(folded) >= MOST_WORDS;
}
