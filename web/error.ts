import { Refusal } from './api.ts';
import { h } from './dom.ts';
import { texts } from './texts.ts';

function describe(error: unknown): string {
  if (!(error instanceof Refusal)) return texts.unreachable;
  return { 404: texts.expired, 429: texts.tooFast }[error.status] ?? error.message;
}

export const errorView = (error: unknown): HTMLElement =>
  h('p', { className: 'failure', role: 'alert' }, describe(error));
