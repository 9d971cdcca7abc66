import { firecrawlScrape } from './firecrawl.ts';
import { jinaKeyed, jinaKeyless } from './jina.ts';
import type { ReaderService } from './reader.ts';

export type { ReaderService };

/** In the order in which they are tried: the free one first. */
export const READERS: ReaderService[] = [jinaKeyless, jinaKeyed, firecrawlScrape];
