import type { Command } from './port.ts';

/** Longer than a slash, a command's name and a bot's. */
const HEAD_LENGTH = 80;

export interface TypedCommand {
  /** A `Command.name` when `known`. */
  name: string;
  known: boolean;
  /** The bot that it names, in lower case, as in `/search@bot`. */
  bot?: string;
  text: string;
}

export const namesOf = (command: Command): string[] => [command.name, ...(command.aliases ?? [])];

/** Reads a command from the text alone, since Telegram marks neither `/search天气` nor `/查一下` as one. */
export function typedCommand(text: string, commands: Command[]): TypedCommand | undefined {
  // Character for character, so that positions in the head are positions in the text.
  const head = text.slice(0, HEAD_LENGTH).replace(/[A-Z！-～]/g, (char) => char.normalize('NFKC').toLowerCase());
  if (!head.startsWith('/')) return undefined;
  // A path such as /usr/bin or /index.html is no command.
  const word = /^\/(\w+)(?![\w/]|[.-]\w)/.exec(head)?.[1];
  const isTyped = (name: string) => (/^\w+$/.test(name) ? name === word : head.startsWith(name, 1));
  const [alias] = commands
    .flatMap(namesOf)
    .filter(isTyped)
    .sort((a, b) => b.length - a.length);
  const typed = alias ?? word;
  if (!typed) return undefined;
  const [tail = '', bot] = /^(?:@(\w+))?[\s:]*/.exec(head.slice(1 + typed.length)) ?? [];
  const name = commands.find((command) => namesOf(command).includes(typed))?.name;
  return { name: name ?? typed, known: Boolean(name), bot, text: text.slice(1 + typed.length + tail.length).trim() };
}
