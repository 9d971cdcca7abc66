import type { WebQuestion, WebReply } from '../src/api/web/protocol.ts';
import { eraseHistory, eraseJobs } from './api.ts';
import { load, save } from './storage.ts';

const MAX_CONVERSATIONS = 200;

export interface Turn {
  question: WebQuestion;
  reply?: WebReply;
  /** The jobs of earlier tries. */
  replaced?: string[];
}

/** The browser keeps the questions. Their answers are on the server. */
export interface Conversation {
  id: string;
  turns: Turn[];
}

export const jobsOf = ({ reply, replaced = [] }: Turn): string[] =>
  reply && 'job' in reply ? [...replaced, reply.job.id] : replaced;

/** Newest first. It is read anew each time, since other tabs write it too. */
export const conversations = (): Conversation[] => load<Conversation[]>('history') ?? [];

const without = (id: string): Conversation[] => conversations().filter((one) => one.id !== id);

export const remember = (conversation: Conversation): void =>
  save('history', [conversation, ...without(conversation.id)].slice(0, MAX_CONVERSATIONS));

/** The server goes first, so that a failure leaves the conversation in the list for another try. */
export async function erase({ id, turns }: Conversation): Promise<void> {
  await eraseJobs(turns.flatMap(jobsOf));
  save('history', without(id));
}

export async function eraseAll(): Promise<void> {
  await eraseHistory();
  save('history', []);
}

export const titleOf = ({ turns }: Conversation): string => turns[0]?.question.message ?? '';

export const lastJobOf = ({ turns }: Conversation): string | undefined => turns.flatMap(jobsOf).at(-1);
