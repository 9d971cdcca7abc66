import { findDay, findFullDay } from '../../../nlp/datelines.ts';
import * as en from '../../../nlp/lexicon/en/page-clutter.ts';
import * as zh from '../../../nlp/lexicon/zh/page-clutter.ts';
import { anyOfLines } from '../../../nlp/patterns.ts';
import type { Kind } from '../kind.ts';
import type { LinkedDataItem } from '../linked-data.ts';
import { isSentence } from '../measure.ts';
import { type Box, closest, holds, type Outline, type TextBlock } from '../outline.ts';
import { firstOf } from './first-of.ts';

const MAX_DATELINE = 200;
const PUBLISHED =
  /\b(?:published|posted|asked|written|created)\b|[发發][布佈表稿帖]|[张張][贴貼]|(?:^|[^\u4e00-\u9fff])(?:[时時][间間]|日期|[来來]源) ?[:：]/i;
const UPDATED = /updated|modified|edited|reviewed|更新|修改|[编編][辑輯][于於]/i;
const UNRELATED = anyOfLines(...en.OTHER_DATES, ...zh.OTHER_DATES);
const RELATIVE =
  /\bago\b|前(?![\u4e00-\u9fff])|(?:[昨今前]天|yesterday|today|\d[日号]),? ?(?:at )?\d\d?:\d\d|(?:^| |于)(?:刚刚|昨天)$/i;

export interface DateContext {
  outline: Outline;
  data: LinkedDataItem[];
  kind: Kind;
  headline: TextBlock | undefined;
  main: TextBlock[];
  url: string;
  now: number;
}

/** From one end to the other, both included, in either direction. */
function range(from: number, to: number): number[] {
  const places = [from];
  for (let at = from; at !== to; places.push(at)) at += Math.sign(to - from);
  return places;
}

/** A line that tells when the page was published: in full, or else as in "3 days ago". */
interface Dateline {
  day: string | undefined;
  relativeDay: string | undefined;
}

const isOtherPiece = ({ tag, names }: Box): boolean =>
  tag === 'article' || tag === 'aside' || tag === 'nav' || /related|recommend|recent|popular|teaser/i.test(names);

/** The block belongs to another post, or to a list of them beside this one. */
function isElsewhere({ box }: TextBlock, { headline, main, kind }: DateContext): boolean {
  const piece = kind === 'thread' ? undefined : closest(box, isOtherPiece);
  if (!piece || !headline || [headline, main[0], main[main.length >> 1]].some((own) => own && holds(piece, own.box)))
    return false;
  // An article may keep its own byline in an `aside`.
  const article = closest(headline.box, ({ tag }) => tag === 'article');
  return (
    piece.tag !== 'aside' || (article ? !holds(article, piece) : !/meta|author|byline|info|date/i.test(piece.names))
  );
}

/** `labelled` is the text from its label on, such as "Published". */
function fullDayIn(text: string, labelled: string, stamp: string): string | undefined {
  // 3/4/2026 is in March in one country and in April in another.
  const readings = /\d\/\d\d?\/\d{4}/.test(text) ? [stamp, labelled, text] : [labelled, text, stamp];
  return firstOf(readings, (reading) => /\d|二/.test(reading) && findFullDay(reading));
}

function datelineAt(context: DateContext, at: number, needsLabel: boolean): Dateline | undefined {
  const {
    outline: { blocks, stamps },
    headline,
    now,
  } = context;
  const block = blocks[at];
  if (!block || block.code || (!block.row && (block === headline || block.size > MAX_DATELINE))) return undefined;
  const { text } = block;
  const stamp = stamps.find((candidate) => candidate.at === at)?.value ?? '';
  // A label and its date may stand in two blocks.
  const previous = blocks[at - 1] === headline ? undefined : blocks[at - 1];
  const line = text.length < 25 && previous && previous.size < 25 ? `${previous.text} ${text}` : text;
  const label = text.endsWith('。') || (needsLabel && isSentence(block)) ? -1 : line.search(PUBLISHED);
  if (label < 0 && (needsLabel || UNRELATED.test(line))) return undefined;
  const labelled = label < 0 ? '' : line.slice(label);
  const day = fullDayIn(text, labelled, stamp);
  const relativeDay = day || !RELATIVE.test(text) ? undefined : findDay(text, now);
  return (day ?? relativeDay) && !isElsewhere(block, context) ? { day, relativeDay } : undefined;
}

/** The line tells of an update or of a later promotion, and not first of the publication. */
const isRevision = (text: string): boolean =>
  text.length < MAX_DATELINE &&
  (text.startsWith('最新') ||
    (UPDATED.test(text) && !PUBLISHED.test(text) && !/\d{4}/.test(text.slice(0, text.search(UPDATED)))));

/** Datelines stand by the headline, or else at the end of the text. The likeliest come first. */
export function datelineOf(context: DateContext): Dateline | undefined {
  const { outline, headline, main, kind } = context;
  const head = headline?.index ?? -1;
  const start = main[0]?.index ?? head;
  const end = main.at(-1)?.index ?? head;
  const top = head >= 0 && Math.abs(start - head) < 60 ? head : start;
  const last = Math.max(top + 8, start + 2);
  const above = range(top - 1, top - (kind === 'thread' ? 15 : top === head ? 3 : 8));
  // What stands below a short text comes after what stands above its headline.
  const below = range(top, last);
  const near = [...below.filter((at) => at <= end), ...above, ...below.filter((at) => at > end)].filter(
    (at) => at >= 0,
  );
  const textAt = (at: number): string => outline.blocks[at]?.text ?? '';
  const isOriginal = (at: number): boolean => !isRevision(textAt(at));
  return (
    firstOf(near, (at) => isOriginal(at) && datelineAt(context, at, false)) ??
    firstOf(near, (at) => !isOriginal(at) && datelineAt(context, at, false)) ??
    // Bylines, buttons and pictures may push the dateline further down, where it takes a label to tell it.
    firstOf(range(last + 1, last + 10), (at) => datelineAt(context, at, true)) ??
    firstOf(
      range(end - 2, end + 10),
      (at) => isOriginal(at) && datelineAt(context, at, kind === 'other' && !/\d:\d\d/.test(textAt(at))),
    )
  );
}
