import type { Hit } from '../base/hit.ts';
import { terms } from '../base/text.ts';

export function isDecoy(query: string, hits: Hit[]): boolean {
  const wanted = [...new Set(terms(query.replace(/\b[a-z]+:\S+/g, ' ')))];
  const texts = hits.map((hit) => new Set(terms(`${hit.title} ${hit.snippet}`)));
  if (!wanted.length) return false;
  const found = wanted.map((term) => texts.filter((text) => text.has(term)).length / texts.length);
  const rest = found.slice(1).reduce((sum, share) => sum + share, 0) / (found.length - 1);
  return found.filter(Boolean).length / wanted.length < 0.35 || ((found[0] ?? 0) > 0.8 && rest < 0.12);
}
