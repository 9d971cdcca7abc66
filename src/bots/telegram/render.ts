import type { InlineKeyboardMarkup, InlineQueryResultArticle, LinkPreviewOptions, MessageEntity } from 'grammy/types';
import { codeText, oneLine, truncate } from '../../base/text.ts';
import { isWebUrl } from '../../base/url.ts';
import { type Line, lineText, type Span, type View } from '../../base/view.ts';
import { buttonRows, renderClipped, spanText } from '../clip.ts';
import { unformatted } from '../plain-fallback.ts';
import type { InlineResult } from '../port.ts';

const MAX_TEXT = 4096;
const MAX_ENTITIES = 100;
/** Telegram's unpublished cap on all entities together is about 9,500, mostly spent on link targets. */
const MAX_ENTITY_SIZE = 9000;
const ENTITY_OVERHEAD = 16;
const MAX_URL = 2048;
const BUTTONS_PER_ROW = 8;
const MAX_BUTTON_ROWS = 12;
const MAX_RESULT_TEXT = 200;
const MENTION = /(?<!\w)@\w{2,}/g;

interface Formatted {
  text: string;
  entities: MessageEntity[];
}

/** One link that Telegram cannot parse fails the whole message, so such a span stays plain. */
function linkOf(url?: string): string | undefined {
  if (!url || !isWebUrl(url)) return undefined;
  const { href, hostname, port, username, password } = new URL(url);
  const plainHost = /^[\w-]+(?:\.[\w-]+)+\.?$/.test(hostname) && port !== '0' && !username && !password;
  return plainHost && href.length <= MAX_URL ? href : undefined;
}

function entitiesOf(span: Span, text: string, offset: number): MessageEntity[] {
  if (!text.trim()) return [];
  const whole = { offset, length: text.length };
  const url = linkOf(span.url);
  const bold: MessageEntity[] = span.bold ? [{ type: 'bold', ...whole }] : [];
  if (url) return [{ type: 'text_link', url, ...whole }, ...bold];
  return span.code ? [{ type: 'code', ...whole }] : bold;
}

/** Telegram makes a mention of any @name that is not inside a link or code, so each is set as code. */
function mentionCovers({ text, entities }: Formatted): MessageEntity[] {
  if (!text.includes('@')) return [];
  const exposed = new Uint8Array(text.length).fill(1);
  for (const { type, offset, length } of entities) {
    if (type === 'code' || type === 'pre' || type === 'text_link') exposed.fill(0, offset, offset + length);
  }
  return [...text.matchAll(MENTION)].flatMap(({ index: offset, 0: name }) => {
    const covered = exposed.subarray(offset, offset + name.length).includes(0);
    return covered ? [] : [{ type: 'code' as const, offset, length: name.length }];
  });
}

function format(lines: Line[]): Formatted {
  let text = '';
  const entities: MessageEntity[] = [];
  let quote: MessageEntity | undefined;
  for (const line of lines) {
    if (text) text += '\n';
    const start = text.length;
    const code = line.pre ? codeText(lineText(line)) : '';
    if (code) entities.push({ type: 'pre', offset: start, length: code.length, language: line.pre?.language });
    text += code;
    for (const span of line.pre ? [] : line.spans) {
      const part = spanText(span.text);
      entities.push(...entitiesOf(span, part, text.length));
      text += part;
    }
    if (line.pre || !(line.folded || line.small)) quote = undefined;
    else if (quote) quote.length = text.length - quote.offset;
    else if (text.length > start) {
      quote = { type: 'expandable_blockquote', offset: start, length: text.length - start };
      entities.push(quote);
    }
  }
  if (!text.trim()) return { text: '…', entities: [] };
  const all = entities.concat(mentionCovers({ text, entities }));
  return { text, entities: all.sort((a, b) => a.offset - b.offset || b.length - a.length) };
}

const sizeOf = (entity: MessageEntity) => ENTITY_OVERHEAD + ('url' in entity ? entity.url.length : 0);

const isWithinLimits = ({ text, entities }: Formatted): boolean =>
  text.length <= MAX_TEXT &&
  entities.length <= MAX_ENTITIES &&
  entities.reduce((size, entity) => size + sizeOf(entity), 0) <= MAX_ENTITY_SIZE;

export const fits = (view: View): boolean =>
  isWithinLimits(format(view.lines)) && buttonRows(view, BUTTONS_PER_ROW).length <= MAX_BUTTON_ROWS;

export interface Rendered extends Formatted {
  link_preview_options: LinkPreviewOptions;
  reply_markup?: InlineKeyboardMarkup;
}

/** A text message cannot gain a photo by an edit, but it can gain a preview of the image's address. */
function previewOf({ picture }: View): LinkPreviewOptions {
  const url = linkOf(picture);
  return url ? { url, prefer_large_media: true, show_above_text: true } : { is_disabled: true };
}

export function render(view: View): Rendered {
  const rows = buttonRows(view, BUTTONS_PER_ROW)
    .slice(0, MAX_BUTTON_ROWS)
    .map((row) => row.map(({ label, data }) => ({ text: label, callback_data: data })));
  return {
    ...renderClipped(view.lines, MAX_TEXT, format, isWithinLimits),
    link_preview_options: previewOf(view),
    reply_markup: rows.length ? { inline_keyboard: rows } : undefined,
  };
}

/** With no entities at all. A word joiner keeps an @name from becoming a mention. */
export function renderPlain(view: View): Rendered {
  const { text, ...rest } = render(unformatted(view, fits));
  const defused = text.replace(MENTION, (name) => `@\u2060${name.slice(1)}`);
  return { ...rest, text: defused.slice(0, MAX_TEXT).toWellFormed(), entities: [] };
}

export function renderArticle(
  { id, title, description, view }: InlineResult,
  rendered = render(view),
): InlineQueryResultArticle {
  const { text, reply_markup, ...content } = rendered;
  return {
    type: 'article',
    id,
    title: truncate(oneLine(title), MAX_RESULT_TEXT) || '…',
    description: truncate(oneLine(description), MAX_RESULT_TEXT),
    input_message_content: { message_text: text, ...content },
    reply_markup,
  };
}
