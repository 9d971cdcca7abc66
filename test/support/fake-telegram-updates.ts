import { once } from 'node:events';
import { request, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Json } from './fake-platform.ts';
import { refuse } from './fake-telegram-rules.ts';

const WEBHOOK_RETRY_MS = 200;
const HANG_UP_MS = 50;

/** Updates stay here until the bot confirms them: by a later offset, or by a 2xx from its webhook. */
export class UpdateQueue {
  pending: Json[] = [];
  webhook?: { url: string; secret?: string };
  allowed: string[] = [];
  #lastId = 1000;
  #poll?: (outcome: 'look' | 'terminated') => void;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get isPolled(): boolean {
    return Boolean(this.#poll);
  }

  push(content: object): Json {
    const update = { update_id: ++this.#lastId, ...content };
    if (!this.allowed.length || this.allowed.includes(Object.keys(content)[0])) this.deliver(update);
    return update;
  }

  deliver(update: Json): void {
    this.pending.push(update);
    if (this.webhook) void this.#post(update);
    this.#poll?.('look');
  }

  setWebhook(webhook?: UpdateQueue['webhook']): void {
    this.webhook = webhook;
    this.#poll?.('look');
    if (webhook) for (const update of this.pending) void this.#post(update);
  }

  async getUpdates({ offset = 0, limit = 100, timeout = 0, allowed_updates }: Json, response: ServerResponse) {
    this.#refuseWithWebhook();
    this.#poll?.('terminated');
    this.allowed = allowed_updates ?? this.allowed;
    // An update that was queued again has not been seen, whatever its id.
    this.pending = this.pending.filter((update) => update.update_id >= offset || update.again);
    if (!this.pending.length && timeout && (await this.#wait(timeout, response)) === 'terminated') {
      // A bot that has just hung up on this poll is not refused anything.
      await sleep(HANG_UP_MS);
      if (response.destroyed) return [];
      refuse(409, 'Conflict: terminated by other getUpdates request; make sure that only one bot instance is running');
    }
    this.#refuseWithWebhook();
    const batch = this.pending.slice(0, limit).sort((a, b) => a.update_id - b.update_id);
    for (const update of batch) update.again = undefined;
    return batch;
  }

  #refuseWithWebhook(): void {
    if (this.webhook) refuse(409, "Conflict: can't use getUpdates method while webhook is active");
  }

  #wait(seconds: number, response: ServerResponse): Promise<string> {
    return new Promise((resolve) => {
      const end = (outcome = 'look') => {
        clearTimeout(timer);
        if (this.#poll === end) this.#poll = undefined;
        resolve(outcome);
      };
      const timer = setTimeout(end, Math.min(seconds, 50) * 1000);
      response.once('close', () => end());
      this.#poll = end;
      this.#changed();
    });
  }

  async #post(update: Json): Promise<void> {
    const { webhook } = this;
    while (webhook && this.webhook === webhook && this.pending.includes(update)) {
      const headers = { 'content-type': 'application/json', 'x-telegram-bot-api-secret-token': webhook.secret ?? '' };
      const sending = request(webhook.url, { method: 'POST', headers, agent: false }).end(JSON.stringify(update));
      const [reply] = await once(sending, 'response').catch(() => []);
      if (reply?.resume().statusCode === 200) this.pending = this.pending.filter((other) => other !== update);
      else await sleep(WEBHOOK_RETRY_MS, undefined, { ref: false });
    }
    this.#changed();
  }
}
