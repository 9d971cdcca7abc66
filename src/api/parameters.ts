import { z } from '@hono/zod-openapi';
import { MAX_MESSAGE_LENGTH } from '../base/message-limit.ts';
import type { Action, Request } from '../base/request.ts';
import { DETAIL_LEVELS, RESEARCH_MODES, SEARCH_PROFILES, type Task } from '../base/task.ts';
import { requestFor } from '../core/query/understand.ts';
import { faultOf } from '../jobs/answers.ts';
import { describeProblem } from '../render/card/problem.ts';
import { badField } from './context.ts';

const MAX_CALLER_ID_LENGTH = 200;
const MAX_ROUNDS = 8;
const COUNTS = [10, 20, 30] as const;

export const words = z.string({ error: 'expected a text' }).trim().min(1, 'must not be blank');
export const message = words.max(MAX_MESSAGE_LENGTH, `at most ${MAX_MESSAGE_LENGTH} characters`);
export const callerId = words.max(MAX_CALLER_ID_LENGTH, `at most ${MAX_CALLER_ID_LENGTH} characters`);

/** Clients leave a parameter out as null or as a blank. */
export const optional = <T extends z.ZodType>(schema: T, tidy = (text: string): unknown => text) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? (value.trim() ? tidy(value.trim()) : undefined) : (value ?? undefined)),
    schema.optional(),
  );

const choice = <const T extends readonly string[]>(values: T) =>
  optional(z.enum(values, { error: `expected one of: ${values.join(', ')}` }), (text) => text.toLowerCase());

const rounds = `expected a whole number from 1 to ${MAX_ROUNDS}`;

export const ResearchParameters = z
  .object({
    query: words.describe(`At most ${MAX_MESSAGE_LENGTH} characters. A bare URL is read instead`),
    mode: choice(RESEARCH_MODES),
    search_profile: choice(SEARCH_PROFILES),
    search_result_num: optional(z.literal(COUNTS, 'expected 10, 20 or 30'), Number).openapi({
      type: ['integer', 'null'],
      enum: [...COUNTS, null],
      description: 'The most pages in a round. Default: 20',
    }),
    verification_min_search_rounds: optional(z.int(rounds).min(1, rounds).max(MAX_ROUNDS, rounds), Number).describe(
      `1 to ${MAX_ROUNDS} rounds that are made even if they add nothing, with at least 30 s for each. The mode \`quota\` ignores it`,
    ),
    output_detail_level: choice(DETAIL_LEVELS),
    caller_id: optional(callerId).describe(`Groups jobs for cancelling. At most ${MAX_CALLER_ID_LENGTH} characters`),
  })
  .openapi('ResearchParameters');
export type ResearchParameters = z.output<typeof ResearchParameters>;

/** Refuses a request that cannot be answered, naming the field that it came from. */
export function checked(field: string, request: Request): Request {
  const problem = faultOf(request);
  if (problem) throw badField(field, describeProblem(problem, 'en'));
  return request;
}

/** What the text in `field` asks for. */
export const requestIn = (field: string, text: string, action?: Action): Request =>
  checked(field, requestFor(text, action));

export const researchTask = (given: ResearchParameters): Task => ({
  request: requestIn('query', given.query, 'research'),
  options: {
    research: {
      mode: given.mode,
      profile: given.search_profile,
      resultsPerRound: given.search_result_num,
      minRounds: given.verification_min_search_rounds,
      detail: given.output_detail_level,
    },
  },
});
