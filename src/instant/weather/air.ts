import { line } from '../../base/view.ts';
import { airQuality } from '../../engines/providers/open-meteo.ts';
import { isoOf, todayIn } from '../days.ts';
import { aside, colon, headline, joined } from '../format.ts';
import type { InstantContext, InstantReply } from '../kind.ts';
import type { LocatedPlace } from '../places/locate.ts';
import { dayLabel } from './forecast.ts';
import { daysAsked } from './period.ts';
import type { WeatherQuestion } from './question.ts';
import { AQI_BANDS, TEXTS } from './texts.ts';

export async function airReply(
  { days }: WeatherQuestion,
  place: LocatedPlace,
  { ask, lang, now }: InstantContext,
): Promise<InstantReply | undefined> {
  const { data } = await ask(airQuality, { latitude: place.latitude, longitude: place.longitude });
  if (!data) return undefined;
  const texts = TEXTS[lang];
  const graded = (index: number) =>
    `${texts.index} ${Math.round(index)}${aside(texts.bands[AQI_BANDS.findIndex((upTo) => index <= upTo)] ?? '', lang)}`;
  const today = todayIn(place.timeZone, now);
  const asked = daysAsked(days, today);
  const base = { source: airQuality, asOf: data.asOf };
  const title = `😷 ${place.label} ${texts.air}`;
  if (asked.every((day) => day === today)) {
    const details = joined(data.fine !== null && `PM2.5 ${data.fine} μg/m³`, texts.modelled);
    return {
      ...base,
      value: data.index,
      lines: [headline(`${title}${colon(lang)}`, graded(data.index)), line(details)],
    };
  }
  const peaks = asked
    .map((day) => ({
      day,
      index: Math.max(...data.hours.filter(({ date }) => date === isoOf(day)).map(({ index }) => index)),
    }))
    .filter(({ index }) => index >= 0);
  if (!peaks[0]) return undefined;
  const lines = peaks.map(({ day, index }) => line(`${dayLabel(day, today, lang)} ${texts.highest} ${graded(index)}`));
  return { ...base, value: peaks[0].index, lines: [line(joined(title, texts.modelled)), ...lines] };
}
