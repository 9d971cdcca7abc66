import type { Grade, Label } from '../../../base/answer.ts';
import type { Candidate } from '../../../base/hit.ts';
import type { FetchResult, PageBlock } from '../../../base/page.ts';
import { oneLine } from '../../../base/text.ts';
import { cleanUrl, isWebUrl, onSite } from '../../../base/url.ts';
import { foldAligned } from '../../../nlp/letters.ts';
import { readPlainText } from '../../../reader/plain.ts';
import type { Relevance } from '../relevance/rank.ts';
import { hostOf, type SiteKind, siteKind } from '../sites.ts';
import { selling } from './cues.ts';
import { isFiller } from './substance.ts';

/** A candidate, with what is known of its page. */
export interface Entry extends Candidate {
  /** The address to show. */
  url: string;
  /** Where the address led. */
  landing: string;
  host: string;
  kind?: SiteKind;
  title: string;
  text: string;
  blocks: PageBlock[];
  /** `text` is the page's own, not an engine's snippet. */
  read: boolean;
  /** The title and both ends of the text, where a page gives itself away. Cues are looked for here alone. */
  sample: string;
  foldedSample: string;
  /** How many kinds of selling phrase it uses. */
  pitch: number;
  /** Mostly padding or repetition, with next to no facts. */
  filler: boolean;
  publishedAt: string | null;
  labels: Label[];
  /** A blocklist names it, but its site is too widely used to be removed. */
  demoted: boolean;
}

export interface Graded extends Entry {
  weight: Relevance;
  grade: Grade;
  score: number;
  /** Older than the question's time span. */
  outdated: boolean;
  /** Something counts against it, such as its site, its age or promotion. */
  penalised: boolean;
  why: string[];
}

const SAMPLE_HEAD = 2500;
const SAMPLE_TAIL = 800;

/** Engine links that hide their target until they are followed. */
const OPAQUE_LINKS = ['baidu.com/link', 'sogou.com/link', 'so.com/link', 'news.google.com/rss/articles'];

const endsOf = (text: string): string =>
  text.length <= SAMPLE_HEAD + SAMPLE_TAIL ? text : `${text.slice(0, SAMPLE_HEAD)}\n${text.slice(-SAMPLE_TAIL)}`;

function accessLabels(fetchResult: FetchResult | undefined): Label[] {
  if (fetchResult?.status === 'ok')
    return fetchResult.page.flags.filter((flag) => flag === 'login' || flag === 'paywall');
  if (fetchResult?.status === 'login') return ['login'];
  return fetchResult ? ['unopened'] : [];
}

export function toEntry(candidate: Candidate): Entry {
  const { hit, fetchResult } = candidate;
  const page = fetchResult?.status === 'ok' ? fetchResult.page : undefined;
  const landing = cleanUrl(fetchResult?.status === 'ok' && isWebUrl(fetchResult.url) ? fetchResult.url : hit.url);
  const url = OPAQUE_LINKS.some((site) => onSite(hit.url, site)) ? landing : cleanUrl(hit.url);
  const host = hostOf(url);
  const own = page?.text.trim() || hit.content?.trim();
  const { text, blocks } = page?.text.trim() ? page : readPlainText(own || hit.snippet);
  // Engines cut long titles short; otherwise theirs are the safer, since some pages only give the site's name.
  const title = oneLine((/(?:^|\.\.\.|…)$/.test(hit.title) && page?.title) || hit.title) || host;
  const sample = `${title}\n${endsOf(text)}`;
  const foldedSample = foldAligned(sample);
  return {
    url,
    landing,
    host,
    kind: siteKind(host),
    title,
    text,
    blocks,
    read: Boolean(own),
    sample,
    foldedSample,
    pitch: selling(foldedSample),
    filler: Boolean(own) && isFiller(text, foldedSample),
    publishedAt: page?.publishedAt ?? hit.publishedAt ?? null,
    labels: candidate.late ? [] : accessLabels(fetchResult),
    demoted: false,
    ...candidate,
  };
}
