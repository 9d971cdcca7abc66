import { Api, GrammyError, HttpError } from 'grammy';
import { messageOf, UserError } from '../../base/errors.ts';
import type { Settings } from '../../base/settings.ts';
import { SECOND } from '../../base/time.ts';
import { codeOf } from '../../net/error.ts';
import { ChatError, type ChatErrorKind } from '../chat-error.ts';
import { wasNeverSent } from '../network.ts';
import { FloodError } from '../outbox.ts';
import { telegramFetch } from './fetch.ts';

export const POLL_SECONDS = 25;
const TIMEOUT_SECONDS = POLL_SECONDS + 15;

export const BAD_TOKEN =
  'Telegram does not accept TELEGRAM_BOT_TOKEN. Send /mybots to @BotFather, choose the bot, and copy its API Token.';

const KINDS: [RegExp, ChatErrorKind][] = [
  [/message to edit not found|message can't be edited|MESSAGE_ID_INVALID/i, 'message-gone'],
  [/chat not found|thread not found|TOPIC_DELETED|upgraded/i, 'chat-gone'],
  [/TOPIC_CLOSED|rights|CHAT_(WRITE|RESTRICTED|SEND|ADMIN)/i, 'forbidden'],
  [/too big|too large/i, 'too-large'],
];

export function createApi(settings: Settings): Api {
  const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_API_ROOT: apiRoot } = settings;
  if (!token) throw new UserError('TELEGRAM_BOT_TOKEN is not set. Send /newbot to @BotFather to get one.');
  return new Api(token, { apiRoot, timeoutSeconds: TIMEOUT_SECONDS, fetch: telegramFetch(settings) });
}

/** grammy types its signals as those of a polyfill, and takes Node's all the same. */
export const grammySignal = (signal: AbortSignal): Parameters<Api['getMe']>[0] => signal as never;

export const isBadToken = (error: unknown): boolean =>
  error instanceof GrammyError && (error.error_code === 401 || error.error_code === 404);

/** `repeatable`: making the call twice does no harm. grammy's own errors hold the token, so none is passed on. */
export function toChatError(error: unknown, repeatable: boolean): ChatError {
  if (error instanceof ChatError) return error;
  if (error instanceof HttpError) {
    // A reply that is not JSON is the error page of a gateway or a proxy.
    const errorPage = error.error instanceof SyntaxError;
    const kind = repeatable || errorPage || wasNeverSent(error.error) ? 'try-later' : 'ambiguous';
    return new ChatError(kind, `${error.message} ${codeOf(error.error) ?? ''}`.trim());
  }
  if (!(error instanceof GrammyError)) return new ChatError('refused', messageOf(error));
  const { error_code: code, description, parameters, message } = error;
  if (code === 429) return new FloodError((parameters.retry_after ?? 1) * SECOND, message);
  if (code >= 500) return new ChatError('try-later', message);
  const kind = KINDS.find(([pattern]) => pattern.test(description))?.[1];
  return new ChatError(kind ?? (code === 403 ? 'chat-gone' : 'refused'), message);
}

/** Turns the failure of a call that is safe to repeat into a `ChatError`. */
export const repeatable = <T>(call: Promise<T>): Promise<T> =>
  call.catch((error) => Promise.reject(toChatError(error, true)));
