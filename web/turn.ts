import type { WebJob, WebQuestion, WebReply } from '../src/api/web/protocol.ts';
import { cancel, follow } from './api.ts';
import { cardView } from './card.ts';
import { button, h } from './dom.ts';
import { errorView } from './error.ts';
import type { Turn } from './history.ts';
import { texts } from './texts.ts';

/** How many of a research job's latest steps stay in view. */
const STEPS_SHOWN = 5;

const comparable = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

interface TurnActions {
  retry(): void;
  ask(question: WebQuestion): void;
}

/** One question and what becomes of it. */
export class TurnView {
  readonly element: HTMLElement;
  readonly #header: HTMLElement;
  readonly #status = h('span', { role: 'status' }, texts.starting);
  readonly #progress = h('div', 'progress', this.#status);
  readonly #steps = h('ul', 'steps');
  readonly #body = h('div', '');
  readonly #message: string;
  readonly #actions: TurnActions;

  constructor({ question }: Turn, actions: TurnActions) {
    this.#message = question.message;
    this.#actions = actions;
    this.#header = h('header', '', h('h2', question.message.length > 80 ? 'long' : '', question.message));
    this.element = h(
      'article',
      { className: 'turn', ariaBusy: 'true' },
      this.#header,
      this.#progress,
      this.#steps,
      this.#body,
    );
  }

  /** Shows the reply as it comes. `signal` stops the showing, and leaves the job running. */
  async show(replying: WebReply | Promise<WebReply>, signal: AbortSignal): Promise<void> {
    try {
      const reply = await replying;
      if ('job' in reply) await this.#follow(reply.job, signal);
      else this.#body.append(h('p', 'plain', reply.text));
    } catch (error) {
      this.#showError(error);
      this.#offerRetry();
    }
    // The status stays for screen readers, which announce the change.
    this.#status.textContent = texts.finished;
    this.#progress.className = 'unseen';
    this.#progress.querySelector('button')?.remove();
    this.#steps.remove();
    this.element.ariaBusy = 'false';
  }

  async #follow({ id, action, query }: WebJob, signal: AbortSignal): Promise<void> {
    const isResearch = action === 'research';
    const showError = (error: unknown) => this.#showError(error);
    if (!comparable(this.#message).includes(comparable(query)))
      this.#header.append(h('p', '', texts.searchedFor, query));
    this.#progress.append(button('quiet', () => cancel(id).catch(showError), texts.stop));
    for await (const event of follow(id, signal)) {
      if (event.type === 'progress') {
        // Research calls engines too often for each call to be read.
        if (event.isStage || !isResearch) this.#noteStep(event.text, isResearch);
      } else if (event.type === 'disconnected') this.#noteStep(texts.reconnecting, false);
      else if (event.type === 'card') {
        this.#status.textContent = texts.reading;
        this.#body.replaceChildren(cardView(event.card, id, showError));
      } else if (event.status === 'failed' || event.status === 'cancelled') this.#offerRetry();
      else if (action === 'search' && this.#body.querySelector('.sources')) this.#offerFollowUps();
    }
  }

  #noteStep(text: string, keepsLast: boolean): void {
    const last = this.#status.textContent;
    if (keepsLast && last !== text && last !== texts.starting) this.#steps.prepend(h('li', '', last));
    this.#steps.children[STEPS_SHOWN]?.remove();
    this.#status.textContent = text;
  }

  #showError(error: unknown): void {
    this.#body.append(errorView(error));
  }

  #offerFollowUps(): void {
    const offers = texts.followUps.map((message) => button('', () => this.#actions.ask({ message }), message));
    this.#body.append(h('div', 'suggestions', ...offers));
  }

  #offerRetry(): void {
    this.#body.append(button('retry', this.#actions.retry, texts.retry));
  }
}
