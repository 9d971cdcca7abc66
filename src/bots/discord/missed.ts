import {
  type APIMessage,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  type GuildTextBasedChannel,
  PermissionFlagsBits as Permission,
  type REST,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { attempt } from '../inbox.ts';
import { STALE_AFTER_MS } from '../port.ts';
import type { Context } from './interactions.ts';
import type { LastSeen } from './last-seen.ts';

/** Discord's largest page. */
const PAGE_SIZE = 100;
const MAX_MESSAGES = 1000;

/** Discord bans an address for many refused calls, so this is checked first. */
function mayRead(client: Client, channel: GuildTextBasedChannel): boolean {
  const needed = Permission.ViewChannel | Permission.ReadMessageHistory;
  const granted = client.user && channel.permissionsFor(client.user);
  return granted?.has(channel.isVoiceBased() ? needed | Permission.Connect : needed) ?? true;
}

/** Oldest first. */
async function messagesAfter(rest: REST, channelId: string, after: bigint): Promise<APIMessage[]> {
  const found: APIMessage[] = [];
  const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
  while (found.length < MAX_MESSAGES) {
    const page = (await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    const newer = page.filter(({ id }) => BigInt(id) > after);
    found.push(...newer);
    if (newer.length < PAGE_SIZE) break;
    query.set('before', newer.at(-1)?.id ?? '');
  }
  return found.reverse();
}

/** A new session does not bring what was said before it, so that is read from the servers' channels. DMs cannot be listed. */
export function fetchMissedMessages(
  { client, rest, log, outbox }: Context,
  lastSeen: LastSeen,
  onMessage: (message: GatewayMessageCreateDispatchData) => Promise<void>,
): void {
  /** By shard, taken before the session's own messages arrive. Shards connect one after another. */
  const marks = new Map<number, bigint | undefined>();
  const atStart = lastSeen.id;
  client.ws.on(GatewayDispatchEvents.Ready, (_, shard) => marks.set(shard, marks.has(shard) ? lastSeen.id : atStart));
  client.on(Events.ShardReady, async (shard) => {
    const seen = marks.get(shard);
    if (!seen) return;
    for (const channel of [...client.channels.cache.values()]) {
      if (channel.isDMBased() || !channel.isTextBased() || channel.guild.shardId !== shard) continue;
      const timestamp = Math.max(Date.now() - STALE_AFTER_MS, channel.guild.joinedTimestamp || 0);
      const after = SnowflakeUtil.timestampFrom(seen) < timestamp ? SnowflakeUtil.generate({ timestamp }) : seen;
      if (BigInt(channel.lastMessageId ?? 0) <= after || !mayRead(client, channel)) continue;
      const missed = await attempt(log, 'read missed Discord messages', () => messagesAfter(rest, channel.id, after));
      if (outbox.closed.aborted) return;
      for (const message of missed ?? []) await onMessage({ ...message, guild_id: channel.guildId });
    }
  });
}
