import type { Settings } from '../../base/settings.ts';
import type { AdapterOptions, BotCheck, ChatPort } from '../port.ts';

// grammy is loaded only when there is a Telegram bot to run.
export const startTelegram = async (options: AdapterOptions): Promise<ChatPort> =>
  (await import('./bot.ts')).start(options);

export const checkTelegram = async (settings: Settings): Promise<BotCheck> =>
  (await import('./bot.ts')).check(settings);
