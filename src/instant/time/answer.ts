import { clockIn, fromWallTime, offsetIn } from '../../base/calendar.ts';
import { defineTexts } from '../../base/lang.ts';
import { DAY, MINUTE } from '../../base/time.ts';
import { line } from '../../base/view.ts';
import { shortDate, todayIn } from '../days.ts';
import { headline, joined } from '../format.ts';
import type { InstantAnswerer, InstantContext } from '../kind.ts';
import { placesCalled } from '../places/known.ts';
import { locate, noSuchPlace } from '../places/locate.ts';
import type { ClockPlace, TimeQuestion } from './question.ts';

interface Clock {
  label: string;
  timeZone?: string;
}

const TEXTS = defineTexts({
  'zh-CN': {
    here: '本地',
    same: (a: string, b: string) => `${a}和${b}没有时差`,
    apart: (a: string, b: string, hours: number) => `${a}比${b}${hours > 0 ? '快' : '慢'} ${Math.abs(hours)} 小时`,
  },
  'zh-TW': {
    here: '本地',
    same: (a, b) => `${a}和${b}沒有時差`,
    apart: (a, b, hours) => `${a}比${b}${hours > 0 ? '快' : '慢'} ${Math.abs(hours)} 小時`,
  },
  en: {
    here: 'Local time',
    same: (a, b) => `${a} and ${b} have the same time`,
    apart: (a, b, hours) =>
      `${a} is ${Math.abs(hours)} ${Math.abs(hours) === 1 ? 'hour' : 'hours'} ${hours > 0 ? 'ahead of' : 'behind'} ${b}`,
  },
});

/** A country may have several. */
function clocksOf(place: ClockPlace | undefined, { lang, timeZone }: InstantContext): Clock[] {
  if (!place) return [{ label: TEXTS[lang].here, timeZone }];
  if ('timeZone' in place) return [{ label: place.typed, timeZone: place.timeZone }];
  return (place.known ? placesCalled(place.name) : []).map(({ name, timeZone }) => ({ label: name[lang], timeZone }));
}

export const answer: InstantAnswerer<TimeQuestion> = async ({ places, given, difference }, context) => {
  const { lang, now } = context;
  const [asked] = places;
  const groups = places.map((place) => clocksOf(place, context));
  if (asked && 'known' in asked && !asked.known) {
    const located = await locate(asked, context);
    if (!located?.timeZone) return located === null ? noSuchPlace(asked, context) : undefined;
    groups[0] = [located];
  }
  const [first, ...others] = (given ? [groups[0]?.slice(0, 1) ?? [], ...groups.slice(1)] : groups).flat() as [
    Clock,
    ...Clock[],
  ];
  const at = given
    ? fromWallTime(first.timeZone, (todayIn(first.timeZone, now) + given.days) * DAY + given.minutes * MINUTE)
    : now;
  const read = ({ timeZone }: Clock) => {
    const [, time = '', zone = ''] = clockIn(timeZone, at).split(' ');
    return { time, rest: joined(shortDate(todayIn(timeZone, at), lang), zone) };
  };
  const shown = (clock: Clock) => headline(`🕒 ${clock.label} `, read(clock).time, ` · ${read(clock).rest}`);
  if (given) {
    const source = line(`= ${first.label} ${read(first).time} · ${read(first).rest}`);
    return { value: read(others[0] ?? first).time, lines: [...others.map(shown), source] };
  }
  const lines = [first, ...others].map(shown);
  const second = groups[1]?.[0];
  if (!difference || !second) return { value: read(first).time, lines };
  const hours = (offsetIn(first.timeZone, at) - offsetIn(second.timeZone, at)) / 60;
  const summary = hours
    ? TEXTS[lang].apart(first.label, second.label, hours)
    : TEXTS[lang].same(first.label, second.label);
  return { value: Math.abs(hours), lines: [line({ text: summary, bold: true }), ...lines] };
};
