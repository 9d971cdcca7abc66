import { Cron } from 'croner';

/** The proper spelling of an IANA time zone, or undefined when there is no such zone. */
export function canonicalZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: timeZone.replaceAll(' ', '_') }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const dayFormats = new Map<string | undefined, Intl.DateTimeFormat>();

/** YYYY-MM-DD in a time zone; the host's when there is none. */
export function dayIn(timeZone: string | undefined, at: number): string {
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  dayFormats.set(timeZone, format);
  return format.format(at);
}

export const nextMidnight = (timezone: string | undefined, at: number): Date =>
  new Cron('0 0 * * *', { timezone }).nextRun(new Date(at)) as Date;

const clockFormats = new Map<string | undefined, Intl.DateTimeFormat>();

/** Such as `2027-01-02 09:30 GMT+8`. */
export function clockIn(timeZone: string | undefined, at: number): string {
  const format =
    clockFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', { timeZone, hour: '2-digit', minute: '2-digit', timeZoneName: 'shortOffset' });
  clockFormats.set(timeZone, format);
  return `${dayIn(timeZone, at)} ${format.format(at)}`;
}
