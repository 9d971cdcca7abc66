import { parseNumeral, SMALL_NUMERAL } from './numerals.ts';

export interface TimeOfDay {
  /** From 24 on, it is in the night that ends the day. */
  hour: number;
  minute: number;
}

/** Each part of the day, with the hour that it means on its own. */
const PARTS_OF_DAY: [words: RegExp, hour: number][] = [
  [/凌晨|半夜|午夜|midnight/, 0],
  [/早上|早晨|清晨|上午|早|morning|a\.?m\.?/, 9],
  [/中午|正午|(?<!after)noon|midday/, 12],
  [/下午|午后|afternoon|p\.?m\.?/, 15],
  [/傍晚|晚上|夜里|夜间|晚|evening|night/, 20],
];

const FIGURES = new RegExp(
  `(?<hour>${SMALL_NUMERAL.source})(?: ?[:.点时] ?(?:(?<half>半)|(?<quarters>[一三])刻|(?<minute>${SMALL_NUMERAL.source}))?)?`,
);

/** The hour that a folded text's word for a part of the day means on its own. */
export const partOfDay = (text: string): number | undefined => PARTS_OF_DAY.find(([words]) => words.test(text))?.[1];

function onDayClock(hour: number, part: number | undefined, text: string): number {
  if (part === undefined || hour > 12) return hour;
  if (/半夜/.test(text) && (hour === 10 || hour === 11)) return hour + 12;
  if (part < 12) return hour === 12 && (/a\.?m/.test(text) || part === 0) ? 0 : hour;
  if (part === 12) return hour < 4 ? hour + 12 : hour;
  // 晚上 1 点 is after midnight.
  if (part === 20 && hour % 12 < (/傍晚|evening/.test(text) ? 4 : 5)) return 24 + (hour % 12);
  return (hour % 12) + 12;
}

/** Reads a folded time such as 晚上八点半, 18:30 or noon. Undefined when there is no such time, as in 25 点. */
export function timeOf(text: string, part = partOfDay(text)): TimeOfDay | undefined {
  const figures = FIGURES.exec(text)?.groups;
  if (!figures?.hour) return part === undefined ? undefined : { hour: part, minute: 0 };
  const minute = figures.half
    ? 30
    : figures.quarters
      ? parseNumeral(figures.quarters) * 15
      : parseNumeral(figures.minute ?? '0');
  const stated = parseNumeral(figures.hour);
  const isContradicted = stated > 12 && stated < 24 && part !== undefined && part < 12;
  return stated > 24 || minute > 59 || isContradicted ? undefined : { hour: onDayClock(stated, part, text), minute };
}
