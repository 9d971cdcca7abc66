import type { ChoiceContext } from './context.ts';
import { CUES, isAdvertising, isComplete, isDiagram, isNavigation, isQuestion, LABELLED } from './cues.ts';
import { definitionIn } from './features/intent.ts';
import { shareOf } from './keywords.ts';
import { type Segment, type SegmentedPage, textOf } from './segments.ts';
import { type AnswerSpan, spansAt } from './spans.ts';

/** How many sentences, and how many lists, blocks of code and rows, of one page are scored in full. */
const PER_PAGE = { fact: { prose: 5, other: 3 }, usual: { prose: 8, other: 8 }, offSubject: { prose: 1, other: 1 } };
/** A page with less of the question than this seldom answers. */
const OFF_SUBJECT = 0.4;
/** What is left of a match's pull with each segment after it. */
const DECAY = 0.8;
const DATELINE_LENGTH = 40;
const BONUS = { voted: 0.3, opening: 0.2, cue: 0.6 };

interface Start {
  at: number;
  promise: number;
}

/** Whether a segment's shape or wording suits the question, so that it needs fewer of its words. */
function suits(page: SegmentedPage, segment: Segment, context: ChoiceContext): boolean {
  const { block, entry, opens } = segment;
  const text = textOf(page, segment);
  switch (context.intent) {
    case 'procedure':
    case 'list':
      return block.type === 'list' && block.ordered ? opens && !entry : CUES.firstStep.test(text);
    case 'comparison':
      return block.type === 'table' && !entry;
    case 'definition':
      return definitionIn(text, context) > 0.55;
    case 'cause':
      return CUES.cause.test(text);
    case 'error':
      return CUES.fix.test(text);
    default:
      return CUES.reply.test(text) || ((segment.mask & ~page.titleMask) !== 0 && LABELLED.test(text));
  }
}

/** No answer starts with a question, an advertisement, or the page's title said again. */
function mayOpen(page: SegmentedPage, segment: Segment): boolean {
  const text = textOf(page, segment);
  if (segment.block.type === 'code' || segment.block.type === 'table') return !isAdvertising(text) && !isDiagram(text);
  if (isNavigation(text) || (text.length < DATELINE_LENGTH && CUES.dateline.test(text))) return false;
  const title = page.title.split(/[_|?-]/)[0]?.trim() ?? '';
  const isTitle = title.length > 4 && !isComplete(text) && text.includes(title) && text.length < page.title.length + 10;
  return (
    !isQuestion(text) &&
    !isAdvertising(text) &&
    !(
      isTitle &&
      page.segments.length > 1 &&
      !page.scored.passages.some(({ index, mention }) => mention && index === segment.sentence)
    )
  );
}

/** The spans that start at or soon after the question's words. */
export function shortlist(page: SegmentedPage, context: ChoiceContext): AnswerSpan[] {
  const { segments, titleMask, scored } = page;
  const { rare, intent } = context;
  const voted = new Set(scored.passages.filter(({ mention }) => mention).map(({ index }) => index));
  const isForeign = page.isChinese !== context.question.isChinese;
  const starts: Record<'prose' | 'other', Start[]> = { prose: [], other: [] };
  let pull = shareOf(titleMask, rare);
  segments.forEach((segment, at) => {
    const { mask, path, block, entry, opens, sentence } = segment;
    const own = shareOf(mask, rare);
    const isSentence = block.type === 'paragraph' || (block.type === 'list' && !(opens && entry === 0));
    const ahead = block.type === 'list' || block.type === 'heading' ? (segments[at + 1]?.mask ?? 0) : 0;
    const cued = (own + pull > 0.3 || !isSentence || block.role) && suits(page, segment, context);
    const bonus = (voted.has(sentence) ? BONUS.voted : 0) + (at < 2 ? BONUS.opening : 0) + (cued ? BONUS.cue : 0);
    const match =
      (isSentence || block.type === 'table' ? own : shareOf(mask | (segments[at - 1]?.mask ?? 0), rare)) +
      pull / 2 +
      shareOf(mask | path | ahead | titleMask, rare);
    // Words say little of a page in another language, so its openings stay for a model to judge.
    if (match > 0 || (isForeign && opens)) starts[isSentence ? 'prose' : 'other'].push({ at, promise: match + bonus });
    pull = Math.max(own, pull * DECAY);
  });
  const most =
    shareOf(page.mask, rare) < OFF_SUBJECT && !isForeign
      ? PER_PAGE.offSubject
      : PER_PAGE[intent === 'fact' ? 'fact' : 'usual'];
  return (['prose', 'other'] as const).flatMap((kind) => {
    const spans: AnswerSpan[] = [];
    for (const { at } of starts[kind].sort((a, b) => b.promise - a.promise)) {
      if (spans.length >= most[kind]) break;
      if (mayOpen(page, segments[at] as Segment)) spans.push(...spansAt(page, at, context));
    }
    return spans;
  });
}
