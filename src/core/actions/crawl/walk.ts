import type { HttpReply } from '../../../base/http.ts';
import type { Reader } from '../../../reader/pool.ts';
import { readReply } from '../../fetch/direct.ts';
import { reasonOf } from '../read.ts';
import { Frontier } from './frontier.ts';
import type { CrawlResult } from './result.ts';
import type { CrawledSite, Failure } from './site.ts';
import { listedPages } from './sitemap.ts';

const MAX_LINKS_A_PAGE = 3000;
/** After so many of these in a row, the site is left alone. */
const MAX_FAILURES_IN_A_ROW = 8;
const SITE_FAILURES = new Set<Failure | undefined>(['blocked', 'timeout', 'network', 'server-error', 'needs-browser']);
/** A page without text of its own may still lead to the others. */
const MAY_LEAD_ON = new Set<Failure | undefined>([undefined, 'unreadable', 'needs-browser']);

interface Outcome {
  links: string[];
  failure?: Failure;
}

const isPage = ({ status, headers }: HttpReply): boolean =>
  status >= 300 || /html|plain|markdown/i.test(headers['content-type'] ?? 'html');

async function readAndKeep(reader: Reader, reply: HttpReply, crawled: CrawlResult): Promise<Outcome> {
  let links: string[] = [];
  const read: Reader['read'] = async (bytes, options) => {
    const page = await reader.read(bytes, options);
    links = page.links?.slice(0, MAX_LINKS_A_PAGE) ?? [];
    return page;
  };
  const { fetchResult, refresh } = await readReply({ ...reader, read }, reply, { markdown: true, links: true });
  if (refresh) return { links: [refresh] };
  // A copy's links are not followed, which ends calendars and session addresses that go on for ever.
  if (fetchResult.status === 'ok') return { links: crawled.keep(reply.url, fetchResult.page) ? links : [] };
  const failure = reasonOf(fetchResult);
  return { links: MAY_LEAD_ON.has(failure) ? links : [], failure };
}

async function open(reader: Reader, site: CrawledSite, url: URL, crawled: CrawlResult): Promise<Outcome> {
  const reply = await site.fetch(url);
  if (typeof reply !== 'string') return isPage(reply) ? readAndKeep(reader, reply, crawled) : { links: [] };
  const isSkipped = reply === 'elsewhere' || reply === 'stopped' || reply === 'robots' || reply === 'blocked-site';
  return { links: [], failure: isSkipped ? undefined : reply };
}

async function openFirst(reader: Reader, site: CrawledSite, crawled: CrawlResult): Promise<Outcome> {
  const reply = await site.fetch(site.home);
  if (typeof reply !== 'string') return readAndKeep(reader, reply, crawled);
  return { links: [], failure: reply === 'stopped' ? 'timeout' : reply };
}

/** Opens the given page, then those of the sitemaps, then those that the pages link to. */
export async function walk(reader: Reader, site: CrawledSite, crawled: CrawlResult): Promise<void> {
  const start = site.home;
  const first = await openFirst(reader, site, crawled);
  if (first.failure) crawled.fail(first.failure);
  if (!MAY_LEAD_ON.has(first.failure)) return;
  const frontier = new Frontier(site, start);
  frontier.add(await listedPages(site));
  frontier.add(first.links);
  let failures = 0;
  for (let url = frontier.next(); url && !crawled.stopped; url = frontier.next()) {
    if (crawled.isFull) {
      crawled.stopped = 'pages';
      return;
    }
    const { links, failure } = await open(reader, site, url, crawled);
    if (failure) crawled.fail(failure);
    frontier.add(links);
    failures = SITE_FAILURES.has(failure) ? failures + 1 : 0;
    crawled.stopped ??= failures >= MAX_FAILURES_IN_A_ROW ? 'refused' : site.stopped;
  }
  crawled.stopped ??= site.stopped;
}
