import { isDeepStrictEqual } from 'node:util';
import type { Api } from 'grammy';
import type { Outbox } from '../outbox.ts';
import type { Command } from '../port.ts';
import { ignore } from '../waiting.ts';
import { repeatable } from './client.ts';

/** Telegram knows languages by two letters, so all Chinese clients share one menu. */
const MENUS = [
  { lang: 'en', language_code: undefined },
  { lang: 'zh-CN', language_code: 'zh' },
] as const;

export async function registerMenus(api: Api, outbox: Outbox, commands: Command[]): Promise<void> {
  const listed = commands.filter((command) => !command.unlisted);
  for (const { lang, language_code } of MENUS) {
    const wanted = listed.map(({ name, description }) => ({ command: name, description: description[lang] }));
    const current = await api.getMyCommands({ language_code }).catch(ignore);
    if (isDeepStrictEqual(current, wanted)) continue;
    await outbox.run(() => repeatable(api.setMyCommands(wanted, { language_code })));
  }
}
