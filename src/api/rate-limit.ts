import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { MINUTE, SECOND } from '../base/time.ts';
import type { Env } from './context.ts';

/** Polling, streaming and cancelling. Clients give up on a job at their first 429, while the job runs on. */
const FOLLOWS_A_JOB = /^\/(?:v1\/research\/.|gradio_api\/call\/(?:stop_current|run_research_once\/.))/;

/** Allows each asker `perMinute` requests in any minute. Following a job that exists is free. */
export function rateLimit(perMinute: number): MiddlewareHandler<Env> {
  const accepted = new Map<string, number[]>();

  function charge(context: Context<Env>): void {
    const { user } = context.var.asker;
    const now = performance.now();
    const times = accepted.get(user) ?? [];
    accepted.set(user, times);
    while ((times[0] ?? now) <= now - MINUTE) times.shift();
    if (times.length < perMinute) return void times.push(now);
    const seconds = Math.ceil(((times[0] ?? now) + MINUTE - now) / SECOND);
    context.header('Retry-After', String(seconds));
    throw new HTTPException(429, { message: `The limit is ${perMinute} requests a minute. Try again in ${seconds} s` });
  }

  return async (context, next) => {
    const free = FOLLOWS_A_JOB.test(context.req.path);
    if (!free) charge(context);
    await next();
    if (free && context.res.status === 404) charge(context);
  };
}
