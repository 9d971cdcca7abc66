import type { Spend } from '../../base/budget.ts';
import { scrubber } from '../../base/config.ts';
import { messageOf } from '../../base/errors.ts';
import type { Log } from '../../base/log.ts';
import type { Settings } from '../../base/settings.ts';
import { truncate } from '../../base/text.ts';
import { SECOND } from '../../base/time.ts';
import { httpStatusOf, maxTokensOf, type Prompt, requestCompletion } from './request.ts';

const SUSPEND_MS = 30 * SECOND;
/** A cautious count: a Chinese character is three bytes and about one token, and English is cheaper. */
const BYTES_PER_TOKEN = 3;
/** These refuse one prompt, for its length or by a content filter, so one user cannot suspend the model for all. */
const PROMPT_REFUSALS = [400, 413, 422];

export interface LlmDeps {
  settings: Settings;
  log: Log;
  spend: Spend;
}

const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

/** An OpenAI-compatible chat endpoint, used within the day's token budget. */
export class ChatCompletions {
  readonly #deps: LlmDeps;
  #suspendedUntil = 0;

  constructor(deps: LlmDeps) {
    this.#deps = deps;
  }

  /** Undefined when the model is suspended, over budget, failing or aborted. It is asked once, and this never rejects. */
  async complete(prompt: Prompt, payer?: string, signal?: AbortSignal): Promise<string | undefined> {
    const { log, settings } = this.#deps;
    const spend = (tokens: number) => this.#deps.spend('LLM_DAILY_TOKENS', tokens, payer).catch(() => false);
    const sent = tokensIn(prompt.instructions + prompt.data);
    const reserved = sent + maxTokensOf(prompt);
    if (signal?.aborted || Date.now() < this.#suspendedUntil) return undefined;
    if (!(await spend(reserved))) return undefined;
    // Without a reply, the server may still have read the prompt.
    let used = sent;
    try {
      const { text, fault, tokens } = await requestCompletion(settings, prompt, signal);
      used = tokens ?? (fault ? reserved : sent + tokensIn(text));
      if (!fault) return text;
      log.warn({ reason: fault }, "the language model's reply was discarded");
    } catch (error) {
      if (signal?.aborted) return undefined;
      const status = httpStatusOf(error);
      if (status) used = 0;
      const suspended = !PROMPT_REFUSALS.includes(status ?? 0);
      if (suspended) this.#suspendedUntil = Date.now() + SUSPEND_MS;
      // Scrubbed before it is cut, since the log would not recognise half a key.
      log.warn({ reason: truncate(scrubber(settings)(messageOf(error)), 300), suspended }, 'the language model failed');
    } finally {
      if (used < reserved) await spend(used - reserved);
    }
    return undefined;
  }
}
