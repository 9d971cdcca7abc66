import { existsSync } from 'node:fs';
import type { Answer } from '../base/answer.ts';
import type { Spend } from '../base/budget.ts';
import { dataDirOf, profileDirOf } from '../base/config.ts';
import type { EndpointHealth } from '../base/health.ts';
import type { Asker, Job } from '../base/job.ts';
import type { Lang } from '../base/lang.ts';
import type { Log } from '../base/log.ts';
import type { Request } from '../base/request.ts';
import type { Settings } from '../base/settings.ts';
import type { Runner } from '../base/task.ts';
import type { UserFile } from '../core/actions/read-file.ts';
import type { ServiceDeps, Services } from '../core/actions/services.ts';
import { openStores, type Stores } from '../db/stores.ts';
import { Alerts } from './alerts.ts';
import { type AnswerListener, Answers } from './answers.ts';
import { Budgets } from './budgets.ts';
import { capacityOf } from './capacity.ts';
import type { FollowUpOptions, FollowUpResult } from './follow-up.ts';
import { Jobs } from './jobs.ts';
import type { Dispatcher } from './queue/dispatcher.ts';
import { Quotas } from './quotas.ts';
import { pruneStores } from './retention.ts';
import type { TranslatedResult } from './rewording.ts';

/** Everything that a front end may ask for. One process has one. */
export class App {
  readonly settings: Settings;
  readonly log: Log;
  readonly stores: Stores;
  readonly alerts: Alerts;
  readonly budgets: Budgets;
  readonly quotas: Quotas;
  readonly answers: Answers;
  readonly jobs: Jobs;
  readonly dispatcher?: Dispatcher;
  readonly #listeners: AnswerListener[] = [(answer) => this.alerts.noteAnswer(answer)];
  readonly #closing = new AbortController();
  #services?: Promise<Services>;
  #pruning: Promise<unknown> = Promise.resolve();

  /** With `workers`, tasks go to the workers at REDIS_URL, if that is set. */
  static async open(settings: Settings, log: Log, { workers = false } = {}): Promise<App> {
    const queue = workers && settings.REDIS_URL ? await import('./queue/dispatcher.ts') : undefined;
    return new App(settings, log, await openStores(dataDirOf(settings)), queue?.Dispatcher);
  }

  private constructor(settings: Settings, log: Log, stores: Stores, Remote?: typeof Dispatcher) {
    this.settings = settings;
    this.log = log;
    this.stores = stores;
    this.alerts = new Alerts(log);
    stores.file.onTrouble((trouble) => this.alerts.noteDatabase(trouble));
    this.budgets = new Budgets(stores.budgets, settings, (name) => this.alerts.noteExhausted(name));
    this.quotas = new Quotas(stores.quotas, settings);
    let actions: Promise<typeof import('../core/actions/run.ts')> | undefined;
    const runLocally: Runner = async (task, run) => {
      actions ??= import('../core/actions/run.ts');
      const [{ runTask }, services] = await Promise.all([actions, this.services()]);
      return runTask(services, task, run);
    };
    this.dispatcher =
      Remote &&
      new Remote({
        url: settings.REDIS_URL ?? '',
        log,
        runLocally,
        spend: this.spend,
        onHealth: (health) => this.alerts.noteHealth(health),
      });
    this.answers = new Answers({
      runner: this.dispatcher?.run ?? runLocally,
      capacity: capacityOf(() => this.dispatcher?.workers ?? 0),
      stores,
      log,
      hasLlm: Boolean(settings.LLM_BASE_URL),
      onAnswer: (answer, tookMs) => {
        for (const listener of this.#listeners) listener(answer, tookMs);
      },
    });
    this.jobs = new Jobs({ store: stores.jobs, answers: this.answers, quotas: this.quotas, log });
  }

  get spend(): Spend {
    return this.budgets.spend;
  }

  /** For the one process that serves from this data folder. Rejects with a `UserError` when it must not. */
  claimDataDir(): Promise<void> {
    return this.stores.file.claim();
  }

  /** The latest health of each endpoint, from this process or a worker. */
  async engineHealth(): Promise<EndpointHealth[]> {
    const known = [...(await this.stores.health.all()), ...(this.dispatcher?.health ?? [])];
    return [...new Map(known.sort((a, b) => a.updatedAt - b.updatedAt).map((health) => [health.id, health])).values()];
  }

  /** Until the operator has signed in somewhere, trusted askers get the same answers as the rest, and share the cache. */
  get hasLogins(): boolean {
    return existsSync(profileDirOf(this.settings));
  }

  onAnswer(listener: AnswerListener): void {
    this.#listeners.push(listener);
  }

  /** Loaded on first use, since a cached answer needs none of it. */
  services(): Promise<Services> {
    this.#services ??= import('../core/actions/services.ts').then(({ createServices }) =>
      createServices(this.#serviceDeps()),
    );
    return this.#services;
  }

  /** Continues from an earlier job: 更多, 第2条, 通俗点, 换知乎 or a further question. */
  async followUp(
    previous: Job,
    text: string,
    asker: Asker,
    options?: FollowUpOptions,
  ): Promise<FollowUpResult | undefined> {
    return (await import('./follow-up.ts')).followUp(this, previous, text, asker, options);
  }

  /** Answers about a user's own file, in this process. Nothing of it is stored, cached or logged. */
  async readFile(file: UserFile, request: Request, { user }: Asker): Promise<Answer> {
    const [{ readFile }, services] = await Promise.all([import('../core/actions/read-file.ts'), this.services()]);
    return readFile(services, file, request, user);
  }

  /** Translates the summaries of an answer's first foreign results. Undefined without a model. */
  async translate(answer: Answer, lang: Lang, payer?: string): Promise<TranslatedResult[] | undefined> {
    return (await import('./rewording.ts')).translateResults(this, answer, lang, payer);
  }

  /** Erases a user's searches, or those of some of their jobs, from the log, the jobs and the cache. Returns how many. */
  async forget(user: string, jobIds?: string[]): Promise<number> {
    const running = this.jobs.running().filter((job) => job.user === user && (!jobIds || jobIds.includes(job.id)));
    await Promise.all(running.map((job) => this.jobs.cancel(job.id)));
    const tasks = jobIds && (await this.stores.jobs.tasksOf(user, jobIds));
    const erased = await this.stores.log.forget(
      user,
      tasks?.map((task) => this.answers.keyOf(task)),
    );
    await this.stores.jobs.forget(user, jobIds);
    await this.stores.file.compact();
    return erased;
  }

  /** Drops what is past its retention period, in small steps, until `signal` aborts or the app closes. */
  prune(signal?: AbortSignal): Promise<void> {
    const stop = signal ? AbortSignal.any([signal, this.#closing.signal]) : this.#closing.signal;
    const pruning = this.#pruning.then(() => pruneStores(this.stores, this.settings, stop));
    this.#pruning = pruning.catch(() => {});
    return pruning;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#pruning;
    this.dispatcher?.close();
    await (await this.#services)?.close();
    await this.stores.close();
  }

  #serviceDeps(): ServiceDeps {
    const { settings, log, stores, alerts } = this;
    return {
      settings,
      log,
      spend: this.spend,
      blocklists: stores.blocklists,
      health: {
        all: () => stores.health.all(),
        put(health) {
          alerts.noteHealth(health);
          return stores.health.put(health);
        },
      },
    };
  }
}
