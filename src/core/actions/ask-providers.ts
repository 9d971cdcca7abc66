import type { Answer, Call, Skip } from '../../base/answer.ts';
import type { Hit } from '../../base/hit.ts';
import type { Run, Task } from '../../base/task.ts';
import { type AskProvider, serviceOf } from '../../engines/providers/provider.ts';
import type { ProviderClient } from '../retrieve/provider-client.ts';
import type { Findings } from './findings.ts';

/** One question's way to the data providers, and its part of the search summary. */
export interface ProviderSession {
  ask: AskProvider;
  summary(): Pick<Answer, 'calls' | 'skipped'>;
  /** A search's findings, with the calls that were made here and the article that Wikipedia gave. */
  addTo(findings: Findings, opening?: Hit): Findings;
}

export function providerSession(client: ProviderClient, { request }: Task, { signal }: Run): ProviderSession {
  const calls = new Map<string, Call>();
  const skipped = new Map<string, Skip>();
  const summary = () => ({
    calls: [...calls.values()],
    skipped: [...skipped.values()].filter(({ engine }) => !calls.has(engine)),
  });
  return {
    async ask(provider, input) {
      signal.throwIfAborted();
      const attempt = await client.call(provider, input, request.fresh);
      const engine = provider.site ?? serviceOf(provider);
      const { name } = provider;
      if (typeof attempt === 'string') {
        skipped.set(engine, { engine, name, reason: attempt });
        return { status: 'failed' };
      }
      const before = calls.get(engine);
      const outcome = before?.outcome === 'results' ? 'results' : attempt.outcome;
      calls.set(engine, { engine, name, queries: [request.query], count: (before?.count ?? 0) + 1, outcome });
      if (attempt.data !== undefined) return { status: 'ok', data: attempt.data };
      return { status: attempt.outcome === 'empty' && !attempt.stale ? 'none' : 'failed' };
    },
    summary,
    addTo(findings, opening) {
      const asked = summary();
      const isNew = ({ engine }: Call | Skip) =>
        ![...findings.calls, ...findings.skipped].some((known) => known.engine === engine);
      return {
        ...findings,
        calls: [...asked.calls.filter(isNew), ...findings.calls],
        skipped: [...asked.skipped.filter(isNew), ...findings.skipped],
        opening,
        candidates: opening ? [{ hit: opening, rank: 1, votes: 1 }, ...findings.candidates] : findings.candidates,
      };
    },
  };
}
