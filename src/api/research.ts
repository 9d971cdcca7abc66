import { createRoute, z } from '@hono/zod-openapi';
import { isFinished, type Job } from '../base/job.ts';
import { SECOND } from '../base/time.ts';
import type { App } from '../jobs/app.ts';
import { createRouter, jsonBody, jsonReply, REFUSALS, type Router, textReply } from './context.ts';
import { type Protocol, type ServerEvent, stageOf, streamJob } from './events.ts';
import { errorOf, resultOf } from './outcome.ts';
import { OwnJobs } from './own-jobs.ts';
import { callerId, ResearchParameters } from './parameters.ts';

const protocolIn = (timeZone?: string): Protocol => ({
  opening: ({ id, task }) => [
    ['start_of_workflow', { workflow_id: id, input: [{ role: 'user', content: task.request.query }] }],
  ],
  progress: (event) =>
    event.type === 'call'
      ? ['tool_call', { tool_name: event.engine, tool_input: { q: event.query } }]
      : ['stage_heartbeat', stageOf(event)],
  closing(job) {
    const markdown = resultOf(job, timeZone);
    const output: ServerEvent[] = markdown === null ? [] : [['final_output', { markdown }]];
    return [...output, ['done', { status: job.status, error: errorOf(job) }]];
  },
});

const State = z
  .object({
    task_id: z.string(),
    status: z.enum(['queued', 'running', 'completed', 'cached', 'failed', 'cancelled']),
    meta: z.object({
      current_stage: z.string().describe('The phase of a running job, and otherwise its status'),
      query: z.string(),
      caller_id: z.string(),
      created_at: z.number().describe('Unix seconds'),
      finished_at: z.number().nullable(),
      error: z.string().nullable().describe('Why the job failed'),
    }),
    result: z.string().nullable().describe('Markdown'),
    event_count: z.int().describe('Events in its stream so far'),
  })
  .openapi('State');

function stateOf(job: Job, timeZone?: string): z.output<typeof State> {
  const { opening, closing } = protocolIn(timeZone);
  const { id, status, events = [], finishedAt } = job;
  const latest = events.findLast(({ type }) => type === 'stage') ?? events.at(-1);
  return {
    task_id: id,
    status,
    meta: {
      current_stage: latest && !isFinished(job) ? stageOf(latest).phase : status,
      query: job.task.request.query,
      caller_id: job.callerId ?? '',
      created_at: job.createdAt / SECOND,
      finished_at: finishedAt ? finishedAt / SECOND : null,
      error: errorOf(job) ?? null,
    },
    result: resultOf(job, timeZone),
    event_count: opening(job).length + events.length + (isFinished(job) ? closing(job).length : 0),
  };
}

const Accepted = z.object({
  task_id: z.string(),
  status: z.enum(['accepted', 'cached']),
  result: z.string().optional().describe('The Markdown report, when cached'),
});
const byId = { params: z.object({ id: z.string() }) };
const cancellation = {
  200: jsonReply('The jobs that this call ended', z.object({ cancelled: z.int(), task_ids: z.array(z.string()) })),
  ...REFUSALS,
};

const submit = createRoute({
  method: 'post',
  path: '/v1/research',
  operationId: 'startResearch',
  tags: ['Research jobs'],
  summary: 'Start a research job',
  request: { body: jsonBody(ResearchParameters) },
  responses: { 200: jsonReply('The job is stored', Accepted), ...REFUSALS },
});
const poll = createRoute({
  method: 'get',
  path: '/v1/research/{id}',
  operationId: 'getResearch',
  tags: ['Research jobs'],
  summary: "Get a job's state and result",
  request: byId,
  responses: { 200: jsonReply('Its state', State), ...REFUSALS },
});
const stream = createRoute({
  method: 'get',
  path: '/v1/research/{id}/stream',
  operationId: 'streamResearch',
  tags: ['Research jobs'],
  summary: "Stream a job's events from the first",
  request: byId,
  responses: {
    200: textReply('start_of_workflow, stage_heartbeat, tool_call, final_output, done', 'text/event-stream'),
    ...REFUSALS,
  },
});
const cancel = createRoute({
  method: 'post',
  path: '/v1/research/{id}/cancel',
  operationId: 'cancelResearch',
  tags: ['Research jobs'],
  summary: 'Cancel a job',
  request: byId,
  responses: cancellation,
});
const cancelByCaller = createRoute({
  method: 'post',
  path: '/v1/research/cancel',
  operationId: 'cancelResearchOfCaller',
  tags: ['Research jobs'],
  summary: "Cancel a caller's jobs",
  request: { query: z.object({ caller_id: callerId }) },
  responses: cancellation,
});

export const researchRoutes = ({ jobs, settings: { TIME_ZONE: timeZone } }: App): Router =>
  createRouter()
    .openapi(submit, async (context) => {
      const job = await new OwnJobs(jobs, context.var.asker).submit(context.req.valid('json'));
      if (job.status !== 'cached') return context.json({ task_id: job.id, status: 'accepted' as const }, 200);
      return context.json({ task_id: job.id, status: job.status, result: resultOf(job, timeZone) ?? '' }, 200);
    })
    .openapi(poll, async (context) => {
      const job = await new OwnJobs(jobs, context.var.asker).get(context.req.valid('param').id);
      return context.json(stateOf(job, timeZone), 200);
    })
    .openapi(stream, async (context) => {
      const job = await new OwnJobs(jobs, context.var.asker).get(context.req.valid('param').id);
      return streamJob(context, jobs, job, protocolIn(timeZone));
    })
    .openapi(cancel, async (context) => {
      const own = new OwnJobs(jobs, context.var.asker);
      return context.json(await own.cancel([await own.get(context.req.valid('param').id)]), 200);
    })
    .openapi(cancelByCaller, async (context) => {
      const own = new OwnJobs(jobs, context.var.asker);
      return context.json(await own.cancelFor(context.req.valid('query').caller_id), 200);
    });
