import type { PriceWatch } from '../../base/watch.ts';
import { MONEY_AMOUNT, moneyAmountOf } from '../../instant/currency/words.ts';
import { foldAligned } from '../../nlp/letters.ts';
import * as en from '../../nlp/lexicon/en/alerts.ts';
import * as zh from '../../nlp/lexicon/zh/alerts.ts';
import { anyOf, words } from '../../nlp/patterns.ts';
import { holdsAny } from '../../nlp/word-list.ts';
import { languageOf } from './language.ts';
import { cut, cutEnd, head, sequence, tidy } from './phrase.ts';
import { type PriceSubject, priceSubject } from './price-subject.ts';

export type AlertProblem = 'no-price' | 'no-level';
/** Without a direction, the price is to reach the threshold from wherever it is. */
export type PriceAlert =
  (PriceSubject & Partial<Pick<PriceWatch, 'direction'>> & Pick<PriceWatch, 'threshold'>) | { problem: AlertProblem };

/** `addressed`: the message is for the bot. `commanded`: it follows 订阅, so it needs no 提醒我. */
export type AlertContext = 'group' | 'addressed' | 'commanded';

const MAX_LENGTH = 120;

const ALERT_ME = words(zh.ALERT_ME, en.ALERT_ME);
const ASKING = anyOf(ALERT_ME, words(zh.TELL_ME, en.TELL_ME));
const ASKS_FIRST = sequence('^', anyOf(ALERT_ME, sequence(words(en.TELL_ME), '(?= ', words(en.IF), ')')));
const CONDITION = words(zh.CONDITION_WORDS, en.IF, en.CONDITION_WORDS);
const ASKS_LAST = sequence(ASKING, '(?:[ ,]|', CONDITION, '){0,4}$');
const NAMES_THE_ASKER = /[我下]|\b(?:me|us)\b/;
const PRICE_VERB = words(zh.PRICE_RISES, zh.PRICE_FALLS);
const LEVEL = sequence(
  '(?:(?<above>',
  anyOf(words(zh.PRICE_RISES, zh.RISES, en.RISES), />=?|≥/),
  ')|(?<below>',
  anyOf(words(zh.PRICE_FALLS, zh.FALLS, en.FALLS), /<=?|≤/),
  ')|',
  words(zh.REACHES, en.REACHES),
  ')了? ?(?<sign>(?:us|hk|nt)?\\$|[¥€£])? ?(?<amount>',
  MONEY_AMOUNT,
  ')',
);
const PERCENT_MOVE = sequence(anyOf(words(zh.MOVES, en.MOVES), LEVEL), '.{0,12}(?:%|percent)');
const BOUND = sequence('(?<above>', words(zh.OR_MORE, en.OR_MORE), ')|(?<below>', words(zh.OR_LESS, en.OR_LESS), ')');
const OPENING_WORDS = sequence('^(?:[ ,:]|', CONDITION, ')+');
const CLOSING_WORDS = sequence('(?:[ ,:]|', CONDITION, '){1,9}$');

function withoutConditionWords(text: string): string {
  const opened = cut(text, OPENING_WORDS)?.rest ?? text;
  return tidy(cutEnd(opened, CLOSING_WORDS)?.rest ?? opened);
}

export const mayAskForAlert = (message: string): boolean =>
  holdsAny(head(message), zh.ALERT_ME, en.ALERT_ME, zh.TELL_ME, en.TELL_ME);

/** Reads "BTC 跌破 60000 提醒我" or "alert me when AAPL goes above 300". Undefined for any other message. */
export function parseAlert(message: string, context: AlertContext): PriceAlert | undefined {
  if (message.length > MAX_LENGTH) return undefined;
  const asking = cut(tidy(message), ASKS_FIRST) ?? cutEnd(tidy(message), ASKS_LAST);
  const isPlain = Boolean(asking && ALERT_ME.test(asking.match[0]));
  const isPersonal = isPlain && NAMES_THE_ASKER.test(asking?.match[0] ?? '');
  if (context === 'group' ? !isPersonal : !asking && context !== 'commanded') return undefined;
  const condition = asking?.rest ?? message;
  const explain = (problem: AlertProblem) => (isPersonal && context !== 'group' ? { problem } : undefined);
  if (PERCENT_MOVE.test(head(condition))) return explain('no-level');
  const level = LEVEL.exec(foldAligned(condition));
  if (!level) return undefined;

  const after = condition.slice(level.index + level[0].length);
  const bound = cut(after, BOUND);
  const { above, below } = bound?.match.groups ?? level.groups ?? {};
  const subject = priceSubject({
    name: withoutConditionWords(condition.slice(0, level.index)),
    unit: withoutConditionWords(bound?.rest ?? after) || (level.groups?.sign ?? ''),
    lang: languageOf(message),
    mayBeTicker: context !== 'group' || PRICE_VERB.test(level[0]),
    mayLookUp: context !== 'group' && (isPlain || context === 'commanded') && PRICE_VERB.test(level[0]),
  });
  const threshold = moneyAmountOf({ text: level.groups?.amount ?? '' });
  if (!subject) return explain('no-price');
  if (!(threshold > 0 && Number.isFinite(threshold))) return explain('no-level');
  return { ...subject, threshold, direction: above ? 'above' : below ? 'below' : undefined };
}
