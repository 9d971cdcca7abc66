import type { Answer, Quote } from '../../base/answer.ts';
import type { Localised } from '../../base/lang.ts';
import type { Run, Task } from '../../base/task.ts';
import { SECOND } from '../../base/time.ts';
import { withTimeLimit } from '../../base/time-limit.ts';
import { MODEL_NAMES } from '../../local-model/catalog.ts';
import { checkClaimWithModel } from '../factcheck/model-check.ts';
import { withPrecedence } from '../factcheck/precedence.ts';
import type { ClaimCheck, ClaimEvidence } from '../factcheck/verdict.ts';
import { withoutPromptInjection } from '../llm/prompt-injection.ts';
import { toEntry } from '../rank/quality/entry.ts';
import { findOrigins } from '../rank/relevance/independence.ts';
import { type Doc, scan } from '../rank/relevance/scan.ts';
import { withCitedPage } from './cited-page.ts';
import { answerFrom, type Findings } from './findings.ts';
import { find } from './search.ts';
import type { Services } from './services.ts';

/** A language model's verdict. Undefined leaves the claim to the local model and the word rules. */
export type ClaimJudge = (claim: string, docs: Doc[]) => Promise<ClaimCheck | undefined>;

/** What fact checkers call their articles. */
const DEBUNKING: Localised = { 'zh-CN': '辟谣', 'zh-TW': '事實查核', en: 'fact check' };

const MODEL_TIME_LIMIT_MS = 6 * SECOND;

/** The card, the text of each of its results in the same order, and the verdict on those. */
interface CheckedResults {
  answer: Answer;
  docs: Doc[];
  check: ClaimCheck;
}

async function checkResults(services: Services, task: Task, run: Run, findings: Findings): Promise<CheckedResults> {
  const answer = await answerFrom(services, task, run, findings);
  const entries = findings.candidates.map(toEntry);
  const docs = answer.results.map(({ title, url }) => ({
    title,
    url,
    text: withoutPromptInjection(entries.find((entry) => entry.url === url)?.text ?? ''),
  }));
  const check = await withTimeLimit(run.signal, MODEL_TIME_LIMIT_MS, (signal) =>
    checkClaimWithModel(task.request.query, docs, (model, pairs) => services.localModel.classify(model, pairs, signal)),
  );
  return { answer, docs, check };
}

/** Adds a search for fact checks of the claim. The first search's calls count against each site's two. */
async function withDebunking(services: Services, task: Task, run: Run, first: Findings): Promise<Findings> {
  const { request, options } = task;
  const urls = [...(options.earlier?.urls ?? []), ...first.candidates.map(({ hit }) => hit.url)];
  const further: Task = {
    ...task,
    request: { ...request, query: `${request.query} ${DEBUNKING[request.lang]}` },
    options: { ...options, earlier: { calls: first.calls, urls } },
  };
  // The first card stays until the verdict replaces it.
  const second = await find(services, further, { ...run, noFirstCard: true });
  const skipped = [
    ...first.skipped.filter(({ engine }) => !second.calls.some((call) => call.engine === engine)),
    ...second.skipped,
  ];
  return {
    candidates: [...first.candidates, ...second.candidates],
    ads: [...new Set([...first.ads, ...second.ads])],
    answered: first.answered || second.answered,
    calls: second.calls,
    skipped: [...new Map(skipped.map((skip) => [skip.engine, skip])).values()],
    expansion: first.expansion,
  };
}

/** Cites each independent source once, since the card counts sources by their citations. */
function cited(evidence: ClaimEvidence[], sources: number[]): Quote[] {
  const seen = new Set<number | undefined>();
  const isNew = (doc: number): boolean => !seen.has(sources[doc]) && Boolean(seen.add(sources[doc]));
  return evidence
    .map(({ text, docs }) => ({ text, sources: docs.filter(isNew).map((doc) => doc + 1) }))
    .filter((quote) => quote.sources.length);
}

/** The `verify` action: what the sources say of a claim, with their words on each side. */
export async function verify(services: Services, task: Task, run: Run, judgeClaim?: ClaimJudge): Promise<Answer> {
  for (const model of MODEL_NAMES) services.localModel.warm(model);
  const first = await withCitedPage(services, task, run, find(services, task, run));
  let checked = await checkResults(services, task, run, first);
  if (checked.answer.status === 'unavailable') return checked.answer;
  if (checked.check.verdict === 'insufficient') {
    checked = await checkResults(services, task, run, await withDebunking(services, task, run, first));
  }
  const { answer, docs } = checked;
  const check = (docs.length ? await judgeClaim?.(task.request.query, docs) : undefined) ?? checked.check;
  run.signal.throwIfAborted();
  const sources = findOrigins(docs.map((doc) => scan(doc, []))).map(({ source }) => source);
  const [supporting, refuting] = [cited(check.supporting, sources), cited(check.refuting, sources)];
  return {
    ...answer,
    verdict: withPrecedence({ verdict: check.verdict, supporting, refuting }, answer.results),
    answer: supporting.length || refuting.length ? null : answer.answer,
    conflicts: [],
    notes: [],
  };
}
