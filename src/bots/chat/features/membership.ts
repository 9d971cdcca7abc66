import { textView } from '../../../base/view.ts';
import type { App } from '../../../jobs/app.ts';
import type { ChatPort, Membership } from '../../port.ts';
import type { Cards } from '../cards/cards.ts';
import { contextOf, scoped } from '../chat-context.ts';
import { helpText } from './help.ts';

/** A group that becomes a supergroup keeps its settings, limits and subscriptions under its new id. */
async function migrate(
  { stores, settings, log }: App,
  { platform }: ChatPort,
  oldId: string,
  newId: string,
): Promise<void> {
  const [from, to] = [scoped(platform, oldId), scoped(platform, newId)];
  await stores.chats.change(to, { ...(await stores.chats.preferences(from)), ...(await stores.chats.preferences(to)) });
  for (const { quota, banned } of await stores.quotas.limitsOf(from))
    await stores.quotas.setLimit(to, { quota, banned });
  for (const { id, asker } of await stores.subscriptions.of(from)) {
    await stores.subscriptions.update(id, { home: to, chatId: newId, asker: { ...asker, group: to } });
  }
  if (!settings.ALLOWED_CHATS.some((id) => id === from || id === oldId)) return;
  settings.ALLOWED_CHATS.push(to);
  log.warn(`A listed group has a new id: replace ${oldId} with ${newId} in ALLOWED_CHATS before the next start`);
}

export async function onMembership(app: App, cards: Cards, event: Membership, port: ChatPort): Promise<void> {
  if (event.kind === 'removed') return app.stores.subscriptions.removeAllOf(scoped(port.platform, event.chatId));
  if (event.kind === 'migrated') return migrate(app, port, event.chatId, event.newChatId);
  const { isAllowed, lang } = await contextOf(app, port, event.chat, { id: '', language: event.language });
  if (!isAllowed || event.chat.private) return;
  cards.background(port.send(event.target, textView(helpText(lang, port.platform, event.seesPlainMessages))));
}
