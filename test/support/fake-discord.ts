/** A strict Discord on loopback. See fake-platform.ts for how to drive it. Group N is a server with one channel. */
import { Gateway, MESSAGE_CONTENT } from './fake-discord-gateway.ts';
import { BOT, type Channel, DiscordServer, type OpenInteraction, TOKEN } from './fake-discord-server.ts';
import type { BotMessage, FakeOptions, Json, Pressed, Said, Saying, Where } from './fake-platform.ts';

const MANAGE_SERVER = '32';
/** View Channel, Send Messages (in threads too), Embed Links and Attach Files. */
const MAY_POST = String(2 ** 10 + 2 ** 11 + 2 ** 38 + 2 ** 14 + 2 ** 15);
const BOT_ROLE = '800000000000000001';
const ADMIN_ROLE = '800000000000000002';

/** The first digit of an id tells what it names. */
const idOf = (kind: number, number: number | string) => `${kind}${String(number).slice(-17).padStart(17, '0')}`;
const [USER, SERVER, CHANNEL, THREAD, DM] = [1, 2, 3, 4, 5];

export interface Invocation extends Saying {
  site?: string;
  private?: boolean;
  /** Through the user's own install, in a server that the bot is not in. */
  userInstalled?: boolean;
}

export class FakeDiscord extends DiscordServer {
  readonly botRoleId = BOT_ROLE;
  readonly gateway = new Gateway(this.server, {
    token: TOKEN,
    allowsContent: () => !this.options.hidesPlainMessages,
    greeting: (sessionId) => this.#greeting(sessionId),
    refused: (reason) => this.refusals.push({ call: 'identify', reason }),
    changed: () => this.changed(),
  });
  readonly #servers = new Set([this.serverId()]);

  userId(user = 1): string {
    return idOf(USER, user);
  }

  chatId({ dm, user, chat = 1 }: Where = {}): string {
    return dm
      ? this.dmChannel(this.userId(user))
      : this.#open({ chatId: idOf(CHANNEL, chat), serverId: idOf(SERVER, chat) });
  }

  serverId({ chat = 1 }: Where = {}): string {
    return idOf(SERVER, chat);
  }

  /** Resolves once a bot is connected and has commands, if this server takes any. */
  ready() {
    return this.until(() => this.gateway.isConnected && (this.commands.length || this.options.missing));
  }

  say(text: string, saying: Saying = {}): Said {
    const { replyTo, mention, extra } = saying;
    const { chatId, threadId, serverId } = this.#place(saying);
    const raw = {
      id: this.newId(),
      type: replyTo ? 19 : 0,
      channel_id: threadId ?? chatId,
      guild_id: serverId,
      author: this.#user(this.userId(saying.user)),
      content: mention ? `<@${BOT.id}> ${text}` : text,
      timestamp: new Date().toISOString(),
      mentions: mention ? [BOT] : [],
      embeds: [],
      attachments: this.#attachments(saying),
      referenced_message: replyTo && this.#payload(replyTo),
      ...extra,
    };
    const readable = !serverId || mention || raw.referenced_message?.author.id === BOT.id;
    const visible = readable || Boolean(this.gateway.session?.intents & MESSAGE_CONTENT);
    const said = this.history.get(raw.channel_id) ?? [];
    said.push(readable || !this.options.hidesPlainMessages ? raw : { ...raw, content: '', attachments: [] });
    if (!this.closedChats.has(chatId)) this.history.set(raw.channel_id, said);
    const sent = this.closedChats.has(chatId)
      ? false
      : this.#dispatchMessage(visible ? raw : { ...raw, content: '', attachments: [] });
    return { id: raw.id, chatId, at: Date.now(), delivered: sent && visible, raw };
  }

  command(name: string, text = '', invocation: Invocation = {}): Said {
    const given = { query: text, site: invocation.site, private: invocation.private };
    const options = Object.entries(given).flatMap(([name, value]) =>
      value ? { name, type: value === true ? 5 : 3, value } : [],
    );
    return this.#invoke({ type: 1, name, options }, invocation);
  }

  /** Picks an entry, by its default name, from a message's Apps menu. */
  menu(name: string, message: Said | BotMessage, invocation: Invocation = {}): Said {
    const resolved = { messages: { [message.id]: this.#payload(message) } };
    return this.#invoke({ type: 3, name, target_id: message.id, resolved }, invocation);
  }

  /** Types into a command's `site` option. Wait for its `choices`. */
  autocomplete(name: string, typed: string, where: Where = {}): OpenInteraction['outcome'] {
    const options = [{ name: 'site', type: 3, value: typed, focused: true }];
    return this.#interact(4, { data: { id: BOT.id, type: 1, name, options } }, this.#place(where), where).outcome;
  }

  press(message: BotMessage, label: string, where: Invocation = {}): Pressed {
    const fields = {
      data: { component_type: 2, custom_id: this.dataOf(message, label) },
      message: this.payloadOf(message),
    };
    const interaction = this.#interact(3, fields, this.channels.get(message.threadId ?? message.chatId), where);
    interaction.original = message;
    return interaction.outcome;
  }

  redeliver({ raw }: Said): void {
    this.gateway.dispatch(raw.token ? 'INTERACTION_CREATE' : 'MESSAGE_CREATE', raw);
  }

  join(where: Where = {}): void {
    this.closedChats.delete(this.chatId(where));
    this.#servers.add(this.serverId(where));
    this.gateway.dispatch('GUILD_CREATE', this.#server(this.serverId(where), true));
  }

  remove(where: Where = {}): void {
    this.closedChats.add(this.chatId(where));
    if (where.dm) return;
    this.#servers.delete(this.serverId(where));
    this.gateway.dispatch('GUILD_DELETE', { id: this.serverId(where) });
  }

  override close(): Promise<void> {
    this.gateway.drop();
    return super.close();
  }

  protected dmChannel(userId: string): string {
    return this.#open({ chatId: idOf(DM, userId) });
  }

  protected member(serverId: string, userId: string): Json {
    const isAdmin = this.admins.has(`${idOf(CHANNEL, serverId)}:${userId}`);
    return { user: this.#user(userId), roles: isAdmin ? [ADMIN_ROLE] : [], permissions: isAdmin ? MANAGE_SERVER : '0' };
  }

  #dispatchMessage(message: Json): boolean {
    const intent = message.guild_id ? 1 << 9 : 1 << 12;
    return Boolean(this.gateway.session?.intents & intent) && this.gateway.dispatch('MESSAGE_CREATE', message);
  }

  #open(channel: Channel): string {
    this.channels.set(channel.threadId ?? channel.chatId, channel);
    return channel.chatId;
  }

  #user(id: string) {
    return { id, username: `user${id.slice(-3)}`, discriminator: '0' };
  }

  #payload(message: Said | BotMessage): Json {
    return 'versions' in message ? this.payloadOf(message) : { ...message.raw, referenced_message: undefined };
  }

  #attachments({ picture, file }: Saying): Json[] {
    const attached = picture ? { name: 'image.png', bytes: picture } : file;
    if (!attached) return [];
    const id = this.newId();
    this.downloads.set(id, attached.bytes);
    const content_type = picture ? 'image/png' : 'application/octet-stream';
    return [
      { id, filename: attached.name, size: attached.bytes.length, content_type, url: `${this.url}/attachments/${id}` },
    ];
  }

  #channelPayload({ chatId, threadId, serverId }: Channel): Json {
    if (!serverId) return { id: chatId, type: 1 };
    const thread = threadId && { id: threadId, type: 11, parent_id: chatId, thread_metadata: { archived: false } };
    const last_message_id = this.history.get(threadId ?? chatId)?.at(-1)?.id;
    return { id: chatId, type: 0, name: 'general', guild_id: serverId, last_message_id, ...thread };
  }

  /** A server that is first used comes without a system channel, so that the bot does not greet it. */
  #place(where: Invocation): Channel {
    const channel = this.channels.get(this.chatId(where));
    const { chatId, serverId } = channel;
    if (!serverId || where.userInstalled || this.closedChats.has(chatId)) return channel;
    if (!this.#servers.has(serverId)) this.gateway.dispatch('GUILD_CREATE', this.#server(serverId, false));
    this.#servers.add(serverId);
    if (!where.thread) return channel;
    const thread = { ...channel, threadId: idOf(THREAD, (where.chat ?? 1) * 1_000_000 + where.thread) };
    if (!this.channels.has(thread.threadId)) this.gateway.dispatch('THREAD_CREATE', this.#channelPayload(thread));
    this.#open(thread);
    return thread;
  }

  #server(id: string, hasSystemChannel: boolean): Json {
    const chatId = idOf(CHANNEL, id);
    const threads = [...this.channels.values()].filter((channel) => channel.threadId && channel.serverId === id);
    return {
      id,
      name: `Server ${id}`,
      owner_id: idOf(USER, 0),
      preferred_locale: 'zh-CN',
      system_channel_id: hasSystemChannel ? chatId : null,
      channels: [this.#channelPayload({ chatId, serverId: id })],
      threads: threads.map((thread) => this.#channelPayload(thread)),
      roles: [
        { id, name: '@everyone', permissions: '0' },
        { id: ADMIN_ROLE, name: 'Admin', permissions: MANAGE_SERVER },
        { id: BOT_ROLE, name: BOT.username, permissions: '0', tags: { bot_id: BOT.id } },
      ],
    };
  }

  #greeting(session_id: string): [string, Json][] {
    const servers = [...this.#servers];
    const guilds = servers.map((id) => ({ id, unavailable: true }));
    const resume_gateway_url = this.url.replace('http', 'ws');
    const ready = { v: 10, user: BOT, guilds, session_id, resume_gateway_url, application: { id: BOT.id, flags: 0 } };
    return [['READY', ready], ...servers.map((id): [string, Json] => ['GUILD_CREATE', this.#server(id, true)])];
  }

  #invoke(data: Json, invocation: Invocation): Said {
    const isKnown = ({ type, name }) => type === data.type && name === data.name;
    if (this.commands.length && !this.commands.some(isKnown)) throw new Error(`The bot has no command ${data.name}`);
    const { id, channel, at, raw, delivered } = this.#interact(
      2,
      { data: { id: BOT.id, ...data } },
      this.#place(invocation),
      invocation,
    );
    return { id, chatId: channel.chatId, at, delivered, raw };
  }

  #interact(
    type: number,
    fields: Json,
    channel: Channel,
    { user, language = 'zh-CN', userInstalled, extra }: Invocation,
  ) {
    const [id, userId, { serverId }] = [this.newId(), this.userId(user), channel];
    const raw = {
      id,
      type,
      application_id: BOT.id,
      token: `token-${id}`,
      version: 1,
      channel_id: channel.threadId ?? channel.chatId,
      channel: this.#channelPayload(channel),
      ...(serverId ? { guild_id: serverId, member: this.member(serverId, userId) } : { user: this.#user(userId) }),
      locale: language,
      context: serverId ? 0 : 1,
      app_permissions: userInstalled ? '0' : MAY_POST,
      entitlements: [],
      authorizing_integration_owners: userInstalled ? { 1: userId } : { 0: serverId ?? '0' },
      ...fields,
      ...extra,
    };
    const followUpsLeft = userInstalled ? 5 : Number.POSITIVE_INFINITY;
    const interaction: OpenInteraction = {
      id,
      type,
      at: Date.now(),
      channel,
      outcome: { acknowledged: false },
      followUpsLeft,
    };
    this.interactions.set(raw.token, interaction);
    return Object.assign(interaction, { raw, delivered: this.gateway.dispatch('INTERACTION_CREATE', raw) });
  }
}

export const fakeDiscord = (options: FakeOptions = {}): Promise<FakeDiscord> => new FakeDiscord(options).listen();
