import type { Answer, Call, Quote } from '../../base/answer.ts';
import type { Run, Task } from '../../base/task.ts';

/** Several claims share about as many pages as two searches open. */
const PAGES_PER_CLAIM = 8;

function mergedCalls(calls: Call[]): Call[] {
  const merged = new Map<string, Call>();
  for (const call of calls) {
    const known = merged.get(call.engine);
    const better = known?.outcome === 'results' ? known : call;
    merged.set(
      call.engine,
      known ? { ...better, queries: [...known.queries, ...call.queries], count: known.count + call.count } : call,
    );
  }
  return [...merged.values()];
}

const uniqueBy = <T>(items: T[], keyOf: (item: T) => string): T[] => {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
};

/** Checks each claim of a long text by a search of its own, within the two calls a site, and gives one answer with a verdict for each. */
export async function verifyClaims(
  task: Task,
  run: Run,
  check: (task: Task, run: Run) => Promise<Answer>,
): Promise<Answer> {
  const { further = [], ...request } = task.request;
  const options = { ...task.options, max: task.options.max ?? PAGES_PER_CLAIM };
  const callCounts = new Map<string, number>();
  const answers = await Promise.all(
    [request.query, ...further].map((query, place) =>
      check(
        { ...task, options, request: { ...request, query } },
        { ...run, callCounts, noFirstCard: run.noFirstCard || place > 0 },
      ),
    ),
  );
  // The claims take turns, so that the first page has a result for each.
  const ranked = answers.flatMap(({ results }) => results.map((result, rank) => ({ result, rank })));
  const results = uniqueBy(
    ranked.sort((a, b) => a.rank - b.rank).map(({ result }) => result),
    ({ url }) => url,
  );
  const claims = answers.map((answer) => {
    const numberOf = (source: number) => 1 + results.findIndex(({ url }) => url === answer.results[source - 1]?.url);
    const renumbered = (quote: Quote): Quote => ({ ...quote, sources: quote.sources.map(numberOf) });
    const { verdict = { verdict: 'insufficient' as const, supporting: [], refuting: [] } } = answer;
    return {
      claim: answer.request.query,
      ...(answer.status === 'unavailable' && { unavailable: true }),
      verdict: {
        ...verdict,
        supporting: verdict.supporting.map(renumbered),
        refuting: verdict.refuting.map(renumbered),
      },
    };
  });
  const best =
    answers.find(({ status }) => status === 'ok') ??
    answers.find(({ status }) => status === 'nothing-found') ??
    (answers[0] as Answer);
  const calls = mergedCalls(answers.flatMap((answer) => answer.calls));
  const total = (outcome: keyof Answer['fetched']) => answers.reduce((sum, { fetched }) => sum + fetched[outcome], 0);
  return {
    ...best,
    request: task.request,
    answer: null,
    ...(best.status !== 'unavailable' && { verdict: claims[0]?.verdict, claims }),
    results,
    calls,
    removed: uniqueBy(
      answers.flatMap(({ removed }) => removed),
      ({ url }) => url,
    ),
    skipped: uniqueBy(
      answers.flatMap(({ skipped }) => skipped),
      ({ engine }) => engine,
    ).filter(({ engine }) => !calls.some((call) => call.engine === engine)),
    fetched: { ok: total('ok'), failed: total('failed'), login: total('login') },
  };
}
