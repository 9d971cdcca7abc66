import robotsModule from 'robots-parser';
import type { HttpReply } from '../base/http.ts';
import { SECOND } from '../base/time.ts';
import { NetError } from './error.ts';
import type { Http } from './http.ts';

// Its types declare a default export, but the module itself is the function.
const parseRobots = robotsModule as unknown as typeof robotsModule.default;

const PRODUCT_TOKEN = 'chayixia';
/** RFC 9309 asks for at least 500 KiB. */
const MAX_ROBOTS_BYTES = 512 * 1024;

export interface Robots {
  /** False for any other origin. */
  allows(url: string | URL): boolean;
  delayMs: number;
  sitemaps: string[];
}

const FORBID_ALL = 'User-agent: *\nDisallow: /';

function rulesIn({ status, bytes, truncated }: HttpReply): string {
  if (status >= 500) return FORBID_ALL;
  if (status >= 300) return '';
  const text = new TextDecoder().decode(bytes);
  return truncated ? text.slice(0, text.lastIndexOf('\n') + 1) : text;
}

/** By RFC 9309: a file that is unavailable allows everything, and one that is unreachable allows nothing. */
export async function loadRobots(http: Http, origin: string, signal?: AbortSignal): Promise<Robots> {
  const url = new URL('/robots.txt', origin).href;
  const rules = await http
    .send({ url }, { signal, maxBytes: MAX_ROBOTS_BYTES })
    .then(rulesIn, (error) => (error instanceof NetError && error.reason === 'redirects' ? '' : FORBID_ALL));
  const robots = parseRobots(url, rules);
  return {
    allows: (address) => robots.isAllowed(String(address), PRODUCT_TOKEN) === true,
    delayMs: Math.max(0, robots.getCrawlDelay(PRODUCT_TOKEN) ?? 0) * SECOND,
    sitemaps: robots.getSitemaps().flatMap((sitemap) => URL.parse(sitemap, url)?.href ?? []),
  };
}
