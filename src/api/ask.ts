import { createRoute, z } from '@hono/zod-openapi';
import { requestFor } from '../core/query/understand.ts';
import type { App } from '../jobs/app.ts';
import { inPieces } from '../jobs/tools/pieces.ts';
import { replyIfTranslation, translationAnswer } from '../jobs/translation.ts';
import { answerNow } from './answering.ts';
import { createRouter, jsonBody, jsonReply, REFUSALS, type Router } from './context.ts';
import { taskAfter } from './follow-up.ts';
import { checked, message, optional } from './parameters.ts';

const PIECE_LENGTH = 100_000;

const Question = z.object({
  message: message.describe('A question, a claim to check, or a URL'),
  previous: optional(message).describe("For a follow-up: the last question, such as the last reply's `request.query`"),
  full: z
    .boolean('expected true or false')
    .nullish()
    .describe(
      `Give each page whole: its tables, its JSON-LD, and its Markdown in pieces of up to ${PIECE_LENGTH} characters`,
    ),
  fresh: z.boolean('expected true or false').nullish().describe('Search again, whatever is cached'),
  offset: z.int('expected a whole number').min(0).nullish().describe('With `full`: the `nextOffset` of the last piece'),
});

const Answer = z
  .object({
    status: z.enum(['ok', 'nothing-found', 'unavailable', 'refused']),
    request: z.object({ action: z.string(), query: z.string(), scenario: z.string(), sites: z.array(z.string()) }),
    answer: z.object({ text: z.string(), sources: z.array(z.int()) }).nullable(),
    instant: z
      .object({
        kind: z.string(),
        value: z.union([z.number(), z.string()]).nullable(),
        asOf: z.string(),
        source: z.string(),
      })
      .nullish(),
    results: z.array(
      z.object({
        title: z.string(),
        url: z.string(),
        site: z.string(),
        grade: z.enum(['high', 'medium', 'low']),
        engineRank: z.int(),
        publishedAt: z.string().nullable(),
        summary: z.string(),
        labels: z.array(z.enum(['login', 'paywall', 'promotion', 'unopened'])),
        text: z.string().optional().describe('With `full`: the page as Markdown'),
        nextOffset: z.int().nullish().describe('With `full`: where the next piece of `text` starts'),
      }),
    ),
    removed: z.array(z.object({ url: z.string(), reason: z.string() })),
    conflicts: z.array(z.object({ values: z.array(z.object({ value: z.string(), sources: z.array(z.int()) })) })),
    fetched: z.object({ ok: z.int(), failed: z.int(), login: z.int() }),
    calls: z.array(z.object({ engine: z.string(), queries: z.array(z.string()), count: z.int(), outcome: z.string() })),
    skipped: z.array(z.object({ engine: z.string(), reason: z.string() })),
    cached: z.boolean(),
    detail: z.string().optional().describe('Why a translation could not be made'),
  })
  .openapi('Answer');

const ask = createRoute({
  method: 'post',
  path: '/v1/ask',
  operationId: 'ask',
  tags: ['Answers'],
  summary: 'Answer one message, as if it were addressed to the bot',
  request: { body: jsonBody(Question) },
  responses: { 200: jsonReply('What `chayixia ask --json` prints', Answer), ...REFUSALS },
});

export const askRoutes = (app: App): Router =>
  createRouter().openapi(ask, async (context) => {
    const { message: text, previous, full, offset, fresh } = context.req.valid('json');
    const options = { full: full ?? undefined };
    const lastAnswer = () => (previous ? app.answers.peek({ request: requestFor(previous), options }) : undefined);
    const translation = await replyIfTranslation(app, text, context.var.asker, lastAnswer);
    if (translation) return context.json(translationAnswer(requestFor(text), translation), 200);
    const followUp = previous
      ? await taskAfter(app, requestFor(previous), text, context.var.asker, options)
      : undefined;
    const task = followUp ?? { request: requestFor(text), options };
    checked('message', task.request);
    const answer = await answerNow(app, context, fresh ? { ...task, request: { ...task.request, fresh } } : task);
    return context.json(inPieces(answer, { offset: offset ?? 0, length: PIECE_LENGTH, data: true }), 200);
  });
