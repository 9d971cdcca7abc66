import { hash } from 'node:crypto';
import type { Answer } from '../base/answer.ts';
import type { Task } from '../base/task.ts';
import { HOUR, MINUTE } from '../base/time.ts';

/** Equal for tasks that one answer serves. A chat's filters are part of it, so a shared answer never gets past them. */
export function cacheKey({ request, options }: Task): string {
  const { action, query, url, sites, named, lang } = request;
  const question = query
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[ ?!.。]+$/, '');
  const chosen = {
    ...options,
    // Search results are worded when they are shown, so only written answers differ by language.
    lang: action === 'search' || action === 'read' ? undefined : (options.lang ?? lang),
    safeSearch: options.safeSearch ?? 'moderate',
    blockedSites: options.blockedSites?.toSorted().join(),
  };
  const set = Object.entries(chosen).filter(([, value]) => value);
  return hash('sha256', JSON.stringify([action, question, url, sites, named, set.sort()]), 'base64url');
}

/** How long an answer may be served again; 0 for a failure, or for a picture of a page as it is now. */
export function cacheLife({ status, request, results, problem, screenshot, document }: Answer): number {
  if (problem || screenshot || (status !== 'ok' && status !== 'nothing-found')) return 0;
  if (request.sites.includes('xueqiu') || results.some((result) => result.details?.quotedAt)) return MINUTE;
  const fallsShort = status === 'nothing-found' || document?.notices?.length;
  return fallsShort || request.scenario === 'news' || request.timeSpan === 'day' ? 5 * MINUTE : HOUR;
}
