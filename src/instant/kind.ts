import type { Lang, Localised } from '../base/lang.ts';
import type { Line } from '../base/view.ts';
import type { AskProvider, Provider } from '../engines/providers/provider.ts';
import type { Phrase } from './phrase.ts';

export interface InstantContext {
  /** The language of the reply. */
  lang: Lang;
  /** Epoch milliseconds. */
  now: number;
  /** The chat's; the host's when unset. */
  timeZone?: string;
  homeCity?: string;
  region: 'global' | 'cn';
  ask: AskProvider;
}

export interface InstantReply {
  lines: Line[];
  /** The main figure. A reply to bad input has none. */
  value?: number | string;
  /** Absent when the reply was computed here. */
  source?: Pick<Provider, 'name' | 'link'>;
  /** The time of the data, in epoch milliseconds; the present when unset. */
  asOf?: number;
  /** The data is for a day (UTC), not for a moment. */
  daily?: boolean;
  /** For how long the cache may serve it; not at all when unset. */
  maxAgeMs?: number;
}

/** Gives undefined when no provider has an answer, and the question is then searched for. */
export type InstantAnswerer<Question> = (
  question: Question,
  context: InstantContext,
) => InstantReply | undefined | Promise<InstantReply | undefined>;

/** One kind of instant answer. It does no I/O: providers are reached through `context.ask`. */
export interface InstantKind<Question = unknown> {
  /** The `instant` of the request and of the JSON. */
  id: string;
  /** It costs no quota. */
  free?: boolean;
  /** Its figures change from day to day, so a page's are of no use without a date. */
  live?: boolean;
  /** Naming a site asks for a search there, except for this one. */
  site?: string;
  /** For the help text. */
  example: Localised;
  /**
   * Runs on every question, so it starts with a cheap test, such as its scanner's `mayKnow`.
   * Every word must be accounted for.
   */
  match(phrase: Phrase): Question | undefined;
  /** The whole question that a follow-up such as 那后天呢 stands for. */
  revise?(previous: Phrase, change: Phrase): string | undefined;
  /** The question is whole, but takes something from the one before it: 明天会下雨吗 takes the city. */
  leansOnPrevious?(question: Question): boolean;
  /** Loaded on first use, with its providers and libraries. */
  load(): Promise<{ answer(question: Question, context: InstantContext): ReturnType<InstantAnswerer<Question>> }>;
}

export const defineKind = <Question>(kind: InstantKind<Question>): InstantKind<Question> => kind;
