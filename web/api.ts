import type { WebEvent, WebQuestion, WebReply } from '../src/api/web/protocol.ts';
import { h } from './dom.ts';
import { askForToken } from './sign-in.ts';
import { load } from './storage.ts';
import { lang } from './texts.ts';

const RECONNECT_MS = 2000;

/** The server answered, and refused. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }
}

/** Asks for a token when the server wants one, and then repeats the request. */
async function send(path: string, init: RequestInit = {}): Promise<Response> {
  const token = load<string>('token');
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { ...init, headers, cache: 'no-store' });
  if (response.ok) return response;
  if (response.status === 401) return askForToken(Boolean(token)).then(() => send(path, init));
  const { detail = response.statusText } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, detail);
}

export const openSession = (): Promise<unknown> => send('web/session');

export const ask = async (question: WebQuestion): Promise<WebReply> =>
  (await send('web/ask', { method: 'POST', body: JSON.stringify({ ...question, lang }) })).json();

export const cancel = (id: string): Promise<unknown> => send(`v1/research/${id}/cancel`, { method: 'POST' });

/** Erases these jobs and their searches on the server. */
export const eraseJobs = (ids: string[]): Promise<unknown> =>
  send('web/forget', { method: 'POST', body: JSON.stringify({ ids }) });

export const eraseHistory = (): Promise<unknown> => send('v1/history', { method: 'DELETE' });

/** The address of the new page. */
export const saveToNotion = async (id: string): Promise<string> =>
  (await (await send(`v1/research/${id}/notion`, { method: 'POST' })).json()).url;

export async function download(id: string, format: string): Promise<void> {
  const response = await send(`v1/research/${id}/export/${format}`);
  const name = decodeURIComponent(response.headers.get('content-disposition')?.split("''")[1] ?? '');
  const href = URL.createObjectURL(await response.blob());
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `EventSource` cannot send a token. Each event of this stream is one `data:` line. */
async function* eventsOf({ body }: Response): AsyncGenerator<WebEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const lines = (rest + read.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length));
  }
}

/** A job's events up to `done`. After each `disconnected` they start again from the first. */
export async function* follow(id: string, signal: AbortSignal): AsyncGenerator<WebEvent | { type: 'disconnected' }> {
  while (!signal.aborted) {
    try {
      for await (const event of eventsOf(await send(`web/jobs/${id}`, { signal }))) {
        yield event;
        if (event.type === 'done') return;
      }
    } catch (error) {
      // A proxy answers 5xx while the server restarts.
      if (error instanceof Refusal && error.status < 500) throw error;
    }
    yield { type: 'disconnected' };
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}
