import { getDomain, getHostname } from 'tldts';
import { isDigit, isHan, isLetter } from './letters.ts';
import type { Doc, Scan } from './scan.ts';

export interface Origin {
  /** The first document of the same independent source. */
  source: number;
  /** The first document of the same publisher. */
  publisher: number;
  /** The earlier document that has nearly the same text. */
  duplicateOf?: number;
}

/** A fingerprint spans this much text, a Chinese character counting as three letters. */
const SHINGLE = 30;
/** Two texts are compared only when both have this many fingerprints. */
const MIN_PRINTS = 8;
/** The share of the shorter text that a reprint has in common, and the share of the longer that a duplicate has. */
const REPRINT = 0.7;
const DUPLICATE = 0.85;

/** Hashes of one in eight of the text's stretches, chosen by content, with spacing and punctuation ignored. */
function fingerprints(folded: string): Set<number> {
  const prints = new Set<number>();
  let hash = 0;
  for (let i = 0; i < folded.length; i++) {
    const unit = folded.charCodeAt(i);
    if (!(isLetter(unit) || isDigit(unit) || unit >= 0x3040)) continue;
    // Each shift pushes older characters out of the hash.
    hash = ((hash << (isHan(unit) ? 3 : 1)) + Math.imul(unit, 0x9e3779b1)) & (2 ** SHINGLE - 1);
    if (Math.imul(hash, 0x85ebca6b) >>> 29 === 0) prints.add(hash);
  }
  return prints;
}

/** Without an address, texts under one title are taken for parts of one page. */
const publisherOf = ({ url, title }: Doc): string =>
  url ? (getDomain(url, { allowPrivateDomains: true }) ?? getHostname(url) ?? url) : title;

/** Groups documents into independent sources: one publisher's pages are one, and so are reprints of one text. */
export function findOrigins(scans: Scan[]): Origin[] {
  const publishers = scans.map(({ doc }) => publisherOf(doc));
  const firstHolder = new Map<number, number>();
  const sizes: number[] = [];
  const origins: Origin[] = [];
  const join = (a: number, b: number): void => {
    const sources = [origins[a]?.source ?? a, origins[b]?.source ?? b];
    const [kept, dropped] = [Math.min(...sources), Math.max(...sources)];
    if (kept !== dropped) for (const origin of origins) if (origin.source === dropped) origin.source = kept;
  };
  scans.forEach(({ folded }, index) => {
    const origin: Origin = {
      source: index,
      publisher: publishers[index] ? publishers.indexOf(publishers[index]) : index,
    };
    origins.push(origin);
    const prints = fingerprints(folded);
    sizes.push(prints.size);
    const shared = new Map<number, number>();
    for (const print of prints) {
      const holder = firstHolder.get(print);
      if (holder === undefined) firstHolder.set(print, index);
      else shared.set(holder, (shared.get(holder) ?? 0) + 1);
    }
    for (const [other, count] of shared) {
      const both = [prints.size, sizes[other] ?? 0];
      if (count < MIN_PRINTS || count < REPRINT * Math.min(...both)) continue;
      join(other, index);
      if (count >= DUPLICATE * Math.max(...both)) origin.duplicateOf ??= other;
    }
    join(origin.publisher, index);
  });
  return origins;
}
