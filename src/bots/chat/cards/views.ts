import type { Answer } from '../../../base/answer.ts';
import type { Job } from '../../../base/job.ts';
import { isLong } from '../../../base/task.ts';
import { type Button, line, type View } from '../../../base/view.ts';
import { headingLine, layoutCard } from '../../../render/card/card.ts';
import type { ChatPort } from '../../port.ts';
import { deliveryOf, isEditOnly } from './delivery.ts';
import { type Abilities, cardButton, inOneRow, keyboardOf, type Menu } from './keyboard.ts';
import { TEXTS } from './texts.ts';

export interface ViewOptions extends Abilities {
  port: ChatPort;
  page?: number;
  menu?: Menu;
  /** Someone has pressed Details on a compact card. */
  expanded?: boolean;
}

/** A message that is sent but never confirmed cannot be found again, except through a button of its own. */
function refreshButton(job: Job): Button[] {
  const { ref, lang } = deliveryOf(job);
  return ref ? [] : [cardButton(TEXTS[lang].refresh, job.id, 'refresh')];
}

export function cardView(job: Job, answer: Answer, showing: ViewOptions): View {
  const { port, page, menu = 'main', expanded = false, ...abilities } = showing;
  const delivery = deliveryOf(job);
  const { lang, timeZone, pageSize, compact = false, underQuestion, subscription } = delivery;
  const card = layoutCard(answer, {
    lang,
    timeZone,
    pageSize,
    page,
    compact,
    expanded,
    underQuestion,
    isPush: subscription !== undefined,
    folds: port.folds,
    fits: (view) => port.fits(view),
  });
  // While a language model writes, the job has no answer to act on, but its card can be paged and expanded.
  const editOnly = isEditOnly(delivery) || Boolean(answer.writing);
  const keyboard = { id: job.id, lang, menu, compact, expanded, editOnly, ...abilities };
  const buttons = answer.finished ? keyboardOf(answer, card, keyboard) : [];
  const isFinal = answer.finished && !answer.writing;
  return { buttons: isFinal || buttons.length ? buttons : inOneRow(refreshButton(job)), ...card.view };
}

/** A job under way. Long ones can be cancelled. */
export function statusView(job: Job, status: string): View {
  const { lang, underQuestion } = deliveryOf(job);
  const cancel = cardButton(TEXTS[lang].cancel, job.id, 'cancel');
  return {
    lines: [...(underQuestion ? [] : [headingLine(job.task.request)]), line(`⏳ ${status}`)],
    buttons: inOneRow([...(isLong(job.task) ? [cancel] : []), ...refreshButton(job)]),
  };
}

export const restartingView = (job: Job): View => ({
  ...statusView(job, TEXTS[deliveryOf(job).lang].restarting),
  buttons: inOneRow(refreshButton(job)),
});
