/** The Bot API side of the fake Telegram. The users' side is in fake-telegram.ts. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import {
  type Call,
  codePoints,
  FakePlatform,
  type Json,
  type Pressed,
  type Reply,
  type Version,
} from './fake-platform.ts';
import { readRequest } from './fake-platform-request.ts';
import { articleVersion, checkCommands, errorBody, need, refuse, versionOf } from './fake-telegram-rules.ts';
import { UpdateQueue } from './fake-telegram-updates.ts';

export const TOKEN = '4242:fake-telegram-token';
export const BOT = { id: 4242, is_bot: true, first_name: '查一下', username: 'chayixia_bot' };
const TOO_OLD = 'query is too old and response timeout expired or query ID is invalid';

export interface InlineAsk {
  text: string;
  from: Json;
  /** The answer, once it has come. */
  results?: (Version & { id: string; title: string; description?: string })[];
  raw?: Json;
}

export const chatFor = (id: string) =>
  Number(id) > 0 ? { id: Number(id), type: 'private' } : { id: Number(id), type: 'supergroup', title: `Group ${id}` };

export abstract class TelegramServer extends FakePlatform {
  readonly platform = 'telegram';
  readonly updates = new UpdateQueue(() => this.changed());
  /** The registered commands, by language code; the default is under ''. */
  readonly menus: Record<string, Json[]> = {};
  protected readonly downloads = new Map<string, Buffer>();
  protected readonly upgrades = new Map<string, number>();
  protected readonly threads = new Set<string>();
  /** Presses, inline queries and guest mentions that await their one answer. */
  protected readonly queries = new Map<string, { until: number; subject: Pressed | InlineAsk | { id: string } }>();
  protected lastId = 100;

  get env() {
    return { TELEGRAM_BOT_TOKEN: TOKEN, TELEGRAM_API_ROOT: this.url };
  }

  protected async parse(request: IncomingMessage): Promise<Call> {
    const name = request.url.startsWith('/file/') ? 'download' : request.url.split('/')[2];
    const { body, files } = await readRequest(request);
    if (typeof body.reply_parameters === 'string') body.reply_parameters = JSON.parse(body.reply_parameters);
    const sends = /^send(?!ChatAction)|answerGuestQuery/.test(name);
    return { name, kind: sends ? 'send' : name?.startsWith('edit') ? 'edit' : 'other', body, files };
  }

  protected errorReply(status: number): Reply {
    if (status === 429) return errorBody(429, 'Too Many Requests: retry after 1', { retry_after: 1 });
    if (status === 502) return { status, body: Buffer.from('<html><h1>502 Bad Gateway</h1></html>') };
    return errorBody(status, status === 404 ? 'Not Found' : 'Internal Server Error');
  }

  protected async answer(call: Call, { url }: IncomingMessage, response: ServerResponse): Promise<Reply> {
    if (!url.includes(`/bot${TOKEN}/`)) refuse(401, 'Unauthorized');
    if (call.name === 'download') return { status: 200, body: this.downloads.get(url.split('/').at(-1)) };
    const method = this.#methods[call.name] ?? refuse(404, 'Not Found');
    return { status: 200, body: { ok: true, result: (await method(call.body, call, response)) ?? true } };
  }

  readonly #methods: Record<string, (body: Json, call: Call, response: ServerResponse) => unknown> = {
    getMe: () => ({
      ...BOT,
      can_join_groups: true,
      can_read_all_group_messages: !this.options.hidesPlainMessages,
      supports_inline_queries: true,
      supports_guest_queries: true,
    }),
    getUpdates: (body, _, response) => this.updates.getUpdates(body, response),
    deleteWebhook: () => this.updates.setWebhook(),
    setWebhook: ({ url, secret_token: secret, allowed_updates = [] }) => {
      // The real one needs HTTPS. This one delivers to loopback alone.
      need(new URL(url).hostname === '127.0.0.1', 'bad webhook: Failed to resolve host');
      need(/^[\w-]{1,256}$/.test(secret), 'secret token contains unallowed characters');
      this.updates.allowed = allowed_updates;
      this.updates.setWebhook({ url, secret });
    },
    getMyCommands: ({ language_code = '' }) => this.menus[language_code] ?? [],
    setMyCommands: ({ commands, language_code = '' }) => {
      need(/^([a-z]{2})?$/.test(language_code), 'invalid language code specified');
      checkCommands(commands);
      this.menus[language_code] = commands;
    },
    getChatMember: ({ chat_id, user_id }) => ({
      status: this.admins.has(`${chat_id}:${user_id}`) ? 'administrator' : 'member',
      user: { id: user_id },
    }),
    getFile: ({ file_id }) => {
      need(this.downloads.has(file_id), 'invalid file_id');
      need(this.downloads.get(file_id).length <= 20 * 1024 * 1024, 'file is too big');
      return { file_id, file_path: `files/${file_id}` };
    },
    sendChatAction: (body) => this.#checkChat(body),
    sendMessage: (body) => this.#send(body, versionOf(body)),
    sendDocument: (body, call) => this.#sendFile(body, call),
    sendVoice: (body, call) => this.#sendFile(body, call),
    editMessageText: (body) => this.#edit(body),
    answerCallbackQuery: ({ callback_query_id, text }) => {
      need(codePoints(text) <= 200, 'MESSAGE_TOO_LONG');
      Object.assign(this.#takeQuery(callback_query_id), { acknowledged: true, toast: text });
    },
    answerInlineQuery: (raw) => {
      need(raw.results.length <= 50, 'RESULTS_TOO_MUCH');
      need(new Set(raw.results.map(({ id }) => id)).size === raw.results.length, 'RESULT_ID_DUPLICATE');
      const results = raw.results.map((result) => ({ ...result, ...articleVersion(result) }));
      Object.assign(this.#takeQuery(raw.inline_query_id), { results, raw });
    },
    answerGuestQuery: ({ guest_query_id, result }) => {
      const version = articleVersion(result);
      const replyTo = (this.#takeQuery(guest_query_id) as { id: string }).id;
      return { inline_message_id: this.record({ id: `inline-${++this.lastId}`, chatId: '', replyTo }, version).id };
    },
  };

  #takeQuery(id: string) {
    const query = this.queries.get(id);
    need(query && query.until > Date.now(), TOO_OLD);
    this.queries.delete(id);
    return query.subject;
  }

  #checkChat({ chat_id, message_thread_id: thread }: Json): void {
    const migrate_to_chat_id = this.upgrades.get(String(chat_id));
    need(Number(chat_id), 'chat not found');
    if (migrate_to_chat_id)
      refuse(400, 'Bad Request: group chat was upgraded to a supergroup chat', { migrate_to_chat_id });
    if (this.closedChats.has(String(chat_id))) {
      refuse(403, `Forbidden: bot was ${chat_id > 0 ? 'blocked by the user' : 'kicked from the supergroup chat'}`);
    }
    need(!thread || this.threads.has(`${chat_id}:${thread}`), 'message thread not found');
  }

  #checkFlood(key: string, limit: number, windowMs: number): void {
    const { over, resetMs } = this.count(key, limit, windowMs);
    const retry_after = Math.ceil(resetMs / 1000);
    if (over) refuse(429, `Too Many Requests: retry after ${retry_after}`, { retry_after });
  }

  #send(body: Json, version: Version, files = []) {
    const { chat_id, message_thread_id, reply_parameters } = body;
    this.#checkChat(body);
    if (chat_id < 0) this.#checkFlood(`send:${chat_id}`, 20, 60_000);
    else this.#checkFlood(`send:${chat_id}`, 6, 5000);
    this.#checkFlood('send', 30, 1000);
    const [chatId, threadId, replyTo] = [chat_id, message_thread_id, reply_parameters?.message_id].map((id) =>
      id?.toString(),
    );
    const { id } = this.record({ id: String(++this.lastId), chatId, threadId, replyTo, files }, version);
    return {
      message_id: Number(id),
      date: Math.floor(version.at / 1000),
      chat: chatFor(chatId),
      from: BOT,
      text: version.text,
    };
  }

  #sendFile(body: Json, { files }: Call) {
    const file = files[(body.document ?? body.voice).replace('attach://', '')];
    need(file?.bytes.length, 'file must be non-empty');
    if (file.bytes.length > 50 * 1024 * 1024) refuse(413, 'Request Entity Too Large');
    return this.#send(body, { at: Date.now(), text: '', buttons: [], data: [], links: [], raw: body }, [file]);
  }

  #edit(body: Json) {
    const { chat_id, message_id, inline_message_id } = body;
    if (!inline_message_id) this.#checkChat(body);
    const message = this.find(inline_message_id ?? message_id);
    need(
      message?.chatId === String(chat_id ?? ''),
      inline_message_id ? 'MESSAGE_ID_INVALID' : 'message to edit not found',
    );
    need(message.text, 'there is no text in the message to edit');
    const version = versionOf(body);
    const shown = ({ text, buttons, data, raw }: Version) => [text, buttons, data, raw.entities ?? []];
    need(!isDeepStrictEqual(shown(message), shown(version)), 'message is not modified');
    if (chat_id < 0) this.#checkFlood(`edit:${chat_id}`, 20, 60_000);
    else this.#checkFlood(`edit:${chat_id ?? inline_message_id}`, 12, 5000);
    this.revise(message, version);
    return inline_message_id ? true : { message_id, chat: chatFor(chat_id), text: version.text };
  }
}
