import { holdsAny, wordList, wordTable } from '../../nlp/word-list.ts';
import { codeOf, currencyNames, MONEY_AMOUNT, moneyAmountOf, RATE_WORDS } from '../currency/words.ts';
import type { Phrase } from '../phrase.ts';
import { replacing } from '../revise.ts';
import { hasType, ofType, scanner } from '../scan.ts';
import { AND, FILLERS, HOW_IS_IT, HOW_MUCH, INTO, NOW, PRICE, TODAY } from '../words.ts';

export interface Coin {
  symbol: string;
  /** CoinGecko's. */
  id: string;
}

export interface CoinQuestion {
  coins: Coin[];
  currency: string;
  amount: number;
  /** The amount is of money, and the question is how many coins it buys. */
  buying: boolean;
}

/** By symbol and CoinGecko id. */
const COINS =
  wordTable(`BTC bitcoin: btc, xbt, bitcoin, bitcoins, 比特币; ETH ethereum: eth, ethereum, ether, 以太坊, 以太币
  USDT tether: usdt, tether, 泰达币; USDC usd-coin: usdc; BNB binancecoin: bnb, 币安币; SOL solana: sol, solana, 索拉纳
  XRP ripple: xrp, ripple, 瑞波币; DOGE dogecoin: doge, dogecoin, 狗狗币, 狗币; ADA cardano: ada, cardano, 艾达币
  LTC litecoin: ltc, litecoin, 莱特币; TRX tron: trx, tron, 波场, 波场币; SHIB shiba-inu: shib, shiba inu coin, 柴犬币
  DOT polkadot: dot, polkadot, 波卡币; AVAX avalanche-2: avax; LINK chainlink: chainlink; TON the-open-network: toncoin, ton币
  BCH bitcoin-cash: bch, bitcoin cash, 比特币现金, 比特现金; XLM stellar: xlm, 恒星币; XMR monero: xmr, monero, 门罗币
  ETC ethereum-classic: ethereum classic, 以太经典; SUI sui: sui; PEPE pepe: pepe; UNI uniswap: uniswap; FIL filecoin: filecoin, fil币`);
/** These ask for a price with no other word. */
const BARE_SYMBOLS = wordList('btc, eth, xrp, bnb, shib, ltc');

/** Alone, these more often mean something else, so "now" does not ask for their price. */
const AMBIGUOUS = wordList('tron, ripple, pepe, ether, dot, ada, sui');
const MAX_COINS = 3;

const scan = scanner(() => ({
  number: MONEY_AMOUNT,
  coin: COINS,
  currency: { ...currencyNames(), USD: [...(currencyNames().USD ?? []), 'u'] },
  ask: [...PRICE, ...HOW_MUCH, ...RATE_WORDS, '币价'],
  // A bitcoin ATM is a machine.
  now: [...NOW, ...TODAY].filter((word) => word !== 'atm'),
  and: AND,
  into: [...INTO, '/', 'per', '能买', '可以买', '值'],
  filler: [...FILLERS, ...HOW_IS_IT, ...wordList('个, 枚, 颗, 币, 钱, at, for, coin, 分别, 各')],
}));

type Token = ReturnType<typeof scan>[number];

/** Several coins are a list, unless one is to be priced in another: "eth to btc", 比特币是多少以太坊. */
function isList(coins: Token[], tokens: Token[]): boolean {
  const between = tokens.slice(tokens.indexOf(coins[0] as Token), tokens.indexOf(coins.at(-1) as Token));
  return (
    coins.length <= MAX_COINS &&
    !hasType(between, 'into', 'ask') &&
    !hasType(tokens, 'number') &&
    !tokens.some(({ text }) => RATE_WORDS.includes(text))
  );
}

export function matchCoin(phrase: Phrase): CoinQuestion | undefined {
  if (!holdsAny(phrase.text, COINS) || !scan.mayKnow(phrase.text)) return undefined;
  const all = scan(phrase);
  const tokens = all.filter(({ type }) => type !== 'filler' && type !== 'into');
  const named = ofType(tokens, 'coin');
  // In BTC/USDT, the second is only the unit.
  const isPair = named.length === 2 && named[1]?.text === 'usdt' && !hasType(tokens, 'and');
  const coins = isPair ? named.slice(0, 1) : named;
  const [coin] = coins;
  const [number, ...moreNumbers] = ofType(tokens, 'number');
  const money = ofType(tokens, 'currency').at(-1);
  if (!coin || hasType(tokens, 'other') || moreNumbers.length) return undefined;
  if (coins.length > 1 ? !isList(coins, all) : hasType(tokens, 'and')) return undefined;
  const isAsked =
    isPair ||
    hasType(tokens, 'ask', 'currency') ||
    (hasType(tokens, 'now') && !AMBIGUOUS.includes(coin.text)) ||
    (!hasType(all, 'filler', 'into', 'and') && coins.every(({ text }) => BARE_SYMBOLS.includes(text)));
  if (!isAsked) return undefined;
  const at = number ? tokens.indexOf(number) : -1;
  const counted = tokens[at + 1];
  const buying = Boolean(
    number && (counted?.type === 'currency' || (counted !== coin && tokens[at - 1]?.type === 'currency')),
  );
  // 比特币 2021 价格 holds a year. 多少钱一个 holds no amount.
  if (number && !buying && counted !== coin && moneyAmountOf(number) !== 1) return undefined;
  return {
    coins: [...new Set(coins.map(({ key }) => key))].map((key) => {
      const [symbol = '', id = ''] = key.split(' ');
      return { symbol, id };
    }),
    currency: money ? codeOf(money, phrase.lang) : 'USD',
    amount: number ? moneyAmountOf(number) : 1,
    buying,
  };
}

const replace = replacing(scan, 'coin', 'currency', 'number');

export function reviseCoin(previous: Phrase, change: Phrase): string | undefined {
  const [money] = ofType(scan(change), 'currency');
  const isFirstCurrency =
    money && !hasType(scan(previous), 'currency') && !hasType(scan(change), 'other', 'coin', 'number');
  return isFirstCurrency ? `${previous.typed} → ${money.typed}` : replace(previous, change);
}
