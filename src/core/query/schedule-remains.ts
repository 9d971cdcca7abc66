/** Finds the part of a schedule that the parser left in the query, so that the subscription can be refused. */
import * as en from '../../nlp/lexicon/en/schedule.ts';
import * as zh from '../../nlp/lexicon/zh/schedule.ts';
import { SMALL_NUMERAL } from '../../nlp/numerals.ts';
import { anyOf, words } from '../../nlp/patterns.ts';
import { CLOCK, EXACT_CLOCK } from './clock.ts';
import { DAYS, ENGLISH_DAY } from './days.ts';
import { cut, cutEnd, sequence } from './phrase.ts';

/** A word such as 周末 belongs to the schedule when it stands apart, and to the query in 周末活动. */
const START = /(?<![^ ,、;(])/;
const END = /(?=$|[ ,、;:.)。]|的|推送|给我|发(?:送|给|$| ))/;

const ORDINAL = /\d{1,2}(?:st|nd|rd|th)\b/;
const COUNT = anyOf(ORDINAL, SMALL_NUMERAL, words(en.COUNTS), /[半几]/);
const UNIT =
  /个?(?:分钟|小时|天|日|周|星期|礼拜|月|季度?|年)|(?:minute|hour|day|night|week|fortnight|month|quarter|year)s?\b/;
const MONTH = anyOf(words(en.MONTHS), sequence(SMALL_NUMERAL, ' ?月份?'));
const DAY_OF_MONTH = anyOf(sequence(SMALL_NUMERAL, ' ?[号日]'), sequence('(?:the )?', ORDINAL));
const NTH_DAY = anyOf(
  sequence('(?:最后一?|(?:倒数)?第', SMALL_NUMERAL, ')个?', anyOf(DAYS, /[天日周]/)),
  sequence(
    '(?:the )?',
    anyOf(words(en.DAY_PREFIXES), ORDINAL),
    ' ',
    anyOf(ENGLISH_DAY, /(?:week|working |business )day\b|day of\b/),
  ),
);
const CALENDAR_DAY = anyOf(
  NTH_DAY,
  sequence(MONTH, '(?: ?', anyOf(DAY_OF_MONTH, /\d{1,2}\b|[底初]/), ')?'),
  DAY_OF_MONTH,
  /\d{4}[-/]\d\d?[-/]\d\d?|\d\d?\/\d\d?/,
);
const SPECIAL_DAY = words(zh.SPECIAL_DAYS, en.SPECIAL_DAYS);
const RELATIVE_DAY = sequence(words(zh.RELATIVE_DAYS, en.RELATIVE_DAYS), '[一二三四五六日]?');
const ANY_DAY = anyOf(SPECIAL_DAY, words(zh.FESTIVALS), RELATIVE_DAY, CALENDAR_DAY, DAYS);
const DAY_OR_TIME = anyOf(ANY_DAY, CLOCK);
const PREPOSITIONS = /(?:(?:on|in|at|for|from|of|the|在) ?){0,3}/;
const JOINER = anyOf(words(zh.JOINERS, en.JOINERS), /[&/+~–—-]/);

const DAY_RANGE = anyOf(
  sequence(ENGLISH_DAY, ' ?', JOINER, ' ?', ENGLISH_DAY),
  sequence(/(?:周|星期)./, JOINER, /(?:周|星期)?[一二三四五六日天]/),
);

const zoneCities = (): string[] =>
  Intl.supportedValuesOf('timeZone').map((zone) => zone.replace(/.*\//, '').replaceAll('_', ' ').toLowerCase());
const ZONE = anyOf(
  sequence(words(en.ZONES), '(?: ?[+-]\\d[\\d:]*)?'),
  sequence(words(zh.ZONE_PLACES), '时[间区]'),
  sequence('[东西]', SMALL_NUMERAL, '区'),
  /(?:asia|europe|america|africa|australia|pacific)\/\w+|[+-]\d\d:?\d\d/,
);

/** These are about the schedule wherever they stand. */
const ANYWHERE = anyOf(
  sequence(START, '(?:', ANY_DAY, ' ?)?', EXACT_CLOCK, anyOf(END, JOINER)),
  sequence(START, DAY_RANGE, END),
  sequence(START, NTH_DAY, /(?: of| in)? (?:the|each|every|a) (?:month|quarter|year)\b/),
  sequence(START, '(?:但是?)?', words(zh.EXCEPT_BEFORE), ' ?', DAY_OR_TIME, anyOf(END, JOINER)),
  sequence(/除了/, ' ?', DAY_OR_TIME),
  sequence(words(en.EXCEPT_BEFORE), ' ', PREPOSITIONS, DAY_OR_TIME),
  sequence(ANY_DAY, ' ?', words(zh.EXCEPT_AFTER, en.EXCEPT_AFTER), END),
  sequence(START, words(zh.BOUND_BEFORE), ' ?', DAY_OR_TIME, words(zh.BOUND_AFTER), '?', END),
  sequence(START, ANY_DAY, ' ?', words(zh.BOUND_AFTER), END),
  sequence(words(en.BOUND_BEFORE), ' (?!today|this )', PREPOSITIONS, anyOf(DAY_OR_TIME, /\d{1,2} (?:and|to) \d/)),
  sequence(START, anyOf(words(zh.DURATIONS), /for(?: the next| an?)?/), ' ?', COUNT, '? ?', anyOf(UNIT, /次/), END),
  sequence(START, '(?:', anyOf(DAYS, /一[天周]|早中?晚各?/), ')?', COUNT, anyOf(/ ?次/, / times\b/), END),
  sequence(START, anyOf(/每隔?|隔/, /(?:every|each|once an?|twice an?) (?:other )?/), ' ?', COUNT, '? ?', UNIT, END),
  sequence(START, '(?=每|隔|every |each )(?:每?隔|every )?', anyOf(NTH_DAY, DAYS), DAY_OR_TIME, '?', END),
);

/** At either end of the query. */
const AT_EDGE = anyOf(
  sequence('(?:on|during) ', ANY_DAY),
  /(?:weekday|weekend|(?:sun|mon|tues|wednes|thurs|fri|satur)day)s/,
);

const FOLLOWS = anyOf(
  sequence(JOINER, ' ?', PREPOSITIONS, anyOf(DAY_OR_TIME, /\d{1,2}(?![\da-z])/)),
  sequence(
    anyOf(/at|around|before|after|by|about|during/),
    ' ',
    anyOf(words(en.VAGUE_TIMES, en.COUNTS), EXACT_CLOCK, /:?\d{1,4}\b/),
  ),
  sequence(/(?:in|of|at) (?:the |each |every )?/, anyOf(MONTH, SPECIAL_DAY, UNIT)),
  sequence(NTH_DAY, END),
  sequence('on (?:the )?', words(en.DAY_PREFIXES), anyOf(/ day\b/, END)),
  sequence('(?=[^a-z])', anyOf(SPECIAL_DAY, DAYS, CLOCK, DAY_OF_MONTH, words(zh.VAGUE_TIMES), /第?\d\d? ?分钟?/), END),
  sequence(/twice|thrice|or so|-?ish|\d\d? ?[-~] ?\d\d?/, END),
  sequence('差', SMALL_NUMERAL, '[分刻]'),
  words(en.CONDITIONS),
);
const FOLLOWS_DAYS = /(?:end|start|beginning|[二三四五六日])(?= )/;
const FOLLOWS_TIME = sequence('(?:in )?', anyOf(ZONE, sequence(words(en.SHORT_ZONES), END)));

const PRECEDES = anyOf(
  words(en.DANGLING),
  sequence(START, anyOf(words(zh.EXCEPT_BEFORE, zh.BOUND_BEFORE, zh.JOINERS), ZONE)),
  sequence(anyOf(DAY_OR_TIME, /\d/), ' ?', JOINER),
  sequence(words(zh.ZONE_PLACES), '时间'),
  sequence(START, '(?=[^a-z])', anyOf(SPECIAL_DAY, DAYS, MONTH)),
  /\b(?:bi|semi|half)-/,
);
/** Before a weekday or a time that has no 每 or "every" of its own. */
const PRECEDES_BARE = anyOf(
  sequence(anyOf(words(en.DAY_PREFIXES, en.FREQUENCIES, en.VAGUE_TIMES), ORDINAL, ANY_DAY), '[ 的]*'),
  sequence(anyOf(words(zh.DAY_PREFIXES), sequence('(?:最后一|第', SMALL_NUMERAL, ')个?'), sequence(COUNT, UNIT))),
);
/** A time alone means every day, unless the query begins or ends with other days. */
const OTHER_DAYS = anyOf(ANY_DAY, words(en.FREQUENCIES));

const atStart = (pattern: RegExp): RegExp => sequence('^[ ,、;(的]*', pattern);
const atEnd = (pattern: RegExp): RegExp => sequence(pattern, '[ ,、;)]*$');
const atEdges = (pattern: RegExp): RegExp[] => [atStart(sequence(pattern, END)), atEnd(sequence(START, pattern))];

export interface ScheduleMatch {
  /** The folded words that were understood. */
  words: string;
  /** The rest of the text. */
  rest: string;
  isFirst: boolean;
  isTimeOnly: boolean;
}

function patternsFor({ words: understood, isFirst, isTimeOnly }: ScheduleMatch): RegExp[] {
  const placeTime = sequence('(?:in )?', words(en.ZONE_PLACES, zoneCities()), ' time\\b');
  const isBare = !/^(?:每|天天|every|each|daily|weekly|monthly|hourly)/.test(understood);
  const adjacent = isFirst
    ? [atStart(anyOf(FOLLOWS, placeTime, ...(EXACT_CLOCK.test(understood) ? [FOLLOWS_TIME] : [FOLLOWS_DAYS])))]
    : [atEnd(PRECEDES), ...(isBare ? [sequence(PRECEDES_BARE, '$')] : [])];
  const farZone = atEnd(sequence(START, anyOf(ZONE, placeTime)));
  return [...adjacent, ANYWHERE, ...atEdges(AT_EDGE), farZone, ...(isTimeOnly ? atEdges(OTHER_DAYS) : [])];
}

/** The first words of the rest that are about when, folded. Undefined when all of it is a query. */
export function scheduleRemains(schedule: ScheduleMatch): string | undefined {
  for (const pattern of patternsFor(schedule)) {
    const found = (pattern.source.endsWith('$') ? cutEnd : cut)(schedule.rest, pattern);
    if (found) return found.match[0].replace(/^[ ,、;(]+|[ ,、;)]+$/g, '');
  }
  return undefined;
}
