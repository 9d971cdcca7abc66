import { type Market, type Stock, stockOf } from '../../engines/providers/stocks/quote.ts';
import { holdsAny } from '../../nlp/word-list.ts';
import type { Phrase } from '../phrase.ts';
import { replaced } from '../revise.ts';
import { hasType, ofType, scanner, spanOf } from '../scan.ts';
import { AND, FILLERS, HOW_IS_IT, HOW_MUCH, NOW, PRICE, TODAY } from '../words.ts';
import * as words from './words.ts';

/** Stocks by their codes, or else a company's name to look up. */
export interface StockQuestion {
  stocks: Stock[];
  name?: string;
  markets?: Market[];
}

const MAX_STOCKS = 5;

const scan = scanner(() => ({
  code: /(?:sh|sz|bj|hk)?\d{3,6}(?:\.(?:sh|ss|sz|bj|hk|two?))?(?![\d年元块点])|\$[a-z]{1,5}/y,
  company: words.COMPANIES,
  index: words.INDICES,
  market: words.MARKETS,
  quote: words.QUOTE_WORDS,
  weakQuote: words.WEAK_QUOTE_WORDS,
  price: [...PRICE, ...HOW_MUCH, ...HOW_IS_IT],
  now: [...NOW, ...TODAY],
  and: AND,
  filler: [...FILLERS, ...words.IDLE_WORDS],
}));
type Token = ReturnType<typeof scan>[number];

function marketOf(digits: string, named?: string): string | undefined {
  if (/^00[6-9]\d\d$/.test(digits) && (named === 'tw' || !/^00[79]00$|^00941$/.test(digits)) && named !== 'hk')
    return 'tw';
  if (digits.length === 6) return /^(?:[48]|92)/.test(digits) ? 'bj' : /^[569]/.test(digits) ? 'sh' : 'sz';
  if (digits.length === 5) return digits.startsWith('0') ? 'hk' : undefined;
  if (named === 'hk') return 'hk';
  if (digits.length < 4 || /^(?:19|20)[129]\d$/.test(digits)) return undefined; // a year
  return /^(?:0[1-9]|9[6-9])/.test(digits) ? 'hk' : 'tw';
}

function stockFrom({ type, text, typed, key }: Token, markets?: Market[]): Stock | undefined {
  if (type === 'index') return stockOf(key);
  if (type === 'company') {
    // A company may be listed in several markets.
    const listings = Object.keys(words.COMPANIES).filter((symbol) => words.COMPANIES[symbol]?.includes(text));
    return listings.map(stockOf).find(({ market }) => markets?.includes(market) ?? true);
  }
  const [, before, digits, after] = /^([a-z]{2})?(\d+)(?:\.([a-z]{2})o?)?$/.exec(text) ?? [];
  const market = type === 'code' && digits && (before ?? after ?? marketOf(digits, markets?.[0]));
  if (market) return stockOf(market.replace('ss', 'sh') + (market === 'hk' ? digits.padStart(5, '0') : digits));
  const code = typed.replace('$', '').toUpperCase();
  const isTicker =
    /^\$[a-z]/.test(text) ||
    (/^[A-Z]{2,5}$/.test(typed) && !words.NOT_TICKERS.includes(code)) ||
    (code.length > 2 && `us${code}` in words.COMPANIES);
  return isTicker ? { market: 'us', code } : undefined;
}

/** It can only be a stock, so it needs no word that asks for a quote. */
function isUnmistakable({ type, text, typed }: Token): boolean {
  if (type === 'code')
    return /^(?:(?:60[0135]|00[0-3]|30[01]|688)\d{3}|[a-z]{2}\d{5,6}|\d+\.[a-z]+)$/.test(text)
      ? !/000$/.test(text)
      : /^\$[A-Z]{2,}$/.test(typed) && !/^\$(?:PATH|HOME|USER|PWD|SHELL|LANG)$/.test(typed);
  const code = text.toUpperCase();
  return (
    type === 'other' && code.length > 2 && `us${code}` in words.COMPANIES && !words.ORDINARY_TICKERS.includes(code)
  );
}

const namesIn = (tokens: Token[]): Token[] => ofType(tokens, 'code', 'company', 'index', 'other');

/** The name runs up to the word that asks for its quote, since it may end in what looks like a filler: 华为, 中国中车. */
function unknownName(phrase: Phrase, tokens: Token[]): string | undefined {
  const names = namesIn(tokens);
  const name = spanOf(phrase, names)?.text ?? '';
  const isBeforeQuote = ofType(tokens, 'quote').some(({ at }) => at > (names.at(-1)?.at ?? 0));
  const isName = /^[a-z*]{0,4}[一-鿿]{2,8}[ab]?$/u.test(name) && !words.NOT_NAMES.some((word) => name.includes(word));
  return isName && (isBeforeQuote || phrase.onOwnSite) ? name : undefined;
}

const mayAskForQuote = (text: string): boolean =>
  holdsAny(text, words.QUOTE_WORDS, words.WEAK_QUOTE_WORDS, words.INDICES, words.MARKETS) ||
  /\d{5}|\d\.[a-z]|\$/.test(text) ||
  (text.toUpperCase().match(/[A-Z]{3,}/g) ?? []).some((code) => `us${code}` in words.COMPANIES);

export function matchStocks(phrase: Phrase): StockQuestion | undefined {
  if (!phrase.onOwnSite && !mayAskForQuote(phrase.text)) return undefined;
  const tokens = scan(phrase);
  const names = namesIn(tokens);
  const markets = ofType(tokens, 'market')[0]?.key.split(' ') as Market[] | undefined;
  if (markets && !names.length && hasType(tokens, 'now', 'weakQuote'))
    return { stocks: [stockOf(words.MAIN_INDICES[markets[0] ?? ''] ?? '')] };
  if (!names.length || names.length > MAX_STOCKS) return undefined;
  const stocks = names.map((name) => stockFrom(name, markets));
  if (!stocks.every((stock) => stock !== undefined)) {
    const name = unknownName(phrase, tokens);
    return name ? { stocks: [], name, markets } : undefined;
  }
  const isBare = tokens.length === names.length;
  const isAsked =
    phrase.onOwnSite ||
    hasType(tokens, 'quote', 'weakQuote', 'market') ||
    (names.every(isUnmistakable) && (isBare || hasType(tokens, 'price', 'now', 'and'))) ||
    (names.every(({ type }) => type === 'index') &&
      ((isBare && /指|\d/.test(phrase.text)) || hasType(tokens, 'price', 'now')));
  const bySymbol = new Map(stocks.map((stock) => [stock.market + stock.code, stock]));
  return isAsked ? { stocks: [...bySymbol.values()] } : undefined;
}

/** Only a known name or a code takes the old one's place: 那市值呢 names no company. */
export function reviseStocks(previous: Phrase, change: Phrase): string | undefined {
  const fresh = namesIn(scan(change));
  const isStock = fresh.every((name) => stockFrom(name));
  const question = isStock
    ? replaced(previous, [[spanOf(previous, namesIn(scan(previous))), spanOf(change, fresh)]])
    : undefined;
  return question && !hasType(scan(previous), 'quote', 'weakQuote')
    ? `${question} ${previous.lang === 'en' ? 'stock' : '行情'}`
    : question;
}
