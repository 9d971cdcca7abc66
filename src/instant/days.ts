import { dayIn } from '../base/calendar.ts';
import type { Lang } from '../base/lang.ts';
import { DAY, utcDate } from '../base/time.ts';
import { MONTHS } from '../nlp/lexicon/en/months.ts';
import { parseNumeral } from '../nlp/numerals.ts';
import { wordTable } from '../nlp/word-list.ts';
import { TODAY } from './words.ts';

// A day is a count of days since 1970-01-01, in no time zone.

export const dayOf = (year: number, month: number, date: number): number =>
  new Date(0).setUTCFullYear(year, month - 1, date) / DAY;
export const todayIn = (timeZone: string | undefined, now: number): number => Date.parse(dayIn(timeZone, now)) / DAY;
export const isoOf = (day: number): string => utcDate(day * DAY);
export const partsOf = (day: number): [year: number, month: number, date: number] => {
  const date = new Date(day * DAY);
  return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
};
/** From 0 for Monday. */
export const weekdayOf = (day: number): number => (((day + 3) % 7) + 7) % 7;

/** By the number of days from today. */
export const RELATIVE_DAYS = {
  ...wordTable(`1: 明天, 明日, 明儿, 明早, 明晚, 听日, tomorrow, tomorrow's, tomorrows, tmr, tmrw, tommorow, tomorow
    2: 后天, 后日, day after tomorrow; 3: 大后天; -1: 昨天, 昨日, yesterday; -2: 前天, day before yesterday; -3: 大前天`),
  0: [...TODAY, '今晚', '今早', '今夜', 'tonight'],
};

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MONTH = `(?:${MONTHS.flatMap((month) => [month, month.slice(0, 3)])
  .join('|')
  .toLowerCase()}|sept)\\.?`;
/** A month, or a day of one. */
export const DATE_NUMBER = String.raw`(?:\d{1,2}|[一二三四五六七八九十]{1,3})`;
const ORDINAL = String.raw`\d{1,2}(?:st|nd|rd|th)?(?!\d)`;

export const WEEKDAY = new RegExp(
  `(?:[这本上]|下{1,2})?个?(?:周|星期|礼拜)(?:[一二三四五六日]|天(?!气))|(?:(?:this|next|last|this coming) )?(?:${WEEKDAYS.join('|').toLowerCase()})`,
  'y',
);
/** A month and day, with or without a year. */
export const CALENDAR_DATE = new RegExp(
  [
    String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?/\d{4}`,
    String.raw`(?:\d{4} ?年 ?)?${DATE_NUMBER} ?月 ?${DATE_NUMBER}(?![\d天]) ?[日号]?`,
    String.raw`(?:${MONTH} (?:the )?${ORDINAL}|${ORDINAL} (?:of )?${MONTH})(?:,? \d{4})?`,
  ].join('|'),
  'y',
);

/** The day that a match of `WEEKDAY` means. With no word for the week, it is the next such day. */
export function dayOfWeekday(text: string, today: number): number {
  const chinese = '一二三四五六日'.indexOf(text.slice(-1).replace('天', '日'));
  const weekday = chinese < 0 ? WEEKDAYS.findIndex((name) => text.endsWith(name.toLowerCase())) : chinese;
  const ahead = (weekday - weekdayOf(today) + 7) % 7;
  if (text.startsWith('last')) return today + ahead - 7;
  if (text.startsWith('next')) return today + (ahead || 7);
  const weeks = /^[这本]/.test(text) ? 0 : text.startsWith('上') ? -1 : /^下+/.exec(text)?.[0].length;
  return weeks === undefined ? today + ahead : today - weekdayOf(today) + 7 * weeks + weekday;
}

/** The parts of a match of `CALENDAR_DATE`. */
export function readDate(text: string): { year?: number; month: number; date: number } {
  const year = /\d{4}/.exec(text)?.[0];
  const [first = 0, second = 0] = (text.replace(year ?? '', '').match(/\d+|[一二三四五六七八九十]+/g) ?? []).map(
    parseNumeral,
  );
  const named = MONTHS.findIndex((name) => text.includes(name.slice(0, 3).toLowerCase())) + 1;
  // 25/12/2027 has its day first.
  const [month, date] = named
    ? [named, first]
    : first > 12 && /\/\d{4}$/.test(text)
      ? [second, first]
      : [first, second];
  return { year: year ? Number(year) : undefined, month, date };
}

const weekdayName = (day: number, lang: Lang, short = false): string =>
  lang === 'en'
    ? (WEEKDAYS[weekdayOf(day)] ?? '').slice(0, short ? 3 : undefined)
    : `${short ? (lang === 'zh-CN' ? '周' : '週') : '星期'}${'一二三四五六日'[weekdayOf(day)]}`;

/** 2027年2月6日 星期六; Saturday, 6 February 2027. */
export function longDate(day: number, lang: Lang): string {
  const [year, month, date] = partsOf(day);
  return lang === 'en'
    ? `${weekdayName(day, lang)}, ${date} ${MONTHS[month - 1]} ${year}`
    : `${year}年${month}月${date}日 ${weekdayName(day, lang)}`;
}

/** 2月6日 周六; Sat 6 Feb. */
export function shortDate(day: number, lang: Lang): string {
  const [, month, date] = partsOf(day);
  const weekday = weekdayName(day, lang, true);
  return lang === 'en' ? `${weekday} ${date} ${MONTHS[month - 1]?.slice(0, 3)}` : `${month}月${date}日 ${weekday}`;
}
