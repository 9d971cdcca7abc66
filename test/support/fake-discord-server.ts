/** The REST side of the fake Discord. The users' side is in fake-discord.ts. */
import type { IncomingMessage } from 'node:http';
import { checkChoices, checkCommands, need, refuse, versionOf } from './fake-discord-rules.ts';
import { type BotMessage, type Call, FakePlatform, type Json, Refusal, type Reply } from './fake-platform.ts';
import { readRequest } from './fake-platform-request.ts';

export const TOKEN = 'fake.discord.token';
export const BOT = { id: '900000000000000001', username: 'chayixia', discriminator: '0', bot: true };
export const EPHEMERAL = 64;
const LIMITED_CONTENT_FLAG = 1 << 19;
const TOKEN_LIFE_MS = 15 * 60_000;

export interface Channel {
  chatId: string;
  threadId?: string;
  serverId?: string;
}

export interface OpenInteraction {
  id: string;
  type: number;
  at: number;
  channel: Channel;
  /** What the test holds, filled in as the bot responds. */
  outcome: { acknowledged: boolean; toast?: string; choices?: Json[] };
  /** The message with the button, or the response once there is one. */
  original?: BotMessage;
  ephemeral?: boolean;
  followUpsLeft: number;
}

const tooMany = (seconds: number): Reply => ({
  status: 429,
  body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
  headers: { 'retry-after': String(Math.ceil(seconds)), 'x-ratelimit-scope': 'user' },
});

export abstract class DiscordServer extends FakePlatform {
  readonly platform = 'discord';
  /** The registered commands. */
  commands: Json[] = [];
  /** What `GET /gateway/bot` says of the day's sessions. */
  sessions = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
  protected readonly channels = new Map<string, Channel>();
  /** By token. */
  protected readonly interactions = new Map<string, OpenInteraction>();
  /** What users said in each channel, as the bot may see it, oldest first. */
  protected readonly history = new Map<string, Json[]>();
  protected readonly downloads = new Map<string, Buffer>();
  readonly #nonces = new Map<string, BotMessage>();
  #lastId = 0n;

  get env() {
    return { DISCORD_BOT_TOKEN: TOKEN, DISCORD_API_ROOT: `${this.url}/api` };
  }

  /** As if 15 minutes had passed. */
  expireTokens(): void {
    for (const interaction of this.interactions.values()) interaction.at -= TOKEN_LIFE_MS;
  }

  protected abstract dmChannel(userId: string): string;
  protected abstract member(serverId: string, userId: string): Json;

  protected newId(): string {
    const id = BigInt(Date.now() - 1_420_070_400_000) << 22n;
    this.#lastId = id > this.#lastId ? id : this.#lastId + 1n;
    return String(this.#lastId);
  }

  protected payloadOf({ id, chatId, threadId, raw, ephemeral, versions }: BotMessage): Json {
    const { content = '', embeds = [], components = [] } = raw;
    const timestamp = new Date(versions[0].at).toISOString();
    const flags = ephemeral ? EPHEMERAL : 0;
    return {
      id,
      type: 0,
      channel_id: threadId ?? chatId,
      author: BOT,
      content,
      embeds,
      components,
      flags,
      timestamp,
      attachments: [],
    };
  }

  protected async parse(request: IncomingMessage): Promise<Call> {
    const { body, files } = await readRequest(request);
    const path = decodeURIComponent(request.url.replace(/^\/api\/v10|\?.*/g, ''));
    const name = `${request.method} ${path.replace(/\d{15,}|@original/g, ':id').replace(/token-:id/, ':token')}`;
    const sends = /^POST .*(messages|:token)$/.test(name);
    const kind = request.method === 'PATCH' ? 'edit' : sends ? 'send' : 'other';
    return { name, kind, body: body.payload_json ? JSON.parse(body.payload_json) : body, files };
  }

  protected errorReply(status: number): Reply {
    return status === 429 ? tooMany(1) : { status, body: { code: 0, message: String(status) } };
  }

  protected answer(call: Call, { url, headers }: IncomingMessage): Reply {
    const ids = decodeURIComponent(url).match(/(?:token-)?\d{15,}|@original/g) ?? [];
    if (call.name === 'GET /attachments/:id') return { status: 200, body: this.downloads.get(ids[0]) };
    const route = this.#routes[call.name] ?? refuse(404, 0, '404: Not Found');
    if (!call.name.includes(':token') && headers.authorization !== `Bot ${TOKEN}`) refuse(401, 0, '401: Unauthorized');
    const limits = call.name.includes('/channels/:id/messages') ? this.#limit(call.name, ids[0]) : {};
    if (Object.values(call.files).some(({ bytes }) => bytes.length > 10 * 1024 * 1024)) {
      refuse(413, 40005, 'Request entity too large');
    }
    if (call.name === 'GET /channels/:id/messages') call.body = Object.fromEntries(new URL(url, this.url).searchParams);
    const body = route(call, ...ids);
    return { status: body ? 200 : 204, body, headers: limits };
  }

  readonly #routes: Record<string, (call: Call, ...ids: string[]) => unknown> = {
    'GET /gateway/bot': () => ({ url: this.url.replace('http', 'ws'), shards: 1, session_start_limit: this.sessions }),
    'GET /users/@me': () => BOT,
    'GET /applications/@me': () => ({ id: BOT.id, flags: this.options.hidesPlainMessages ? 0 : LIMITED_CONTENT_FLAG }),
    'GET /applications/:id/commands': () => this.commands,
    'PUT /applications/:id/commands': ({ body }) => {
      checkCommands(body);
      // Discord adds fields of its own, and leaves out false and empty ones.
      const kept = JSON.parse(JSON.stringify(body), (_, value) =>
        value === false || value.length === 0 ? undefined : value,
      );
      this.commands = kept.map((command) => ({
        id: this.newId(),
        application_id: BOT.id,
        description: '',
        ...command,
      }));
      return this.commands;
    },
    'GET /guilds/:id/members/:id': (_, serverId, userId) => this.member(serverId, userId),
    'POST /users/@me/channels': ({ body }) => ({ id: this.dmChannel(body.recipient_id), type: 1 }),
    'GET /channels/:id/messages': ({ body: { limit = 50, before } }, channelId) => {
      this.#channel(channelId);
      if (limit < 1 || limit > 100) refuse(400, 50035, 'Invalid Form Body');
      const said = this.history.get(channelId) ?? [];
      const earlier = said.filter(({ id }) => !before || BigInt(id) < BigInt(before));
      return earlier
        .slice(-limit)
        .reverse()
        .map(({ guild_id, ...message }) => message);
    },
    'POST /channels/:id/typing': (_, channelId) => void this.#channel(channelId),
    'POST /channels/:id/messages': (call, channelId) => {
      const { nonce, enforce_nonce, message_reference } = call.body;
      const channel = this.#channel(channelId);
      const message =
        (enforce_nonce && this.#nonces.get(nonce)) || this.#create(call, channel, message_reference?.message_id);
      if (nonce) this.#nonces.set(nonce, message);
      return this.payloadOf(message);
    },
    'PATCH /channels/:id/messages/:id': (call, channelId, id) => {
      this.#channel(channelId);
      const message = this.find(id);
      return this.#edit(
        call,
        message?.ephemeral || (message?.threadId ?? message?.chatId) !== channelId ? undefined : message,
      );
    },
    'POST /interactions/:id/:token/callback': ({ body }, _, token) => this.#acknowledge(token, body),
    'PATCH /webhooks/:id/:token/messages/:id': (call, _, token, id) => {
      const interaction = this.#acknowledged(token);
      if (id !== '@original') return this.#edit(call, this.find(id));
      if (interaction.original) return this.#edit(call, this.find(interaction.original.id));
      interaction.original = this.#create(call, interaction.channel, interaction.id, interaction.ephemeral);
      return this.payloadOf(interaction.original);
    },
    'POST /webhooks/:id/:token': (call, _, token) => this.#followUp(call, this.#acknowledged(token)),
  };

  #limit(bucket: string, channelId: string): Record<string, string> {
    const { over, remaining, resetMs } = this.count(`${bucket}:${channelId}`, 5, 5000);
    const headers = {
      'x-ratelimit-bucket': bucket.replace(/\W/g, ''),
      'x-ratelimit-limit': '5',
      'x-ratelimit-remaining': String(remaining),
      'x-ratelimit-reset-after': String(resetMs / 1000),
    };
    const reply = tooMany(resetMs / 1000);
    if (over) throw new Refusal('You are being rate limited.', { ...reply, headers: { ...headers, ...reply.headers } });
    return headers;
  }

  #channel(id: string): Channel {
    const channel = this.channels.get(id) ?? refuse(404, 10003, 'Unknown Channel');
    if (!this.closedChats.has(channel.chatId)) return channel;
    return channel.serverId
      ? refuse(403, 50001, 'Missing Access')
      : refuse(403, 50007, 'Cannot send messages to this user');
  }

  #create({ body, files }: Call, { chatId, threadId }: Channel, replyTo?: string, ephemeral?: boolean): BotMessage {
    const attached = Object.values(files);
    const version = versionOf(body, attached.length > 0);
    return this.record({ id: this.newId(), chatId, threadId, replyTo, ephemeral, files: attached }, version);
  }

  #edit({ body, files }: Call, message?: BotMessage): Json {
    if (!message) refuse(404, 10008, 'Unknown Message');
    // A list of attachments replaces the earlier ones.
    const attached = [...(body.attachments ? [] : message.files), ...Object.values(files)];
    this.revise(message, versionOf({ ...message.raw, ...body }, attached.length > 0));
    message.files = attached;
    return this.payloadOf(message);
  }

  #acknowledge(token: string, { type, data }: Json): void {
    const interaction = this.interactions.get(token);
    if (interaction?.outcome.acknowledged) refuse(400, 40060, 'Interaction has already been acknowledged.');
    if (!interaction || Date.now() - interaction.at > 3000) refuse(404, 10062, 'Unknown interaction');
    // This server knows deferrals and autocomplete results, each for its own type of interaction.
    need(type === { 2: 5, 3: 6, 4: 8 }[interaction.type], 'type');
    if (type === 8) checkChoices(data.choices);
    Object.assign(interaction.outcome, { acknowledged: true, choices: data?.choices });
    interaction.ephemeral = Boolean(data?.flags & EPHEMERAL);
  }

  #acknowledged(token: string): OpenInteraction {
    const interaction = this.interactions.get(token);
    if (!interaction?.outcome.acknowledged) refuse(404, 10015, 'Unknown Webhook');
    if (Date.now() - interaction.at >= TOKEN_LIFE_MS) refuse(401, 50027, 'Invalid Webhook Token');
    return interaction;
  }

  #followUp(call: Call, interaction: OpenInteraction): Json {
    if (interaction.followUpsLeft-- <= 0)
      refuse(400, 40094, 'This interaction has hit the maximum number of follow up messages');
    const ephemeral = Boolean(call.body.flags & EPHEMERAL);
    const replyTo = interaction.original?.id ?? interaction.id;
    if (!ephemeral || !call.body.content)
      return this.payloadOf(this.#create(call, interaction.channel, replyTo, ephemeral));
    // A private line of plain content stands for Telegram's toast, and is not listed among the messages.
    interaction.outcome.toast = versionOf(call.body, false).text;
    return { id: this.newId() };
  }
}
