import { createHash } from 'node:crypto';
import type { Result } from '../base/answer.ts';
import { hasHan, oneLine } from '../base/text.ts';

export const CITATION_STYLES = ['gbt', 'apa', 'bibtex'] as const;
export type CitationStyle = (typeof CITATION_STYLES)[number];

interface Source {
  title: string;
  site: string;
  url: string;
  authors: string[];
  /** YYYY-MM-DD, both. */
  published?: string;
  accessed: string;
}

const GBT_AUTHORS = 3;
const APA_AUTHORS = 20;

/** Family name and initials of "Ada M. Lovelace" or "Lovelace, Ada". A Chinese name or a handle has no initials. */
function splitName(name: string): [family: string, initials: string[]] {
  if (hasHan(name)) return [name, []];
  const [first = '', afterComma] = name.split(/, ?/);
  const given = (afterComma ?? first).split(/[ .]+/).filter(Boolean);
  const family = afterComma === undefined ? (given.pop() ?? name) : first;
  return [family, given.map(([initial = '']) => initial.toUpperCase())];
}

const sentence = (text: string): string => (/[.?!。？！]$/.test(text) ? text : `${text}.`);

/** GB/T 7714-2015, electronic resource. */
function gbt({ title, site, url, authors, published, accessed }: Source): string {
  const names = authors.slice(0, GBT_AUTHORS).map((name) => {
    const [family, initials] = splitName(name);
    return initials.length ? [family.toUpperCase(), ...initials].join(' ') : family;
  });
  if (authors.length > GBT_AUTHORS) names.push(hasHan(names.join('')) ? '等' : 'et al');
  const dates = `${published ? `(${published})` : ''}[${accessed}]`;
  return [names.join(', ') || site, `${title}[EB/OL]`, dates, url].filter(Boolean).map(sentence).join(' ');
}

function apaAuthors(authors: string[]): string {
  const names = authors
    .map(splitName)
    .map(([family, initials]) => (initials.length ? `${family}, ${initials.join('. ')}.` : family));
  const last = names.pop() ?? '';
  if (names.length >= APA_AUTHORS) return `${names.slice(0, APA_AUTHORS - 1).join(', ')}, . . . ${last}`;
  return names.length ? `${names.join(', ')}, & ${last}` : last;
}

const monthAndDay = (date: string): string =>
  new Date(date).toLocaleDateString('en-US', { month: 'long', day: 'numeric', timeZone: 'UTC' });

/** APA 7, web page. Without an author the title leads; without a date the day of retrieval is given. */
function apa({ title, site, url, authors, published, accessed }: Source): string {
  const date = published ? `(${published.slice(0, 4)}, ${monthAndDay(published)})` : '(n.d.)';
  const opening = authors.length ? [apaAuthors(authors), date, title] : [title, date];
  const place = published ? url : `Retrieved ${monthAndDay(accessed)}, ${accessed.slice(0, 4)}, from ${url}`;
  return [...[...opening, site].filter(Boolean).map(sentence), place].join(' ');
}

// BibTeX counts braces even after a backslash, so they are spelled out.
const TEX_NAMES: Record<string, string> = {
  '\\': 'textbackslash',
  '{': 'textbraceleft',
  '}': 'textbraceright',
  '~': 'textasciitilde',
  '^': 'textasciicircum',
};
const tex = (text: string): string =>
  text.replace(/[\\{}~^&%$#_]/g, (sign) => (TEX_NAMES[sign] ? `\\${TEX_NAMES[sign]}{}` : `\\${sign}`));

function bibtex({ title, site, url, authors, published, accessed }: Source): string {
  const year = published?.slice(0, 4) ?? '';
  const word =
    `${authors[0] ? splitName(authors[0])[0] : ''} ${title}`.match(/[a-z]{3,20}/i)?.[0].toLowerCase() ?? 'web';
  const key = `${word}${year}-${createHash('sha256').update(url).digest('hex').slice(0, 4)}`;
  const fields = {
    author: authors.map(tex).join(' and '),
    // The inner braces keep its capitals.
    title: `{${tex(title)}}`,
    howpublished: tex(site),
    year,
    url: url.replace(/[{}\\]/g, encodeURIComponent),
    urldate: accessed,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}}` : []));
  return `@misc{${key},\n${lines.join(',\n')}\n}`;
}

/** A reference to one result, as plain text. `accessed` is an ISO date or time. */
export function cite(result: Result, style: CitationStyle, accessed: string): string {
  return { gbt, apa, bibtex }[style]({
    title: oneLine(result.title),
    site: oneLine(result.site),
    url: oneLine(result.url),
    authors: (result.details?.authors ?? []).map(oneLine).filter(Boolean),
    published: result.publishedAt?.slice(0, 10),
    accessed: accessed.slice(0, 10),
  });
}
