import { randomUUID } from 'node:crypto';
import { createRoute, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import { LRUCache } from 'lru-cache';
import type { App } from '../jobs/app.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { createRouter, jsonBody, jsonReply, parsed, REFUSALS, type Router, textReply } from './context.ts';
import { eventStream, type Protocol, stageOf, streamJob } from './events.ts';
import { markdownOf } from './outcome.ts';
import { type Cancellation, OwnJobs } from './own-jobs.ts';
import { callerId, ResearchParameters } from './parameters.ts';

/** The positional arguments in `data`, for each endpoint. `render_mode` is ignored. */
const ARGUMENTS = {
  run_research_once: [
    'query',
    'mode',
    'search_profile',
    'search_result_num',
    'verification_min_search_rounds',
    'output_detail_level',
    'render_mode',
    'caller_id',
  ],
  stop_current: ['caller_id'],
  stop_current_by_caller: ['caller_id'],
};
type Endpoint = keyof typeof ARGUMENTS;

const STOPS_REMEMBERED = 1000;

const protocolIn = (timeZone?: string): Protocol => ({
  opening: () => [],
  progress: (event) => ['heartbeat', { stage: stageOf(event) }],
  closing: ({ answer }) => [['complete', [answer ? markdownOf(answer, timeZone) : '']]],
});

const byName = <T extends z.ZodType>(schema: T, names: string[], data: unknown[]): z.output<T> =>
  parsed(schema, Object.fromEntries(names.map((name, index) => [name, data[index]])));

function callRoute(endpoint: Endpoint, summary: string) {
  const expected = `expected the array [${ARGUMENTS[endpoint].join(', ')}]`;
  const data = z.array(z.unknown(), expected).max(ARGUMENTS[endpoint].length, expected);
  return createRoute({
    method: 'post',
    path: `/gradio_api/call/${endpoint}`,
    operationId: endpoint,
    tags: ['Gradio form'],
    summary,
    request: { body: jsonBody(z.object({ data: data.describe(ARGUMENTS[endpoint].join(', ')) })) },
    responses: { 200: jsonReply('Where to fetch the result', z.object({ event_id: z.string() })), ...REFUSALS },
  });
}

const resultRoute = (endpoint: Endpoint) =>
  createRoute({
    method: 'get',
    path: `/gradio_api/call/${endpoint}/{event_id}`,
    operationId: `${endpoint}_result`,
    tags: ['Gradio form'],
    summary: `Wait for the result of ${endpoint}`,
    request: { params: z.object({ event_id: z.string() }) },
    responses: { 200: textReply('Ends in the event `complete`', 'text/event-stream'), ...REFUSALS },
  });

const info = createRoute({
  method: 'get',
  path: '/gradio_api/info',
  operationId: 'getGradioInfo',
  tags: ['Gradio form'],
  summary: 'List the endpoints of the Gradio form',
  responses: { 200: jsonReply('Endpoints and their parameters', z.looseObject({})), ...REFUSALS },
});

const described = ([endpoint, names]: [string, string[]]) => [
  `/${endpoint}`,
  { parameters: names.map((name) => ({ label: name, parameter_name: name })), returns: [{ label: 'result' }] },
];

function addStops(router: Router, jobs: Jobs): void {
  const stops = new LRUCache<string, Cancellation>({ max: STOPS_REMEMBERED });
  for (const endpoint of ['stop_current', 'stop_current_by_caller'] as const) {
    router.openapi(callRoute(endpoint, "Cancel a caller's jobs"), async (context) => {
      const { data } = context.req.valid('json');
      const own = new OwnJobs(jobs, context.var.asker);
      const ended =
        endpoint === 'stop_current' && !data.length
          ? own.cancel(own.running().slice(-1))
          : own.cancelFor(byName(z.object({ caller_id: callerId }), ARGUMENTS[endpoint], data).caller_id);
      const id = randomUUID();
      stops.set(`${context.var.asker.user} ${id}`, await ended);
      return context.json({ event_id: id }, 200);
    });
    router.openapi(resultRoute(endpoint), (context) => {
      const ended = stops.get(`${context.var.asker.user} ${context.req.valid('param').event_id}`);
      if (!ended) throw new HTTPException(404, { message: 'There is no call with this event_id' });
      return eventStream(context, async (send) => send(['complete', [ended]]));
    });
  }
}

/** The same jobs in Gradio's form: a call with positional `data`, then a stream that holds its result. */
export function gradioRoutes({ jobs, settings }: App): Router {
  const router = createRouter();
  router.openapi(info, (context) =>
    context.json(
      { named_endpoints: Object.fromEntries(Object.entries(ARGUMENTS).map(described)), unnamed_endpoints: {} },
      200,
    ),
  );
  router.openapi(callRoute('run_research_once', 'Start a research job'), async (context) => {
    const { data } = context.req.valid('json');
    // Some clients leave `render_mode` out, and send the caller as the seventh and last argument.
    const names = ARGUMENTS.run_research_once.filter((name) => name !== 'render_mode' || data.length !== 7);
    const job = await new OwnJobs(jobs, context.var.asker).submit(byName(ResearchParameters, names, data));
    return context.json({ event_id: job.id }, 200);
  });
  router.openapi(resultRoute('run_research_once'), async (context) => {
    const job = await new OwnJobs(jobs, context.var.asker).get(context.req.valid('param').event_id);
    return streamJob(context, jobs, job, protocolIn(settings.TIME_ZONE));
  });
  addStops(router, jobs);
  return router;
}
