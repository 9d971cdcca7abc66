import type { Grade } from '../../../base/answer.ts';
import type { Request, TimeSpan } from '../../../base/request.ts';
import { DAY } from '../../../base/time.ts';
import type { Relevance } from '../relevance/rank.ts';
import { isOwnSite } from '../sites.ts';
import type { Entry, Graded } from './entry.ts';
import { promotionOf } from './junk.ts';
import { SCENARIOS } from './scenarios/index.ts';
import type { Remark } from './scenarios/scenario.ts';
import { depthOf } from './substance.ts';

const HIGH_DEPTH = 0.5;
const HOLLOW_DEPTH = 0.04;
const BONUS = { eachIndex: 0.3, high: 0.4, unopened: -0.4, promotion: -0.3, demoted: -0.8, ageing: -0.4, recent: 0.5 };

/** Each has a day to spare, since a page's date has neither an hour nor a zone. */
const SPAN_DAYS: Record<TimeSpan, number> = { day: 2, week: 8, month: 32, year: 367 };

type Remarks = (Remark | false | undefined)[];

function contentRemarks(entry: Entry, { relevance, addresses, answers }: Relevance): Remarks {
  const depth = depthOf(entry.text);
  // A platform's post or video is short by nature, and a short page can still hold the answer.
  const hollow = entry.read && !answers && !entry.hit.details && depth < HOLLOW_DEPTH;
  return [
    { why: `relevance ${relevance.toFixed(2)}` },
    !answers && { why: 'no passage answers', atMost: 'medium' },
    !addresses && !answers && { why: 'off topic', atMost: 'low' },
    entry.read
      ? { why: `depth ${depth.toFixed(2)}`, atMost: depth < HIGH_DEPTH ? 'medium' : undefined }
      : { why: 'judged on its snippet', atMost: 'medium', bonus: entry.fetchResult && BONUS.unopened },
    (hollow || entry.filler) && { why: 'hollow', atMost: 'low' },
  ];
}

function sourceRemarks(
  { kind, host, votes, demoted, fetchResult, labels }: Entry,
  { scenario, query }: Request,
): Remarks {
  const { prefers } = SCENARIOS[scenario];
  const sort = prefers.own && isOwnSite(host, query) ? 'own' : kind;
  const bonus = sort && prefers[sort];
  return [
    bonus !== undefined && { why: `${sort} site, ${bonus > 0 ? 'preferred' : 'avoided'} for ${scenario}`, bonus },
    votes > 1 && { why: `found by ${votes} indexes`, bonus: BONUS.eachIndex * Math.log2(votes) },
    demoted && { why: 'on a blocklist, but a well-known site', bonus: BONUS.demoted, atMost: 'medium' },
    fetchResult?.status === 'failed' && { why: `not opened: ${fetchResult.reason}` },
    labels.includes('login') && { why: 'login wall', atMost: 'medium' },
    labels.includes('paywall') && { why: 'paywall' },
  ];
}

function ageRemarks(age: number, outdated: boolean, { scenario, query, timeSpan }: Request): Remarks {
  const { freshFor, outdatedGrade = 'medium' } = SCENARIOS[scenario];
  const old = `${Math.max(0, Math.floor(age))} days old`;
  if (outdated) return [{ why: `${old}, asked for a ${timeSpan}`, bonus: BONUS.ageing, atMost: outdatedGrade }];
  // A question that names a year is not asking for the latest.
  if (!freshFor || Number.isNaN(age) || /(?<!\d)(?:19|20)\d\d(?!\d)/.test(query)) return [];
  if (age > freshFor) return [{ why: `ageing: ${old}`, bonus: BONUS.ageing, atMost: 'medium' }];
  return [{ why: old, bonus: BONUS.recent * (1 - Math.max(0, age) / freshFor) }];
}

/** A page starts as High, and each finding may cap it. */
export function gradeEntry(
  page: Entry,
  weight: Relevance,
  { request, now }: { request: Request; now: number },
): Graded {
  const promotion = promotionOf(page);
  const entry: Entry = promotion ? { ...page, labels: [...page.labels, 'promotion'] } : page;
  const age = (now - Date.parse(entry.publishedAt ?? '')) / DAY;
  const outdated = request.timeSpan !== undefined && age > SPAN_DAYS[request.timeSpan];
  const remarks = [
    ...contentRemarks(entry, weight),
    ...ageRemarks(age, outdated, request),
    ...sourceRemarks(entry, request),
    promotion !== undefined && { why: `promotion: ${promotion}`, bonus: BONUS.promotion },
    ...(SCENARIOS[request.scenario].remarks?.(entry, request.query) ?? []),
  ].filter((remark): remark is Remark => Boolean(remark));
  const capped = (grade: Grade) => remarks.some(({ atMost }) => atMost === grade);
  const grade = (['low', 'medium'] as const).find(capped) ?? 'high';
  const score = remarks.reduce((sum, { bonus = 0 }) => sum + bonus, weight.score + (grade === 'high' ? BONUS.high : 0));
  const why = remarks.map(({ why, atMost }) => (atMost === grade ? `${why} (so ${grade})` : why));
  const penalised = remarks.some(({ bonus = 0 }) => bonus < 0);
  return { weight, grade, score, outdated, penalised, why, ...entry };
}
