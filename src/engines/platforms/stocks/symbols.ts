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
  tw6505 台塑化; tw0050 元大台湾50 台湾50; tw0056 元大高股息; twt00 加权指数 taiex;
  sh000001 上证指数 上证综指 沪指 大盘; sz399001 深证成指; sz399006 创业板指; sh000300 沪深300; hkHSI 恒生指数 恒指;
  usDJI 道琼斯 道琼斯指数 道指; usIXIC 纳斯达克 纳斯达克指数 纳指 nasdaq; usINX 标普500;
  sh600519 贵州茅台 茅台 moutai; sz300750 宁德时代 catl; sz002594 比亚迪 byd; hk00700 腾讯 tencent; hk01810 小米 xiaomi;
  usAAPL 苹果 apple; usMSFT 微软 microsoft; usNVDA 英伟达 辉达 nvidia; usTSLA 特斯拉 tesla; usGOOGL 谷歌 google alphabet;
  usAMZN 亚马逊 amazon; usMETA meta; usNFLX netflix; usINTC 英特尔 intel; usBABA 阿里巴巴 alibaba`
    .split(';')
    .map((entry) => entry.trim().split(' '));

/** Words that ask for a price, and so are no part of a company's name. */
const PRICE_WORDS =
  /股价|股票|行情|报价|市值|市盈率|走势|涨跌幅?|[涨跌]了|[收开]盘价?|现价|最新价|价格|多少[钱点]?|几块|一股|\b(?:stocks?|shares?|prices?|quotes?|trading|much|ticker)\b/g;
const IDLE_WORDS =
  /[今昨][天日年]|[本这][周月]|实时|现在|[目当]前|近期|查询|表现|情况|\b(?:today|now|current|latest|live)\b/g;
const OPINION_WORDS =
  /怎么看|分析|观点|讨论|评价|看法|值得|能买|前景|估值|财报|为什么|\b(?:why|should|analysis|opinions?)\b/;
const NOT_TICKERS = new Set('ETF IPO ADR USD HKD CNY RMB TWD CEO EPS PE AI US HK TW SH SZ BJ'.split(' '));
const MARKET_WORD = /(?:[a港美]|(?<!茅)台)股(?![票份]|价(?!格))/;
const MARKETS: Record<string, Market[]> = { a股: ['sh', 'sz', 'bj'], 港股: ['hk'], 美股: ['us'], 台股: ['tw'] };

/** The markets that the question limits itself to. */
export const namedMarkets = (text: string): Market[] | undefined => MARKETS[MARKET_WORD.exec(fold(text))?.[0] ?? ''];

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
  if (/^20[12]\d$/.test(digits)) return undefined; // a year
  if (namedMarkets(text)?.[0] === 'hk') return 'hk';
  if (digits.length < 4) return undefined;
  return /^(?:0[1-9]|9[6-9])/.test(digits) ? 'hk' : 'tw';
}

function byCode(text: string): Stock[] {
  const codes = text.matchAll(
    /(?<![a-z\d.])(sh|sz|bj|hk)?(\d{3,6})(?:\.(sh|ss|sz|bj|hk|tw)o?)?(?![a-z\d年元块点]|\.\d)/g,
  );
  return [...codes].flatMap(([, before, digits = '', after]) => {
    const market = before ?? after ?? marketOf(digits, text);
    return market ? inMarket(market, digits) : [];
  });
}

/** What is left of the question without its words about prices. */
export const nameWords = (text: string): string[] =>
  keywords(fold(text).split(MARKET_WORD).join(' ').replace(PRICE_WORDS, ' ').replace(IDLE_WORDS, ' '));

/** A whole word must match: 腾讯音乐 is not 腾讯. */
function byName(text: string): Stock[] {
  const words = nameWords(text)
    .flatMap((word) => word.split(/[和与跟]/))
    .map((word) => word.replace(/(?:'s|公司|集团|控股)$/, ''));
  const joined = words.join('');
  const markets = namedMarkets(text);
  const known = KNOWN.filter(([, ...names]) => names.some((name) => name === joined || words.includes(name)));
  return known.map(([symbol = '']) => stockOf(symbol)).filter(({ market }) => markets?.includes(market) ?? true);
}

const startsWithName = (run: string): boolean =>
  fold(run).search(PRICE_WORDS) !== 0 && fold(run).search(IDLE_WORDS) !== 0 && !/^[的和与與跟是怎]/.test(run);

/** Capitals that run on into Chinese are part of a name: TCL科技. */
function byTicker(text: string): Stock[] {
  const bare = text.normalize('NFKC').replace(/\p{sc=Han}+/gu, (run) => (startsWithName(run) ? run : ' '));
  const tickers = bare.match(/(?<![\w.\p{sc=Han}])[A-Z]{2,5}(?![\w.\p{sc=Han}])|(?<=\$)[A-Z]\b/gu) ?? [];
  const isName = (ticker: string) => KNOWN.some((entry) => entry.includes(ticker.toLowerCase()));
  return tickers
    .filter((ticker) => !NOT_TICKERS.has(ticker) && !isName(ticker))
    .map((code) => ({ market: 'us', code }));
}

/** The stocks that a question names by code, well-known name or ticker. */
export function stocksIn(text: string): Stock[] {
  const stocks = [...byCode(fold(text)), ...byName(text), ...byTicker(text)];
  const bySymbol = new Map(stocks.map((stock) => [stock.market + stock.code, stock]));
  return [...bySymbol.values()].slice(0, MAX_STOCKS);
}

/** A bare name, or a question that mentions its price. */
export function asksForQuote(text: string): boolean {
  const folded = fold(text);
  const words = nameWords(text);
  const isBare = words.length <= 2 && !OPINION_WORDS.test(folded);
  return words.length > 0 && (isBare || folded.search(PRICE_WORDS) >= 0);
}
