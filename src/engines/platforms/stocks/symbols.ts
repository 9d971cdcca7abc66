import { fold } from '../../../base/text.ts';
import { keywords } from '../query.ts';

export type Market = 'sh' | 'sz' | 'bj' | 'hk' | 'us' | 'tw';

export interface Stock {
  market: Market;
  code: string;
}

const MAX_STOCKS = 5;

/** Taiwan has no keyless look-up, and the mainland's knows neither English names nor every index. Names are folded. */
const KNOWN =
  `tw2330 台积电 台积 tsmc; tw2317 鸿海 foxconn; tw2454 联发科 mediatek; tw2308 台达电; tw2382 广达; tw2303 联电;
  tw2412 中华电; tw2881 富邦金; tw2882 国泰金; tw2891 中信金; tw2886 兆丰金; tw2884 玉山金; tw2603 长荣海运 长荣; tw2618 长荣航;
  tw2609 阳明海运; tw3008 大立光; tw2357 华硕; tw2353 宏碁; tw3231 纬创; tw6669 纬颖; tw3711 日月光; tw2002 中钢; tw1301 台塑;
  tw6505 台塑化; tw0050 元大台湾50 台湾50; tw0056 元大高股息; twt00 加权指数 台股大盘 taiex;
  sh000001 上证指数 上证综指 沪指 a股大盘; sz399001 深证成指; sz399006 创业板指; sh000300 沪深300; hkHSI 恒生指数 恒指;
  sh600519 茅台 moutai; sz300750 宁德时代 catl; sz002594 比亚迪 byd; hk00700 腾讯控股 腾讯 tencent; hk01810 小米 xiaomi;
  usAAPL 苹果 apple; usMSFT 微软 microsoft; usNVDA 英伟达 辉达 nvidia; usTSLA 特斯拉 tesla; usGOOGL 谷歌 google alphabet;
  usAMZN 亚马逊 amazon; usMETA meta; usNFLX netflix; usINTC 英特尔 intel; usBABA 阿里巴巴 alibaba`
    .split(';')
    .map((entry) => entry.trim().split(' '));

/** Words that ask for a price, and so are no part of a company's name. */
const PRICE_WORDS =
  /股价|股票|行情|报价|市值|走势|涨跌幅?|[涨跌]了|[收开]盘价?|现价|价格|多少钱?|几块|实时|今天|今日|现在|目前|最新|[a港美台]股|\b(?:stocks?|shares?|prices?|quotes?|today|now|current|latest|trading|much|ticker)\b/g;
const OPINION_WORDS =
  /怎么看|分析|观点|讨论|评价|看法|值得|能买|前景|估值|财报|为什么|\b(?:why|should|analysis|opinions?)\b/;
const NOT_TICKERS = new Set('ETF IPO ADR USD HKD CNY RMB TWD CEO EPS PE AI US HK TW SH SZ BJ'.split(' '));
const MARKET_WORDS: [RegExp, Market[]][] = [
  [/港股/, ['hk']],
  [/美股|\badr\b/, ['us']],
  [/a股/, ['sh', 'sz', 'bj']],
  [/台股/, ['tw']],
];

/** The markets that the question limits itself to. */
export const namedMarkets = (text: string): Market[] | undefined =>
  MARKET_WORDS.find(([words]) => words.test(fold(text)))?.[1];

/** `sh600519`, `usAAPL`. */
export const stockOf = (symbol: string): Stock => ({
  market: symbol.slice(0, 2).toLowerCase() as Market,
  code: symbol.slice(2),
});

const inMarket = (market: string, digits: string): Stock =>
  stockOf(market.replace('ss', 'sh') + (market === 'hk' ? digits.padStart(5, '0') : digits));

function marketOf(digits: string, text: string): string | undefined {
  if (/^00[6-9]\d\d$/.test(digits) && namedMarkets(text)?.[0] === 'tw') return 'tw';
  if (digits.length === 6) return /^(?:[48]|92)/.test(digits) ? 'bj' : /^[569]/.test(digits) ? 'sh' : 'sz';
  if (digits.length === 5) return digits.startsWith('0') ? 'hk' : undefined;
  if (namedMarkets(text)?.[0] === 'hk' || /^(?:0[1-9]|9[6-9])/.test(digits)) return 'hk';
  return /^20[0-3]/.test(digits) ? undefined : 'tw'; // those are years
}

function byCode(text: string): Stock[] {
  const codes = text.matchAll(
    /(?<![a-z\d.])(sh|sz|bj|hk)?(\d{3,6})(?:\.(sh|ss|sz|bj|hk|tw)o?)?(?![a-z\d年元块点]|\.\d)/g,
  );
  return [...codes].flatMap(([, before, digits = '', after]) => {
    const market = before ?? after ?? (digits.length > 3 ? marketOf(digits, text) : undefined);
    return market ? inMarket(market, digits) : [];
  });
}

/** What is left of the question without its words about prices. */
export const nameWords = (text: string): string[] => keywords(fold(text).replace(PRICE_WORDS, ' '));

/** A whole word must match: 腾讯音乐 is not 腾讯. */
function byName(text: string): Stock[] {
  const words = nameWords(text).map((word) => word.replace(/'s$/, ''));
  const joined = words.join('');
  const markets = namedMarkets(text);
  const known = KNOWN.filter(([, ...names]) => names.some((name) => name === joined || words.includes(name)));
  return known.map(([symbol = '']) => stockOf(symbol)).filter(({ market }) => markets?.includes(market) ?? true);
}

function byTicker(text: string): Stock[] {
  const tickers = text.normalize('NFKC').match(/(?<![\w.])[A-Z]{2,5}(?![\w.])|(?<=\$)[A-Z]\b/g) ?? [];
  const isName = (ticker: string) => KNOWN.some((entry) => entry.includes(ticker.toLowerCase()));
  return tickers
    .filter((ticker) => !NOT_TICKERS.has(ticker) && !isName(ticker))
    .map((code) => ({ market: 'us', code }));
}

/** The stocks that a question names by code, well-known name or ticker. */
export function stocksIn(text: string): Stock[] {
  const named = [...byCode(fold(text)), ...byName(text)];
  // In "TCL科技" the capitals are part of a name.
  const tickers = nameWords(text).some((word) => /\p{sc=Han}/u.test(word)) && !named.length ? [] : byTicker(text);
  const bySymbol = new Map([...named, ...tickers].map((stock) => [stock.market + stock.code, stock]));
  return [...bySymbol.values()].slice(0, MAX_STOCKS);
}

/** A bare name, or a question about its price; not one about what people think. */
export function asksForQuote(text: string): boolean {
  const folded = fold(text);
  const words = nameWords(text);
  return words.length > 0 && !OPINION_WORDS.test(folded) && (words.length <= 2 || folded.search(PRICE_WORDS) >= 0);
}
