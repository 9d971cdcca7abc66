import { SMALL_NUMERAL } from '../../nlp/numerals.ts';
import { anyOf, matchesOf } from '../../nlp/patterns.ts';
import { partOfDay, type TimeOfDay, timeOf } from '../../nlp/time-of-day.ts';
import { sequence } from './phrase.ts';

const PART =
  /凌晨|半夜|午夜|早上|早晨|清晨|上午|中午|正午|下午|午后|傍晚|晚上|夜里|夜间|(?:in the |at )?(?:midnight|morning|afternoon|noon|evening|night)s?\b/;
const HALF = / ?[ap]\.?m\.?(?![a-z])/;

const CLOCK_FIGURES = anyOf(
  sequence(/\d{1,2}:\d\d(?::00)?(?!\d)|\d{1,2}\.\d\d(?= |$|[ap]m)/, '(?:', HALF, ')?'),
  sequence(/\d{1,2}/, HALF),
  sequence(
    SMALL_NUMERAL,
    ' ?[点时](?:钟|整|半(?!导体|年|岛)| 半(?= |$)|[一三]刻| ?',
    SMALL_NUMERAL,
    ' ?分|\\d\\d(?![\\da-z])|[二三四五]?十五?(?= |$)| [0-5][05](?= |$))?',
  ),
  /(?<=at )\d{1,2}(?: o'?clock)?(?= |$)/,
);

/** A time with figures, unlike 晚上 or "morning". */
export const EXACT_CLOCK = sequence('(?:at )?(?:', anyOf(PART, /[早晚]/), ' ?)?', CLOCK_FIGURES);

/** One time of day: 早上八点半, 18:30, at 9am, noon. */
export const CLOCK = sequence(
  '(?:at )?(?:(?:(?:',
  anyOf(PART, /[早晚]/),
  ') ?(?:at )?)?',
  CLOCK_FIGURES,
  '(?: (?=in the |at night)',
  PART,
  ')?|',
  PART,
  ')',
);

const EVERY_CLOCK = new RegExp(CLOCK, 'gu');

/** The times in a list of clocks. In 晚上 8 点和 10 点 both are in the evening. Undefined when one is no time. */
export function timesOf(clocks: string): TimeOfDay[] | undefined {
  const times: TimeOfDay[] = [];
  let inherited: number | undefined;
  for (const [text] of matchesOf(EVERY_CLOCK, clocks)) {
    const own = partOfDay(text);
    const time = timeOf(text, own ?? (inherited && inherited >= 12 ? inherited : undefined));
    // 上午 9 点和 3 点 may mean the afternoon or the night.
    const isAmbiguous =
      own === undefined &&
      /[点时]/.test(text) &&
      (time?.hour ?? 0) < (times.at(-1)?.hour ?? 0) &&
      inherited !== undefined;
    if (!time || isAmbiguous) return undefined;
    if (own !== undefined) inherited = /[ap]\.?m/.test(text) ? undefined : own;
    times.push(time);
  }
  return times;
}
