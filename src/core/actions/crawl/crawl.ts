import { type Answer, answerOf, type Result } from '../../../base/answer.ts';
import { dayIn } from '../../../base/calendar.ts';
import type { Run, Task } from '../../../base/task.ts';
import { oneLine, truncate } from '../../../base/text.ts';
import { isWebUrl } from '../../../base/url.ts';
import { expandShortLink } from '../../fetch/short-links.ts';
import { rank } from '../../rank/relevance/rank.ts';
import { isBlocked } from '../pasted-page.ts';
import { pageFailure } from '../read.ts';
import type { Services } from '../services.ts';
import { accountOf, documentOf } from './document.ts';
import { SPACING_MS, TIME_LIMIT_MS } from './limits.ts';
import { type Chapter, CrawlResult } from './result.ts';
import { ServiceCrawl } from './service.ts';
import { CrawledSite, type CrawlRules } from './site.ts';
import { walk } from './walk.ts';

const MAX_SUMMARY_LENGTH = 400;

/** The site, as its first page presents it. */
function resultOf({ title, text, url, siteName, publishedAt }: Chapter, account: string): Result {
  const sentences = rank(title, [{ title, text }]).weights[0]?.summary.join(' ');
  return {
    title,
    url,
    site: oneLine(siteName ?? '') || new URL(url).hostname,
    grade: 'high',
    engineRank: 1,
    publishedAt,
    summary: `${account} ${truncate(oneLine(sentences || text), MAX_SUMMARY_LENGTH)}`,
    labels: [],
    score: 1,
    why: ['asked for by its address'],
  };
}

/** Our own walk of the site, or Firecrawl's when the site refuses us. */
async function crawlSite(
  services: Services,
  task: Task,
  run: Run,
  site: CrawledSite,
  rules: CrawlRules,
): Promise<CrawlResult> {
  const own = new CrawlResult(run.emit);
  await walk(services.reader, site, own);
  if (own.pages.length || (own.firstFailure !== 'blocked' && own.firstFailure !== 'needs-browser')) return own;
  const served = Object.assign(new CrawlResult(run.emit), { byService: true });
  await new ServiceCrawl(services, site, rules, served).run(task.payer);
  return served.pages.length ? served : own;
}

/** The `crawl` action: a site's pages as one Markdown file. */
export async function crawl(services: Services, task: Task, run: Run): Promise<Answer> {
  const { request, options } = task;
  const { settings, http } = services;
  if (!request.url || !isWebUrl(request.url)) return pageFailure(request, 'refused-address');
  const rules: CrawlRules = {
    signal: run.signal,
    deadline: Date.now() + TIME_LIMIT_MS,
    spacingMs: settings.ENGINE_PACING ? SPACING_MS : 0,
    isBlocked: (url) => isBlocked(url, task),
  };
  const address = isBlocked(request.url, task) ? request.url : await expandShortLink(http, request.url);
  if (!isWebUrl(address)) return pageFailure(request, 'refused-address');
  const { origin, pathname, search } = new URL(address);
  const site = new CrawledSite(http, new URL(`${origin}${pathname}${search}`), rules);
  run.emit({ type: 'stage', phase: 'crawl', turn: 0, detail: site.home.host });
  const crawled = await crawlSite(services, task, run, site, rules).finally(() => run.signal.throwIfAborted());
  const [first] = crawled.pages;
  if (!first) return pageFailure(request, crawled.firstFailure ?? 'unreadable');
  const lang = options.lang ?? request.lang;
  const account = accountOf(crawled, lang, dayIn(settings.TIME_ZONE, Date.now()));
  return answerOf(request, 'ok', {
    results: [resultOf(first, account)],
    fetched: crawled.fetched,
    document: documentOf(site.home, crawled.pages, account, lang),
  });
}
