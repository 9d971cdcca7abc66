import { type Answer, answerOf, type Problem } from '../../base/answer.ts';
import type { Visit } from '../../base/page.ts';
import type { Request } from '../../base/request.ts';
import type { Task } from '../../base/task.ts';
import { onSite } from '../../base/url.ts';
import type { Weight } from '../assess/weigh.ts';
import { toEntry } from '../grade/entry.ts';
import { answerFrom, weighEntries } from '../grade/evidence.ts';
import { gradeEntry } from '../grade/grade.ts';
import type { Opener } from './opener.ts';

type PageProblem = Extract<Problem, { kind: 'page' }>['reason'];

export function pageFailure(request: Request, reason: PageProblem): Answer {
  const refused = reason === 'refused-address' || reason === 'blocked-site' || reason === 'robots';
  const fetched = { ok: 0, failed: Number(!refused && reason !== 'login'), login: Number(reason === 'login') };
  return answerOf(request, refused ? 'refused' : 'unavailable', { problem: { kind: 'page', reason }, fetched });
}

export const reasonOf = (visit: Exclude<Visit, { status: 'ok' }>): PageProblem =>
  visit.status === 'login' ? 'login' : visit.reason;

export const isBlocked = (url: string, { options }: Task): boolean =>
  (options.blockedSites ?? []).some((site) => onSite(url, site));

/** A page that was asked for by its address is never junk, and without a question it cannot be off topic. */
function judgePage(request: Request, url: string, visit: Visit, now: number): Pick<Answer, 'answer' | 'results'> {
  const entry = toEntry({ hit: { url, title: '', snippet: '' }, rank: 1, votes: 1, visit });
  const weighed = weighEntries(request.query, [entry]);
  const weight = { ...(weighed.weights[0] as Weight), ...(!request.query && { relevance: 1, addresses: true }) };
  const graded = gradeEntry(entry, weight, { request, now, quoted: weighed.quotes.length > 0 });
  const { title, host: site, grade, publishedAt, labels, score, why } = graded;
  const result = {
    title,
    url: entry.url,
    site,
    grade,
    engineRank: 1,
    publishedAt,
    labels,
    score,
    why,
    summary: weight.summary.join(' '),
    offTopic: !weight.addresses,
  };
  return { answer: request.query ? answerFrom(weighed, [graded], request) : null, results: [result] };
}

/** The `read` action: a summary of one page, or its passages that answer the question. */
export async function read(opener: Opener, task: Task): Promise<Answer> {
  const { request, options, payer } = task;
  const url = request.url ?? '';
  if (isBlocked(url, task)) return pageFailure(request, 'blocked-site');
  const { visit, screenshot } = options.screenshot
    ? await opener.render(url, true)
    : {
        visit: await opener.open(url, { climb: true, pasted: true, browser: options.browser, payer }),
        screenshot: undefined,
      };
  const picture = screenshot && Buffer.from(screenshot).toString('base64');
  if (visit.status !== 'ok') return { ...pageFailure(request, reasonOf(visit)), screenshot: picture };
  if (isBlocked(visit.url, task)) return pageFailure(request, 'blocked-site');
  return answerOf(request, 'ok', {
    ...judgePage(request, url, visit, Date.now()),
    fetched: { ok: 1, failed: 0, login: 0 },
    screenshot: picture,
  });
}
