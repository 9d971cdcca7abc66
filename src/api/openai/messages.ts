import { z } from '@hono/zod-openapi';
import type { Asker } from '../../base/job.ts';
import { escapeMarkdown } from '../../base/markdown.ts';
import { MAX_MESSAGE_LENGTH } from '../../base/message-limit.ts';
import type { Task } from '../../base/task.ts';
import { languageOf } from '../../core/query/language.ts';
import { understand } from '../../core/query/understand.ts';
import type { App } from '../../jobs/app.ts';
import { replyIfTranslation } from '../../jobs/translation.ts';
import { badField } from '../context.ts';
import { lastQuestionOf, taskAfter } from '../follow-up.ts';
import { checked } from '../parameters.ts';
import { API_TEXTS } from '../texts.ts';
import { titleReply } from './title-request.ts';

/** How far back a chain of follow-ups is traced. */
const EARLIER_MESSAGES = 10;

const Content = z.union([z.string(), z.array(z.looseObject({ text: z.string().optional() }))]);
export const Messages = z
  .array(z.looseObject({ role: z.string(), content: Content.nullish() }), 'expected a list of messages')
  .describe('The last user message is answered. Earlier ones give a follow-up its subject');

const textOf = (content: z.output<typeof Content>): string =>
  (typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []).join('\n')).trim();

/** The task that a conversation asks for, or else the reply that needs no search. */
export async function interpret(app: App, messages: z.output<typeof Messages>, asker: Asker): Promise<Task | string> {
  const textsBy = (author: string) =>
    messages.filter(({ role }) => role === author).map(({ content }) => textOf(content ?? ''));
  const texts = textsBy('user');
  const text = texts.pop();
  if (!text) throw badField('messages', 'the last user message has no text');
  const title = titleReply(textsBy('system').join('\n'), text);
  if (title !== undefined) return title;
  if (text.length > MAX_MESSAGE_LENGTH)
    throw badField('messages', `at most ${MAX_MESSAGE_LENGTH} characters in the last`);
  const earlier = texts.slice(-EARLIER_MESSAGES).filter(({ length }) => length <= MAX_MESSAGE_LENGTH);
  const previous = lastQuestionOf(earlier);
  const lastAnswer = () => previous && app.answers.peek({ request: previous, options: {} });
  const translation = await replyIfTranslation(app, text, asker, lastAnswer);
  if (translation) return translation.text.split('\n').map(escapeMarkdown).join('  \n');
  const request = previous ? undefined : understand(text, { addressed: true });
  const task = previous ? await taskAfter(app, previous, text, asker) : request && { request, options: {} };
  if (!task || !(task.request.query || task.request.url)) return API_TEXTS[languageOf(text)].usage;
  return { ...task, request: checked('messages', task.request) };
}
