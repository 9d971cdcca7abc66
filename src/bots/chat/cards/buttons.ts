import { LRUCache } from 'lru-cache';
import type { Answer } from '../../../base/answer.ts';
import type { Job } from '../../../base/job.ts';
import { SECOND } from '../../../base/time.ts';
import { type FollowUp, plainRequest } from '../../../core/query/follow-up.ts';
import { mayManage } from '../chat-context.ts';
import type { Feature, PressContext } from '../feature.ts';
import { type AnsweredCard, continueCard } from './continue.ts';
import { belongsAt, deliveryOf } from './delivery.ts';
import { EXTRAS } from './extras.ts';
import { CARD_PREFIX, EXPANDED, type Menu } from './keyboard.ts';
import { TEXTS } from './texts.ts';
import { cardView } from './views.ts';

/** The same action on the same card is done once in this long, however many people tap it. */
const REPEAT_AFTER_MS = 20 * SECOND;

async function cancel(pressed: PressContext, job: Job): Promise<void> {
  if (job.user === pressed.asker.user || (await mayManage(pressed))) await pressed.app.jobs.cancel(job.id);
  else await pressed.press.toast(TEXTS[deliveryOf(job).lang].notYours);
}

function cardBeingWritten({ events }: Job): Answer | undefined {
  const latest = events?.findLast((event) => event.type === 'card')?.answer;
  return latest?.writing ? latest : undefined;
}

function intentOf(action: string, arg: string, { task: { request } }: Job): FollowUp {
  if (action === 'more' || action === 'again') return { kind: action };
  if (action === 'plain') return { kind: 'plain', request: plainRequest(request) };
  if (action === 'detail') return { kind: 'detail', result: Number(arg) };
  return action === 'research' ? { kind: 'question', request: { ...request, action, url: undefined } } : null;
}

async function act(next: AnsweredCard & PressContext, action: string, arg: string): Promise<boolean> {
  const intent = intentOf(action, arg, next.job);
  if (intent) return next.pending.run(next, { press: next.press }, () => continueCard(next, intent)).then(() => true);
  const extra = Object.hasOwn(EXTRAS, action) ? EXTRAS[action] : undefined;
  if (!extra || (await next.app.quotas.isBanned(next.asker))) return false;
  return !(await next.app.stores.chats.claim(next.key)) || extra(next, arg);
}

export function cardButtons(): Feature {
  const justDone = new LRUCache<string, true>({ max: 10_000, ttl: REPEAT_AFTER_MS });

  async function onPress(pressed: PressContext): Promise<void> {
    const { app, port, press, cards, args } = pressed;
    const [id = '', action = '', page, arg = '', form] = args;
    if (action === 'none') return;
    const job = await app.jobs.get(id);
    if (!job || !belongsAt(job, press.message)) return press.toast(TEXTS[pressed.lang].gone);
    if (action === 'cancel' || action === 'refresh') await cards.refresh(port, job, press.message);
    if (action === 'cancel') return cancel(pressed, job);
    const answer = job.answer ?? (action === 'show' ? cardBeingWritten(job) : undefined);
    const texts = TEXTS[deliveryOf(job).lang];
    if (!answer) return press.toast(texts.working);
    if (action === 'refresh') return;
    if (action === 'show') {
      const shown = { page: Number(page) || 0, menu: arg as Menu, expanded: form === EXPANDED };
      const notion = cards.abilities.notion && pressed.isOperator;
      return port.edit(press.message, cardView(job, answer, { port, ...cards.abilities, notion, ...shown }));
    }
    // In a group, everyone sees the menu that an admin has opened.
    if (action === 'export' && arg === 'notion' && !pressed.isOperator) return press.toast(texts.adminsOnly);
    // Someone who is out of quota is refused, which must not keep the next person from it.
    const repeatKey = [id, action, arg, (await app.quotas.hasRoom(pressed.asker)) || pressed.asker.user].join(':');
    if (justDone.has(repeatKey)) return press.toast(texts.again);
    justDone.set(repeatKey, true);
    const next = { ...pressed, job, answer, key: press.key, target: port.below(press.message) };
    const done = await act(next, action, arg).catch((error) => app.log.warn({ err: error }, 'a button failed'));
    if (done) return;
    justDone.delete(repeatKey);
    await press.toast(texts.unavailable);
  }

  return { buttons: { [CARD_PREFIX]: onPress } };
}
