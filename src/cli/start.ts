import { loadSettings } from '../base/config.ts';
import type { Settings } from '../base/settings.ts';

export async function start(serve: (settings: Settings) => Promise<void>): Promise<void> {
  const settings = loadSettings();
  if (settings.TELEGRAM_BOT_TOKEN || settings.DISCORD_BOT_TOKEN || settings.API_PORT !== undefined)
    return serve(settings);
  return (await import('./chat.ts')).chat();
}
