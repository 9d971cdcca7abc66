import { holdsAny } from '../../nlp/word-list.ts';
import { CALENDAR_DATE, RELATIVE_DAYS, WEEKDAY } from '../days.ts';
import type { Phrase } from '../phrase.ts';
import { replaced } from '../revise.ts';
import { hasType, ofType, scanner } from '../scan.ts';
import { AND, FILLERS, HOW_MUCH, NOW } from '../words.ts';
import * as words from './words.ts';

/** A day as a question names it. */
export interface DayMention {
  type: 'relative' | 'weekday' | 'date' | 'lunar' | 'festival';
  key: string;
  typed: string;
}

export interface DateQuestion {
  ask: 'date' | 'lunar' | 'count' | 'weeks' | 'week' | 'term' | 'zodiac' | 'leap' | 'holiday' | 'workday';
  /** None for today. */
  days: DayMention[];
  /** A year as written, or a number of years from this one. */
  year?: { value: number; relative: boolean };
  /** Such as 100天后. */
  shift?: string;
  /** It asks about the last such day, not the next. */
  past: boolean;
  /** It asks for the next holiday or solar term. */
  next: boolean;
}

const scan = scanner(() => ({
  lunar: words.LUNAR_DATE,
  date: CALENDAR_DATE,
  weekday: WEEKDAY,
  shift: words.SHIFT,
  year: words.YEAR,
  festival: words.FESTIVALS,
  relative: RELATIVE_DAYS,
  relativeYear: words.RELATIVE_YEARS,
  ask: words.ASKS,
  mainland: words.MAINLAND,
  past: words.PAST,
  now: NOW,
  howMuch: HOW_MUCH,
  filler: [...FILLERS, ...AND, ...words.IDLE_WORDS],
}));
type Token = ReturnType<typeof scan>[number];

/** Of several things asked, the most particular. */
const PRIORITY: DateQuestion['ask'][] = [
  'workday',
  'holiday',
  'zodiac',
  'leap',
  'week',
  'term',
  'weeks',
  'count',
  'lunar',
  'date',
];

const daysIn = (tokens: Token[]) => ofType(tokens, 'relative', 'weekday', 'date', 'lunar', 'festival');

/** Whether the question has what its kind of answer needs. */
function isComplete({ ask, days, year, shift, next }: DateQuestion, tokens: Token[], { text, lang }: Phrase): boolean {
  const hasDay = days.length > 0 || shift !== undefined;
  if (ask === 'holiday' || ask === 'workday') {
    // The data is the mainland's.
    if ((lang !== 'zh-CN' && !hasType(tokens, 'mainland')) || days.length > 2) return false;
    if (days.some(({ type, key }) => type === 'festival' && !words.OFFICIAL_NAMES[key])) return false;
    return hasDay || (ask === 'holiday' && (year !== undefined || next || /安排|什么时候|holidays/.test(text)));
  }
  if (ask === 'count' || ask === 'weeks')
    return days.length
      ? days.length < 3 && (days.length > 1 || days[0]?.key !== '0')
      : year !== undefined && /还|离|until|till|left/.test(text);
  if (days.length > 1) return false;
  if (ask === 'zodiac' || ask === 'leap') return hasDay || year !== undefined;
  if (hasDay) return !(days[0]?.type === 'relative' && !shift && /时间|时候|when|^\w+ day$/.test(text));
  if (year && ask !== 'week') return false;
  return (
    hasType(tokens, 'now') ||
    (ask === 'term' ? next : /几[号月周]|星期几|周几|礼拜几|\bis it\b|the date|week number|are we/.test(text))
  );
}

/** A question with no word that asks has a year or a length of time. */
const NAMES_PERIOD = /\d{4}|[天日周月年]|星期|礼拜|day|week|month|year/;

export function matchDate(phrase: Phrase): DateQuestion | undefined {
  if (!(NAMES_PERIOD.test(phrase.text) || holdsAny(phrase.text, words.ASKS)) || !scan.mayKnow(phrase.text))
    return undefined;
  const tokens = scan(phrase);
  const shifts = ofType(tokens, 'shift');
  const [year, ...moreYears] = ofType(tokens, 'year', 'relativeYear');
  if (hasType(tokens, 'other') || shifts.length > 1 || moreYears.length) return undefined;
  const days = daysIn(tokens).map(({ type, key, typed }) => ({
    type: type as DayMention['type'],
    key:
      type === 'festival' && phrase.lang === 'zh-TW' && !hasType(tokens, 'mainland')
        ? (words.IN_TAIWAN[key] ?? key)
        : key,
    typed,
  }));
  // "Easter 2028" and "90 days from today" ask without a word for it.
  const isImplied =
    (days[0]?.type === 'festival' && year) ||
    (shifts[0] && (days.length || hasType(tokens, 'now') || /days ago$/.test(phrase.text))) ||
    (days[0]?.type === 'lunar' && hasType(tokens, 'howMuch'));
  const ask =
    PRIORITY.find((key) => ofType(tokens, 'ask').some((token) => token.key === key)) ??
    (isImplied ? 'date' : undefined);
  if (!ask) return undefined;
  const question: DateQuestion = {
    ask,
    days,
    year: year && { value: Number.parseInt(year.key, 10), relative: year.type === 'relativeYear' },
    shift: shifts[0]?.text,
    past: hasType(tokens, 'past'),
    next: /下一?[个次]|最近|next|还[有要]/.test(phrase.text),
  };
  return isComplete(question, tokens, phrase) ? question : undefined;
}

export function reviseDate(previous: Phrase, change: Phrase): string | undefined {
  const [old, fresh] = [scan(previous), scan(change)];
  if (hasType(fresh, 'other') || (hasType(fresh, 'ask') && daysIn(fresh).length)) return undefined;
  const slots = [
    daysIn,
    (tokens: Token[]) => ofType(tokens, 'year', 'relativeYear'),
    (tokens: Token[]) => ofType(tokens, 'shift'),
    (tokens: Token[]) => ofType(tokens, 'ask'),
  ];
  return replaced(
    previous,
    slots.map((slot) => [slot(old).at(-1), slot(fresh).at(-1)]),
  );
}
