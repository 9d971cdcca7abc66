/** The messages between the web page and its server. Both ship together, so this is not a public API. */
import type { JobStatus } from '../../base/job.ts';
import type { Lang } from '../../base/lang.ts';
import type { Action } from '../../base/request.ts';
import type { ResearchOptions } from '../../base/task.ts';
import type { RichCard } from '../../render/rich/model.ts';

export interface WebQuestion extends Pick<ResearchOptions, 'mode' | 'detail'> {
  message: string;
  /** The job that this may follow up. */
  previous?: string;
  /** The page's language, which a bare address is answered in. */
  lang?: Lang;
  /** Unset, the wording chooses. */
  action?: 'verify' | 'research';
}

export interface WebJob {
  id: string;
  action: Action;
  /** The whole question, after any rewriting. */
  query: string;
}

/** A job to follow, or a reply that needed none. */
export type WebReply = { job: WebJob } | { text: string };

export interface WebCard extends RichCard {
  /** The body of a research report, as HTML. */
  report?: string;
  /** The file extensions under which it can be downloaded. */
  downloads: string[];
}

export type WebEvent =
  | { type: 'progress'; text: string; isStage: boolean }
  | { type: 'card'; card: WebCard }
  | { type: 'done'; status: JobStatus };
