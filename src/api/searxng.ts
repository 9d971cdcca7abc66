import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Answer } from '../base/answer.ts';
import { PACKAGE } from '../base/package.ts';
import type { Task } from '../base/task.ts';
import { engineCalled } from '../engines/index.ts';
import type { App } from '../jobs/app.ts';
import { answerNow } from './answering.ts';
import { createRouter, type Env, jsonReply, REFUSALS, type Router } from './context.ts';
import { requestIn, words } from './parameters.ts';

const ENGINE = PACKAGE.name;
/** By SearXNG's numbers. */
const SAFE_SEARCH = ['off', 'moderate', 'strict'] as const;
const TIME_RANGES = ['day', 'week', 'month', 'year'] as const;

/** Clients send every parameter that they know, so an empty or unknown value counts as unset. */
const lenient = (description: string) => z.string().optional().describe(description);

const Query = z.object({
  q: words.describe('The query'),
  format: lenient('The reply is always JSON'),
  time_range: lenient(TIME_RANGES.join(', ')),
  safesearch: lenient('0 (off), 1 (moderate) or 2 (strict)'),
  engines: lenient('Engine ids, separated by commas'),
  pageno: lenient('Only the first page has results'),
});

function taskOf({ q, time_range, safesearch, engines = '' }: z.output<typeof Query>): Task {
  const request = requestIn('q', q, 'search');
  const sites = engines.split(',').flatMap((name) => engineCalled(name.trim())?.id ?? []);
  return {
    request: {
      ...request,
      ...(sites.length && { sites, named: true }),
      timeSpan: TIME_RANGES.find((range) => range === time_range) ?? request.timeSpan,
    },
    options: { safeSearch: safesearch ? SAFE_SEARCH[Number(safesearch)] : undefined, quotesOnly: true },
  };
}

/** Clients read `content` and ignore `answers`, so a quoted page's content starts with its quote. */
function contentOf({ answer }: Answer, number: number, summary: string): string {
  const quotes = (answer?.quotes ?? []).filter(({ sources, text }) => sources[0] === number && !summary.includes(text));
  return [...quotes.map(({ text }) => text), summary].join('\n');
}

/** The provider's link ends an instant answer. One that was computed has none. */
const providerUrlOf = ({ instant }: Answer): string | undefined =>
  instant?.lines.at(-1)?.spans.find(({ url }) => url)?.url;

function resultsOf(answer: Answer) {
  const url = providerUrlOf(answer);
  if (url)
    return [{ url, title: answer.instant?.source, content: answer.answer?.text, publishedDate: answer.instant?.asOf }];
  return answer.results.map(({ url, title, summary, publishedAt }, index) => ({
    url,
    title,
    content: contentOf(answer, index + 1, summary),
    publishedDate: publishedAt && `${publishedAt}T00:00:00`,
  }));
}

/** The engines that failed, each with the reason. */
const failuresOf = ({ calls, skipped }: Answer): string[][] => [
  ...calls.flatMap(({ engine, outcome }) =>
    ['results', 'empty', 'pending'].includes(outcome) ? [] : [[engine, outcome]],
  ),
  ...skipped.map(({ engine, reason }) => [engine, reason]),
];

function replyOf(query: string, answer?: Answer) {
  const results = (answer ? resultsOf(answer) : []).map((result, index) => ({
    ...result,
    // Open WebUI sorts by it.
    score: 1 / (index + 1),
    engine: ENGINE,
    engines: [ENGINE],
    category: 'general',
  }));
  const best = answer?.answer;
  const url = best && (answer.results[(best.sources[0] ?? 0) - 1]?.url ?? null);
  return {
    query,
    number_of_results: results.length,
    results,
    answers: best ? [{ answer: best.text, url, engine: ENGINE }] : [],
    corrections: [],
    infoboxes: [],
    suggestions: [],
    unresponsive_engines: answer ? failuresOf(answer) : [],
  };
}

const search = createRoute({
  method: 'get',
  path: '/search',
  operationId: 'searxngSearch',
  tags: ['SearXNG'],
  summary: 'Search as a SearXNG instance does',
  request: { query: Query },
  responses: { 200: jsonReply("Results in SearXNG's JSON, best first", z.looseObject({})), ...REFUSALS },
});

const config = createRoute({
  method: 'get',
  path: '/config',
  operationId: 'searxngConfig',
  tags: ['SearXNG'],
  summary: 'Describe the instance, which has one engine',
  responses: { 200: jsonReply('Its engines and categories', z.looseObject({})), ...REFUSALS },
});

/** SearXNG also takes a search at its root, which Dify relies on. Without `format`, the root is the web page. */
export const isSearchAtRoot = (path: string, url: string): boolean =>
  path === '/' && new URL(url).searchParams.has('format');

/** A result needs an address, so a computed answer comes with the results of an ordinary search. */
async function answerWithResults(app: App, context: Context<Env>, task: Task): Promise<Answer> {
  const answer = await answerNow(app, context, task);
  if (!answer.instant || providerUrlOf(answer)) return answer;
  // A task with `earlier` skips instant answers.
  const searched = await answerNow(app, context, {
    ...task,
    options: { ...task.options, earlier: { calls: [], urls: [] } },
  });
  return { ...searched, answer: answer.answer };
}

export const searxngRoutes = (app: App): Router =>
  createRouter()
    .openapi(search, async (context) => {
      const query = context.req.valid('query');
      const answer = Number(query.pageno) > 1 ? undefined : await answerWithResults(app, context, taskOf(query));
      return context.json(replyOf(query.q, answer), 200);
    })
    .openapi(config, (context) => {
      // Cherry Studio needs an enabled engine in both of these.
      const categories = ['general', 'web'];
      const engines = [{ name: ENGINE, enabled: true, categories }];
      return context.json({ instance_name: ENGINE, version: PACKAGE.version, categories, engines }, 200);
    });
