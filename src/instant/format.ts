import type { Lang } from '../base/lang.ts';
import { type Line, line } from '../base/view.ts';
import type { InstantReply } from './kind.ts';

const formats = new Map<number, Intl.NumberFormat>();

/** With thousands separators, and at least this many significant digits. Whole digits and cents are never rounded away. */
export function figure(value: number, digits = 6): string {
  const size = Math.abs(value);
  if (size && (size < 1e-9 || size >= 1e21)) return Number(value.toPrecision(digits)).toExponential();
  const places = size ? Math.max(2, digits - 1 - Math.floor(Math.log10(size))) : 0;
  const format = formats.get(places) ?? new Intl.NumberFormat('en', { maximumFractionDigits: places });
  formats.set(places, format);
  return format.format(value);
}

/** Without the noise of binary fractions. */
export const rounded = (value: number): number => Number(value.toPrecision(12));

export const signed = (value: number, places = 2): string => `${value > 0 ? '+' : ''}${value.toFixed(places)}`;

/** The first line of a reply, with its main figure in bold. */
export const headline = (before: string, main: string, after = ''): Line =>
  line(before, { text: main, bold: true }, ...(after ? [after] : []));

/** The reply to a question that has no answer as it stands. */
export const cannot = (reason: string): InstantReply => ({ lines: [line(`⚠️ ${reason}`)] });

/** Parts of one line; those that are missing are left out. */
export const joined = (...parts: (string | false | null | undefined | 0)[]): string =>
  parts.filter(Boolean).join(' · ');

export const aside = (text: string, lang: Lang): string => (lang === 'en' ? ` (${text})` : `（${text}）`);

export const colon = (lang: Lang): string => (lang === 'en' ? ': ' : '：');
