import { timeOf } from '../../nlp/time-of-day.ts';
import { holdsAny } from '../../nlp/word-list.ts';
import { RELATIVE_DAYS } from '../days.ts';
import type { Phrase } from '../phrase.ts';
import { placeNames } from '../places/known.ts';
import { mentionIn, type PlaceMention } from '../places/mention.ts';
import { replaced } from '../revise.ts';
import { hasType, ofType, scanner } from '../scan.ts';
import { AND, FILLERS, HOW_MUCH, INTO, NOW } from '../words.ts';
import { CLOCK, DIFFERENCE, IDLE_WORDS, TIME, UTC_OFFSET, WHAT_TIME, ZONES } from './words.ts';

export type ClockPlace = PlaceMention | { timeZone: string; typed: string };

export interface TimeQuestion {
  /** With a time to convert, the first is where it is given; undefined stands for the chat's own zone. */
  places: (ClockPlace | undefined)[];
  /** The time to convert: minutes since midnight, and days from today. */
  given?: { minutes: number; days: number };
  difference: boolean;
}

const scan = scanner(() => ({
  clock: CLOCK,
  offset: UTC_OFFSET,
  ask: WHAT_TIME,
  time: TIME,
  difference: DIFFERENCE,
  zone: ZONES,
  place: placeNames(),
  day: RELATIVE_DAYS,
  now: NOW,
  into: INTO,
  filler: [...FILLERS, ...AND, ...HOW_MUCH, ...IDLE_WORDS],
}));
type Token = ReturnType<typeof scan>[number];

function placeOf({ type, key, text, typed }: Token, { lang }: Phrase): ClockPlace {
  if (type === 'place') return { name: key, typed, known: true };
  const label = typed.toUpperCase().length <= 6 ? typed.toUpperCase() : typed;
  // The signs of the Etc zones are reversed.
  if (type === 'offset')
    return { timeZone: `Etc/GMT${text.includes('+') ? '-' : '+'}${Number(/\d+/.exec(text))}`, typed: label };
  return { timeZone: text === 'cst' && lang !== 'en' ? 'Asia/Shanghai' : key, typed: label };
}

/** A country before or after its city is no second place: 美国纽约, "London UK". */
function placesIn(tokens: Token[], phrase: Phrase): Token[] {
  const places = ofType(tokens, 'place', 'zone', 'offset');
  return places.filter((token, i) => {
    const neighbour = phrase.lang === 'en' ? places[i - 1] : places[i + 1];
    if (!neighbour || Math.abs(tokens.indexOf(neighbour) - tokens.indexOf(token)) > 1 || hasType(tokens, 'difference'))
      return true;
    return !mentionIn(phrase, phrase.lang === 'en' ? [neighbour, token] : [token, neighbour])?.known;
  });
}

const ASKS_PLAINLY =
  /现在(?:是|的)?(?:几点|时间)|^what time is it in |^(?:what(?:'?s| is) the |current |local )*time (?:now )?in /;

/** "What time is it in Tromsø": one place that the gazetteer lacks, in a question that can mean nothing else. */
function unknownPlace(tokens: Token[], phrase: Phrase): TimeQuestion | undefined {
  const place =
    ASKS_PLAINLY.test(phrase.text) &&
    !hasType(tokens, 'clock', 'zone', 'offset', 'difference') &&
    mentionIn(phrase, tokens);
  const isLast = (ofType(tokens, 'other').at(-1)?.at ?? 0) > (ofType(tokens, 'ask', 'time')[0]?.at ?? 0);
  // "Time in range" and "Time in a Bottle" name no place.
  const isBare = phrase.text.startsWith('time in') && !/^\w+ \w+ (?:the )?[A-Z]\w/.test(phrase.typed);
  return place && isLast === (phrase.lang === 'en') && !isBare ? { places: [place], difference: false } : undefined;
}

/** These describe a place at an hour, and ask nothing: "Midnight in Paris", 凌晨四点的洛杉矶. */
const SCENE = /^(?:midnight|noon|midday) in (?!.* (?:to|in|is|time)\b)|^[^的]+[点半]的[^几多]+$/;

export function matchTime(phrase: Phrase): TimeQuestion | undefined {
  if (
    !holdsAny(phrase.text, WHAT_TIME, TIME, DIFFERENCE) &&
    !/\d ?(?:[:时]|[ap]\.?m)|点|noon|mid|now|现在/.test(phrase.text)
  )
    return undefined;
  if (!ASKS_PLAINLY.test(phrase.text) && !scan.mayKnow(phrase.text)) return undefined;
  const tokens = scan(phrase);
  if (hasType(tokens, 'other')) return unknownPlace(tokens, phrase);
  const named = placesIn(tokens, phrase);
  const places = named.map((token) => placeOf(token, phrase));
  const [clock, second] = ofType(tokens, 'clock');
  if (second || places.length > 4 || ofType(tokens, 'offset').some(({ text }) => Number(/\d+/.exec(text)) > 12))
    return undefined;
  if (clock) {
    // Here 半夜12点 is the midnight that ends the day.
    const time = timeOf(clock.text.replace(/半夜(?=12|十二)/, '夜里'));
    // The place that goes with the time: 北京时间8点, "8pm in Tokyo", "3pm PST".
    const asked = ofType(tokens, 'ask')[0]?.at ?? Infinity;
    const after = named.find(({ at }) => at > clock.at);
    const isTarget = after && /(?:^| )(?:to|into|here|my time) /.test(phrase.text.slice(clock.at, after.at));
    const own =
      phrase.lang === 'en'
        ? ((isTarget ? undefined : after) ?? named.find(({ at }) => at < clock.at && asked > clock.at))
        : named.findLast(({ at }) => at < clock.at);
    if (!time || !named.length || SCENE.test(phrase.text)) return undefined;
    const targets = places.filter((_, i) => named[i] !== own);
    const days = Number(ofType(tokens, 'day')[0]?.key ?? clock.text.startsWith('明'));
    return {
      places: [own && placeOf(own, phrase), ...(targets.length ? targets : [undefined])],
      given: { minutes: time.hour * 60 + time.minute, days },
      difference: false,
    };
  }
  if (hasType(tokens, 'difference'))
    return places.length
      ? { places: places.length > 1 ? places : [...places, undefined], difference: true }
      : undefined;
  const isAsked = places.length
    ? hasType(tokens, 'ask', 'time') || (hasType(tokens, 'now') && !hasType(tokens, 'place'))
    : hasType(tokens, 'ask') || (hasType(tokens, 'time') && hasType(tokens, 'now'));
  const isVague = /什么时候|啥时候/.test(phrase.text) && !hasType(tokens, 'now');
  return isAsked && !isVague && !hasType(tokens, 'day')
    ? { places: places.length ? places : [undefined], difference: false }
    : undefined;
}

export function reviseTime(previous: Phrase, change: Phrase): string | undefined {
  const [old, fresh] = [scan(previous), scan(change)];
  if (hasType(fresh, 'other', 'ask', 'difference')) return undefined;
  const lastOf = (tokens: Token[], ...types: Token['type'][]) => ofType(tokens, ...types).at(-1);
  return replaced(previous, [
    [lastOf(old, 'place', 'zone', 'offset', 'other'), lastOf(fresh, 'place', 'zone', 'offset')],
    [lastOf(old, 'clock'), hasType(old, 'clock') ? lastOf(fresh, 'clock') : undefined],
  ]);
}
