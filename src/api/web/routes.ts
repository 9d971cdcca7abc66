import { validator } from 'hono/validator';
import * as z from 'zod';
import type { Answer } from '../../base/answer.ts';
import { isFinished, type Job } from '../../base/job.ts';
import type { App } from '../../jobs/app.ts';
import { type ExportAbilities, exportAbilities, exportsOf, isExportable } from '../../jobs/exports.ts';
import { describeProgress } from '../../render/card/progress.ts';
import { richCard } from '../../render/rich/card.ts';
import { createRouter, parsed, type Router } from '../context.ts';
import { eventStream, type Protocol, type ServerEvent, streamJob } from '../events.ts';
import { OwnJobs } from '../own-jobs.ts';
import { askFromPage, Question } from './ask.ts';
import type { WebEvent } from './protocol.ts';

const event = (data: WebEvent): ServerEvent => [undefined, data];

const downloadsOf = (answer: Answer, abilities: ExportAbilities): string[] =>
  isExportable(answer) ? [...(answer.document?.html ? ['html'] : []), ...exportsOf(answer, abilities)] : [];

function protocolFor({ task }: Job, abilities: ExportAbilities, timeZone?: string): Protocol {
  const { lang } = task.request;
  const card = (answer: Answer) => {
    const report = /<body>(.*)<\/body>/s.exec(answer.document?.html ?? '')?.[1];
    return event({
      type: 'card',
      card: { ...richCard(answer, lang, timeZone), report, downloads: downloadsOf(answer, abilities) },
    });
  };
  return {
    opening: () => [],
    progress(step) {
      if (step.type === 'card') return card(step.answer);
      return event({ type: 'progress', text: describeProgress(step, lang), isStage: step.type === 'stage' });
    },
    closing: ({ answer, status }) => [...(answer ? [card(answer)] : []), event({ type: 'done', status })],
  };
}

/** Reading what the page has already asked for. Opening a long conversation must not use up the rate limit. */
export const webJobRoutes = ({ jobs, settings }: App): Router => {
  const router = createRouter();
  const abilities = exportAbilities(settings);
  router.get('/web/session', (context) => context.body(null, 204));
  router.get('/web/jobs/:id', async (context) => {
    const job = await new OwnJobs(jobs, context.var.asker).get(context.req.param('id'));
    const protocol = protocolFor(job, abilities, settings.TIME_ZONE);
    if (!isFinished(job)) return streamJob(context, jobs, job, protocol);
    return eventStream(context, async (send) => protocol.closing(job).forEach(send));
  });
  return router;
};

const checkedBody = <T extends z.ZodType>(schema: T) => validator('json', (body) => parsed(schema, body));

export const webRoutes = (app: App): Router => {
  const router = createRouter();
  router.post('/web/ask', checkedBody(Question), async (context) =>
    context.json(await askFromPage(app, context.var.asker, context.req.valid('json'))),
  );
  router.post('/web/forget', checkedBody(z.object({ ids: z.array(z.string()) })), async (context) => {
    await app.forget(context.var.asker.user, context.req.valid('json').ids);
    return context.body(null, 204);
  });
  return router;
};
