import type { Answer, Call } from './answer.ts';
import type { Lang } from './lang.ts';
import type { Request } from './request.ts';

export const RESEARCH_MODES = ['quota', 'balanced', 'research', 'verified', 'production-web', 'thinking'] as const;
export const SEARCH_PROFILES = [
  'parallel-trusted',
  'parallel',
  'multi-route',
  'searxng-first',
  'serp-first',
  'searxng-only',
] as const;
export const DETAIL_LEVELS = ['compact', 'balanced', 'detailed'] as const;

export interface ResearchOptions {
  mode?: (typeof RESEARCH_MODES)[number];
  profile?: (typeof SEARCH_PROFILES)[number];
  resultsPerRound?: 10 | 20 | 30;
  minRounds?: number;
  detail?: (typeof DETAIL_LEVELS)[number];
}

/** The highest `max` that a caller may ask for. */
export const MAX_RESULTS = 30;

/** How a request is to be answered. */
export interface TaskOptions {
  /** The language of reports and other text that is written while answering; the request's when unset. */
  lang?: Lang;
  safeSearch?: 'off' | 'moderate' | 'strict';
  /** The chat's time zone and home city, for instant answers. The operator's when unset. */
  timeZone?: string;
  homeCity?: string;
  /** The chat's own blocked sites. */
  blockedSites?: string[];
  /** The most results to open and show. */
  max?: number;
  /** Grade on snippets and open no page. */
  snippetsOnly?: boolean;
  /** No language model writes or translates the answer. */
  quotesOnly?: boolean;
  /** A longer summary of the page that is read. */
  longer?: boolean;
  /** Give each result its page's whole content. */
  full?: boolean;
  /** Open pages in the browser. */
  browser?: boolean;
  /** Ask the general engines in the browser too. */
  searchInBrowser?: boolean;
  screenshot?: boolean;
  /** The asker may use the operator's logged-in browser. */
  account?: boolean;
  /** What the same question has already cost and shown, when this only clarifies it or asks for more. */
  earlier?: { calls: Call[]; urls: string[] };
  research?: ResearchOptions;
}

/** A piece of work as plain JSON, so that it can be stored or sent to a worker. */
export interface Task {
  request: Request;
  options: TaskOptions;
  /** The group or user whose share of the operator's budgets it draws on. Unset for the operator. */
  payer?: string;
  /** Who asked, so that the processes that read documents are shared fairly. Set when the task runs. */
  user?: string;
  /** Nobody is waiting for this answer alone, so it queues for as long as it takes. */
  background?: boolean;
}

export type Phase = 'queue' | 'plan' | 'search' | 'read' | 'crawl' | 'compare' | 'write';

export type Progress =
  /** The first card, from snippets, or the quoted card while a language model writes. */
  | { type: 'card'; answer: Answer }
  | { type: 'call'; engine: string; query: string }
  /** `turn` counts rounds or pages of a crawl, or is the place in the queue. */
  | { type: 'stage'; phase: Phase; turn: number; detail: string };

export interface Run {
  signal: AbortSignal;
  emit: (progress: Progress) => void;
  /** Nobody would show a first card, so none is made. */
  noFirstCard?: boolean;
  /** Takes a better answer, made from pages that arrived after the one returned. */
  improve?: (answer: Answer) => void;
  /** The calls made to each site, where several searches side by side share one question's limit. */
  callCounts?: Map<string, number>;
}

/** Answers a task, in this process or on a worker. Rejects only when aborted, or on a fault of ours. */
export type Runner = (task: Task, run: Run) => Promise<Answer>;

/** Research and crawls take long, so they queue apart from searches. */
export const isLong = ({ request }: Task): boolean => request.action === 'research' || request.action === 'crawl';
