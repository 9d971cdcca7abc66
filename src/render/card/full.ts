import type { Answer } from '../../base/answer.ts';
import { oneLine } from '../../base/text.ts';
import { type Line, line } from '../../base/view.ts';
import { caveatLines, failureLines, removalLines, smallPrint } from './caveats.ts';
import { footerLines } from './footer.ts';
import { leadLines } from './lead.ts';
import type { CardOptions, CardPage } from './options.ts';
import { resultLines } from './result.ts';
import { type Room, tightened } from './room.ts';
import { TEXTS } from './texts.ts';

/** A result that has the card to itself gets this many times the room. */
const LONE_RESULT_ROOM = 4;

/** With a blank line between the blocks. */
export const paragraphs = (blocks: Line[][]): Line[] =>
  blocks.filter((block) => block.length).flatMap((block, index) => (index ? [line(), ...block] : block));

/** A report's card is short, since the report has the findings. */
const summaryLength = ({ request, results }: Answer, room: number): number =>
  request.action === 'research' ? 0 : room * (results.length > 1 ? 1 : LONE_RESULT_ROOM);

/** The full card: the whole answer, the scenario's notes, and each result's summary. */
export function fullLines(answer: Answer, page: CardPage, options: CardOptions, room: Room): Line[] {
  const { lang, timeZone, isPush, linksCitations: linked = true } = options;
  const folding = room.tight && { folds: false, hint: TEXTS[lang].cutShort };
  const lead = page.start ? [] : leadLines(answer, lang, { most: room.citations, linked, isPush, folding });
  const listed = page.results.flatMap((result, index) => {
    const shown = room.tight ? { ...result, details: undefined } : result;
    const isQuoted =
      answer.request.action === 'read' && answer.answer && oneLine(answer.answer.text) === result.summary;
    return resultLines(shown, page.start + index + 1, lang, isQuoted ? 0 : summaryLength(answer, room.summary));
  });
  return paragraphs([
    answer.status === 'ok' ? [] : failureLines(answer, lang, timeZone),
    tightened(lead, room),
    tightened(listed, room),
    page.isLast ? removalLines(answer, lang, room.removed, room.text) : [],
    [...caveatLines(answer, lang, timeZone), ...footerLines(answer, lang, room.text).map(smallPrint)],
  ]);
}
