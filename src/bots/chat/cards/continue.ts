import type { Answer } from '../../../base/answer.ts';
import type { Job } from '../../../base/job.ts';
import type { Request } from '../../../base/request.ts';
import type { TaskOptions } from '../../../base/task.ts';
import { textView } from '../../../base/view.ts';
import { explainPlainly } from '../../../core/model/chat.ts';
import { modelOf } from '../../../core/model/model.ts';
import type { FollowUp } from '../../../core/understand/follow-up.ts';
import type { Target } from '../../port.ts';
import { type Scene, taskIn } from '../scene.ts';
import { TEXTS as CHAT_TEXTS } from '../texts.ts';
import type { Cards } from './cards.ts';
import { deliveryOf } from './delivery.ts';
import { TEXTS } from './texts.ts';

/** A reply to a card or a press on it, and where its answer goes. */
export interface Continuation extends Scene {
  cards: Cards;
  job: Job;
  answer: Answer;
  key: string;
  target: Target;
}

function ask(next: Continuation, request: Request, options?: TaskOptions, clarifies?: string): Promise<void> {
  const { cards, key, target } = next;
  return cards.ask(next, { key, target, clarifies, task: taskIn(next, request, options) });
}

async function say({ desk, port, cards, key, target }: Continuation, text: string): Promise<void> {
  if (await desk.stores.chats.claim(key)) cards.background(port.send(target, textView(text), { key }));
}

/** A clarification is the same question, so it goes on with that question's count of calls. */
async function clarify(next: Continuation, request: Request, urls: string[] = []): Promise<void> {
  const { desk, job, answer } = next;
  const rootId = deliveryOf(job).clarifies ?? job.id;
  const root = await desk.stores.jobs.get(rootId);
  const calls = (root && deliveryOf(root).spent) ?? (job.task.request.action === 'search' ? answer.calls : []);
  return ask(next, request, { earlier: { calls, urls } }, rootId);
}

async function inPlainWords(next: Continuation, request: Request): Promise<void> {
  const { desk, job, answer } = next;
  const { lang } = deliveryOf(job);
  const model = (await desk.quotas.isBanned(next.asker)) ? undefined : modelOf(desk);
  const text = model && (await explainPlainly(model, answer, lang, taskIn(next, request).payer));
  return text ? say(next, `💡 ${text}\n${TEXTS[lang].byModel}`) : clarify(next, request);
}

function inDetail(next: Continuation, number: number): Promise<void> {
  const { job, answer } = next;
  const url = answer.results[number - 1]?.url;
  if (!url) return say(next, CHAT_TEXTS[deliveryOf(job).lang].noSuchResult(answer.results.length));
  return ask(next, { ...job.task.request, action: 'read', url, sites: [], named: false }, { longer: true });
}

/** Goes on from a card, as a reply or a button asks. */
export function continueCard(next: Continuation, wish: NonNullable<FollowUp>): Promise<void> {
  const { task } = next.job;
  switch (wish.kind) {
    case 'question':
      return ask(next, wish.request);
    case 'switch-site':
      return clarify(next, wish.request);
    case 'plain':
      return inPlainWords(next, wish.request);
    case 'detail':
      return inDetail(next, wish.result);
    case 'more': {
      const shown = [...next.answer.results, ...next.answer.removed].map(({ url }) => url);
      return clarify(next, { ...task.request, action: 'search' }, [...(task.options.earlier?.urls ?? []), ...shown]);
    }
  }
}
