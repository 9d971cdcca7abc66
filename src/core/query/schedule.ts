import type { Lang } from '../../base/lang.ts';
import { oneLine } from '../../base/text.ts';
import { parseNumeral, SMALL_NUMERAL } from '../../nlp/numerals.ts';
import { anyOf } from '../../nlp/patterns.ts';
import { CLOCK, EXACT_CLOCK, timesOf } from './clock.ts';
import { DAYS, daysOf } from './days.ts';
import { type Cut, cut, cutEnd, head, sequence, tidy, without } from './phrase.ts';
import { scheduleRemains } from './schedule-remains.ts';
import { SCHEDULE_TEXTS } from './texts.ts';

export type ScheduleProblem = 'no-time' | 'bad-time' | 'no-query' | 'too-often';
export type Schedule =
  | { cron: string; query: string }
  | { problem: ScheduleProblem }
  /** `remains` are the words about when that were not understood. */
  | { problem: 'partly-understood'; remains: string };

/** When only the days are given. */
const USUAL_TIME = { hour: 9, minute: 0 };
const WORKDAYS = '1-5';

const INTERVAL = anyOf(
  sequence(
    '(?:每隔?|every) ?(?<count>',
    anyOf(/\d{1,4}(?:\.\d)?|半|half(?: an)?/, SMALL_NUMERAL, /other|two|three|four|five|six|eight|ten|twelve/),
    ')? ?个?(?:(?<minutes>分钟?|min(?:ute)?s?\\b)|(?<seconds>秒钟?|sec(?:ond)?s?\\b)|(?<hours>(?:小时|钟头)(?: ?整点)?|h(?:(?:ou)?rs?)?\\b))',
  ),
  /hourly\b/,
);
/** Cron cannot count days or weeks. */
const LONG_INTERVAL =
  /每隔? ?(?:[2-9两二三四五六七八九十]|\d\d) ?个?(?:天|周|星期|月)|每隔一?[天周]|每年|every (?:[2-9]|\d\d|other|two|three) (?:day|week|month)s?|every year|yearly/;

const CLOCKS = sequence(CLOCK, '(?:(?: ?[和与及、,&] ?| and )', CLOCK, '){0,5}');
const WHEN = anyOf(
  sequence('(?<long>', LONG_INTERVAL, ')(?: ?', CLOCKS, ')?'),
  sequence('(?<interval>', INTERVAL, ')'),
  sequence('(?<days>', DAYS, ')(?:[ ,的]*(?<clocks>', CLOCKS, '))?'),
  sequence('(?<clocksFirst>', CLOCKS, ')(?:[ ,]*(?<daysLast>', DAYS, '))?'),
);
const WHEN_FIRST = sequence('^', WHEN);
const WHEN_LAST = sequence('(?:(?<![a-z\\d:.])|(?![a-z\\d]))', WHEN, '(?:推送|发送?|更新|一次|给我)*$');
const RECURRING_DAYS_FIRST = sequence('^(?=每|工作日|every|each|daily|weekly|monthly|weekdays)', DAYS, '(?= )');
const CLOCKS_LAST = sequence('(?<= )(?=', EXACT_CLOCK, ')', CLOCKS, '$');
/** The text begins like a schedule, but one that cron cannot express. */
const UNSUPPORTED = anyOf(sequence('^(?:每|隔|every |each |twice |(?:on )?the ).{0,40}', EXACT_CLOCK), /^every other /);
const DELIVER =
  /^(?:一次)?[ ,]*(?:(?:给我|帮我)?(?:推送|发送|[查搜]一?下)(?:一次|给我)?|(?:给我发|发给?我)|(?:send me|search for|search|about|for|on|to) )?/;

/** A schedule at the start or the end. One with no figures must stand apart, since 每日经济新闻 is a name. */
function findWhen(text: string): Cut | undefined {
  const first = cut(text, WHEN_FIRST);
  const last = cutEnd(text, WHEN_LAST);
  const isExact = (found?: Cut): boolean => /\d|[点时]|hour|分钟/.test(found?.match[0] ?? '');
  // 7点新闻 每天 9 点
  if (first?.match.groups?.clocksFirst && /^\S/.test(first.rest) && last?.match.groups?.clocks) return last;
  if (isExact(first)) return first;
  if (isExact(last)) return last;
  const isRepeated = (found?: Cut): boolean =>
    Boolean(found && !(found.match.groups?.clocksFirst && !found.match.groups.daysLast));
  if (isRepeated(first) && (first?.match.groups?.clocks || /^(?:$|[ ,:]|推送|给我)/.test(head(first?.rest ?? ''))))
    return first;
  return isRepeated(last) ? last : undefined;
}

type Timing = { cron: string } | { problem: ScheduleProblem };

function atInterval({ count = '1', minutes, seconds }: Record<string, string | undefined>): Timing {
  const amount = /^(?:半|half)/.test(count) ? 0.5 : count === 'other' ? 2 : parseNumeral(count);
  const hours = amount / (seconds ? 3600 : minutes ? 60 : 1);
  if (hours < 1) return { problem: 'too-often' };
  // Cron starts again at midnight, so other steps would be uneven.
  if (!Number.isInteger(hours) || 24 % hours) return { problem: 'bad-time' };
  return { cron: `0 ${hours === 24 ? USUAL_TIME.hour : hours === 1 ? '*' : `*/${hours}`} * * *` };
}

const listOf = (numbers: number[]): string => [...new Set(numbers)].sort((a, b) => a - b).join(',');

function atTimes(days: string, clocks: string): Timing {
  const times = clocks ? timesOf(clocks) : [USUAL_TIME];
  const { ofMonth, ofWeek } = daysOf(days);
  // One cron line has one minute, and one set of days, for all its hours.
  const minutes = new Set(times?.map(({ minute }) => minute));
  const dayShifts = new Set(times?.map(({ hour }) => Number(hour >= 24 && Boolean(ofMonth ?? ofWeek))));
  const [nextDay = 0] = dayShifts;
  const isDayOfMonth = ofMonth === undefined || (ofMonth > 0 && ofMonth <= (nextDay ? 27 : 31));
  if (!times || minutes.size > 1 || dayShifts.size > 1 || !isDayOfMonth) return { problem: 'bad-time' };
  const week = ofWeek ? listOf(ofWeek.map((day) => (day + nextDay) % 7)).replace(/^1,2,3,4,5$/, WORKDAYS) : '*';
  const hours = listOf(times.map(({ hour }) => hour % 24));
  return { cron: `${[...minutes]} ${hours} ${ofMonth ? ofMonth + nextDay : '*'} * ${week}` };
}

/** Brings the time to the days in "every Monday harbour news at 9am". */
function withTimeBesideDays(text: string): string {
  const days = cut(text, RECURRING_DAYS_FIRST);
  const time = days && cutEnd(days.rest, CLOCKS_LAST);
  const hasOwnTime = cut(text, WHEN_FIRST)?.match.groups?.clocks;
  return days && time && !hasOwnTime ? `${days.match[0]} ${time.match[0]} ${time.rest.trim()}` : text;
}

/** Reads what follows 订阅: when, as five-field cron, and what to search for. */
export function parseSchedule(text: string): Schedule {
  const tidied = tidy(oneLine(text));
  const when = findWhen(withTimeBesideDays(tidied));
  if (!when) return { problem: UNSUPPORTED.test(head(tidied)) ? 'bad-time' : 'no-time' };
  const { long, interval, days, daysLast, clocks, clocksFirst, ...amounts } = when.match.groups ?? {};
  // What is left of a time that could not be read must not become the query.
  const isMisread =
    /^[ ,]*(?:at \d|\d{1,4}(?: ?[:点时]|[ap]m)|\d{1,2}(?: |$))|^[:.]?\d/.test(head(when.rest)) &&
    !clocks &&
    !clocksFirst &&
    !interval;
  if (long || (isMisread && when.match.index === 0)) return { problem: 'bad-time' };
  const timing = interval ? atInterval(amounts) : atTimes(days ?? daysLast ?? '', clocks ?? clocksFirst ?? '');
  if ('problem' in timing) return timing;
  const remains = scheduleRemains({
    words: when.match[0],
    rest: when.rest.replace(/^一次/, ''),
    isFirst: when.match.index === 0,
    isTimeOnly: Boolean(clocksFirst && !daysLast),
  });
  if (remains) return { problem: 'partly-understood', remains };
  const query = tidy(without(tidy(when.rest), DELIVER).replace(/^的/, ''));
  return query ? { ...timing, query } : { problem: 'no-query' };
}

/** In words, a schedule that `parseSchedule` made. */
export function describeSchedule(cron: string, lang: Lang): string {
  const texts = SCHEDULE_TEXTS[lang];
  const [minute = '0', hours = '*', ofMonth = '*', , ofWeek = '*'] = cron.split(' ');
  if (hours.startsWith('*')) return texts.hours(Number(hours.slice(2) || 1));
  const times = hours.split(',').map((hour) => `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`);
  const weekday = new Intl.DateTimeFormat(lang, { weekday: lang === 'en' ? 'long' : 'short', timeZone: 'UTC' });
  // 4 January 1970 was a Sunday.
  const named = (): string =>
    ofWeek
      .split(',')
      .map((day) => Number(day) || 7)
      .sort()
      .map((day) => weekday.format(Date.UTC(1970, 0, 4 + day)))
      .join(texts.comma);
  const weekly = (): string => (ofWeek === WORKDAYS ? texts.workdays : texts.weekly(named()));
  const days = ofMonth !== '*' ? texts.monthly(ofMonth) : ofWeek === '*' ? texts.daily : weekly();
  return texts.at(days, times.join(texts.comma));
}
