import { windowCounter } from '../../base/rate-limit.ts';
import { DAY, HOUR, MINUTE } from '../../base/time.ts';
import { subscriptionCommand } from '../../core/query/subscription-command.ts';
import { understand } from '../../core/query/understand.ts';
import type { App } from '../../jobs/app.ts';
import { type ChatHandler, type ChatPort, type Message, type Press, type RemoteFile, STALE_AFTER_MS } from '../port.ts';
import { cardButtons } from './cards/buttons.ts';
import type { Cards } from './cards/cards.ts';
import { clientLang, contextOf, ownChat } from './chat-context.ts';
import type { Feature, MessageContext } from './feature.ts';
import { administration } from './features/admin.ts';
import type { Batches } from './features/batches.ts';
import { Files, isDocument } from './features/files.ts';
import { guidance } from './features/help.ts';
import { privacy } from './features/history.ts';
import { Inline } from './features/inline.ts';
import { onMembership } from './features/membership.ts';
import { question, questions } from './features/question.ts';
import { chatSettings } from './features/settings.ts';
import { suggestSites } from './features/sites.ts';
import { manageSubscriptions, subscribing } from './features/subscriptions.ts';
import { translationResponse } from './features/translation.ts';
import { wordsIn } from './features/voice.ts';
import type { Pending } from './pending.ts';
import { apologise, reply, respondLater } from './reply.ts';
import { TEXTS } from './texts.ts';

/** No platform keeps a message for a bot this long, so a greater age means that one of the clocks is wrong. */
const OLDEST_DELIVERED_MS = DAY + HOUR;
/** Hints, refusals and buttons cost no quota, so these bound each user's. */
const MAX_A_MINUTE = { messages: 120, presses: 600 };

const TABLE = /\.(?:[ct]sv|xlsx?)$/i;
const ASKS_FOR_BATCH = /批量|批次|逐[条條行]|\bbatch\b/i;
const RECORDING = /\.(?:og[ga]|opus|mp3|m4a|wav)$/i;

/** A table holds queries, and so does a text file unless its caption asks about it. */
function isBatch({ name, isPicture }: RemoteFile, caption: string): boolean {
  if (TABLE.test(name)) return true;
  if (!/\.txt$/i.test(name)) return !caption && !isPicture && !isDocument(name);
  return ASKS_FOR_BATCH.test(caption) || !understand(caption, { addressed: true })?.query;
}

type Response = () => Promise<void> | void;

/** Routes the adapters' events to the features. */
export function createHandler(app: App, cards: Cards, batches: Batches, pending: Pending): ChatHandler {
  const features: Feature[] = [
    questions,
    guidance,
    subscribing,
    chatSettings,
    privacy((user) => app.stores.pending.forget(user).then(() => batches.drop(user))),
    administration,
    cardButtons(),
  ];
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const buttons = new Map(features.flatMap((feature) => Object.entries(feature.buttons ?? {})));
  const files = new Files();
  const inline = new Inline(cards);
  const thisMinute = windowCounter(MINUTE);

  /** Undefined for talk that is not for the bot, of which nothing is stored. */
  function responseTo(context: MessageContext): Response | undefined {
    const { message, chat, preferences, lang } = context;
    const { text, addressed, file, quoted, key } = message;
    const once = (respond: Response) => async () => void ((await app.stores.chats.claim(key)) && (await respond()));
    if (!context.isAllowed)
      return message.command || chat.private ? once(() => reply(context, TEXTS[lang].notAllowed)) : undefined;
    const request = understand(text, { addressed, triggers: preferences.triggers });
    const isForBot = Boolean(addressed || request);
    const command = commands.find(({ name }) => name === message.command);
    if (message.command && !command?.asks)
      return once(() => (command ? command.run(context) : reply(context, TEXTS[lang].unknownCommand)));
    // A recording is the question, unless the words beside it are one.
    const voice = [file, quoted?.file].find((attached) => attached && RECORDING.test(attached.name));
    if (voice && isForBot && !request?.query && !request?.url)
      return () => respondLater(context, () => onVoice(context, voice));
    if (chat.private && file && !command && isBatch(file, text)) {
      const onFile = () => batches.onFile(context, file);
      return () => respondLater(context, (isResumed) => (isResumed ? onFile() : once(onFile)()));
    }
    const aboutFile = isForBot && (!command || command.name === 'search') ? files.responseTo(context) : undefined;
    if (command) return aboutFile ?? (() => command.run(context));
    const subscription = subscriptionCommand(text, { addressed });
    if (subscription) return () => manageSubscriptions(context, subscription);
    return translationResponse(context) ?? aboutFile ?? (isForBot ? () => question(context, request) : undefined);
  }

  /** Answers a recording's words as if they had been typed after the message's own. */
  async function onVoice(context: MessageContext, voice: RemoteFile): Promise<void> {
    const words = await wordsIn(context, voice);
    if (!words) return;
    const { message } = context;
    const quoted = message.file ? message.quoted : undefined;
    const typed = {
      ...message,
      text: `${message.text} ${words}`.trim(),
      transcribed: true,
      addressed: true,
      file: undefined,
      quoted,
    };
    // The message is pending already, so what follows runs within that.
    await responseTo({ ...context, message: typed, pending: { run: (_, __, work) => work(false) } })?.();
  }

  async function onMessage(message: Message, port: ChatPort): Promise<void> {
    const age = Date.now() - message.sentAt;
    if (age > STALE_AFTER_MS && age < OLDEST_DELIVERED_MS) return app.log.debug({ age }, 'ignored an old message');
    const context = { ...(await contextOf(app, port, message.chat, message.user)), message, cards, pending };
    const respond = responseTo(context);
    if (!respond) return;
    const excess = (await thisMinute(context.asker.user)).count - MAX_A_MINUTE.messages;
    if (excess === 1) reply(context, TEXTS[context.lang].tooFast);
    if (excess > 0) return;
    try {
      await respond();
    } catch (error) {
      apologise(context, error);
    }
  }

  async function onPress(press: Press, port: ChatPort): Promise<void> {
    const context = await contextOf(app, port, press.chat ?? ownChat(port.platform, press.user), press.user);
    if (press.chat && !context.isAllowed) return press.toast(TEXTS[context.lang].notAllowed);
    if ((await thisMinute(`press:${context.asker.user}`)).count > MAX_A_MINUTE.presses)
      return press.toast(TEXTS[context.lang].tooFast);
    const [prefix = '', ...args] = press.data.split(':');
    await buttons.get(prefix)?.({ ...context, press, args, cards, pending });
  }

  return {
    commands,
    suggestSites: (typed, language) => suggestSites(typed, clientLang(language)),
    onMessage,
    onPress,
    onInlineQuery: async (query, port) =>
      inline.onQuery(await contextOf(app, port, ownChat(port.platform, query.user), query.user), query),
    onChosenResult: async (chosen, port) =>
      inline.onChosen(await contextOf(app, port, ownChat(port.platform, chosen.user), chosen.user), chosen),
    onMembership: (event, port) => onMembership(app, cards, event, port),
  };
}
