import { knownPlaces } from '../../../instant/places/known.ts';
import * as en from '../../../nlp/lexicon/en/follow-up.ts';
import * as zh from '../../../nlp/lexicon/zh/follow-up.ts';
import { gazetteer } from '../../../nlp/places.ts';
import type { TextRange } from '../../../nlp/words.ts';

/** `name` is any word that could be a subject. */
export type WordRole =
  | 'function'
  | 'question'
  | 'attribute'
  | 'predicate'
  | 'person-pronoun'
  | 'place-pronoun'
  | 'thing-pronoun'
  | 'demonstrative'
  | 'name';

interface WordSense {
  role: WordRole;
  /** Names of one category replace each other: `place`, `time`, `system`. */
  category?: string;
}

/** A word or a set phrase of a question. */
export interface QuestionTerm extends TextRange, WordSense {
  /** Folded. */
  key: string;
}

let built: Map<string, WordSense> | undefined;

/** A later entry for the same word wins. */
function build(): Map<string, WordSense> {
  const senses = new Map<string, WordSense>();
  const add = (words: Iterable<string>, role: WordRole, category?: string) => {
    for (const word of words) senses.set(word, { role, category });
  };
  add([...gazetteer().kinds.keys(), ...knownPlaces().cities.keys(), ...knownPlaces().regions.keys()], 'name', 'place');
  const inflected = (word: string) => [`${word}s`, `${word.replace(/e$/, '')}ed`, `${word.replace(/e$/, '')}ing`];
  add(en.PREDICATES.flatMap(inflected), 'predicate');
  add(
    en.ATTRIBUTES.map((word) => `${word}s`),
    'attribute',
  );
  for (const words of [zh, en]) {
    add(words.PREDICATES, 'predicate');
    add(words.ATTRIBUTES, 'attribute');
    add(words.FUNCTION_WORDS, 'function');
    add(words.QUESTION_WORDS, 'question');
    add(words.PERSON_PRONOUNS, 'person-pronoun');
    add(words.PLACE_PRONOUNS, 'place-pronoun');
    add(words.THING_PRONOUNS, 'thing-pronoun');
    add(words.DEMONSTRATIVES, 'demonstrative');
    const space = words === en ? ' ' : '';
    add(
      words.DEMONSTRATIVES.flatMap((word) => words.GENERAL_NOUNS.map((noun) => word + space + noun)),
      'thing-pronoun',
    );
    for (const [category, names] of Object.entries(words.CATEGORIES)) add(names, 'name', category);
  }
  return senses;
}

const NUMBERED: [category: string, RegExp][] = [
  ['time', /^(?:19|20)\d\d(?: ?年度?)?$/],
  ['season', /^(?:1?\d|十?[一二三四五六七八九十]) ?月份?$/],
  ['ordinal', /^第[\d一二三四五六七八九十]+[季部代届集期名]?$|^(?:second|third|fourth|fifth)$/],
  ['number', /^\d[\d.]*(?: ?(?:pro|max|plus|ultra|mini))*$/],
];

/** What a folded word or phrase is, if it is known. */
export function senseOf(word: string): WordSense | undefined {
  built ??= build();
  const known = built.get(word);
  if (known) return known;
  const unsuffixed = built.get(word.replace(/[市省]$|['’]s$/, ''));
  if (unsuffixed?.category) return unsuffixed;
  const category = NUMBERED.find(([, pattern]) => pattern.test(word))?.[0];
  return category ? { role: 'name', category } : undefined;
}
