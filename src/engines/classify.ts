import { decodeBuffer } from 'encoding-sniffer';
import type { ReplyOutcome } from '../base/answer.ts';
import type { Hit } from '../base/hit.ts';
import type { HttpReply } from '../base/http.ts';
import { oneLine } from '../base/text.ts';
import { DAY, SECOND } from '../base/time.ts';
import { parseWebUrl } from '../base/url.ts';
import { CHALLENGE_MARKUP, CHALLENGE_TITLE } from '../nlp/challenge.ts';
import { isDecoy } from './decoy.ts';
import type { Engine, Parsed, Reply } from './engine.ts';

export interface Classified extends Omit<Parsed, 'outcome' | 'hits'> {
  outcome: ReplyOutcome;
  /** Empty unless the outcome is `results`. */
  hits: Hit[];
  /** What a decoy offered. For diagnosis only. */
  decoys?: Hit[];
}

/** Refusals, rate limits and spent plans. 202 is how DuckDuckGo and AWS serve a challenge, and 999 is LinkedIn's. */
const REFUSALS = new Set([202, 402, 403, 412, 418, 429, 432, 433, 451, 503, 999]);
/** A reply that could not be parsed is no article, so here one phrase anywhere in the title is enough. */
const REFUSAL_IN_TITLE =
  /just a moment|attention required|access denied|verifying your|security check|are you (?:not )?a (?:human|robot)|not a bot|captcha|too many requests|403 (?:- )?forbidden|安全验证|人机验证|验证码|访问异常/i;
const CHALLENGE_ADDRESS = /^[^?#]*(?:captcha|antispider|\/sorry\/)/i;
const MAX_SUSPEND_MS = DAY;

/** The text of a reply. `charset` serves when the reply names none. */
export const decodeBody = ({ bytes, headers }: HttpReply, charset = 'utf-8'): string =>
  decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(headers['content-type'] ?? '')?.[1],
    defaultEncoding: charset,
  });

function attempt(parse: (reply: Reply) => Parsed, reply: Reply): Parsed {
  try {
    return parse(reply);
  } catch {
    return { outcome: 'unrecognised' };
  }
}

function cleaned(hit: Hit): Hit[] {
  const url = parseWebUrl(hit.url);
  if (!url) return [];
  // An address stays as the engine spelled it, unless it holds something that would break a link.
  const address = /^https?:\/\/[^\s\p{C}]+$/u.test(hit.url) ? hit.url : url.href;
  return [{ ...hit, url: address, title: oneLine(hit.title ?? '') || url.host, snippet: oneLine(hit.snippet ?? '') }];
}

/** The outcome of a reply that its parser could not read. */
export function failure({ status, body, url, query = '' }: Reply): ReplyOutcome {
  // A results page repeats the query in its title.
  const title = /<title[^<>]{0,200}>([^<]{0,200})/i.exec(body)?.[1]?.replace(query, '') ?? '';
  const isRefusal = CHALLENGE_TITLE.test(title.trim()) || REFUSAL_IN_TITLE.test(title);
  if (isRefusal || CHALLENGE_MARKUP.test(body) || CHALLENGE_ADDRESS.test(url)) return 'blocked';
  if (status === 401) return 'login';
  return REFUSALS.has(status) ? 'blocked' : 'unrecognised';
}

function outcomeOf({ outcome }: Parsed, hits: Hit[], reply: Reply): ReplyOutcome {
  if (outcome === 'blocked' || outcome === 'login') return outcome;
  if (reply.status >= 300) return failure(reply);
  if (outcome === 'results' && hits.length) return outcome;
  return outcome === 'empty' && !REFUSALS.has(reply.status) ? outcome : failure(reply);
}

/** Retry-After holds either seconds or a date. */
export function retryAfterMs({ headers }: Reply): number {
  const value = headers['retry-after'] ?? '';
  return Number(value) * SECOND || Date.parse(value) - (Date.parse(headers.date ?? '') || Date.now());
}

/** Runs a parser, and checks its verdict against the status and the query. It never throws. */
export function classify(engine: Engine, parse: (reply: Reply) => Parsed, reply: Reply): Classified {
  const parsed = attempt(parse, reply);
  const hits = (parsed.hits ?? []).flatMap(cleaned);
  const asked = parsed.suspendMs ?? retryAfterMs(reply);
  const suspendMs = asked > 0 ? Math.min(asked, MAX_SUSPEND_MS) : parsed.suspendMs === 0 ? 0 : undefined;
  const outcome = outcomeOf(parsed, hits, reply);
  if (outcome !== 'results' && outcome !== 'empty') return { outcome, hits: [], suspendMs };
  if (outcome === 'empty') return { ...parsed, hits: [], suspendMs };
  const spellings = [reply.query ?? '', ...(parsed.corrected ? [parsed.corrected] : [])];
  const decoy = engine.servesDecoys && spellings.every((query) => isDecoy(query, hits));
  return decoy ? { outcome: 'decoy', hits: [], decoys: hits } : { ...parsed, hits, suspendMs };
}
