import type { Quote } from '../../base/answer.ts';
import { DAY } from '../../base/time.ts';
import type { Graded } from '../rank/quality/entry.ts';

const CURRENT_WITHIN_MS = 2 * DAY;

/** A page's rate or forecast is the answer only if the page is of the last two days, and then with its date. */
export function currentQuotes(quotes: Quote[], results: Graded[]): Quote[] {
  const dates = quotes.map(({ sources: [source = 0] }) => results[source - 1]?.publishedAt ?? '');
  const areCurrent = dates.every((date) => Date.now() - Date.parse(date) <= CURRENT_WITHIN_MS);
  return areCurrent ? quotes.map((quote, i) => ({ ...quote, asOf: dates[i]?.slice(0, 10) })) : [];
}
