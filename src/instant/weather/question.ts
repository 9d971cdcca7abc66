import { parseNumeral } from '../../nlp/numerals.ts';
import { holdsAny } from '../../nlp/word-list.ts';
import { CALENDAR_DATE, RELATIVE_DAYS, WEEKDAY } from '../days.ts';
import type { Phrase } from '../phrase.ts';
import { placeNames } from '../places/known.ts';
import { citiesIn, mentionIn, type PlaceMention } from '../places/mention.ts';
import { replaced } from '../revise.ts';
import { hasType, ofType, scanner, spanOf } from '../scan.ts';
import { FILLERS, HOW_IS_IT, HOW_MUCH, NOW } from '../words.ts';
import { IDLE_WORDS, PERIODS, SIGNS, TOPICS } from './words.ts';

/** A word for one or more days, as a token's type and key. */
export interface DayWord {
  type: string;
  key: string;
}

export interface WeatherQuestion {
  topic: 'weather' | 'rain' | 'snow' | 'air';
  /** The chat's home city when unset. */
  place?: PlaceMention;
  /** Further cities that the question names. */
  others: PlaceMention[];
  /** None for the present. */
  days: DayWord[];
}

const MAX_CITIES = 3;

const scan = scanner(() => ({
  weekday: WEEKDAY,
  date: CALENDAR_DATE,
  count: /(?:\d\d?|[两三四五六七八九十]{1,2}|three|five|seven|ten)[ -]?(?:[天日]|days?)/y,
  topic: TOPICS,
  sign: SIGNS,
  relative: RELATIVE_DAYS,
  period: PERIODS,
  place: placeNames(),
  now: NOW,
  at: ['in', 'for', 'at'],
  filler: [...FILLERS, ...HOW_IS_IT, ...HOW_MUCH, ...IDLE_WORDS],
}));
type Token = ReturnType<typeof scan>[number];

const daysIn = (tokens: Token[]): Token[] => ofType(tokens, 'weekday', 'date', 'count', 'relative', 'period');

/** A name may start with what looks like a filler: 会泽, 大冶. */
function tokensOf(phrase: Phrase): Token[] {
  const tokens = scan(phrase);
  const isLone = (token?: Token) => token?.type === 'other' && token.text.length === 1;
  return tokens.map((token, i) =>
    token.type === 'filler' && token.text.length === 1 && isLone(tokens[i + 1]) ? { ...token, type: 'other' } : token,
  );
}

/** A name that the gazetteer lacks must stand where a place does, and have a clear word for the weather. */
function isPlausible(tokens: Token[]): boolean {
  const [first] = ofType(tokens, 'place', 'other');
  const [subject] = ofType(tokens, 'topic', 'sign');
  const isDated = daysIn(tokens).length > 0 || hasType(tokens, 'now');
  if (!first || !subject) return false;
  if (tokens[tokens.indexOf(first) - 1]?.type === 'at')
    return hasType(tokens, 'topic') || (isDated && /rain|snow|umbrella|temperature/.test(subject.text));
  if (first.at > subject.at)
    return (
      first.type === 'place' ||
      (subject.type === 'topic' && /^[A-Z][a-z]/.test(first.typed) && !/^[A-Z]/.test(subject.typed))
    );
  return hasType(tokens, 'topic') || (isDated && /雨|雪|伞/.test(subject.text));
}

/** An airline or a title: "Air China today", 今夜的雨. */
const NOT_WEATHER = /^air (?!quality|pollution|in )|的[雨雪]$/;

export function matchWeather(phrase: Phrase): WeatherQuestion | undefined {
  if (!holdsAny(phrase.text, TOPICS, SIGNS) || NOT_WEATHER.test(phrase.text)) return undefined;
  const tokens = tokensOf(phrase);
  const subjects = ofType(tokens, 'topic', 'sign');
  const [city, ...others] = citiesIn(phrase, tokens);
  const place = subjects.length && others.length < MAX_CITIES ? (city ?? mentionIn(phrase, tokens)) : null;
  const days = daysIn(tokens);
  if (place === null || days.some(({ key }) => key.startsWith('-') || /^(?:上|last)/.test(key))) return undefined;
  if (!city && hasType(tokens, 'other') && !isPlausible(tokens)) return undefined;
  const isDated = days.length > 0 || hasType(tokens, 'now');
  if (!hasType(tokens, 'topic') && !isDated) {
    // "Is it raining" and 冷吗 ask; "rain", 东京热 and "Boston snow" may be titles.
    const isQuestion = /[吗么嘛没]$|不|多少|几度|怎|如何|^(?:is it|will it|how|do i|should i)|outside/.test(
      phrase.text,
    );
    if (!isQuestion && !(place && /温度|湿度|预报|气象|temp|forecast|humidity/.test(phrase.text))) return undefined;
    if (!place && !/雨|雪|伞|外面|rain|snow|umbrella|outside/.test(phrase.text)) return undefined;
  }
  // What the word means.
  if (!place && !isDated && /^what(?: is|'s) (?!the)/.test(phrase.text)) return undefined;
  const topic = ['air', 'snow', 'rain'].find((key) => subjects.some((subject) => subject.key === key)) ?? 'weather';
  return {
    topic: topic as WeatherQuestion['topic'],
    place,
    others,
    days: days.map(({ type, key }) =>
      type === 'count'
        ? { type: 'period', key: `${parseNumeral(key.replace(/[ -]?(?:[天日]|days?)$/, ''))}` }
        : { type, key },
    ),
  };
}

export function reviseWeather(previous: Phrase, change: Phrase): string | undefined {
  const [old, fresh] = [tokensOf(previous), tokensOf(change)];
  // A name that the gazetteer lacks is a place only if it looks like one: 那房价呢 is a new subject.
  const isUnlikely = ({ typed }: Token) => !/^[A-Z]|[市县縣区區镇鎮]$/.test(typed);
  if (ofType(fresh, 'other').some(isUnlikely) && !citiesIn(change, fresh).length) return undefined;
  const slots = [
    (tokens: Token[]) => ofType(tokens, 'place', 'other'),
    (tokens: Token[]) => [...daysIn(tokens), ...ofType(tokens, 'now')].slice(0, 1),
  ];
  const [subject] = ofType(fresh, 'topic', 'sign');
  if (subject) {
    // The new wording stands, and takes over the place and day that it leaves out.
    const kept = slots.flatMap((slot) => (slot(fresh).length ? [] : (spanOf(previous, slot(old))?.typed ?? [])));
    const words = change.typed.replace(/^(?:那[么麼]?|and |what about |how about )|呢$/gi, '');
    return kept.length ? (change.lang === 'en' ? [words, ...kept].join(' ') : [...kept, words].join('')) : undefined;
  }
  return replaced(
    previous,
    slots.map((slot) => [spanOf(previous, slot(old)), spanOf(change, slot(fresh))]),
  );
}

/** A chat's home city, read as a question's place is. */
export const homeMention = (phrase: Phrase): PlaceMention =>
  mentionIn(phrase, tokensOf(phrase)) ?? { name: phrase.text, typed: phrase.typed, known: false };
