import type { Answer } from '../../../base/answer.ts';
import type { Job } from '../../../base/job.ts';
import { isLong } from '../../../base/task.ts';
import { line, type View } from '../../../base/view.ts';
import { headingLine, layoutCard } from '../../../core/card/card.ts';
import type { ChatPort } from '../../port.ts';
import { deliveryOf, isSealed } from './delivery.ts';
import { type Abilities, cardButton, keyboardOf, type Menu } from './keyboard.ts';
import { TEXTS } from './texts.ts';

export interface Showing extends Abilities {
  port: ChatPort;
  page?: number;
  menu?: Menu;
}

export function cardView(job: Job, answer: Answer, { port, page, menu = 'main', ...abilities }: Showing): View {
  const delivery = deliveryOf(job);
  const { lang, timeZone, pageSize } = delivery;
  const card = layoutCard(answer, { lang, timeZone, pageSize, page, fits: (view) => port.fits(view) });
  return {
    ...card.view,
    buttons: keyboardOf(answer, card, { ...abilities, id: job.id, lang, menu, sealed: isSealed(delivery) }),
  };
}

/** A job under way. Long ones can be cancelled. */
export function statusView(job: Job, status: string): View {
  const cancel = cardButton(TEXTS[deliveryOf(job).lang].cancel, job.id, 'cancel');
  return {
    lines: [headingLine(job.task.request), line(), line(`⏳ ${status}`)],
    buttons: isLong(job.task) ? [[cancel]] : [],
  };
}
