import { createRequire } from 'node:module';
import type { CheerioAPI } from 'cheerio/slim';
import type { Hit } from '../base/hit.ts';
import { oneLine } from '../base/text.ts';
import { utcDate } from '../base/time.ts';
import type { Parsed } from './engine.ts';

/** The parser's time grows with the square of this. No results page comes near it. */
const MAX_UNCLOSED_TAGS = 8000;
/** Each takes about a kilobyte of memory. The heaviest results pages have under 10,000. */
const MAX_ELEMENTS = 50_000;

function checkSize(markup: string): void {
  const open = new Map<string, number>();
  let unclosed = 0;
  let elements = 0;
  for (const [, closing, name = ''] of markup.matchAll(/<(\/?)([a-z][\w:-]*)/gi)) {
    const before = open.get(name) ?? 0;
    const after = closing ? Math.max(0, before - 1) : before + 1;
    open.set(name, after);
    unclosed += after - before;
    if (!closing && ++elements > MAX_ELEMENTS) throw new Error(`More than ${MAX_ELEMENTS} elements`);
    if (unclosed > MAX_UNCLOSED_TAGS) throw new Error(`More than ${MAX_UNCLOSED_TAGS} unclosed tags`);
  }
}

function bounded(markup: string): string {
  if (markup.split('<', MAX_UNCLOSED_TAGS + 1).length > MAX_UNCLOSED_TAGS) checkSize(markup);
  // Selectors take time by the square of the number of top-level elements, so there is only one.
  return `<whole-reply>${markup}`;
}

/** The build makes one file of it, which loads in a third of the time. */
const CHEERIO = import.meta.url.endsWith('.ts') ? 'cheerio/slim' : './cheerio.cjs';
let cheerio: typeof import('cheerio/slim') | undefined;

/** Every command needs the list of engines, but only one that searches needs their parser. */
function load(markup: string, options?: { xml: true }): CheerioAPI {
  cheerio ??= createRequire(import.meta.url)(CHEERIO) as typeof import('cheerio/slim');
  return cheerio.load(markup, options);
}

export const html = (body: string): CheerioAPI => load(bounded(body));

export const xml = (body: string): CheerioAPI => load(bounded(body), { xml: true });

/** The text of a field that holds markup or entities. */
export const plain = (markup: string | null | undefined): string =>
  oneLine(markup && /[<&]/.test(markup) ? html(markup).text() : (markup ?? ''));

/** YYYY-MM-DD from an ISO or RFC date or epoch milliseconds; undefined when it is no date. */
export function isoDay(value: string | number | null | undefined): string | undefined {
  // A day that is written out stays the same day, whatever time zone follows it.
  const written = typeof value === 'string' && /^\d{4}-\d\d-\d\d/.exec(value)?.[0];
  const date = new Date(written || value || Number.NaN);
  return Number.isNaN(date.getTime()) ? undefined : utcDate(date);
}

/** For APIs whose reply passed its schema: there, a list without rows is the sign of no results. */
export const listed = (hits: Hit[]): Parsed => ({ outcome: hits.length ? 'results' : 'empty', hits });

/** For pages: results, else the engine's own sign of none, else a block or a login page, else a changed layout. */
export function scraped(
  hits: Hit[],
  signs: { empty?: boolean; blocked?: boolean; login?: boolean; ads?: string[] },
): Parsed {
  if (hits.length) return { outcome: 'results', hits, ads: signs.ads };
  if (signs.empty) return { outcome: 'empty' };
  if (signs.login) return { outcome: 'login' };
  return { outcome: signs.blocked ? 'blocked' : 'unrecognised' };
}

const UNSEEN = /<(?:(script|style)[\s>]|!--)/gi;
const CLOSING = { script: /<\/script\s*>/gi, style: /<\/style\s*>/gi, comment: /-->/g };

/** A heavy page without its scripts, styles and comments, which are most of its bytes. */
export function leanHtml(body: string): CheerioAPI {
  let kept = '';
  let from = 0;
  for (let match = UNSEEN.exec(body); match; match = UNSEEN.exec(body)) {
    kept += body.slice(from, match.index);
    const closing = CLOSING[(match[1]?.toLowerCase() ?? 'comment') as keyof typeof CLOSING];
    closing.lastIndex = match.index + 2;
    from = closing.test(body) ? closing.lastIndex : body.length;
    UNSEEN.lastIndex = from;
  }
  return html(kept + body.slice(from));
}

/** The absolute form of a link; empty when it is missing or malformed. */
export const absolute = (href: string | undefined, base: string): string =>
  (href?.trim() && URL.parse(href, base)?.href) || '';

/** A parameter in the query string of a link, which may be relative. */
export const parameter = (href: string | undefined, name: string): string | undefined =>
  URL.parse(href ?? '', 'https://relative.invalid')?.searchParams.get(name) ?? undefined;
