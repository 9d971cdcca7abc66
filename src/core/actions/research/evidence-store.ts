import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Answer, Removal } from '../../../base/answer.ts';
import type { Candidate } from '../../../base/hit.ts';
import type { Task } from '../../../base/task.ts';
import { urlKey } from '../../../base/url.ts';
import { parseOperators } from '../../../nlp/operators.ts';
import type { Blocklist } from '../../rank/blocklist/blocklist.ts';
import { gradeResults } from '../../rank/quality/grade-results.ts';
import { byMeaning } from '../../rank/rescore/by-meaning.ts';
import type { Scorer } from '../../rank/scorer.ts';
import { countFetched, type Findings } from '../findings.ts';
import { poolOf, withoutInstructions } from './pool.ts';
import { evidenceOf } from './ranked-evidence.ts';
import { SourceList } from './sources.ts';
import type { QuestionOf, QuestionRole, SubQuestion } from './sub-question.ts';

/** A later search had other words, so its first result is not the question's own first. */
const LATER_RANKS_FROM = 10;

const distinct = <T>(items: T[], keyOf: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** The sub-questions of one job, and everything that their searches have brought back. */
export class EvidenceStore {
  readonly questions: SubQuestion[] = [];
  readonly whole: SubQuestion;
  readonly sources = new SourceList();
  readonly #task: Task;
  readonly #blocklist: Blocklist;
  readonly #scorer: Scorer;
  readonly #searches: Findings[] = [];
  readonly #removed: Removal[] = [];
  /** The questions that have pages which their evidence does not reflect yet. */
  readonly #changed = new Set<SubQuestion>();

  constructor(task: Task, blocklist: Blocklist, scorer: Scorer) {
    this.#scorer = scorer;
    this.#task = task;
    this.#blocklist = blocklist;
    this.whole = this.ask(task.request.query, { role: 'whole' });
  }

  ask(query: string, role: QuestionRole): SubQuestion {
    const question = { ...role, query, candidates: new Map(), searched: false };
    this.questions.push(question);
    this.#changed.add(question);
    return question;
  }

  withRole<Role extends SubQuestion['role']>(...roles: Role[]): QuestionOf<Role>[] {
    return this.questions.filter((question): question is QuestionOf<Role> => roles.includes(question.role as Role));
  }

  add(question: SubQuestion, findings: Findings): void {
    this.#searches.push(findings);
    this.#addPages(question, findings);
    if (question.role === 'aspect') this.#addPages(question.parent, findings);
  }

  /** Adds the page that came with the question. Every sub-question may use it. */
  addCited(candidate: Candidate): void {
    this.#searches.push({ candidates: [candidate], calls: [], skipped: [], ads: [], answered: false });
    this.whole.candidates.set(urlKey(candidate.hit.url), withoutInstructions(candidate));
    for (const question of this.questions) this.#changed.add(question);
  }

  #addPages(question: SubQuestion, findings: Findings): void {
    const behind = question.searched ? LATER_RANKS_FROM : 0;
    question.searched = true;
    for (const candidate of findings.candidates) {
      const key = urlKey(candidate.hit.url);
      if (question.candidates.has(key)) continue;
      question.candidates.set(key, withoutInstructions({ ...candidate, rank: candidate.rank + behind }));
      this.#changed.add(question);
    }
  }

  /** Has the answer chooser judge each of the questions whose pages have changed. */
  async rank(questions: SubQuestion[], signal: AbortSignal): Promise<void> {
    const filters = { blocklist: this.#blocklist, blockedSites: this.#task.options.blockedSites ?? [] };
    for (const question of questions) {
      if (!this.#changed.has(question)) continue;
      await nextTurn();
      signal.throwIfAborted();
      this.#changed.delete(question);
      const request = { ...this.#task.request, query: parseOperators(question.query).words };
      const byWords = gradeResults(request, poolOf(question, this.whole), { ...filters, now: Date.now() });
      // An aspect or a heading is no question, so the model could not say what answers it.
      const isTopic = question.role === 'aspect' || question.role === 'page-topic';
      const graded = isTopic ? byWords : await byMeaning(byWords, request.query, this.#scorer, signal);
      this.#removed.push(...graded.removed);
      question.evidence = evidenceOf(graded, request, this.sources, isTopic);
    }
  }

  /** What was asked and opened. Each search keeps its own rows, since the limit of two calls is its own. */
  account(): Pick<Answer, 'calls' | 'skipped' | 'fetched' | 'removed'> {
    const calls = this.#searches.flatMap((search) => search.calls);
    const skipped = this.#searches
      .flatMap((search) => search.skipped)
      .filter(({ engine }) => !calls.some((call) => call.engine === engine));
    const candidates = this.#searches.flatMap((search) => search.candidates);
    const ads = this.#searches.flatMap(({ ads }) => ads.map((url) => ({ url, reason: 'ad' as const })));
    return {
      calls,
      skipped: distinct(skipped, ({ engine }) => engine),
      fetched: countFetched(distinct(candidates, ({ hit }) => urlKey(hit.url))),
      removed: distinct([...this.#removed, ...ads], ({ url }) => url),
    };
  }
}
