import type { Answer, Problem } from '../base/answer.ts';
import { dayIn, nextMidnight } from '../base/calendar.ts';
import { type Asker, OPERATOR_SOURCES } from '../base/job.ts';
import { windowCounter } from '../base/rate-limit.ts';
import type { Action } from '../base/request.ts';
import type { Settings } from '../base/settings.ts';
import type { Task } from '../base/task.ts';
import { HOUR } from '../base/time.ts';
import type { QuotaStore } from '../db/quota-store.ts';
import { instantFor } from '../instant/index.ts';

/** What each action takes from the daily quotas. */
export const COSTS: Record<Action, number> = { search: 1, read: 1, verify: 2, research: 5, crawl: 5, help: 0 };

export const quotaCostOf = (task: Task): number => (instantFor(task)?.kind.free ? 0 : COSTS[task.request.action]);

/** Failures cost no quota but do cost requests, so they are limited. A higher daily quota raises the limit to match. */
const FAILURES_AN_HOUR = 60;

export interface Usage {
  used: number;
  limit: number;
}

export interface QuotaStatus {
  user: Usage;
  group?: Usage;
  resetsAt: string;
}

/** These front ends belong to the operator. Every other source has quotas and bans. */
export const hasQuota = ({ source }: Asker): boolean => !OPERATOR_SOURCES.some((exempt) => exempt === source);

export class Quotas {
  readonly #store: QuotaStore;
  readonly #settings: Settings;
  readonly #failures = windowCounter(HOUR);

  constructor(store: QuotaStore, settings: Settings) {
    this.#store = store;
    this.#settings = settings;
  }

  /** Charges `id` once, or says why not. */
  async charge(id: string, asker: Asker, amount: number): Promise<Problem | undefined> {
    if (!hasQuota(asker)) return undefined;
    const { banned, ...quota } = await this.#allowance(asker);
    if (banned) return { kind: 'banned' };
    if (!amount) return undefined;
    if ((await this.#failures(asker.user, 0)).count >= Math.max(FAILURES_AN_HOUR, quota.user))
      return { kind: 'failures' };
    const day = dayIn(this.#settings.TIME_ZONE, Date.now());
    if (await this.#store.charge({ id, day, user: asker.user, group: asker.group, amount }, quota)) return undefined;
    const { user, resetsAt } = await this.status(asker);
    return user.used + amount > user.limit
      ? { kind: 'quota', scope: 'user', limit: quota.user, resetsAt }
      : { kind: 'quota', scope: 'chat', limit: quota.group, resetsAt };
  }

  /** Takes back the charge for something that failed and was no job, and counts it against its asker's hour. */
  refund(id: string, { user }: Asker): Promise<void> {
    void this.#failures(user, 1);
    return this.#store.refund(id);
  }

  /** Counts a failed job against its asker's hour, unless it was refused before it began or the fault was ours. */
  noteFailure({ user }: Asker, { request, problem }: Answer): void {
    if (problem && problem.kind !== 'page') return;
    void this.#failures(user, COSTS[request.action]);
  }

  async status(asker: Asker): Promise<QuotaStatus> {
    const now = Date.now();
    const day = dayIn(this.#settings.TIME_ZONE, now);
    const quota = await this.#allowance(asker);
    const usage = async (scope: 'user' | 'group', id: string): Promise<Usage> => ({
      used: await this.#store.used(day, scope, id),
      limit: quota[scope],
    });
    return {
      user: await usage('user', asker.user),
      group: asker.group ? await usage('group', asker.group) : undefined,
      resetsAt: nextMidnight(this.#settings.TIME_ZONE, now).toISOString(),
    };
  }

  /** For work that is done before its question is charged. */
  async hasRoom(asker: Asker): Promise<boolean> {
    const { user, group = user } = await this.status(asker);
    return user.used < user.limit && group.used < group.limit && !(await this.isBanned(asker));
  }

  async isBanned(asker: Asker): Promise<boolean> {
    return (await this.#allowance(asker)).banned;
  }

  async #allowance({ user, group }: Asker): Promise<{ user: number; group: number; banned: boolean }> {
    const limits = await this.#store.limitsOf(user, group);
    const quotaOf = (subject?: string) => limits.find((limit) => limit.subject === subject)?.quota;
    return {
      user: quotaOf(user) ?? this.#settings.USER_DAILY_QUOTA,
      group: quotaOf(group) ?? this.#settings.CHAT_DAILY_QUOTA,
      banned: limits.some((limit) => limit.banned),
    };
  }
}
