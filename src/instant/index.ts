import { LRUCache } from 'lru-cache';
import type { Lang } from '../base/lang.ts';
import type { Request } from '../base/request.ts';
import type { Task } from '../base/task.ts';
import { calculator } from './calculator/index.ts';
import { crypto } from './crypto/index.ts';
import { currency } from './currency/index.ts';
import { date } from './date/index.ts';
import { dictionary } from './dictionary/index.ts';
import { headlines } from './headlines/index.ts';
import type { InstantKind } from './kind.ts';
import { phraseOf } from './phrase.ts';
import { stock } from './stock/index.ts';
import { time } from './time/index.ts';
import { units } from './units/index.ts';
import { weather } from './weather/index.ts';

/** In order: the first kind to match a question answers it. */
export const INSTANT_KINDS: InstantKind[] = [
  calculator,
  units,
  time,
  date,
  crypto,
  currency,
  weather,
  stock,
  headlines,
  dictionary,
];

/** No instant question is longer. */
const MAX_LENGTH = 200;
const ELLIPSIS = /^(?:那|[换換改]成|and |(?:what|how) about )|呢[?？]?$/i;

export const findKind = (id: string | undefined): InstantKind | undefined =>
  INSTANT_KINDS.find((kind) => kind.id === id);

type Matchable = Pick<Request, 'query' | 'lang' | 'named' | 'sites'>;
type InstantMatch = { kind: InstantKind; question: unknown };

/** A request is matched when it is understood, charged, looked up in the cache and answered. */
const recent = new LRUCache<string, { match?: InstantMatch }>({ max: 200 });

function firstMatch({ query, lang, named, sites }: Matchable): InstantMatch | undefined {
  const phrase = { ...phraseOf(query, lang), onOwnSite: named };
  for (const kind of INSTANT_KINDS) {
    const question = named && sites.join() !== kind.site ? undefined : kind.match(phrase);
    if (question) return { kind, question };
  }
  return undefined;
}

/** The kind that answers a request at once, if any does, and what it makes of the question. */
export function matchInstant(request: Matchable): InstantMatch | undefined {
  const { query, lang, named, sites } = request;
  if (!query || query.length > MAX_LENGTH) return undefined;
  const key = JSON.stringify([query, lang, named && sites]);
  if (!recent.has(key)) recent.set(key, { match: firstMatch(request) });
  return recent.get(key)?.match;
}

/** The whole question that a follow-up to an instant answer stands for: 上海明天天气 and 那后天呢 give 上海后天天气. */
export function reviseInstant({ instant, query, lang }: Request, message: string): string | undefined {
  if (message.length > MAX_LENGTH) return undefined;
  const kind = findKind(instant);
  const whole = kind && !ELLIPSIS.test(message) && matchInstant({ query: message, lang, named: false, sites: [] });
  if (whole && !whole.kind.leansOnPrevious?.(whole.question)) return undefined;
  const revised = kind?.revise?.(phraseOf(query, lang), phraseOf(message, lang));
  return revised && kind?.match(phraseOf(revised, lang)) ? revised : undefined;
}

export const instantExamples = (lang: Lang): string[] => INSTANT_KINDS.map(({ example }) => example[lang]);

/** As `matchInstant`, except that asking for more results, or for a page's picture, is a search. */
export const instantFor = ({ request, options }: Task): ReturnType<typeof matchInstant> =>
  request.action === 'search' && !options.earlier && !options.screenshot ? matchInstant(request) : undefined;
