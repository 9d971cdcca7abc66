import type { Lang } from '../../base/lang.ts';
import { DAY } from '../../base/time.ts';
import { line } from '../../base/view.ts';
import { HOLIDAY_PROVIDERS, type HolidayDay } from '../../engines/providers/holidays.ts';
import { isoOf, longDate, partsOf, shortDate, weekdayOf } from '../days.ts';
import { firstData } from '../first-data.ts';
import { aside, colon, headline, joined } from '../format.ts';
import type { InstantContext, InstantReply } from '../kind.ts';
import type { DateQuestion } from './question.ts';
import { TEXTS } from './texts.ts';
import { OFFICIAL_NAMES } from './words.ts';

interface Break {
  name: string;
  first: number;
  last: number;
  makeUp: number[];
}

/** The longest break is nine days, so a festival's own break is within this of its day. */
const NEAR_DAYS = 10;
const dayOfEntry = ({ date }: HolidayDay): number => Date.parse(date) / DAY;

/** The notices leave out a weekend that adjoins a break. */
function breaksIn(days: HolidayDay[]): Break[] {
  const working = days.filter(({ isOffDay }) => !isOffDay);
  const isFreeWeekend = (day: number) => weekdayOf(day) > 4 && !working.some((entry) => dayOfEntry(entry) === day);
  return [...new Set(days.map(({ name }) => name))].flatMap((name) => {
    const off = days.filter((entry) => entry.name === name && entry.isOffDay).map(dayOfEntry);
    let [first, last] = [Math.min(...off), Math.max(...off)];
    if (!off.length) return [];
    while (isFreeWeekend(first - 1)) first--;
    while (isFreeWeekend(last + 1)) last++;
    return { name, first, last, makeUp: working.filter((entry) => entry.name === name).map(dayOfEntry) };
  });
}

const rangeOf = ({ first, last }: Break, lang: Lang): string =>
  [...new Set([first, last])].map((day) => shortDate(day, lang)).join(lang === 'en' ? ' to ' : ' 至 ');
const makeUpOf = ({ makeUp }: Break, lang: Lang): string =>
  makeUp.length
    ? `${TEXTS[lang].makeUp} ${makeUp.map((day) => shortDate(day, lang)).join(lang === 'en' ? ', ' : '、')}`
    : '';

function breakReply(holiday: Break, today: number, lang: Lang): InstantReply {
  const { name, first, last } = holiday;
  const details = joined(
    TEXTS[lang].off(last - first + 1),
    first > today && TEXTS[lang].away(first - today),
    makeUpOf(holiday, lang),
  );
  return {
    value: isoOf(first),
    lines: [headline(`📅 ${partsOf(last)[0]} ${name} `, rangeOf(holiday, lang)), line(details)],
  };
}

function dayReply(day: number, days: HolidayDay[], lang: Lang): InstantReply {
  const texts = TEXTS[lang];
  const entry = days.find((each) => dayOfEntry(each) === day);
  const status = entry
    ? (entry.isOffDay ? texts.dayOff : texts.makeUpDay) + aside(entry.name, lang)
    : weekdayOf(day) > 4
      ? texts.weekend
      : texts.workday;
  return { value: isoOf(day), lines: [headline(`📅 ${longDate(day, lang)}${colon(lang)}`, status)] };
}

/** Mainland China's days off: of a festival, on a day, the next ones, or a whole year's. */
export async function holidayReply(
  question: DateQuestion,
  day: number,
  today: number,
  { ask, lang }: InstantContext,
): Promise<InstantReply | undefined> {
  const [mention] = question.days;
  const [year, month] = partsOf(day);
  const isNext = !mention && question.next;
  // The next year's notice can change the end of December.
  const years = month === 12 || (isNext && month > 9) ? [year, year + 1] : [year];
  const [found, following] = await Promise.all(
    years.map((each) =>
      // A year is announced before it begins, so a mirror with no days for one that has begun holds an old copy.
      firstData(ask, HOLIDAY_PROVIDERS, each, (days) => days.length > 0 || each > partsOf(today)[0]),
    ),
  );
  const unannounced = (each: number) => ({
    lines: [
      line(`📅 ${TEXTS[lang].unannounced(each)}`),
      ...(mention ? [line(`${mention.typed} ${longDate(day, lang)}`)] : []),
    ],
  });
  if (!found?.data) return found?.none && year > partsOf(today)[0] ? unannounced(year) : undefined;
  const { source, data } = found;
  if (!data.length) return { ...unannounced(year), source };
  const breaks = [data, following?.data ?? []].flatMap(breaksIn);
  if (mention?.type === 'festival') {
    const near = breaks.filter(({ first, last }) => day >= first - NEAR_DAYS && day <= last + NEAR_DAYS);
    const holiday =
      near.find(({ name }) => name.includes(OFFICIAL_NAMES[mention.key] ?? name)) ??
      near.find(({ first, last }) => day >= first && day <= last);
    return holiday && { ...breakReply(holiday, today, lang), source };
  }
  if (mention || question.shift) return { ...dayReply(day, [...(following?.data ?? []), ...data], lang), source };
  if (isNext) {
    const holiday = breaks.find(({ first }) => first > today);
    if (holiday) return { ...breakReply(holiday, today, lang), source };
    // Mirrors that failed do not show that next year is unannounced.
    return following && !following.data && !following.none ? undefined : { ...unannounced(year + 1), source };
  }
  const lines = breaksIn(data).map((holiday) =>
    line(joined(`${holiday.name} ${rangeOf(holiday, lang)}`, makeUpOf(holiday, lang))),
  );
  return { lines: [headline('📅 ', TEXTS[lang].schedule(year)), ...lines], source };
}
