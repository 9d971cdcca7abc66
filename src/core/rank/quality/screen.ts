import type { Removal, RemovalReason } from '../../../base/answer.ts';
import type { Request } from '../../../base/request.ts';
import { onSite, urlKey } from '../../../base/url.ts';
import { terms } from '../../../nlp/words.ts';
import type { Blocklist } from '../blocklist/blocklist.ts';
import type { Relevance } from '../relevance/rank.ts';
import { isOwnSite } from '../sites.ts';
import type { Entry } from './entry.ts';
import { isAd, isSalesPage, junkByContent } from './junk.ts';

export interface Filters {
  blocklist: Blocklist;
  /** The chat's own. */
  blockedSites: string[];
}

const ASKS_TO_BUY = /多少[钱錢]|[价價]格|售[价價]|[报報][价價]|哪[里裡儿]?[买買]|\b(?:price|how much|where to buy)\b/i;
/** The share of their title terms that two copies of one article have in common. */
const SAME_TITLE = 0.8;

/** A shop's page is no junk to someone who asked for that shop, or for a price. */
const wantsShop = ({ named, query }: Request, { kind, host }: Entry): boolean =>
  (named && kind === 'shop') || ASKS_TO_BUY.test(query) || isOwnSite(host, query);

function reasonToRemove(entry: Entry, request: Request, filters: Filters): RemovalReason | 'demoted' | undefined {
  const addresses = [...new Set([entry.url, entry.landing])];
  if (addresses.some((url) => filters.blockedSites.some((site) => onSite(url, site)))) return 'blocked-site';
  if (isAd(entry.hit.url)) return 'ad';
  const listings = addresses.flatMap((url) => filters.blocklist.check(url, entry.title) ?? []);
  const listing = listings.find((one) => one !== 'demoted');
  if (listing) return listing;
  if (entry.fetchResult?.status === 'gone') return entry.fetchResult.reason;
  if (isSalesPage(entry) && !wantsShop(request, entry)) return 'sales-page';
  return junkByContent(entry) ?? listings[0];
}

/** Removes what can be told from a page alone, and later entries for a page that is already there. */
export function screen(entries: Entry[], request: Request, filters: Filters): { kept: Entry[]; removed: Removal[] } {
  const kept: Entry[] = [];
  const removed: Removal[] = [];
  const shown = new Set<string>();
  const landed = new Set<string>();
  for (const entry of entries) {
    if (shown.has(entry.url)) continue;
    shown.add(entry.url);
    // A wall sends every page of its site to one address.
    const key = urlKey(entry.labels.length ? entry.url : entry.landing);
    const reason = landed.has(key) ? 'duplicate' : reasonToRemove(entry, request, filters);
    if (reason && reason !== 'demoted') removed.push({ url: entry.url, reason });
    else {
      kept.push({ ...entry, demoted: Boolean(reason) });
      landed.add(key);
    }
  }
  return { kept, removed };
}

function haveSameTitle(a: string, b: string): boolean {
  const first = new Set(terms(a));
  const second = new Set(terms(b));
  const shared = [...first].filter((term) => second.has(term)).length;
  return shared >= SAME_TITLE * Math.min(first.size, second.size);
}

/** Why a page with nearly the text of `original` goes. It stays if what it says on the question is its own. */
export function reasonToRemoveCopy(copy: Entry, { summary }: Relevance, original: Entry): RemovalReason | undefined {
  const unshared = summary.filter((sentence) => !original.text.includes(sentence));
  const differentFigure = (sentence: string) => sentence.match(/\d+/g)?.some((n) => !original.text.includes(n));
  if (unshared.length && (unshared.some(differentFigure) || !haveSameTitle(copy.title, original.title)))
    return undefined;
  return !copy.kind && (original.kind === 'reference' || original.kind === 'developer') ? 'mirror' : 'duplicate';
}
