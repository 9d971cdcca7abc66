import {
  type APIInteraction,
  type APIUser,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type Guild,
  PermissionFlagsBits,
  PermissionsBitField,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { dataDirOf } from '../../base/config.ts';
import { UserError } from '../../base/errors.ts';
import type { Settings } from '../../base/settings.ts';
import { MINUTE, SECOND } from '../../base/time.ts';
import { waitAtMost } from '../../base/time-limit.ts';
import { attempt, store } from '../inbox.ts';
import { download, unreachableAdvice } from '../network.ts';
import { Outbox } from '../outbox.ts';
import type { AdapterOptions, BotCheck, Chat, ChatPort, Membership, Target } from '../port.ts';
import { StatusMessage } from '../status.ts';
import { ignore } from '../waiting.ts';
import { registerCommands } from './commands.ts';
import { runGateway } from './gateway.ts';
import { type Context, onInteraction } from './interactions.ts';
import { LastSeen } from './last-seen.ts';
import { chatOf, readMessage } from './message.ts';
import { fetchMissedMessages } from './missed.ts';
import { Recent } from './recent.ts';
import { fits } from './render.ts';
import { BAD_TOKEN, createRest, isBadToken, mayReadContent } from './rest.ts';
import { createSender } from './sender.ts';

const STOP_WAIT_MS = 2 * SECOND;
const REMEMBERED_MEMBERS = 1000;
const SECOND_INSTANCE =
  'Another instance is answering on Discord with the same DISCORD_BOT_TOKEN, so questions get two answers. Stop it, or give each its own bot.';

export async function check(settings: Settings): Promise<BotCheck> {
  const rest = createRest(settings);
  const me = (await rest.get(Routes.user()).catch((error) => {
    throw new UserError(isBadToken(error) ? BAD_TOKEN : unreachableAdvice('Discord', error));
  })) as APIUser;
  return { name: me.username, seesPlainMessages: await mayReadContent(rest) };
}

const chatTarget = (chatId: string, threadId?: string): Target => ({ platform: 'discord', chatId, threadId });

function joining({ id, systemChannelId, preferredLocale }: Guild, seesPlainMessages: boolean): Membership | undefined {
  // A server with no channel for system messages is not greeted.
  if (!systemChannelId) return undefined;
  const [chat, target] = [chatOf(systemChannelId, id), chatTarget(systemChannelId)];
  return { kind: 'joined', chat, target, language: preferredLocale, seesPlainMessages };
}

/** Discord lets any number of instances connect, so a second one shows only by what it posts. */
function watchForSecondInstance({ client, log, recent }: Context): void {
  const check = ({ author, nonce }: GatewayMessageCreateDispatchData) => {
    if (author.id !== client.user?.id || !nonce || recent.nonces.has(String(nonce))) return;
    log.error(SECOND_INSTANCE);
    client.ws.off(GatewayDispatchEvents.MessageCreate, check);
  };
  client.ws.on(GatewayDispatchEvents.MessageCreate, check);
}

/** Events are read as Discord sends them, since the library drops those of channels that it has not cached. */
function listen(context: Context, lastSeen: LastSeen, readsContent: boolean): void {
  const { client, handler, log, outbox, port, rest } = context;
  const announce = (event?: Membership) => event && store(log, () => handler.onMembership(event, port));
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (event) => onInteraction(event, context));
  const onMessage = (event: GatewayMessageCreateDispatchData) =>
    store(log, async () => {
      const message = readMessage(event, context);
      if (message) await handler.onMessage(message, port);
      lastSeen.note(event.id);
    });
  client.ws.on(GatewayDispatchEvents.MessageCreate, onMessage);
  fetchMissedMessages(context, lastSeen, onMessage);
  client.ws.once(GatewayDispatchEvents.Ready, (ready) =>
    attempt(log, "register Discord's commands", () =>
      registerCommands(rest, outbox, ready.application.id, handler.commands),
    ),
  );
  watchForSecondInstance(context);
  client.on(Events.GuildCreate, (guild) => announce(joining(guild, readsContent)));
  client.on(Events.GuildDelete, (guild) => announce({ kind: 'removed', chatId: guild.id }));
}

export async function start(options: AdapterOptions): Promise<ChatPort> {
  const rest = createRest(options.settings);
  const outbox = new Outbox();
  const recent = new Recent();
  const lastSeen = new LastSeen(dataDirOf(options.settings));
  const status = new StatusMessage(options.log, 'Discord');
  /** An interaction says what its user may do, which saves asking, and is all there is where the bot is a guest. */
  const permissions = new LRUCache<string, PermissionsBitField>({ max: REMEMBERED_MEMBERS, ttl: MINUTE });
  let current: { client: Client; readsContent: boolean } | undefined;
  let running = Promise.resolve();

  async function isAdmin({ private: isPrivate, serverId = '' }: Chat, userId: string): Promise<boolean> {
    if (isPrivate) return true;
    const server = current?.client.guilds.cache.get(serverId);
    const granted =
      permissions.get(`${serverId}:${userId}`) ?? (await server?.members.fetch(userId).catch(ignore))?.permissions;
    return server?.ownerId === userId || Boolean(granted?.has(PermissionFlagsBits.ManageGuild));
  }

  const port: ChatPort = {
    platform: 'discord',
    attachesOnEdit: true,
    folds: false,
    hasPrivateThreads: true,
    download: (file, maxBytes) => download(options.settings, file, maxBytes),
    fits,
    ...createSender(rest, outbox, recent),
    below: ({ chatId, threadId, messageId, interaction }) => ({
      ...chatTarget(chatId, threadId),
      replyTo: messageId,
      interaction: interaction && { ...interaction, original: false },
    }),
    chatTarget,
    isAdmin,
    seesPlainMessages: async (chat) => chat.private || (!chat.guest && (current?.readsContent ?? true)),
    healthy: () => status.healthy && !outbox.closed.aborted,
    async stop() {
      outbox.close();
      lastSeen.save();
      await waitAtMost(STOP_WAIT_MS, running.catch(ignore));
    },
  };

  function onClient(client: Client, readsContent: boolean): void {
    current = { client, readsContent };
    client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ guild_id, member }: APIInteraction) => {
      if (member?.permissions)
        permissions.set(`${guild_id}:${member.user.id}`, new PermissionsBitField(BigInt(member.permissions)));
    });
    listen({ ...options, client, rest, outbox, port, recent }, lastSeen, readsContent);
  }

  await status.start(() => {
    running = runGateway({ ...options, rest, status, stopped: outbox.closed, onClient });
    return running;
  });
  return port;
}
