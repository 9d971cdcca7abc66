import type { Verdict } from '../../base/answer.ts';
import { findOrigins } from '../assess/independence.ts';
import { type Doc, scan } from '../assess/scan.ts';
import { MAX_CLAIM_LENGTH, readClaim } from './claim.ts';
import { type Attitude, type Stance, stanceOfPage } from './stance.ts';

/** Words that stand verbatim in each of `docs`, which are indices into the documents. */
export interface Evidence {
  text: string;
  docs: number[];
}

export interface ClaimCheck {
  verdict: Verdict;
  supporting: Evidence[];
  refuting: Evidence[];
}

/** Another figure may be another year's or another model's, so one source that gives it refutes nothing. */
const SOURCES_TO_DIFFER = 2;

type Witness = Stance & { doc: number; source: number };

function verdictOf(witnesses: Witness[]): Verdict {
  const count = (...attitudes: Attitude[]): number =>
    new Set(witnesses.filter(({ attitude }) => attitudes.includes(attitude)).map(({ source }) => source)).size;
  const isRefuted = count('debunks', 'denies') > 0 || count('differs') >= SOURCES_TO_DIFFER;
  if (count('agrees')) return isRefuted ? 'conflicting' : 'supported';
  return isRefuted ? 'refuted' : 'insufficient';
}

function evidenceOf(witnesses: Witness[]): Evidence[] {
  const quotes = new Map<string, number[]>();
  for (const { quote, doc } of witnesses) quotes.set(quote, [...(quotes.get(quote) ?? []), doc]);
  return Array.from(quotes, ([text, docs]) => ({ text, docs }));
}

/** Says whether the documents support or refute a claim, with their words. In doubt it is `insufficient`. */
export function checkClaim(claim: string, docs: Doc[]): ClaimCheck {
  if (claim.length > MAX_CLAIM_LENGTH) return { verdict: 'insufficient', supporting: [], refuting: [] };
  const read = readClaim(claim);
  const pages = docs.map((doc) => scan(doc, read.terms));
  const origins = findOrigins(pages);
  const witnesses = pages
    .flatMap((page, doc): Witness[] => {
      const stance = stanceOfPage(read, page);
      return stance ? [{ ...stance, doc, source: origins[doc]?.source ?? doc }] : [];
    })
    .sort((a, b) => b.coverage - a.coverage);
  return {
    verdict: verdictOf(witnesses),
    supporting: evidenceOf(witnesses.filter(({ attitude }) => attitude === 'agrees')),
    refuting: evidenceOf(witnesses.filter(({ attitude }) => attitude !== 'agrees')),
  };
}
