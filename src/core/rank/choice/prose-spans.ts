import { widthOf } from '../../../nlp/letters.ts';
import type { ChoiceContext } from './context.ts';
import { CUES } from './cues.ts';
import { extent, ROOM, range, typeAt } from './extent.ts';
import { asksYesOrNo, type Intent } from './intent.ts';
import { isFresh } from './page-age.ts';
import { announces, depthOf, type Segment, type SegmentedPage, textOf, widthIn } from './segments.ts';

const EVENT_QUESTION = { fresh: 30, old: 70 };
/** From this belief in its value, a sentence states the fact and needs no neighbour. */
const STATED = 0.3;
const FULL_SENTENCE = 80;
const BARE_WIDTH = 40;
/** In segments. */
const SIDE_REACH = 40;

function roomFor(page: SegmentedPage, { intent, question, now }: ChoiceContext): { enough: number; most: number } {
  if (intent === 'open') return asksYesOrNo(question) ? ROOM.fact : ROOM.topic;
  if (intent !== 'fact') return /list|comparison|procedure/.test(intent) ? ROOM.long : ROOM.prose;
  // The many words of a question about an event are seldom all in one sentence with its answer.
  return widthOf(question.folded) > EVENT_QUESTION[isFresh(page, now) ? 'fresh' : 'old'] ? ROOM.event : ROOM.fact;
}

function proseEnd(page: SegmentedPage, from: number, intent: Intent, { enough, most }: typeof ROOM.fact): number {
  const { segments } = page;
  const own = segments[from] as Segment;
  return extent(page, from, most, (at, used) => {
    const { block, opens } = segments[at] as Segment;
    if (!opens) return intent !== 'fact' || used < enough || CUES.refersBack.test(textOf(page, segments[at]));
    if (block.type === 'heading' || block.type === 'table') return false;
    if (announces(page, segments[at - 1])) return true;
    if (block === segments[at - 1]?.block && block !== own.block) return true;
    if (block === own.block && depthOf(segments[at]) > depthOf(own)) return true;
    if (intent === 'fact') return used < enough && enough > ROOM.fact.enough && block.type === 'paragraph';
    // The other items of a list are about other things.
    if (block === own.block && /definition|open/.test(intent) && own.mask && !segments[at]?.mask) return false;
    return used < enough || (block.type !== 'paragraph' && block !== own.block);
  });
}

/** A sentence that refers back is quoted with the one before it. */
export function proseAt(page: SegmentedPage, anchor: number, context: ChoiceContext): number[] {
  const { intent } = context;
  const room = roomFor(page, context);
  const before = page.segments[anchor - 1];
  const own = page.segments[anchor] as Segment;
  const isProse = !own.opens || (intent !== 'fact' && before?.block.type === 'paragraph');
  const refersBack =
    before && isProse && before.block.post === own.block.post && CUES.refersBack.test(textOf(page, own));
  const fits =
    refersBack &&
    widthIn(page, { start: before.start, end: own.end }) <=
      Math.min(room.most, ROOM[intent === 'fact' ? 'fact' : 'prose'].most);
  const from = fits ? anchor - 1 : anchor;
  const belief = page.scored.passages.find(({ index }) => index === own.sentence)?.mention?.belief ?? 0;
  const isWhole =
    room === ROOM.fact &&
    (belief >= STATED || (!page.isChinese && widthIn(page, own) >= FULL_SENTENCE)) &&
    !announces(page, own);
  const quoted = range(from, Math.max(anchor + 1, isWhole ? 0 : proseEnd(page, from, intent, room)));
  // "Standard: $20" says nothing without the heading that names its subject.
  const isBare = own.block.type === 'list' && quoted.length === 1 && widthIn(page, own) < BARE_WIDTH;
  return isBare && (page.segments[own.heading]?.mask ?? 0) & ~own.mask ? [own.heading, ...quoted] : quoted;
}

/** A passage on one side of a comparison is joined by the next one on the other side. */
export function withOtherSide(
  page: SegmentedPage,
  quoted: number[],
  { sides: [a = 0, b = 0] }: ChoiceContext,
): number[] {
  const sideAt = (at: number): number =>
    (page.segments[at]?.mask ?? 0) & (a | b) || (page.segments[at]?.path ?? 0) & (a | b);
  const own = sideAt(quoted[0] ?? 0);
  const end = (quoted.at(-1) ?? 0) + 1;
  const other = (a | b) & ~own;
  if (!own || !other || quoted.some((at) => sideAt(at) === other)) return quoted;
  const from = range(end, end + SIDE_REACH).find(
    (at) => sideAt(at) === other && /paragraph|list/.test(typeAt(page, at) ?? ''),
  );
  if (from === undefined) return quoted;
  return [quoted[0] ?? 0, from].flatMap((start) => range(start, proseEnd(page, start, 'open', ROOM.prose)));
}
