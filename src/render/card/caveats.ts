import type { Answer, Call, SiteRef } from '../../base/answer.ts';
import { clockIn } from '../../base/calendar.ts';
import type { Lang } from '../../base/lang.ts';
import { oneLine, truncate } from '../../base/text.ts';
import { type Line, line } from '../../base/view.ts';
import { REMOVALS } from '../../base/wording.ts';
import { engineName, findEngine } from '../../engines/index.ts';
import { FILE_TEXTS } from './file.ts';
import { siteName } from './footer.ts';
import { remarksOf } from './notes.ts';
import { describeProblem } from './problem.ts';
import { TEXTS } from './texts.ts';

const hasFailed = ({ outcome }: Call): boolean => outcome !== 'results' && outcome !== 'pending';

export const smallPrint = (text: string): Line => ({ ...line(text), small: true });

/** Where we found nothing on a site that the user named, its own search may. */
function ownSearches({ request, calls }: Answer, lang: Lang): Line[] {
  const fruitless = request.sites.filter(
    (id) => !calls.some((call) => call.engine === id && call.outcome === 'results'),
  );
  return (request.named ? fruitless : []).flatMap((id) => {
    const url = findEngine(id)?.searchPage?.(request.query);
    return url ? line({ text: TEXTS[lang].searchThere(engineName(id, lang)), url }) : [];
  });
}

/** Why there are no results, site by site. On the compact card, sites with the same cause share a line. */
export function failureLines(answer: Answer, lang: Lang, timeZone?: string, compact = false): Line[] {
  const texts = TEXTS[lang];
  if (answer.problem) return [line(describeProblem(answer.problem, lang, timeZone))];
  const rows = new Map<string, { sites: Set<string>; cause: string }>();
  const add = (site: SiteRef, cause: string) => {
    const key = compact ? cause : `${site.engine} ${cause}`;
    rows.set(key, { sites: new Set(rows.get(key)?.sites).add(siteName(site, lang)), cause });
  };
  for (const call of answer.calls.filter(hasFailed)) add(call, texts.outcomes[call.outcome]);
  for (const skip of answer.skipped)
    if (skip.reason === 'call-limit' || !answer.calls.length) add(skip, texts.skips[skip.reason]);
  return [
    line(answer.status === 'nothing-found' ? texts.nothingFound : texts.unavailable),
    ...[...rows.values()].map(({ sites, cause }) => line(`• ${texts.labelled([...sites].join(texts.and), cause)}`)),
    ...ownSearches(answer, lang),
  ];
}

/** What a reader should know about how the results came about. The compact card leaves out what changes nothing. */
export function caveatLines(answer: Answer, lang: Lang, timeZone?: string, compact = false): Line[] {
  const texts = TEXTS[lang];
  const { request, status, finished, expansion, cached, searchedAt } = answer;
  const isNamed = ({ engine }: Call) => request.named && request.sites.includes(engine);
  const failed = status === 'ok' && finished ? answer.calls.filter(hasFailed) : [];
  const silent = (calls: Call[]): string[] => {
    const sites = new Set(calls.map((call) => texts.aside(siteName(call, lang), texts.outcomes[call.outcome])));
    return sites.size ? [texts.silent([...sites].join(texts.and))] : [];
  };
  const named = silent(failed.filter(isNamed));
  const details =
    compact || !finished ? [] : [...remarksOf(answer, lang), ...silent(failed.filter((call) => !isNamed(call)))];
  return [
    ...(finished ? [] : [line(texts.reading)]),
    ...(named.length ? [line(...named), ...ownSearches(answer, lang)] : []),
    ...(answer.document?.notices ?? []).map((notice) => line(`⚠️ ${notice}`)),
    ...(answer.partlyRead ? [line(`⚠️ ${FILE_TEXTS[lang].partly}`)] : []),
    ...details.map(smallPrint),
    ...(expansion ? [smallPrint(texts.expansion(oneLine(expansion)))] : []),
    ...(cached ? [smallPrint(texts.cachedAt(clockIn(timeZone, Date.parse(searchedAt))))] : []),
  ];
}

/** The removed pages, as text that cannot be clicked. */
export function removalLines({ removed }: Answer, lang: Lang, most: number, urlLength: number): Line[] {
  if (!removed.length) return [];
  const texts = TEXTS[lang];
  const rows = removed
    .slice(0, most)
    .map(({ url, reason }) =>
      line(texts.labelled(REMOVALS[lang][reason], ''), { text: truncate(oneLine(url), urlLength), code: true }),
    );
  if (removed.length > most) rows.push(line(texts.andMore(removed.length - most)));
  return [line(texts.removed(removed.length)), ...rows.map((row) => ({ ...row, folded: true }))];
}
