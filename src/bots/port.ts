/** The interface between a platform's adapter (a `ChatPort`) and the platform-neutral chat logic (the `ChatHandler`). */

import type { Localised } from '../base/lang.ts';
import type { Log } from '../base/log.ts';
import type { Platform } from '../base/platforms.ts';
import type { Settings } from '../base/settings.ts';
import { HOUR } from '../base/time.ts';
import type { Attachment, View } from '../base/view.ts';

/** After downtime, nobody is waiting for the answer to a message this old. */
export const STALE_AFTER_MS = HOUR;

export interface Chat {
  platform: Platform;
  /** Unique on its platform. For a Discord thread, its parent channel. */
  id: string;
  /** One user and the bot. */
  private: boolean;
  /** A Telegram topic or a Discord thread. */
  threadId?: string;
  /** The Discord server. */
  serverId?: string;
  /** The bot is not a member (a guest mention, a user-installed command): it can answer, but not come back later. */
  guest?: boolean;
}

export interface User {
  /** For an anonymous admin or someone posting as a channel, that chat's id. */
  id: string;
  /** The language of their client, as the platform spells it: `zh-hans`, `zh-TW`, `en-US`. */
  language?: string;
}

/** A Discord interaction's right to answer. It is a credential: store it, but do not log it. */
export interface Interaction {
  applicationId: string;
  token: string;
  /** Epoch milliseconds. */
  expiresAt: number;
  /** Whether the message meant is the interaction's own response, and not a follow-up. */
  original: boolean;
  /** The only user who may see the answer. */
  privateTo?: string;
  /** The bot may also post in that channel by itself. */
  mayPost?: boolean;
}

/** Where to send. Plain JSON that still works after a restart. Only adapters read more than `platform` and `chatId`. */
export interface Target {
  platform: Platform;
  chatId: string;
  threadId?: string;
  replyTo?: string;
  interaction?: Interaction;
  guestQueryId?: string;
}

/** One of the bot's messages. Plain JSON that still works after a restart. */
export interface MessageRef {
  platform: Platform;
  /** Empty for a Telegram inline message, which can be edited and nothing else. */
  chatId: string;
  /** Unique within its chat, and the same as `Quoted.messageId` in a reply to it. */
  messageId: string;
  threadId?: string;
  interaction?: Interaction;
}

/** A picture or file that is only downloaded on request. Plain JSON that still works after a restart. */
export interface RemoteFile {
  name: string;
  isPicture: boolean;
  /** Smallest first. `id` is Telegram's file id or Discord's address. */
  copies: { id: string; size?: number }[];
}

/** The message that was replied to, quoted or forwarded, or that a Discord message menu was opened on. */
export interface Quoted {
  /** Empty when it is in another chat. */
  messageId: string;
  /** The part that the user selected, or else all of its text or caption. */
  text: string;
  fromBot: boolean;
  /** That of its first button. */
  buttonData?: string;
  file?: RemoteFile;
}

/** Every message from a person that the platform shows the bot, talk that is not for it included. */
export interface Message {
  /** The same when the platform delivers it again, and unique across platforms. */
  key: string;
  /** Epoch milliseconds. After downtime it may be a day ago. */
  sentAt: number;
  chat: Chat;
  user: User;
  /** Its text or caption, without the bot's mention, and with each link after its words. For a command, the arguments. */
  text: string;
  /** `text` was spoken, so the chat cannot see it. */
  transcribed?: boolean;
  /** A DM, a command, a mention of the bot or a reply to it. */
  addressed: boolean;
  /** A `Command.name`; or an unknown name, when it was clearly meant for this bot. Discord waits for an answer. */
  command?: string;
  /** What was chosen or typed in Discord's `site` option. */
  site?: string;
  /** Only the asker will see the answer: Discord's `private` option, or a `Command.private`. */
  ephemeral?: boolean;
  quoted?: Quoted;
  file?: RemoteFile;
  /** Takes one answer: on a Discord command, a second `send` replaces the first. For more, use `ChatPort.below`. */
  target: Target;
}

export interface Press {
  key: string;
  data: string;
  user: User;
  /** Absent under a Telegram inline message. */
  chat?: Chat;
  message: MessageRef;
  /** A short notice that only this user sees. Once, before the handler's promise settles. It never rejects. */
  toast(text: string): Promise<void>;
}

export interface InlineResult {
  /** ASCII, 64 bytes at most. */
  id: string;
  title: string;
  description: string;
  /** Only a view with buttons can be edited once it is chosen. */
  view: View;
}

/** Telegram's `@bot question`. One arrives for each pause in typing, and lapses after about ten seconds. */
export interface InlineQuery {
  user: User;
  text: string;
  /** The answer is cached for this user alone. It never rejects. */
  answer(results: InlineResult[], cacheSeconds: number): Promise<void>;
}

export interface ChosenResult {
  key: string;
  user: User;
  resultId: string;
  query: string;
  message?: MessageRef;
}

export type Membership =
  | { kind: 'joined'; chat: Chat; target: Target; language?: string; seesPlainMessages: boolean }
  /** Removed from a group or blocked by a user. On Discord, `chatId` is the server's id. */
  | { kind: 'removed'; chatId: string }
  /** A Telegram group became a supergroup, with a new id. */
  | { kind: 'migrated'; chatId: string; newChatId: string };

export interface Command {
  /** 1 to 32 of a-z, 0-9 and _. */
  name: string;
  /** Other names, such as 查一下. They are understood when typed, and Discord lists each as a command. */
  aliases?: string[];
  /** 100 characters at most. */
  description: Localised;
  takesText?: boolean;
  /** Discord offers the `site` and `private` options. */
  searchOptions?: boolean;
  /** Discord shows the answer to the asker alone. */
  private?: boolean;
  /** Its entry in Discord's message menu, 32 characters at most. That message arrives as `quoted`. */
  messageMenu?: Localised;
  /** Understood when typed, but left out of Telegram's menu. */
  unlisted?: boolean;
}

/** Calls run concurrently, also within one chat, and may begin before the adapter's start has resolved. */
export interface ChatHandler {
  commands: Command[];
  /** Choices for Discord's `site` option, given what has been typed. The first 25 are shown. */
  suggestSites(typed: string, language?: string): { name: string; value: string }[];
  /**
   * Resolves once the message is durably stored or ignored, not when it is answered: only then is Telegram told that
   * it arrived. A call that rejects is made twice more; one that takes over 3 seconds is no longer waited for.
   */
  onMessage(message: Message, port: ChatPort): Promise<void>;
  /** May take as long as its work does. The press is acknowledged without a toast when it settles. */
  onPress(press: Press, port: ChatPort): Promise<void>;
  /** May take as long as its work does. */
  onInlineQuery(query: InlineQuery, port: ChatPort): Promise<void>;
  /** Resolves once stored, like `onMessage`. */
  onChosenResult(chosen: ChosenResult, port: ChatPort): Promise<void>;
  /** Resolves once stored, like `onMessage`. */
  onMembership(event: Membership, port: ChatPort): Promise<void>;
}

/** In a group, the member whose share of the flood limits a call counts against. */
export interface Share {
  user: string;
  /** Cards get a larger share than hints, menus and page turns. */
  isCard?: boolean;
}

export interface SendOptions {
  share?: Share;
  /** On Discord, sends with the same key within a few minutes make one message, which shows the last view. */
  key?: string;
}

export interface EditOptions {
  share?: Share;
  /** Progress: replaced by a later edit of the same message, and dropped when the flood limits have no room. */
  droppable?: boolean;
  /** Only where `attachesOnEdit`. */
  files?: Attachment[];
}

/**
 * Calls wait for room in the flood limits, and retry 429, 5xx and a lost network for a while. A view whose formatting
 * is refused goes out as plain text.
 */
export interface ChatPort {
  platform: Platform;
  attachesOnEdit: boolean;
  /** Folded lines take little room until they are tapped. */
  folds: boolean;
  /** Whether a thread can be hidden from the people in its parent chat. */
  hasPrivateThreads: boolean;
  /** Whether the view is within the size limits. One that is not is clipped, never refused. */
  fits(view: View): boolean;
  send(target: Target, view: View, options?: SendOptions): Promise<MessageRef>;
  /** Edits of one message apply in order. A droppable one never rejects, and need not be awaited. */
  edit(ref: MessageRef, view: View, options?: EditOptions): Promise<void>;
  /** One message on Discord; one for each file on Telegram. */
  sendFiles(target: Target, files: Attachment[], options?: SendOptions): Promise<void>;
  /** Ogg Opus or MP3. */
  sendVoice(target: Target, audio: Attachment, options?: SendOptions): Promise<void>;
  /** Rejects with `too-large` past `maxBytes`, otherwise with `try-later`. */
  download(file: RemoteFile, maxBytes: number): Promise<Uint8Array>;
  /** Shows "typing" for a few seconds. It never fails. */
  typing(target: Target): void;
  /** For a further message that answers one of the bot's own, and is as private as that one. */
  below(ref: MessageRef): Target;
  chatTarget(chatId: string, threadId?: string): Target;
  /** Rejects for someone who posts as a chat. On Telegram, sending there fails until the user has started the bot. */
  userTarget(userId: string): Promise<Target>;
  /** True in a DM; false when the platform will not say. */
  isAdmin(chat: Chat, userId: string): Promise<boolean>;
  /** When false, the platform's `hiddenMessages` tells the group what works and how to mend it. */
  seesPlainMessages(chat: Chat): Promise<boolean>;
  /** Whether updates are arriving. */
  healthy(): boolean;
  /** Stops receiving. Sending still works afterwards, with few retries, so that cards in flight can be finished. */
  stop(): Promise<void>;
}

export interface AdapterOptions {
  settings: Settings;
  log: Log;
  handler: ChatHandler;
}

export interface BotCheck {
  name: string;
  seesPlainMessages: boolean;
}
