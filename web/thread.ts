import type { WebQuestion, WebReply } from '../src/api/web/protocol.ts';
import { ask } from './api.ts';
import { h } from './dom.ts';
import { type Conversation, jobsOf, lastJobOf, remember, type Turn } from './history.ts';
import { TurnView } from './turn.ts';

/** One conversation on the screen. */
export class Thread {
  readonly element = h('div', 'thread');
  readonly conversation: Conversation;
  readonly #closed = new AbortController();
  /** A follow-up must know the job before it, so questions are sent one after another. */
  #sent: Promise<unknown> = Promise.resolve();

  constructor(conversation: Conversation) {
    this.conversation = conversation;
    this.element.append(...conversation.turns.map((turn) => this.#view(turn, turn.reply ?? Promise.reject())));
  }

  ask(question: WebQuestion): void {
    const turn: Turn = { question };
    const reply = this.#send(turn, () => lastJobOf(this.conversation));
    this.conversation.turns.push(turn);
    remember(this.conversation);
    this.element.append(this.#view(turn, reply));
    this.showLast();
  }

  showLast(): void {
    this.element.lastElementChild?.scrollIntoView();
  }

  close(): void {
    this.#closed.abort();
    this.element.remove();
  }

  #send(turn: Turn, previous: () => string | undefined): Promise<WebReply> {
    const sending = this.#sent.then(async () => {
      turn.question.previous = previous();
      Object.assign(turn, { replaced: jobsOf(turn), reply: undefined });
      turn.reply = await ask(turn.question);
      remember(this.conversation);
      return turn.reply;
    });
    this.#sent = sending.catch(() => {});
    return sending;
  }

  #view(turn: Turn, reply: WebReply | Promise<WebReply>): HTMLElement {
    const retry = () =>
      view.element.replaceWith(
        this.#view(
          turn,
          this.#send(turn, () => turn.question.previous),
        ),
      );
    const view = new TurnView(turn, { retry, ask: (question) => this.ask(question) });
    void view.show(reply, this.#closed.signal);
    return view.element;
  }
}
