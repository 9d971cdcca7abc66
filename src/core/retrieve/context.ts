import type { Hit } from '../../base/hit.ts';
import type { Run, Task } from '../../base/task.ts';
import type { Endpoint, Engine, Query } from '../../engines/engine.ts';
import { type Operators, parseOperators } from '../../nlp/operators.ts';
import { CallBudget } from './call-budget.ts';
import { outgoingText } from './outgoing-text.ts';

/** How research varies the choice of engines. */
export interface Strategy {
  /** How many general engines are asked side by side. */
  width?: number;
  /** How many of them to wait for. */
  waitFor?: number;
  /** Engines that go before the rest, if they are set up. */
  first?: string[];
  /** The general engines are searched in the browser, not over HTTP. */
  inBrowser?: boolean;
  allows?: (engine: Engine, endpoint: Endpoint) => boolean;
}

/** One question on its way through the engines. */
export interface SearchContext extends Run {
  query: Query;
  /** The `count` that a first call asks for, which a call for the next page must repeat. */
  firstPageCount: number;
  callBudget: CallBudget;
  strategy: Strategy;
  /** The operator's logged-in browser may serve it. */
  account: boolean;
  /** What every result must obey. */
  operators: Operators;
  payer?: string;
}

/** What one site returned. */
export interface HitBatch {
  engine: Engine;
  hits: Hit[];
  ads: string[];
}

/** Prices and figures are compared across engines. */
const COMPARING: Strategy = { width: 3, waitFor: 2 };
const IN_BROWSER: Strategy = { width: 1, inBrowser: true };
const HITS_PER_CALL = { least: 10, most: 20 };

export function searchContextFor({ request, options, payer }: Task, run: Run, strategy?: Strategy): SearchContext {
  const { lang, scenario, timeSpan } = request;
  const text = outgoingText(request.query);
  const operators = parseOperators(text);
  const { least, most } = HITS_PER_CALL;
  const firstPageCount = Math.min(most, Math.max(least, options.max ?? least));
  // An engine that has no next page may still give a longer first one.
  const count = options.earlier ? most : firstPageCount;
  return {
    ...run,
    query: { text, lang, scenario, timeSpan, count, safeSearch: options.safeSearch ?? 'moderate', now: Date.now() },
    firstPageCount,
    callBudget: new CallBudget(options.earlier?.calls, run.callCounts),
    strategy: options.searchInBrowser ? IN_BROWSER : (strategy ?? (request.compare ? COMPARING : {})),
    account: options.account ?? false,
    // A claim or a subject is put in quotes to cite it, not to ask for its exact words.
    operators: request.action === 'search' ? operators : { ...operators, phrases: [] },
    payer,
  };
}
