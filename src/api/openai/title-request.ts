// Chat apps ask their model to name each conversation. Such a prompt is not a question, and must not be searched.
import { truncate } from '../../base/text.ts';

const TITLE_LENGTH = 40;

/** Open WebUI's prompts for titles, tags and suggestions, and Dify's for titles. Both have a default for each field. */
const WANTS_JSON =
  /^(?:### Task:|You are asked to generate a concise chat title|You need to decompose the user's input)/;
const NAMES_A_TITLE = /title|标题|標題/i;
/** The first user turn of a transcript: in Cherry Studio's JSON, or in either of LobeChat's forms. */
const FIRST_TURN = /^\[\{"role":"user","mainText":"([^"\\]*)|(?:^user: |<user>\n)(.+)/;

/** The reply to a request for a title: the conversation's first question. Undefined for any other message. */
export function titleReply(systemPrompt: string, message: string): string | undefined {
  if (WANTS_JSON.test(message)) return '{}';
  const turn = NAMES_A_TITLE.test(systemPrompt) ? FIRST_TURN.exec(message) : null;
  if (!turn) return undefined;
  const title = truncate(turn[1] ?? turn[2] ?? '', TITLE_LENGTH);
  return /\bJSON\b/.test(systemPrompt) ? JSON.stringify({ title }) : title;
}
