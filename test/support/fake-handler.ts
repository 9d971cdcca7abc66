import { onTestFinished, vi } from 'vitest';
import { parseSettings } from '../../src/base/config.ts';
import { createLog } from '../../src/base/log.ts';
import { startAdapter as start } from '../../src/bots/adapters.ts';
import type { ChatHandler, Command, Message } from '../../src/bots/port.ts';
import { scratchFolder } from './authority.ts';
import type { FakePlatform, Said } from './fake-platform.ts';

const named = (en: string) => ({ 'zh-CN': `简 ${en}`, 'zh-TW': `繁 ${en}`, en });

export const COMMANDS: Command[] = [
  {
    name: 'search',
    aliases: ['查一下'],
    description: named('Search'),
    takesText: true,
    searchOptions: true,
    messageMenu: named('Search this'),
  },
  { name: 'verify', description: named('Verify'), takesText: true, messageMenu: named('Verify this') },
  { name: 'history', description: named('History'), private: true },
  { name: 'ban', description: named('Ban'), takesText: true, unlisted: true },
];

export const eventually = <T>(check: () => T) => vi.waitUntil(check, { timeout: 20_000, interval: 5 });

/** Starts the fake's adapter with a handler that only records. Both end with the test. */
export async function startAdapter(fake: FakePlatform, overrides: Partial<ChatHandler> = {}, env = {}) {
  const received: Message[] = [];
  const memberships = [];
  const logged: string[] = [];
  const settings = parseSettings({ ...fake.env, LOG_LEVEL: 'trace', DATA_DIR: scratchFolder(), ...env });
  const handler: ChatHandler = {
    commands: COMMANDS,
    suggestSites: () => [],
    onMessage: async (message) => void received.push(message),
    onMembership: async (event) => void memberships.push(event),
    onPress: async () => {},
    onInlineQuery: async () => {},
    onChosenResult: async () => {},
    ...overrides,
  };
  // Made without the secrets, so that a token in a log line would show.
  const log = createLog(parseSettings({ LOG_LEVEL: 'trace' }), (line) => logged.push(JSON.parse(line).msg));
  onTestFinished(() => fake.close());
  const port = await start(fake.platform, { settings, log, handler });
  onTestFinished(() => port.stop());
  let taken = 0;
  /** What the handler is given next. */
  const receive = async (_said: Said): Promise<Message> => {
    const index = taken++;
    return eventually(() => received[index]);
  };
  return { port, received, receive, memberships, logged };
}
