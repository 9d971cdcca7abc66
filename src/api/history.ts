import { createRoute, z } from '@hono/zod-openapi';
import type { App } from '../jobs/app.ts';
import { createRouter, jsonReply, REFUSALS, type Router } from './context.ts';

const erase = createRoute({
  method: 'delete',
  path: '/v1/history',
  operationId: 'eraseHistory',
  tags: ['Answers'],
  summary: "Erase this token's searches, jobs and cached answers, and cancel its running jobs",
  responses: { 200: jsonReply('How many searches there were', z.object({ erased: z.int() })), ...REFUSALS },
});

export const historyRoutes = (app: App): Router =>
  createRouter().openapi(erase, async (context) =>
    context.json({ erased: await app.forget(context.var.asker.user) }, 200),
  );
