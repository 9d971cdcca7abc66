import { hasHan, wordSegments } from '../../../base/text.ts';
import { foldAligned } from '../../../nlp/letters.ts';
import { MONTHS, OPENERS } from '../../../nlp/lexicon/en/grounding.ts';
import { NAME_EQUIVALENTS } from '../../../nlp/lexicon/zh/equivalents.ts';
import { ORGANISATIONS } from '../../../nlp/lexicon/zh/grounding.ts';
import { isForeign, namesOf } from '../../../nlp/names.ts';
import { wordsPattern } from '../../../nlp/patterns.ts';
import { countryNames, gazetteer, standardName } from '../../../nlp/places.ts';
import { isStopCharacter, stem } from '../../../nlp/words.ts';
import { isSpelledIn, soundsLike } from './sounds.ts';
import { equivalentsOf, isChinese, isFiller, termFinder } from './terms.ts';

const CAPITALISED = /\p{Lu}[\p{sc=Latin}]+/gu;
/** A unit after a figure, such as mAh, is no name. */
const CAPITALISED_RUN = /(?<!\d ?[a-z])\p{Lu}\p{sc=Latin}+(?:(?: | of | of the |-)\p{Lu}\p{sc=Latin}+)*/gu;
const ORGANISATION = new RegExp(String.raw`(\p{sc=Han}{2})(${ORGANISATIONS.join('|')})`, 'gu');
const KNOWN_NAMES = NAME_EQUIVALENTS.flatMap((entry) => entry.split(' '));
const KNOWN_CHINESE = wordsPattern(KNOWN_NAMES.filter(hasHan), 'g');
const COMMON_ENDING = /(?:[^aiu]s|ing|ly|ed|tion|sion|ment|ity|ance|ence|al|ive|ous|age|ure)$/;

/** What follows a name that opens a sentence, and seldom follows a common noun. */
const AFTER_NAME = /^(?:['’]s| (?:\w+ed|says?|said|found|wrote|won|sold|bought|built|made|is the|was the)\b)/;

/** The material with both names of each country in it. Without its last letter, "Canada" also finds "Canadian". */
function withCountries(given: string): string {
  const spaced = ` ${given.replace(/[^a-z]+/g, ' ')}`;
  const isGiven = ([zh, en]: [string, string]) =>
    given.includes(zh) || spaced.includes(` ${en.length > 4 ? en.slice(0, -1) : en}`);
  return [given, ...countryNames().filter(isGiven).flat()].join(' ');
}

/** A sentence's first word has a capital anyway, so it counts as a name only when nothing marks it as a common word. */
const isCommon = (word: string): boolean =>
  !KNOWN_NAMES.includes(word) &&
  (OPENERS.includes(word) || COMMON_ENDING.test(word) || equivalentsOf(stem(word)).length > 0);

function addsLatinName(text: string, given: string, isTranslated: boolean): boolean {
  const has = termFinder(given);
  return [...text.matchAll(CAPITALISED_RUN)].some(({ 0: run, index }) => {
    const opens = /\p{Ll}/u.test(run.charAt(1)) && !isChinese(text) && /(?:^|[.!?:]\s)\W*$/.test(text.slice(0, index));
    const words = (foldAligned(run).match(/\p{L}+/gu) ?? []).filter(
      (word) => !isFiller(word) && !MONTHS.includes(word),
    );
    const isFirst = (word: string) => opens && foldAligned(run).startsWith(word);
    const isLoneNoun = (word: string) =>
      words.length === 1 && !KNOWN_NAMES.includes(word) && !AFTER_NAME.test(text.slice(index + run.length));
    const missing = words.filter(
      (word) =>
        !has(stem(word)) &&
        !has(stem(stem(word))) &&
        !(isFirst(word) && (isCommon(word) || (isTranslated && isLoneNoun(word)))),
    );
    if (!isTranslated || !missing.length) return missing.length > 0;
    if (missing.some((word) => KNOWN_NAMES.includes(word))) return true;
    // A Chinese person's name is spelled as one word here, in either order.
    if ([words, words.toReversed()].some((order) => words.length === 2 && isSpelledIn(order.join(''), given)))
      return false;
    // Beside a word such as Lake or Bureau, one more may be translated by its meaning.
    const translated = words.some((word) => has(stem(word)) && !given.includes(word)) ? 1 : 0;
    const unexplained = missing.filter((word) => !isSpelledIn(word, given));
    return unexplained.length > translated;
  });
}

/** The names in a Chinese text. A word of the dictionary that merely starts like a surname is none. */
function chineseNames(text: string, folded: string): string[] {
  const segments = wordSegments(folded);
  const starts = new Set([...segments.map(({ index }) => index), folded.length]);
  const isName = (name: string, start: number, end: number) =>
    starts.has(start) &&
    starts.has(end) &&
    (isForeign(name) ||
      (wordSegments(name).every(({ segment }) => segment.length === 1 || !equivalentsOf(segment).length) &&
        wordSegments(name)[0]?.segment.length === 1));
  return namesOf(text, folded).flatMap(({ kind, words, start, end }) => {
    if (!hasHan(words.join('')) || (kind === 'name' && folded[start] !== '《')) return [];
    return kind === 'person' && words.length === 1 && !isName(words[0] ?? '', start, end)
      ? []
      : kind === 'name'
        ? `《${words.join('')}`
        : words;
  });
}

/** Words of three characters or more that are mostly those that spell foreign sounds, as in 惠灵顿. */
const transliterations = (folded: string): string[] =>
  wordSegments(folded)
    // The segmenter splits a name that it does not know into characters.
    .map(({ segment }) =>
      isFiller(segment) || isStopCharacter(segment) || !hasHan(segment)
        ? ' '
        : segment.length > 1
          ? ` ${segment} `
          : segment,
    )
    .join('')
    .split(' ')
    .filter(
      (word) =>
        word.length > 2 &&
        !equivalentsOf(word).length &&
        2 * [...word].filter((character) => isForeign(character.repeat(3))).length > word.length,
    );

function addsChineseName(text: string, material: string, given: string, isTranslated: boolean): boolean {
  const has = termFinder(given);
  if (
    foldAligned(text)
      .match(KNOWN_CHINESE)
      ?.some((name) => !has(name))
  )
    return true;
  const folded = foldAligned(text).replace(KNOWN_CHINESE, (name) => ' '.repeat(name.length));
  const capitalised = (material.match(CAPITALISED) ?? []).map(foldAligned);
  const spellings = capitalised.map((word, i) => word + (capitalised[i + 1] ?? ''));
  const isGiven = (name: string, words = spellings) =>
    has(name) ||
    has(standardName(name)) ||
    (gazetteer().kinds.get(name) !== 'country' && words.some((word) => soundsLike(name, word)));
  // Titles and organisations are translated by their meaning, so any name in the passages may be their original.
  const hasOwnNames = isTranslated && /[a-z,] \p{Lu}/u.test(material);
  const isNewOrganisation = ([, owner = '', kind = '']: string[]) =>
    !has(kind) && !isGiven(owner) && ![...owner].some(isFiller);
  return (
    (isTranslated &&
      transliterations(folded).some((name) => !isGiven(name, [...spellings, ...(given.match(/[a-z]+/g) ?? [])]))) ||
    chineseNames(text, folded).some((name) =>
      name.startsWith('《') ? !has(name.slice(1)) && !hasOwnNames : !isGiven(name),
    ) ||
    (!hasOwnNames && [...folded.matchAll(ORGANISATION)].some(isNewOrganisation))
  );
}

/** Whether a text names a person, place, organisation or work that its material does not, in either language. */
export function addsName(text: string, passages: string, context = ''): boolean {
  const material = `${passages}\n${context}`;
  const given = withCountries(foldAligned(material));
  const isTranslated = passages.split('\n').some((passage) => passage && isChinese(passage) !== isChinese(text));
  return (
    addsLatinName(text, given, isTranslated && !isChinese(text)) ||
    (hasHan(text) && addsChineseName(text, material, given, isTranslated))
  );
}
