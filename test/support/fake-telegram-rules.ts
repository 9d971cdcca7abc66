/** What Telegram checks in a request, with its own words for each refusal. */
import { codePoints, type Json, Refusal, type Version } from './fake-platform.ts';

export const errorBody = (error_code: number, description: string, parameters?: object) => ({
  status: error_code,
  body: { ok: false, error_code, description, parameters },
});

export function refuse(code: number, description: string, parameters?: object): never {
  throw new Refusal(description, errorBody(code, description, parameters));
}

export function need(condition: unknown, reason: string): void {
  if (!condition) refuse(400, `Bad Request: ${reason}`);
}

const isBytes = (text: unknown, max: number) => typeof text === 'string' && text && Buffer.byteLength(text) <= max;
const splitsPair = (text: string, at: number) => /[\udc00-\udfff]/.test(text.charAt(at));

function checkEntities(text: string, entities: Json[]): void {
  // Telegram drops the surplus in silence, which is no better than a refusal.
  need(entities.length <= 100, 'more than 100 entities');
  need(entities.reduce((size, { url = '' }) => size + url.length, 0) <= 9500, 'ENTITIES_TOO_LONG');
  for (const { type, offset, length, url } of entities) {
    need(offset >= 0 && length > 0 && offset + length <= text.length, 'entity ends after the end of the text');
    need(!splitsPair(text, offset) && !splitsPair(text, offset + length), 'entity is in a middle of a UTF-16 symbol');
    if (type === 'text_link') need(/^https?:\/\/[\w-]+(\.[\w-]+)+\.?([:/?#]|$)/.test(url), 'Wrong HTTP URL');
  }
}

function checkKeyboard(rows: Json[][]): void {
  need(rows.every((row) => row.length <= 8) && rows.flat().length <= 100, 'reply markup is too long');
  for (const { text, callback_data } of rows.flat()) {
    need(text, "can't parse inline keyboard button: Text buttons are unallowed");
    need(isBytes(callback_data, 64), 'BUTTON_DATA_INVALID');
  }
}

/** Checks a message's text, entities and keyboard. */
export function versionOf(raw: Json): Version {
  const { text = '', entities = [], reply_markup } = raw;
  need(!raw.parse_mode, 'this server takes entities, not a parse mode');
  need(text.isWellFormed(), 'text must be encoded in UTF-8');
  need(text.trim(), 'message text is empty');
  need(codePoints(text) <= 4096 && Buffer.byteLength(text) <= 32_768, 'message is too long');
  checkEntities(text, entities);
  const rows = reply_markup?.inline_keyboard ?? [];
  checkKeyboard(rows);
  return {
    at: Date.now(),
    text: text.trim(),
    buttons: rows.flat().map((button) => button.text),
    data: rows.flat().map((button) => button.callback_data),
    links: entities.flatMap(({ url }) => url ?? []),
    raw,
  };
}

export function articleVersion({ id, title, input_message_content: content, reply_markup }: Json): Version {
  need(isBytes(id, 64), 'RESULT_ID_INVALID');
  need(title, 'ARTICLE_TITLE_EMPTY');
  return versionOf({ ...content, text: content?.message_text, reply_markup });
}

export function checkCommands(commands: Json[]): void {
  need(commands.length <= 100, 'BOT_COMMANDS_TOO_MUCH');
  for (const { command, description } of commands) {
    need(/^[a-z0-9_]{1,32}$/.test(command), 'BOT_COMMAND_INVALID');
    need(description && codePoints(description) <= 256, 'BOT_COMMAND_DESCRIPTION_INVALID');
  }
}

/** The people whom Telegram would notify: it finds @names by itself, outside code and links. */
export function mentionsIn({ text, entities = [] }: Json): string[] {
  const covers = entities.filter(({ type }) => ['code', 'pre', 'text_link'].includes(type));
  return [...text.matchAll(/(?<![\p{L}\p{N}_])@\w{3,32}/gu)]
    .filter(
      ({ index, 0: name }) =>
        !covers.some(({ offset, length }) => offset < index + name.length && index < offset + length),
    )
    .map(([name]) => name);
}

/** The entities that Telegram adds to what a user typed. `/search天气` and `/查一下` get none. */
export const entitiesIn = (text: string) =>
  [...text.matchAll(/(?<![\p{L}\p{N}_/])(?:\/\w+(?:@\w+)?|@\w+)(?![\p{L}\p{N}_/])/gu)].map(({ index, 0: found }) => ({
    type: found.startsWith('/') ? 'bot_command' : 'mention',
    offset: index,
    length: found.length,
  }));
