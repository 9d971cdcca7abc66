import { getDomain, getHostname } from 'tldts';
import { isDigit, isHan, isLetter, widthOf } from '../../../nlp/letters.ts';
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
/** The share of the shorter text that a reprint has in common, and the share of the longer that a duplicate has. */
const REPRINT = 0.7;
const DUPLICATE = 0.8;
const MIN_PRINTS = 8;
/** Short texts are compared more finely. Below the least width, two sources may well write the same words. */
const [MIN_WIDTH, SHORT_TEXT] = [80, 1500];
const [FINE, COARSE] = [2, 8];
/** A copy gives itself away well within this many characters. */
const COMPARED_LENGTH = 3000;

/** Hashes of one in `step` of the text's stretches, chosen by content, with spacing and punctuation ignored. */
function fingerprints(folded: string, step: number): number[] {
  const prints: number[] = [];
  let hash = 0;
  for (let i = 0; i < folded.length; i++) {
    const unit = folded.charCodeAt(i);
    if (!(isLetter(unit) || isDigit(unit) || unit >= 0x3040)) continue;
    // Each shift pushes older characters out of the hash.
    hash = ((hash << (isHan(unit) ? 3 : 1)) + Math.imul(unit, 0x9e3779b1)) & ((1 << SHINGLE) - 1);
    if ((Math.imul(hash, 0x85ebca6b) >>> 24) % step === 0) prints.push(hash);
  }
  return prints;
}

interface Copy {
  of: number;
  whole: boolean;
}

/** For each text, the earlier ones that it copies. */
function findCopies(texts: string[], step: number): Copy[][] {
  const firstHolders = new Map<number, number>();
  const sizes = texts.map(() => 0);
  return texts.map((text, index) => {
    const shared = texts.map(() => 0);
    const counted = new Set<number>();
    for (const print of fingerprints(text, step)) {
      const first = firstHolders.get(print);
      if (first === undefined) firstHolders.set(print, index);
      else if (first === index || counted.has(print)) continue;
      else {
        counted.add(print);
        (shared[first] as number)++;
      }
      (sizes[index] as number)++;
    }
    const size = sizes[index] ?? 0;
    const copies: Copy[] = [];
    shared.forEach((count, of) => {
      const other = sizes[of] ?? 0;
      if (count >= MIN_PRINTS && count >= REPRINT * Math.min(size, other))
        copies.push({ of, whole: count >= DUPLICATE * Math.max(size, other) });
    });
    return copies;
  });
}

/** Without an address, texts under one title are taken for parts of one page. */
const publisherOf = ({ url, title }: Doc): string =>
  url ? (getDomain(url, { allowPrivateDomains: true }) ?? getHostname(url) ?? url) : title;

/** Groups documents into independent sources: one publisher's pages are one, and so are reprints of one text. */
export function findOrigins(scans: Scan[]): Origin[] {
  const texts = scans.map(({ folded }) => folded);
  const short = texts.map((text) => (text.length < SHORT_TEXT && widthOf(text) >= MIN_WIDTH ? text : ''));
  const fine = findCopies(short, FINE);
  const coarse = findCopies(
    texts.map((text) => text.slice(0, COMPARED_LENGTH)),
    COARSE,
  );
  const firstOf = new Map<string, number>();
  const links = [...scans.keys()];
  const sourceOf = (doc: number): number => (links[doc] === doc ? doc : sourceOf(links[doc] ?? 0));
  const origins = scans.map(({ doc }, index) => {
    const name = publisherOf(doc);
    if (name && !firstOf.has(name)) firstOf.set(name, index);
    const publisher = firstOf.get(name) ?? index;
    const copies = [...(fine[index] ?? []), ...(coarse[index] ?? []).filter(({ of }) => !(short[of] && short[index]))];
    const joined = [index, publisher, ...copies.map(({ of }) => of)].map(sourceOf);
    for (const source of joined) links[source] = Math.min(...joined);
    return { publisher, duplicateOf: copies.find(({ whole }) => whole)?.of };
  });
  return origins.map((origin, index) => ({ source: sourceOf(index), ...origin }));
}
