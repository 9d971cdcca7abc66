import { hash } from 'node:crypto';
import type { Answer } from '../base/answer.ts';
import type { Task, TaskOptions } from '../base/task.ts';
import { HOUR, MINUTE } from '../base/time.ts';
import { instantFor } from '../instant/index.ts';
import { SENTENCE_OPENERS } from '../nlp/lexicon/en/sentence-openers.ts';
import { wordsPattern } from '../nlp/patterns.ts';

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const OPENER = new RegExp(`^(?:${wordsPattern(SENTENCE_OPENERS).source})(?= )`);
/** One mark straight after a word. Elsewhere it may be the subject: `git add .`, `a??`, `5!`. */
const END_MARK = /(?<=[\p{L}\p{N}])[?。]$|(?<=\p{sc=Han}) ?[?!.。]+$/u;

/** Folds only what cannot change the meaning. Case and raised or circled characters can: mW and MW, 2³ and 23. */
const canonical = (query: string): string =>
  query
    .normalize('NFC')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(OPENER, (word) => word.toLowerCase())
    .replace(END_MARK, '');

const setFields = (fields: object): unknown[] =>
  Object.entries(fields)
    .filter(([, value]) => value)
    .sort(([a], [b]) => (a < b ? -1 : 1));

/** Equal for tasks that one answer serves. A chat's filters are part of it, so a shared answer never gets past them. */
export function cacheKey({ request, options }: Task, hasLlm = false): string {
  const { action, query, lang } = request;
  const asked = { ...request, query: canonical(query), lang: undefined, fresh: undefined };
  const { timeZone, homeCity, ...general } = options;
  const chosen = {
    ...general,
    // Search results are worded when they are shown, so only written answers differ by language.
    lang: (action === 'search' && !hasLlm) || action === 'read' ? undefined : (options.lang ?? lang),
    safeSearch: options.safeSearch ?? 'moderate',
    blockedSites: options.blockedSites?.toSorted().join(),
    // Only an instant answer depends on where the chat is.
    ...(instantFor({ request, options }) && { timeZone, homeCity, lang: options.lang ?? lang }),
  };
  return hash('sha256', JSON.stringify([setFields(asked), setFields(chosen)]), 'base64url');
}

/** How long an answer may be served again; 0 for a failure, or for a picture of a page as it is now. */
export function cacheLife(answer: Answer, { snippetsOnly }: TaskOptions = {}): number {
  const { status, request, results, problem, screenshot, document, fetched } = answer;
  if (problem || screenshot || (status !== 'ok' && status !== 'nothing-found')) return 0;
  if (answer.claims?.some(({ unavailable }) => unavailable)) return 0;
  if (answer.instant) return answer.instant.maxAgeMs;
  // A search replaced a provider that failed and may soon recover.
  if (request.instant || request.action === 'help') return 0;
  // When no page opened, the likely cause is this host's network, and the next try may well do better.
  if (!fetched.ok && !snippetsOnly && (results.length || fetched.failed)) return 0;
  const fallsShort = status === 'nothing-found' || document?.notices?.length || fetched.failed > fetched.ok;
  return fallsShort || request.scenario === 'news' || request.timeSpan === 'day' ? 5 * MINUTE : HOUR;
}
