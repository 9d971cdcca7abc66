import type { Lang } from '../../base/lang.ts';
import { line } from '../../base/view.ts';
import { dayOf, isoOf, longDate, partsOf, todayIn, weekdayOf } from '../days.ts';
import { aside, cannot, colon, headline, joined } from '../format.ts';
import type { InstantAnswerer, InstantReply } from '../kind.ts';
import { holidayReply } from './holidays.ts';
import { fromLunar, inScript, lunarDate, lunarYearName, termsAround } from './lunar.ts';
import type { DateQuestion } from './question.ts';
import { resolveDay, shifted, YEARS } from './resolve.ts';
import { TEXTS } from './texts.ts';

interface Resolved {
  question: DateQuestion;
  /** The day that is asked about, and in a count between two days the other one. */
  day: number;
  other?: number;
  today: number;
  lang: Lang;
}

/** A festival under way is still the one that is asked about. */
const HOLIDAY_GRACE_DAYS = 6;

function dayReply({ question: { ask, days, shift }, day, today, lang }: Resolved): InstantReply {
  const [mention] = days;
  const name = mention?.type === 'festival' && !shift ? `${mention.typed}${colon(lang)}` : '';
  const isLunar = ask === 'lunar' && mention?.type !== 'lunar';
  const lunar = (lang !== 'en' || isLunar) && lunarDate(day, lang);
  const away = (Boolean(shift) || (mention && mention.type !== 'relative')) && TEXTS[lang].away(day - today);
  const [main, second] = isLunar && lunar ? [lunar, longDate(day, lang)] : [longDate(day, lang), lunar];
  const details = joined(second, away);
  return { value: isoOf(day), lines: [headline(`📅 ${name}`, main), ...(details ? [line(details)] : [])] };
}

function countReply({ question: { ask, days }, day, other, today, lang }: Resolved): InstantReply {
  const texts = TEXTS[lang];
  const count = Math.abs(day - (other ?? today));
  const length = ask === 'weeks' ? texts.weeks(count) + aside(texts.days(count), lang) : texts.days(count);
  const name = days[0]?.typed ?? `${partsOf(day)[0]}${lang === 'en' ? '' : '年'}`;
  if (other === undefined)
    return {
      value: count,
      lines: [headline(`📅 ${(day < today ? texts.since : texts.until)(name)}`, length), line(longDate(day, lang))],
    };
  return { value: count, lines: [headline('📅 ', length), line(`${longDate(day, lang)} → ${longDate(other, lang)}`)] };
}

function weekReply({ day, lang }: Resolved): InstantReply {
  const thursday = day - weekdayOf(day) + 3;
  const week = Math.floor((thursday - dayOf(partsOf(thursday)[0], 1, 1)) / 7) + 1;
  return {
    value: week,
    lines: [headline('📅 ', TEXTS[lang].week(week, day - dayOf(partsOf(day)[0], 1, 0))), line(longDate(day, lang))],
  };
}

function termReply(resolved: Resolved): InstantReply {
  const { question, day, today, lang } = resolved;
  const [current, next] = termsAround(day).map((term) => ({ ...term, name: inScript(term.name, lang) }));
  if (question.days[0]?.type === 'festival' || !current || !next) return dayReply(resolved);
  const texts = TEXTS[lang];
  const coming = headline(
    `📅 ${texts.nextTerm} `,
    next.name,
    ` ${joined(longDate(next.day, lang), texts.away(next.day - today))}`,
  );
  if (question.next) return { value: next.name, lines: [coming] };
  return {
    value: current.name,
    lines: [headline('📅 ', current.name, ` ${longDate(current.day, lang)} ${texts.from}`), coming],
  };
}

function zodiacReply({ question, day, lang }: Resolved): InstantReply {
  const [year] = partsOf(day);
  const start = question.days.length ? undefined : fromLunar(year, 1, 1);
  const value = lunarYearName(start ?? day, lang);
  return {
    value,
    lines: [
      headline('📅 ', value),
      line(start === undefined ? longDate(day, lang) : `${longDate(start, lang)} ${TEXTS[lang].from}`),
    ],
  };
}

function leapReply({ day, lang }: Resolved): InstantReply {
  const [year] = partsOf(day);
  const length = dayOf(year + 1, 1, 1) - dayOf(year, 1, 1);
  return { value: length, lines: [headline('📅 ', TEXTS[lang].leap(year, length > 365))] };
}

const REPLIES = {
  date: dayReply,
  lunar: dayReply,
  count: countReply,
  weeks: countReply,
  week: weekReply,
  term: termReply,
  zodiac: zodiacReply,
  leap: leapReply,
};

export const answer: InstantAnswerer<DateQuestion> = (question, context) => {
  const { lang, timeZone, now } = context;
  const { ask, days, shift, past } = question;
  const today = todayIn(timeZone, now);
  const year = question.year && question.year.value + (question.year.relative ? partsOf(today)[0] : 0);
  const [isCount, isHoliday] = [ask === 'count' || ask === 'weeks', ask === 'holiday' || ask === 'workday'];
  const resolved: number[] = [];
  for (const mention of days) {
    const from =
      resolved[0] ?? (isHoliday && mention.type === 'festival' && !question.next ? today - HOLIDAY_GRACE_DAYS : today);
    const prefer =
      past && !resolved.length ? 'last' : isCount && (days.length < 2 || resolved.length) ? 'next' : 'this year';
    const isFixed = mention.type === 'relative' || mention.type === 'weekday';
    const day = resolveDay(mention, {
      today: isFixed ? today : from,
      year: resolved.length ? undefined : year,
      prefer,
    });
    if (day === undefined) return cannot(TEXTS[lang].noSuchDay(mention.typed));
    resolved.push(day);
  }
  // A year alone stands for its first day, and this year in a countdown for its end.
  const ofYear =
    year === undefined || ask === 'week' ? today : dayOf(isCount && year === partsOf(today)[0] ? year + 1 : year, 1, 1);
  const start = resolved[0] ?? ofYear;
  const day = shift ? shifted(start, shift) : start;
  if (!(partsOf(day)[0] >= YEARS.first && partsOf(day)[0] <= YEARS.last))
    return cannot(TEXTS[lang].outOfRange(YEARS.first, YEARS.last));
  if (ask === 'holiday' || ask === 'workday') return holidayReply(question, day, today, context);
  return REPLIES[ask]({ question, day, other: resolved[1], today, lang });
};
