import { hasHan, segmentWords } from '../../../base/text.ts';
import { widthOf } from '../../../nlp/letters.ts';
import { namesOf } from '../../../nlp/names.ts';
import { compareValues, detailOf, figuresOf, type Value } from '../../../nlp/values.ts';
import { stem } from '../../../nlp/words.ts';
import { aspectOf } from './aspects.ts';
import { chanceOf, type Features, scored, type WeightTable } from './model.ts';
import { NEAR, nearness, type Passage } from './passages.ts';
import { asksForFigure, type Question } from './question.ts';

/** A value of the kind that the question asks for, where it stands in a passage. */
export interface Mention {
  passage: Passage;
  value: Value;
  /** Not empty when it is an average, a forecast or the like, and the question asks for none. */
  aspect: string;
  features: Features;
  /** The chance that it is the answer, going by its own passage alone. */
  belief: number;
}

/** A sentence with more values than this is a table or a list. */
const MAX_VALUES = 8;
/** In letters. */
const TOUCHING = 6;
const INTRODUCED = /(?:[是为达于在]|达到|\b(?:is|was|are|were|on|in|at|of)) ?(?:约|about |the )?$/;
const CREDITED = /(?:\bby|\bto|由|:) ?$/;
const ACTS = /^ ?(?:[执主导饰担获夺以凭当举]|正式|(?:is|was|has|as|won|wins|plays?|wrote|[a-z]+ed)\b|\()/;
const COMPARED = /(?:同比|环比|比上年|去年|此前|击败|战胜|defeat\w*|beat\w*|against|from|than)[了约]? ?$/;
/** The date of the page, not of anything that it tells. */
const STAMP = /(?:更新|发布|发表)(?:日期|时间|于): ?$|(?:updated|posted|retrieved|published:)(?: on|:)? ?$/;

/** Mentions and conflicts have one column of weights for dates and numbers, and one for names. */
export const valueColumn = (question: Question): number => (asksForFigure(question) ? 0 : 1);

export const spellingOf = ({ passage, value }: Mention): string => passage.text.slice(value.start, value.end);

const before = (folded: string, { start }: Value): string => folded.slice(Math.max(0, start - 14), start);

/** The values of the right kind that the question does not itself state. */
function valuesOf({ text, folded }: Passage, question: Question): Value[] {
  if (!asksForFigure(question)) {
    const isAsked = (word: string): boolean => question.folded.includes(word) || question.terms.includes(stem(word));
    return namesOf(text, folded).filter(({ words }) => 2 * words.filter(isAsked).length < words.length);
  }
  const isStated = (value: Value): boolean =>
    question.figures.some((known) => compareValues(known, value) === 'same' && detailOf(value) <= detailOf(known));
  return figuresOf(folded).filter(
    (value) => value.kind === question.kind && !isStated(value) && !STAMP.test(before(folded, value)),
  );
}

/** 1 when a value is of the very sort asked for (the unit, the year, a city), -1 when it is of another, else 0. */
function fitOf(value: Value, { kind, units, years, placeKind }: Question): number {
  const sign = (fits: boolean): number => (fits ? 1 : -1);
  if (value.kind === 'number') return units.length ? sign(units.includes(value.unit)) : -(value.unit === '第');
  if (value.kind === 'date') return sign(!years.length || !value.parts[0] || years.includes(value.parts[0]));
  if (kind === 'name') return 1;
  // Capitals alone do not tell a person from a town.
  const isLatin = !hasHan(value.words.join());
  if (value.kind === 'name' || (isLatin && value.kind === 'person' && kind === 'place')) return isLatin ? 0 : -1;
  return sign(kind === 'person' ? value.kind === kind : placeKind ? value.kind === placeKind : value.kind !== 'person');
}

/** The signs that a name is none, or not the one meant. */
function nameFeatures({ text, folded }: Passage, value: Value): Features {
  const words = 'words' in value ? value.words : [];
  const isChinese = hasHan(words.join());
  const [gaps, capitals] = [/ /g, / [A-Z]/g].map((pattern) => (words.length && text.match(pattern)?.length) || 0);
  return {
    // 包括 and 任务 start with a surname, but the dictionary knows them as words.
    ordinaryWord: +(
      value.kind === 'person' &&
      words.length === 1 &&
      isWord(folded.slice(value.start, value.start + 2))
    ),
    loneCapital: +(value.kind === 'name' && !isChinese),
    otherScript: +(words.length > 0 && !isChinese && hasHan(folded)),
    headline: +((capitals ?? 0) > 0.6 * (gaps ?? 0)),
  };
}

const isWord = (pair: string): boolean => segmentWords(pair).length === 1;

/** What all the values of a passage have in common. */
function passageFeatures(
  { text, folded, matches, nearby, index, context, otherYear }: Passage,
  question: Question,
): Features {
  const titles = question.folded.includes('《') ? (folded.match(/《[^《》]+》/g) ?? []) : [];
  return {
    base: 1,
    cover: new Set(matches.map(({ term }) => term)).size / question.terms.length,
    context,
    lacksNumber: +question.terms.some((key, i) => /^\d/.test(key) && !nearby.some(({ term }) => term === i)),
    otherYear: +otherYear,
    otherWork: +titles.some((title) => !question.folded.includes(title)),
    length: Math.log(widthOf(text) / 100),
    first: +(index === 0),
  };
}

export function findMentions(passage: Passage, question: Question, shares: number[], table: WeightTable): Mention[] {
  const values = valuesOf(passage, question).slice(0, MAX_VALUES);
  if (!values.length) return [];
  const common = passageFeatures(passage, question);
  const onlyFocus = shares.map((_, term) => +(term === question.focus));
  const placed = values.map((value) => {
    const near = nearness(passage, value, question.terms, NEAR, shares);
    const focus = nearness(passage, value, question.terms, TOUCHING, onlyFocus);
    return { value, near, focus, fit: fitOf(value, question) };
  });
  const firstFitting = placed.find(({ fit }) => fit > 0)?.value ?? values[0];
  return placed.map(({ value, near, focus, fit }) => {
    const aspect = aspectOf(passage.folded, value, question.folded);
    const lead = before(passage.folded, value);
    const features = Object.assign(nameFeatures(passage, value), common, {
      near,
      nearest: +placed.every((other) => other.near <= near),
      focus,
      nearestToFocus: +(focus > 0 && placed.every((other) => other.focus <= focus)),
      fits: +(fit > 0),
      misfit: +(fit < 0),
      firstOfKind: +(value === firstFitting),
      otherAspect: +(aspect !== ''),
      detail: detailOf(value),
      subject: +(value.start === 0),
      introduced: +INTRODUCED.test(lead),
      credited: +CREDITED.test(lead),
      compared: +COMPARED.test(lead),
      acts: +ACTS.test(passage.folded.slice(value.end, value.end + 14)),
    });
    const { score } = scored(features, table, valueColumn(question));
    return { passage, value, aspect, features, belief: chanceOf(score) };
  });
}
