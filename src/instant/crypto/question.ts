import { holdsAny, wordList, wordTable } from '../../nlp/word-list.ts';
import { codeOf, currencyNames, MONEY_AMOUNT, moneyAmountOf, RATE_WORDS } from '../currency/words.ts';
import type { Phrase } from '../phrase.ts';
import { replacing } from '../revise.ts';
import { hasType, ofType, scanner } from '../scan.ts';
import { FILLERS, HOW_IS_IT, HOW_MUCH, INTO, NOW, PRICE, TODAY } from '../words.ts';

export interface CoinQuestion {
  symbol: string;
  /** CoinGecko's. */
  id: string;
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

const scan = scanner(() => ({
  number: MONEY_AMOUNT,
  coin: COINS,
  currency: { ...currencyNames(), USD: [...(currencyNames().USD ?? []), 'u'] },
  ask: [...PRICE, ...HOW_MUCH, ...RATE_WORDS, '币价'],
  now: [...NOW, ...TODAY],
  filler: [
    ...FILLERS,
    ...INTO,
    ...HOW_IS_IT,
    ...wordList('/, 个, 枚, 颗, 币, 值, 能买, 可以买, 钱, at, for, per, coin'),
  ],
}));

export function matchCoin(phrase: Phrase): CoinQuestion | undefined {
  if (!holdsAny(phrase.text, COINS) || !scan.mayKnow(phrase.text)) return undefined;
  const tokens = scan(phrase).filter(({ type }) => type !== 'filler');
  const [coin, second] = ofType(tokens, 'coin');
  const [number, ...moreNumbers] = ofType(tokens, 'number');
  const money = ofType(tokens, 'currency').at(-1);
  if (!coin || hasType(tokens, 'other') || moreNumbers.length || (second && second.text !== 'usdt')) return undefined;
  if (
    !second &&
    !hasType(tokens, 'ask', 'currency', 'now') &&
    !BARE_SYMBOLS.includes(phrase.text.replace(/^[\d.]+ ?/, ''))
  )
    return undefined;
  const [symbol = '', id = ''] = coin.key.split(' ');
  const at = number ? tokens.indexOf(number) : -1;
  const counted = tokens[at + 1];
  const buying = Boolean(
    number && (counted?.type === 'currency' || (counted !== coin && tokens[at - 1]?.type === 'currency')),
  );
  // 比特币 2021 价格 holds a year. 多少钱一个 holds no amount.
  if (number && !buying && counted !== coin && moneyAmountOf(number) !== 1) return undefined;
  return {
    symbol,
    id,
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
