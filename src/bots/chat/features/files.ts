import { LRUCache } from 'lru-cache';
import { MAX_FILE_BYTES } from '../../../base/message-limit.ts';
import { MINUTE } from '../../../base/time.ts';
import { textView, type View } from '../../../base/view.ts';
import type { UserFile } from '../../../core/actions/read-file.ts';
import { asksAboutDocument, asksForSummary, requestAboutFile } from '../../../core/query/documents.ts';
import { findLink } from '../../../core/query/link.ts';
import { isSmallTalk } from '../../../core/query/small-talk.ts';
import { FILE_TEXTS, fileView } from '../../../render/card/file.ts';
import { isChatError } from '../../chat-error.ts';
import type { RemoteFile } from '../../port.ts';
import { persistently } from '../cards/card-message.ts';
import type { MessageContext } from '../feature.ts';
import { perUserLimit } from '../rate.ts';
import { replyOnce, respondLater } from '../reply.ts';
import { TEXTS } from '../texts.ts';

const DOCUMENT = /\.(?:pdf|docx?|txt|text|md|log|html?)$/i;
const DM_MEMORY_MS = 30 * MINUTE;

/** Reading costs no quota, since it asks nothing of any site. */
const mayRead = perUserLimit(10, MINUTE);

export const isDocument = (name: string): boolean => DOCUMENT.test(name);

/** Answers about the files that people send. Only their references are remembered, in memory, and no text. */
export class Files {
  /** By the message that answered about the file. */
  readonly #answered = new LRUCache<string, RemoteFile>({ max: 5000 });
  /** By DM, until it turns to something else. */
  readonly #latest = new LRUCache<string, RemoteFile>({ max: 5000, ttl: DM_MEMORY_MS });

  /** For a message to the bot: the response, if it is about a file or asks for a summary of what it replies to. */
  responseTo(context: MessageContext): (() => Promise<void>) | undefined {
    const { text, quoted } = context.message;
    if (!context.message.file && !quoted && !this.#latest.has(context.home)) return undefined;
    if (text && isSmallTalk(text)) return undefined;
    const file = this.#fileMeant(context);
    const isSummary = quoted?.text && !quoted.fromBot && asksForSummary(text) && !findLink(quoted.text);
    const source = file ?? (isSummary ? { name: '', bytes: Buffer.from(quoted.text) } : undefined);
    if (!file) this.#latest.delete(context.home);
    return source && (() => respondLater(context, () => this.#answer(context, source)));
  }

  #fileMeant({ message: { file, quoted, text }, home }: MessageContext): RemoteFile | undefined {
    const attached = file ?? quoted?.file;
    // A file of another type is tried too, so that 总结一下 is not searched for. A quoted caption is summarised instead.
    const isTried = (file || !quoted?.text) && asksForSummary(text);
    if (attached) return isDocument(attached.name) || isTried ? attached : undefined;
    if (quoted) return quoted.fromBot ? this.#answered.get(`${home}:${quoted.messageId}`) : undefined;
    const latest = this.#latest.get(home);
    return latest && (asksForSummary(text) || asksAboutDocument(text)) ? latest : undefined;
  }

  async #answer(context: MessageContext, source: RemoteFile | UserFile): Promise<void> {
    const { app, port, message, chat, cards, home } = context;
    if (!(await mayRead(context))) return replyOnce(context, TEXTS[context.lang].tooFast);
    if ('copies' in source && chat.private) this.#latest.set(home, source);
    port.typing(message.target);
    const view = await this.#view(context, source);
    if (!(await app.stores.chats.claim(message.key))) return;
    const sent = await persistently(() => port.send(message.target, view, { key: message.key }), cards.stopping);
    if ('copies' in source) this.#answered.set(`${home}:${sent.messageId}`, source);
  }

  async #view(context: MessageContext, source: RemoteFile | UserFile): Promise<View> {
    const { app, port, message, preferences, asker } = context;
    const request = requestAboutFile(message.text);
    const lang = preferences.lang ?? (message.text ? request.lang : context.lang);
    try {
      const bytes = 'copies' in source ? await port.download(source, MAX_FILE_BYTES) : source.bytes;
      return fileView(await app.readFile({ name: source.name, bytes }, request, asker), lang);
    } catch (error) {
      if (isChatError(error, 'too-large')) return textView(FILE_TEXTS[lang].tooLarge);
      if (isChatError(error, 'try-later')) return textView(TEXTS[lang].notFetched);
      throw error;
    }
  }
}
