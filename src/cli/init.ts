import { existsSync } from 'node:fs';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseSettings } from '../base/config.ts';
import { UserError } from '../base/errors.ts';
import type { BotChecks } from './front-ends.ts';

const QUESTION = `Paste your bot's token, and press Enter. It is not shown.
  Telegram: send /newbot to @BotFather
  Discord:  https://discord.com/developers/applications → Bot → Reset Token
Token: `;

const PLATFORMS = {
  telegram: {
    setting: 'TELEGRAM_BOT_TOKEN',
    hidden: `Privacy mode is on, so "查一下 …" in a group will not reach the bot; /search will.
To switch it off, send /setprivacy to @BotFather and choose Disable, before you add the bot to a group
(or else remove it and add it again). Making the bot a group admin works too.`,
    visible:
      'Privacy mode is off, so "查一下 …" works in groups. In one that it joined earlier, remove the bot and add it again.',
  },
  discord: {
    setting: 'DISCORD_BOT_TOKEN',
    hidden: `Message Content Intent is off, so "查一下 …" in a channel will not reach the bot; /search and mentions will.
To switch it on, open the Bot page of the Developer Portal and enable Message Content Intent.`,
    visible: 'Message Content Intent is on, so "查一下 …" works in channels.',
  },
} as const;

async function askForToken(): Promise<string> {
  process.stdout.write(QUESTION);
  // With no output, what is typed is not echoed.
  const terminal = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  const { value = '' } = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  process.stdout.write('\n');
  const token = String(value)
    .normalize('NFKC')
    .trim()
    .replace(/^["']|["']$/g, '');
  if (!/^[\w.:-]+$/.test(token)) throw new UserError('That is not a token, so nothing was written.');
  return token;
}

/** Sets one variable, and leaves every other line as it is. */
async function writeSetting(file: string, name: string, value: string): Promise<void> {
  const lines = existsSync(file) ? (await readFile(file, 'utf8')).trimEnd().split('\n') : [];
  const others = lines.filter((line) => !new RegExp(`^\\s*(export\\s+)?${name}\\s*=`).test(line));
  await writeFile(file, [...others, `${name}=${value}`, ''].join('\n'), { mode: 0o600 });
  await chmod(file, 0o600);
}

/** Asks for a token, checks it with its platform, and saves it in `.env`. */
export async function init(checks: BotChecks): Promise<void> {
  const file = resolve('.env');
  if (existsSync(file)) process.loadEnvFile(file);
  const token = await askForToken();
  const platform = token.includes(':') ? 'telegram' : 'discord';
  const { setting, hidden, visible } = PLATFORMS[platform];
  const { name, seesPlainMessages } = await checks[platform](parseSettings({ ...process.env, [setting]: token }));
  await writeSetting(file, setting, token);
  console.log(
    `The token works: the bot is ${name}. Saved in ${file}.\n\n${seesPlainMessages ? visible : hidden}\n\nNext: chayixia start`,
  );
}
