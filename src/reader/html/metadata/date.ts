import { DAY, HOUR, SECOND } from '../../../base/time.ts';
import { findFullDay } from '../../../nlp/datelines.ts';
import { anyOfLines, matchesOf } from '../../../nlp/patterns.ts';
import { isLinkedData, isType, stringOf } from '../linked-data.ts';
import type { Outline } from '../outline.ts';
import { type DateContext, datelineOf } from './dateline.ts';
import { firstOf } from './first-of.ts';

/** Site builders give every `WebPage` a date, so only that of a piece of writing counts. */
const WRITING = /Article|Posting|Report|Question|Recipe|HowTo/;
const DATE_META = anyOfLines(
  /publish(?:ed)?[-_:]?(?:time|date|at|on)?$|pub(?:lication)?[-_]?(?:date|time)|release_?date|create_at/,
  /^(?:og:time|datecreated|article[.:]created|display[-_]?date)$/,
  /^(?:dc\.|dcterms\.|sailthru\.|citation_(?:publication_)?)?(?:date|created|issued)(?:\.(?:issued|created))?$/,
);
/** WeChat articles print their date by script, from Unix time. */
const WECHAT_TIME = /\bvar (?:ct|create_time) ?= ?["'](\d{10})["']/;
const SCRIPTED =
  /\b(?:datePublished|publish(?:ed)?_?(?:time|date|at)|pub_?(?:time|date))["']? ?[:=] ?["'](\d{4}[^"']{6})/gi;

const declaredDay = ({ outline, data }: DateContext): string | undefined =>
  firstOf(data, (item) => isType(item, WRITING) && findFullDay(stringOf(item.datePublished ?? item.dateCreated))) ??
  firstOf(
    outline.meta,
    ([name, value]) => DATE_META.test(name) && findFullDay(value.replace(/^(\d{4})(\d\d)(\d\d)/, '$1-$2-$3')),
  );

function addressDay(url: string): string | undefined {
  const match = /[/_t-]((?:19|20)\d\d)[/-]?(\d\d)[/-]?(\d\d)(?!\d)/.exec(url);
  return match ? findFullDay(match.slice(1).join('-')) : undefined;
}

function wechatDay({ scripts, boxes }: Outline): string | undefined {
  if (!boxes.some(({ names }) => names.includes('rich_media'))) return undefined;
  const seconds = firstOf(scripts, ({ source }) => WECHAT_TIME.exec(source)?.[1]);
  return seconds && findFullDay(new Date(Number(seconds) * SECOND + 8 * HOUR).toISOString());
}

/** Scripts also hold the dates of other pages, so one counts only when no other day is among them. */
function scriptedDay({ outline: { scripts }, kind }: DateContext): string | undefined {
  // An article's JSON-LD may be broken, or of a type that says nothing.
  const own = kind === 'article' ? scripts : scripts.filter((script) => !isLinkedData(script));
  const days = new Set(own.flatMap(({ source }) => matchesOf(SCRIPTED, source).map((match) => match[1] ?? '')));
  return days.size === 1 ? findFullDay([...days].join()) : undefined;
}

/** The publication day, or null: no date is better than a guess. */
export function publishedDay(context: DateContext): string | null {
  const { outline, url, now } = context;
  const declared = declaredDay(context) ?? wechatDay(outline);
  const dateline = datelineOf(context);
  const printed = dateline?.day;
  // Metadata is often in UTC, a day off from what readers see.
  const isSameMoment = declared && printed && Math.abs(Date.parse(declared) - Date.parse(printed)) <= DAY;
  const day =
    (isSameMoment ? printed : declared) ?? printed ?? addressDay(url) ?? scriptedDay(context) ?? dateline?.relativeDay;
  return day && Date.parse(day) <= now + DAY ? day : null;
}
