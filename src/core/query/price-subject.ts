import type { Lang, Localised } from '../../base/lang.ts';
import type { Request } from '../../base/request.ts';
import type { CoinQuestion } from '../../instant/crypto/question.ts';
import { currencyNames } from '../../instant/currency/words.ts';
import { matchInstant } from '../../instant/index.ts';
import type { StockQuestion } from '../../instant/stock/question.ts';
import { COMPANIES, INDICES } from '../../instant/stock/words.ts';
import { head } from './phrase.ts';

export interface PriceSubject {
  /** The instant question whose value is watched. */
  request: Request;
  /** The currency that a stock's threshold was given in. A stock is quoted in its market's alone. */
  currency?: string;
}

interface NamedSubject {
  name: string;
  /** The words after the threshold. */
  unit: string;
  lang: Lang;
  /** Capitals that we do not know may be a ticker, and a name that we do not know may be looked up. */
  mayBeTicker: boolean;
  mayLookUp: boolean;
}

const ASKING: Record<'crypto' | 'currency' | 'stock', Localised> = {
  crypto: { 'zh-CN': '价格', 'zh-TW': '價格', en: 'price' },
  currency: { 'zh-CN': '汇率', 'zh-TW': '匯率', en: 'rate' },
  stock: { 'zh-CN': '股价', 'zh-TW': '股價', en: 'stock' },
};

const currencyCalled = (unit: string): string | undefined =>
  Object.entries({ ...currencyNames(), USDT: ['usdt', 'u'] }).find(([, names]) => names.includes(head(unit)))?.[0];

/** The coin, exchange rate or stock that an alert names. */
export function priceSubject({ name, unit, lang, mayBeTicker, mayLookUp }: NamedSubject): PriceSubject | undefined {
  const currency = currencyCalled(unit);
  if (!name || (unit && !currency)) return undefined;
  const priced = currency && !['local', 'USDT'].includes(currency) ? currency : undefined;
  const inCurrency = priced ? `${name} → ${priced}` : name;
  const attempts = [
    // 40万元 for a coin is in the asker's own currency, not in dollars.
    ['crypto', currency === 'local' ? `${name} → ${unit}` : inCurrency],
    ['crypto', `${name} ${ASKING.crypto[lang]}`],
    ['currency', inCurrency],
    ['currency', `${inCurrency} ${ASKING.currency[lang]}`],
    ['stock', name],
    ['stock', `${name} ${ASKING.stock[lang]}`],
  ] as const;
  for (const [instant, query] of attempts) {
    const request: Request = { action: 'search', query, scenario: 'knowledge', sites: [], named: false, lang, instant };
    const match = matchInstant(request);
    if (match?.kind.id !== instant) continue;
    if (instant === 'crypto' && (match.question as CoinQuestion).coins.length > 1) return undefined;
    if (instant !== 'stock') return { request };
    const { stocks, name: unknown } = match.question as StockQuestion;
    const isKnown = stocks.some(({ market, code }) => market + code in COMPANIES || market + code in INDICES);
    const isMeant = query === name || (unknown ? mayLookUp : isKnown || mayBeTicker);
    if (isMeant && stocks.length < 2) return { request, currency: priced };
  }
  return undefined;
}
