import { textView, type View } from '../../base/view.ts';
import { persistently } from './cards/slot.ts';
import type { Heard } from './feature.ts';
import { TEXTS } from './texts.ts';

const asView = (content: View | string): View => (typeof content === 'string' ? textView(content) : content);

/** Answers a message. The send is not waited for, since a flood limit must not hold up other messages. */
export function reply({ port, message, cards }: Heard, content: View | string): void {
  const send = () => port.send(message.target, asView(content), { key: message.key });
  cards.background(persistently(send, cards.stopping));
}

/** Answers for the asker's eyes only: where they asked if that is private, and otherwise in a DM. */
export function replyPrivately(heard: Heard, content: View | string): void {
  const { port, message, chat, user, lang, cards } = heard;
  if (chat.private || message.ephemeral) {
    reply(heard, content);
    return;
  }
  const sending = port.userTarget(user.id).then((target) => port.send(target, asView(content)));
  const told = (text: string) => () => reply(heard, text);
  cards.background(sending.then(told(TEXTS[lang].sentPrivately), told(TEXTS[lang].askPrivately)));
}
