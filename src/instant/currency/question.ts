import { holdsAny } from '../../nlp/word-list.ts';
import type { Phrase } from '../phrase.ts';
import { replaced } from '../revise.ts';
import { hasType, ofType, scanner, spanOf } from '../scan.ts';
import { AND, FILLERS, HOW_IS_IT, HOW_MUCH, INTO, NOW, PRICE, TODAY } from '../words.ts';
import {
  AMBIGUOUS,
  codeOf,
  currencyNames,
  HOME_CURRENCY,
  MONEY_AMOUNT,
  moneyAmountOf,
  NAMES,
  RATE_WORDS,
} from './words.ts';

/** ISO 4217 codes, or the name of a currency that we do not know. */
export type ExchangeQuestion = { amount?: number; base: string; quote: string } | { unknown: string };

const scan = scanner(() => ({
  number: MONEY_AMOUNT,
  currency: currencyNames(),
  rate: RATE_WORDS,
  price: PRICE,
  ask: HOW_MUCH,
  into: [...INTO, '/', '值', 'against'],
  and: [...AND, 'vs', '比'],
  filler: [
    ...FILLERS,
    ...NOW,
    ...TODAY,
    ...HOW_IS_IT,
    '个',
    '钱',
    '能',
    '可以',
    '最近',
    'for',
    'from',
    'between',
    'i get',
    'can i get',
  ],
}));
type Token = ReturnType<typeof scan>[number];

/** What has the look of a currency: XYZ, 火星币. */
const CURRENCY_LIKE = /^(?:[a-z]{3}|[一-鿿]{1,5}[币盾])$/u;

/** usdcny */
const splitPair = (text: string): string =>
  text.replace(/^(usd|eur|gbp|aud|jpy|cny|hkd)(usd|eur|gbp|cad|jpy|cny|cnh|hkd|twd|chf)\b/i, '$1/$2');

function tokensOf(phrase: Phrase): Token[] {
  const tokens = scan({ ...phrase, text: splitPair(phrase.text), typed: splitPair(phrase.typed) })
    .filter(({ type }) => type !== 'filler')
    .map((token): Token => {
      const code = token.text.toUpperCase();
      const isCode =
        token.type === 'other' &&
        code.length === 3 &&
        (token.typed === code || code === 'TRY') &&
        Intl.supportedValuesOf('currency').includes(code);
      return isCode ? { ...token, type: 'currency', key: code } : token;
    });
  // One of two names for one sum says nothing: 100元人民币, 港币100元, $30 CAD.
  const saysNothing = ({ key, text }: Token, i: number) =>
    (key === 'local' &&
      (tokens[i + 1]?.type === 'currency' ||
        (tokens[i - 1]?.type === 'number' && i === 2 && tokens[0]?.type === 'currency'))) ||
    (/^[$¥]$/.test(text) &&
      tokens[i + 2]?.type === 'currency' &&
      tokens.slice(i + 3).some(({ type }) => type === 'currency'));
  return tokens.filter((token, i) => !saysNothing(token, i));
}

/** The currency that is given, and the one that is asked for. */
function sidesOf(tokens: Token[]): [base?: Token, quote?: Token] {
  const currencies = ofType(tokens, 'currency');
  const beside = (token: Token, step: number) => tokens[tokens.indexOf(token) + step]?.type;
  const asked = currencies.find((token) => beside(token, -1) === 'ask' && currencies.length > 1);
  const base =
    currencies.find((token) => /[$¥€£₩₹]|^rm$/.test(token.text) && beside(token, 1) === 'number') ??
    currencies.find((token) => beside(token, -1) === 'number') ??
    (/^how much/.test(tokens[0]?.text ?? '') ? currencies[0] : currencies.find((token) => token !== asked));
  return [base, currencies.find((token) => token.key !== base?.key)];
}

export function matchExchange(phrase: Phrase): ExchangeQuestion | undefined {
  if (!holdsAny(phrase.text, NAMES) && !/[A-Z]{3}/.test(phrase.typed)) return undefined;
  // A currency's code or name need not be known.
  const uncoded = splitPair(phrase.text).replace(/(?<![a-z])[a-z]{3}(?![a-z])/g, '');
  if (!/[币盾]/.test(uncoded) && !scan.mayKnow(uncoded)) return undefined;
  const tokens = tokensOf(phrase);
  const [from, to] = sidesOf(tokens);
  const [number, ...moreNumbers] = ofType(tokens, 'number');
  const [other, ...moreOthers] = ofType(tokens, 'other');
  if (
    !from ||
    moreNumbers.length ||
    moreOthers.length ||
    new Set(ofType(tokens, 'currency').map(({ key }) => key)).size > 2
  )
    return undefined;
  if (other) {
    const isConversion = number && !to && hasType(tokens, 'into', 'ask') && !AMBIGUOUS.includes(from.text);
    return isConversion && CURRENCY_LIKE.test(other.text) ? { unknown: other.typed } : undefined;
  }
  // A number apart from its currency is a year or the like.
  if (number && Math.abs(tokens.indexOf(number) - tokens.indexOf(from)) > 1) return undefined;
  // 500刀是多少钱 can only be money, while 10 pounds may be a weight.
  const isSum = Boolean(number) && /^[刀欧]$/.test(from.text) && tokens.length > 2;
  const isForeign = from.key !== 'local' && (isSum || !AMBIGUOUS.includes(from.text));
  const isAsked = to
    ? !hasType(tokens, 'and') || hasType(tokens, 'rate', 'into')
    : hasType(tokens, 'rate') ||
      (isForeign &&
        (hasType(tokens, 'price', 'ask') ||
          (number && tokens.length === 2 && (tokens[0] === number || from.text.length === 1))));
  const base = codeOf(from, phrase.lang);
  const home = HOME_CURRENCY[phrase.lang];
  if (!isAsked || (!to && base === home && !hasType(tokens, 'rate'))) return undefined;
  const quote = to ? codeOf(to, phrase.lang) : base !== home ? home : base === 'USD' ? 'EUR' : 'USD';
  return base === quote ? undefined : { amount: number && moneyAmountOf(number), base, quote };
}

/** 换成日元 changes the target. 那日元呢 changes the foreign side. */
export function reviseExchange(previous: Phrase, change: Phrase): string | undefined {
  const [old, fresh] = [tokensOf(previous), tokensOf(change)];
  const [[number], [named, second]] = [ofType(fresh, 'number'), ofType(fresh, 'currency')];
  const [base, quote] = sidesOf(old);
  if (hasType(fresh, 'other') || second || !base) return undefined;
  const given = old.filter((token) => token.type === 'number' || token === base);
  if (number && named)
    return replaced(previous, [[spanOf(previous, given), spanOf(change, ofType(fresh, 'number', 'currency'))]]);
  if (number)
    return replaced(
      previous,
      given.length > 1
        ? [[ofType(old, 'number')[0], number]]
        : [[base, { ...number, typed: `${number.typed} ${base.typed}` }]],
    );
  const isHome = !quote || (previous.lang !== 'en' && codeOf(quote, previous.lang) === HOME_CURRENCY[previous.lang]);
  if (!hasType(fresh, 'into', 'ask') && isHome) return replaced(previous, [[base, named]]);
  return quote ? replaced(previous, [[quote, named]]) : named && `${spanOf(previous, given)?.typed} → ${named.typed}`;
}
