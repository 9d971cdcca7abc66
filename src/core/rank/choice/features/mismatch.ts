import { DURATION_UNITS, TEMPERATURE_UNITS } from '../../../../nlp/quantities.ts';
import type { Features } from '../../relevance/model.ts';
import type { ChoiceContext } from '../context.ts';
import { asksYesOrNo } from '../intent.ts';
import { filledBy, shareOf } from '../keywords.ts';
import { textOf } from '../segments.ts';
import { definitionIn } from './intent.ts';
import { lacksUnit, namesFocus } from './value.ts';
import { restIn, type SpanView } from './view.ts';

/** The share of the question, beyond the title's subject, from which it asks for something in particular. */
const PARTICULAR = 0.2;
/** From this belief or support, a passage has the value asked for, though in other words than the question's. */
const BELIEVED = 0.25;
/** The share of a heading that a term fills when the section is about it. */
const NAMED_BY_HEADING = 0.35;
/** The share of the question from which a title or sentence is on its subject, and the sentences that make a long text. */
const [ON_SUBJECT, LONG_REST] = [0.25, 12];
/** A number that tells one thing from its siblings: 5号线, "season 3". */
const NUMBERED = /(?<![\d.])(\d{1,3}) ?([号代届期季])|\b([a-z]{4,}) (\d{1,2})\b(?![.,]\d| ?[%a-z])/;

/** "Does the library have parking" meets a passage about the library, with nothing on parking. */
function hasOnlySubject(view: SpanView, context: ChoiceContext): boolean {
  const { page, reachMask, anchor } = view;
  const { intent, telling, plain, question } = context;
  return (
    (intent === 'fact' || intent === 'open') &&
    page.isChinese === question.isChinese &&
    shareOf(telling & ~page.titleMask, plain) >= PARTICULAR &&
    !restIn(view, intent === 'fact' ? reachMask : asksYesOrNo(question) ? page.mask : ~context.absent, context) &&
    (view.shape === 'row' ||
      !page.scored.passages.some(
        ({ index, mention, valueVote }) =>
          index === anchor.sentence && Math.max(mention?.belief ?? 0, valueVote) >= BELIEVED,
      ))
  );
}

/** The question is about line 5, and the passage about line 2. */
function hasOtherNumber({ page, bodyText }: SpanView, { question }: ChoiceContext): boolean {
  const [, before, counter, noun, after] = NUMBERED.exec(question.folded) ?? [];
  if (!counter && !noun) return false;
  const sibling = new RegExp(counter ? `(\\d+) ?${counter}` : `\\b${noun} (\\d+)`, 'g');
  const numbers = Array.from(`${page.title}\n${bodyText}`.matchAll(sibling), (match) => match[1]);
  return numbers.length > 0 && !numbers.includes(before ?? after);
}

/** Pages are full of lengths, so one counts only beside the word for what is measured. */
const hasOtherLength = (view: SpanView, context: ChoiceContext): boolean =>
  /多[高深宽]|how (?:tall|high|deep)/.test(context.question.folded) && !namesFocus(view, context);

/** A time or a temperature has few units, so a passage with none of them does not give one. A count has any. */
function lacksMeasure(view: SpanView, { question: { kind, units } }: ChoiceContext): boolean {
  // 几分 may ask for a score.
  const measure = [DURATION_UNITS, TEMPERATURE_UNITS].find((all) =>
    all.some((unit) => unit !== '分' && units.includes(unit)),
  );
  return kind === 'number' && measure !== undefined && lacksUnit(view, [...units, ...measure]);
}

/** A term is asked about, and a page on something else only uses it. */
const onlyMentions = (view: SpanView, context: ChoiceContext): boolean =>
  view.page.isChinese === context.question.isChinese &&
  view.page.title !== '' &&
  !(view.page.titleMask & context.telling) &&
  !definitionIn(view.ownText, context) &&
  filledBy(textOf(view.page, view.heading), view.heading?.mask ?? 0, context.keywords) < NAMED_BY_HEADING;

/** The title names the subject, but neither the passage nor the long rest of the page takes it up. */
export function hasLeftSubject({ shape, page, anchor, first }: SpanView, context: ChoiceContext): boolean {
  if (shape !== 'prose' || page.isChinese !== context.question.isChinese) return false;
  const isOnSubject = (mask: number): boolean => shareOf(mask & context.telling, context.rare) >= ON_SUBJECT;
  if (anchor.mask & context.telling || !isOnSubject(page.titleMask)) return false;
  const last = page.segments.findLastIndex(({ mask }) => isOnSubject(mask));
  return first > last && page.segments.length - last > LONG_REST;
}

function isMismatch(view: SpanView, context: ChoiceContext): boolean {
  if (context.intent === 'definition') return view.shape === 'prose' && onlyMentions(view, context);
  const signs = [hasOtherNumber, hasOtherLength, lacksMeasure];
  if (context.intent === 'fact' && signs.some((sign) => sign(view, context))) return true;
  return hasOnlySubject(view, context);
}

/** The signs that a span is about something else than was asked. Without a model, such a span is never the answer. */
export const mismatchFeatures = (view: SpanView, context: ChoiceContext): Features => ({
  mismatch: +isMismatch(view, context),
});
