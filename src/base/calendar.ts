import { DAY, HOUR, MINUTE } from './time.ts';

/** The proper spelling of an IANA time zone, or undefined when there is no such zone. */
export function canonicalZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: timeZone.replaceAll(' ', '_') }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** Minutes ahead of UTC. The host's zone does without `Intl`, which takes 10 ms to start. */
export function offsetIn(timeZone: string | undefined, at: number): number {
  if (!timeZone) return -new Date(at).getTimezoneOffset();
  const format = offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(at)) ?? [];
  return Number(`${sign}1`) * (60 * Number(hours) + Number(minutes));
}

const wallTime = (at: number, offset: number): string => new Date(at + offset * MINUTE).toISOString();

/** The moment at which a zone's clocks show a time, which is given as if it were UTC. */
export const fromWallTime = (timeZone: string | undefined, wall: number): number =>
  wall - offsetIn(timeZone, wall - offsetIn(timeZone, wall) * MINUTE) * MINUTE;

/** YYYY-MM-DD in a time zone; the host's when there is none. */
export const dayIn = (timeZone: string | undefined, at: number): string =>
  wallTime(at, offsetIn(timeZone, at)).slice(0, 10);

export function nextMidnight(timeZone: string | undefined, at: number): Date {
  const today = dayIn(timeZone, at);
  const midnight = fromWallTime(timeZone, Date.parse(today) + DAY);
  // Where summer time skips midnight, the day starts at one.
  return new Date(dayIn(timeZone, midnight) === today ? midnight + HOUR : midnight);
}

/** Such as `2027-01-02 09:30 GMT+8`. */
export function clockIn(timeZone: string | undefined, at: number): string {
  const offset = offsetIn(timeZone, at);
  const [hours, minutes] = [Math.floor(Math.abs(offset) / 60), Math.abs(offset) % 60];
  const zone = `GMT${offset < 0 ? '-' : '+'}${hours}${minutes ? `:${minutes}` : ''}`;
  return `${wallTime(at, offset).slice(0, 16).replace('T', ' ')} ${zone}`;
}
