import type { Lang } from '../../../base/lang.ts';
import { fold, hasHan } from '../../../base/text.ts';
import { HOUR } from '../../../base/time.ts';
import { isoDay } from '../../parse.ts';
import type { Draft } from '../hits.ts';
import type { Market, Stock } from './symbols.ts';
import { TEXTS } from './texts.ts';

/** Sources write a missing price as 0. */
export interface Quote extends Stock {
  name: string;
  price?: number;
  previousClose?: number;
  high?: number;
  low?: number;
  bid?: number;
  ask?: number;
  /** `2026-05-22 16:14:17 UTC+8`. */
  time?: string;
}

const CURRENCIES: Record<Market, string> = { sh: 'CNY', sz: 'CNY', bj: 'CNY', hk: 'HKD', us: 'USD', tw: 'TWD' };
const INDEX = /^(?:sh000|sz399|hk[A-Z]|us\.|twt00)/;

/** From digits with any separators. */
export function quoteTime(printed: string | undefined, zone = 'UTC+8'): string | undefined {
  const [, year, month, day, clock] = /^(\d{4})(\d\d)(\d\d)(\d{4,6})$/.exec(printed?.replace(/\D/g, '') ?? '') ?? [];
  return clock && `${year}-${month}-${day} ${clock.match(/../g)?.join(':')} ${zone}`;
}

export const epochTime = (ms: number | undefined): string | undefined =>
  ms ? quoteTime(new Date(ms + 8 * HOUR).toISOString().slice(0, 19)) : undefined;

export const xueqiuSymbol = ({ market, code }: Stock): string =>
  ((CURRENCIES[market] === 'CNY' || /^hk[A-Z]/.test(market + code) ? market : '') + code).toUpperCase();

/** Xueqiu has no pages for Taiwan. */
export const stockPage = (stock: Stock): string =>
  stock.market === 'tw'
    ? `https://mis.twse.com.tw/stock/fibest.jsp?stock=${stock.code}`
    : `https://xueqiu.com/S/${xueqiuSymbol(stock)}`;

function langOf(question: string): Lang {
  if (hasHan(question)) return fold(question) === question.normalize('NFKC').toLowerCase() ? 'zh-CN' : 'zh-TW';
  return /[a-z]{3}/i.test(question) ? 'en' : 'zh-CN';
}

const signed = (value: number, digits: number): string =>
  `${value > 0 ? '+' : ''}${digits === 2 ? value.toFixed(2) : Number(value.toFixed(digits))}`;

/** A quote as a hit, in the language of the question. */
export function quoteHit(quote: Quote, question = ''): Draft {
  const texts = TEXTS[langOf(question)];
  const { price, previousClose, time } = quote;
  const stock = texts.stock(quote.name, quote.code);
  const amount = price
    ? `${price}${INDEX.test(quote.market + quote.code) ? '' : ` ${CURRENCIES[quote.market]}`}`
    : undefined;
  const percent = price && previousClose ? `${signed((price / previousClose - 1) * 100, 2)}%` : undefined;
  const change = price && previousClose ? `${signed(price - previousClose, 4)} (${percent})` : undefined;
  const figures = {
    change,
    bid: !price && quote.bid,
    ask: !price && quote.ask,
    previousClose,
    high: quote.high,
    low: quote.low,
    time,
  };
  const parts = Object.entries(figures).flatMap(([label, value]) =>
    value ? `${texts[label as keyof typeof figures]} ${value}` : [],
  );
  const content = texts.sentence([amount ? texts.price(stock, amount) : texts.noTrade(stock), ...parts]);
  return {
    title: quote.name,
    url: price || previousClose ? stockPage(quote) : undefined,
    snippet: content,
    content,
    publishedAt: isoDay(time),
    details: { price: amount && (percent ? `${amount} (${percent})` : amount), quotedAt: time },
  };
}
