import { type Features, highest } from '../../relevance/model.ts';
import { coverage } from '../../relevance/scan.ts';
import type { ChoiceContext } from '../context.ts';
import { CUES, HEADING_NUMBER } from '../cues.ts';
import { asksYesOrNo } from '../intent.ts';
import { shareOf } from '../keywords.ts';
import { announces, findWord, textOf } from '../segments.ts';
import { restIn, type SpanView } from './view.ts';

/** Code that is typed at a prompt, or is as short as a command. */
const COMMAND = /^(?:\$ |> |ps>|sudo )|^.{1,160}(?:\n.{0,160}){0,2}$(?![\s\S])/m;
/** What may stand before a term that opens its clause. */
const OPENING = /(?:^|[^a-z\u3400-\u9fff ]|所谓的?) ?(?:an? |the )?$/;
/** How far into a sentence its subject stands, at most. */
const SUBJECT_REACH = 50;

/** From 0 to 1: a main keyword opens the sentence, and words that define it follow. */
export function definitionIn(folded: string, { keywords, rare }: ChoiceContext): number {
  const main = Math.max(...rare);
  return highest([...keywords.keys()], (i) => {
    const { spellings = [], partial } = keywords[i] ?? {};
    return highest(partial ? [] : spellings, (word) => {
      const at = findWord(folded, word);
      const rest = at >= 0 && at < SUBJECT_REACH ? folded.slice(at + word.length, at + word.length + 90) : '';
      return (
        (CUES.defines.test(rest) ? 1 : CUES.states.test(rest) ? 0.5 : 0) *
        Math.sqrt((rare[i] ?? 0) / main) *
        (OPENING.test(folded.slice(0, at)) ? 1 : 0.6)
      );
    });
  });
}

/** Each side of a comparison has a sentence, an item or a heading to itself, or a column of the table. */
function treatsSidesApart({ quoted, headerMask, shape }: SpanView, { sides: [a = 0, b = 0] }: ChoiceContext): boolean {
  if (shape === 'table' && headerMask & a && headerMask & b) return true;
  return [a, b].every((side) => quoted.some(({ mask, path }) => (mask & (a | b) || path & (a | b)) === side));
}

/** What introduces the span names the drawbacks, the removal or the like, and the question asks for none of these. */
const isOnSideTopic = (above: string, { sideTopics }: ChoiceContext): boolean =>
  !sideTopics.asked.some((topic) => topic.test(above)) && sideTopics.others.some((topic) => topic.test(above));

/** The first step is the anchor, or what the anchor announces. */
const opensSteps = ({ page, anchor, quoted }: SpanView): boolean =>
  CUES.firstStep.test(textOf(page, announces(page, anchor) ? quoted[1] : anchor));

/** How well the span's shape and wording suit what the question wants. */
export function intentFeatures(view: SpanView, context: ChoiceContext): Features {
  const { intent, sides } = context;
  const { page, shape, anchor, quoted, ownText, bodyText, bodyMask } = view;
  const { block } = anchor;
  const above = `${textOf(page, view.heading)} ${textOf(page, view.leadIn)}`;
  const code = quoted.find((segment) => segment.block.type === 'code');
  const isList = shape === 'list' || shape === 'outline' || shape === 'table';
  const numbered = block.type === 'list' ? block.ordered : HEADING_NUMBER.test(ownText);
  const isYesOrNo = asksYesOrNo(context.question);
  const acts = intent === 'procedure' || (intent === 'open' && !isYesOrNo) || intent === 'error';
  const isStepsHeading = CUES.stepsHeading.test(textOf(page, view.heading));
  const isFixHeading = acts && intent !== 'procedure' && CUES.fixHeading.test(textOf(page, view.heading));
  const isAttempt =
    acts &&
    code !== undefined &&
    (CUES.asksForHelp.test(textOf(page, view.leadIn)) || CUES.errorOutput.test(textOf(page, code)));
  // A cue counts in full only in a passage about what is asked.
  const aptness = (1 + 2 * restIn(view, view.reachMask, context)) / 3;
  const isRepeat = intent === 'error' && shareOf(code?.mask ?? 0, context.rare) > 0.5;
  const listsThings = shape === 'prose' && /procedure|list|open/.test(intent);
  const isSteps = intent === 'procedure' && isList;
  return {
    steps: +(isSteps && (numbered || block.role === 'steps')),
    stepsHeading: +(isSteps && isStepsHeading),
    preparation: +(isSteps && !view.heading?.mask && CUES.preparation.test(textOf(page, view.heading))),
    stepsTitle: isSteps ? coverage(page.scored.titleMatches, context.question.shares) : 0,
    otherSection: +(
      intent !== 'fact' &&
      view.heading !== undefined &&
      !view.heading.mask &&
      !isStepsHeading &&
      !isFixHeading &&
      !(view.leadIn ?? anchor).mask
    ),
    sideTopic: +(intent !== 'fact' && isOnSideTopic(above, context)),
    firstStep: +(listsThings && opensSteps(view)),
    nextSteps: intent === 'procedure' ? Math.min(1, (bodyText.slice(0, 400).match(CUES.nextStep)?.length ?? 0) / 4) : 0,
    fixHeading: +isFixHeading,
    attempt: +isAttempt,
    verdict: aptness * +(isYesOrNo && CUES.verdict.test(ownText.slice(0, SUBJECT_REACH))),
    items: +(intent === 'list' && isList),
    announced:
      intent === 'list' && isList ? shareOf((view.leadIn?.mask ?? 0) | (view.heading?.mask ?? 0), context.rare) : 0,
    enumerates: intent === 'list' ? Math.min(1, (bodyText.match(/[、,;\n]/g)?.length ?? 0) / 6) : 0,
    command:
      acts && code && !isRepeat && !isAttempt && !(isSteps && numbered)
        ? aptness * (COMMAND.test(textOf(page, code)) ? 1 : 0.4)
        : 0,
    defines: intent === 'definition' ? definitionIn(ownText, context) : 0,
    explains:
      intent === 'cause' ? (+CUES.cause.test(ownText) + +CUES.cause.test(bodyText) + +CUES.asksWhy.test(above)) / 2 : 0,
    fixes: intent === 'error' ? (+CUES.fix.test(`${above} ${ownText}`) + +CUES.fix.test(bodyText)) / 2 : 0,
    bothSides: +(sides.length > 0 && sides.every((side) => bodyMask & side)),
    sidesApart: +(sides.length > 0 && treatsSidesApart(view, context)),
    unwantedList: +(isList && /fact|definition|cause|error/.test(intent)),
    unwantedCode: +(!acts && code !== undefined),
    unwantedRow: +(
      shape === 'row' &&
      (!/fact|open/.test(intent) || isYesOrNo || (context.question.kind === 'person' && /\d/.test(ownText)))
    ),
    outline: +(shape === 'outline' && !numbered),
  };
}
