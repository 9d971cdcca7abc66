import { OpenAPIHono, z } from '@hono/zod-openapi';
import { HTTPException } from 'hono/http-exception';
import type { Asker } from '../base/job.ts';

export interface Env {
  Variables: { asker: Asker };
}
export type Router = OpenAPIHono<Env>;

export const badField = (field: string, fault: string): HTTPException =>
  new HTTPException(422, { message: `${field}: ${fault}` });

const invalid = ({ issues }: z.ZodError): HTTPException =>
  new HTTPException(422, {
    message: issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; '),
  });

/** The checked value, or else a 422 that names each wrong field. */
export function parsed<T extends z.ZodType>(schema: T, value: unknown): z.output<T> {
  const result = schema.safeParse(value);
  if (!result.success) throw invalid(result.error);
  return result.data;
}

/** Routes whose parameters are checked against the schemas that document them. */
export const createRouter = (options?: { getPath(request: Request): string }): Router =>
  new OpenAPIHono<Env>({
    ...options,
    defaultHook(result) {
      if (!result.success) throw invalid(result.error);
    },
  });

export const jsonBody = <T extends z.ZodType>(schema: T) => ({
  required: true,
  content: { 'application/json': { schema } },
});

export const jsonReply = <T extends z.ZodType>(description: string, schema: T) => ({
  description,
  content: { 'application/json': { schema } },
});

export const textReply = (description: string, type: string) => ({
  description,
  content: { [type]: { schema: z.string() } },
});

export const REFUSALS = {
  '4XX': jsonReply('The request was refused', z.object({ detail: z.string() }).openapi('Refusal')),
};
