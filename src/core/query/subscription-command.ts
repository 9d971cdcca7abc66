import { oneLine } from '../../base/text.ts';
import { parseNumeral, SMALL_NUMERAL } from '../../nlp/numerals.ts';
import { withoutLeadIn } from './lead-in.ts';
import { cut, head, sequence, tidy } from './phrase.ts';
import { mayAskForAlert, parseAlert } from './price-alert.ts';
import { parseSchedule } from './schedule.ts';
import { findTrigger } from './trigger.ts';

export type SubscriptionCommand =
  /** `text` is a schedule with a query, a feed or an alert. */
  | { kind: 'subscribe'; text: string }
  /** `number` is the place in the chat's list, from 1. Without one, the user has yet to say which. */
  | { kind: 'unsubscribe'; number?: number }
  | { kind: 'list' };

const SLASH = '(?:/(?=[a-z]))?';
const BOT = '(?:@\\w+)?';
const LIST =
  /^(?:(?:查看|列出)?(?:我的|本群的?)(?:订阅|提醒)(?:列表)?|(?:订阅|提醒)列表|查看(?:订阅|提醒)|(?:list |show )?my alerts|(?:list|show) alerts|(?:\/|(?:list |show )?my |list |show )?subscriptions(?:@\w+)?)$/;
const CANCEL = sequence(
  '^',
  SLASH,
  /(?:取消|删除)(?:订阅|提醒)|退订|unsubscribe|(?:cancel|delete|remove) (?:subscription|alert)/,
  BOT,
  '[ :]*(?:[第#]? ?(?<number>',
  SMALL_NUMERAL,
  ') ?[条个项号]?)?$',
);
const SUBSCRIBE = sequence('^', SLASH, /订阅(?:一下)?|subscribe(?![a-z])/, BOT);
/** 订阅号, 订阅了…, "subscribe button". */
const ORDINARY =
  /^(?:[号了过的者量数制费源]|[人用][数户]|服务|功能|模式|价格|链接|地址|怎么|如何|是| (?:button|to my|and|or|is)\b)/;

/** A trigger before an alert addresses it to the bot: 查一下 BTC 跌破 60000 告诉我. */
function alertIn(message: string, addressed: boolean): SubscriptionCommand | null {
  const triggered = findTrigger(message, addressed);
  const text = tidy(triggered?.rest ?? message);
  return parseAlert(text, addressed || triggered ? 'addressed' : 'group') ? { kind: 'subscribe', text } : null;
}

/** A message that manages the chat's subscriptions, or null. */
export function subscriptionCommand(text: string, { addressed = false } = {}): SubscriptionCommand | null {
  const line = oneLine(text);
  if (!/订|subscri/.test(head(line)) && !mayAskForAlert(line)) return null;
  const message = tidy(withoutLeadIn(line, addressed));
  const words = head(message);
  const isForBot = addressed || words.startsWith('/');
  if (LIST.test(words) && (isForBot || words !== 'subscriptions')) return { kind: 'list' };

  const cancel = CANCEL.exec(words);
  if (cancel?.groups?.number) return { kind: 'unsubscribe', number: parseNumeral(cancel.groups.number) };
  if (cancel) return isForBot || words === '取消订阅' ? { kind: 'unsubscribe' } : null;

  const rest = cut(message, SUBSCRIBE)?.rest;
  if (rest === undefined) return alertIn(message, addressed);
  if (!words.startsWith('/') && ORDINARY.test(head(rest))) return null;
  const schedule = parseSchedule(rest);
  const namesTime = !('problem' in schedule) || schedule.problem !== 'no-time';
  if (!namesTime && !words.startsWith('/') && /多少|[吗呢]$|什么|怎么/.test(words)) return null;
  // In a group it takes a time, or the form of a command, to tell this from talk about subscribing.
  return isForBot || namesTime || /^(?:订阅(?:[ :]|https?:)|subscribe:)/.test(words)
    ? { kind: 'subscribe', text: tidy(rest) }
    : null;
}
