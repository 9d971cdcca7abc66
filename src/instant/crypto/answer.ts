import { defineTexts } from '../../base/lang.ts';
import { SECOND, utcDate } from '../../base/time.ts';
import { line } from '../../base/view.ts';
import { binance, coingecko } from '../../engines/providers/coins.ts';
import { type AskProvider, nameIn } from '../../engines/providers/provider.ts';
import { currencyName, RATE_PROVIDERS } from '../currency/answer.ts';
import { firstData } from '../first-data.ts';
import { figure, headline, joined, rounded, signed } from '../format.ts';
import type { InstantAnswerer, InstantContext, InstantReply } from '../kind.ts';
import type { Coin, CoinQuestion } from './question.ts';

const TEXTS = defineTexts({
  'zh-CN': { day: '24 小时', converted: (rate: string) => `按 1 USDT ≈ 1 USD = ${rate} 折算` },
  'zh-TW': { day: '24 小時', converted: (rate) => `按 1 USDT ≈ 1 USD = ${rate} 折算` },
  en: { day: '24 h', converted: (rate) => `converted at 1 USDT ≈ 1 USD = ${rate}` },
});

async function priceReply(
  { symbol, id }: Coin,
  { amount, buying, currency }: CoinQuestion,
  { lang, ask }: InstantContext,
): Promise<(InstantReply & Required<Pick<InstantReply, 'source' | 'asOf'>>) | undefined> {
  const providers = symbol === 'USDT' ? [coingecko] : currency === 'USD' ? [binance, coingecko] : [coingecko, binance];
  const found = await firstData(ask, providers, { symbol, id, currency });
  if (!found.data) return undefined;
  const { change, asOf } = found.data;
  let { price, currency: unit } = found.data;
  let conversion: string | undefined;
  if (currency !== 'USD' && unit !== currency) {
    const dollar = await firstData(ask, RATE_PROVIDERS, { base: 'USD', quote: currency });
    if (!dollar.data) return undefined;
    const { rate, asOf: day } = dollar.data;
    [price, unit] = [price * rate, currency];
    conversion = joined(TEXTS[lang].converted(`${figure(rate, 5)} ${currency}`), utcDate(day));
  }
  const money = currencyName(unit, lang);
  const value = rounded(buying ? amount / price : amount * price);
  const details = joined(
    (buying || amount !== 1) && `1 ${symbol} = ${figure(price)} ${money}`,
    change !== undefined && `${TEXTS[lang].day} ${signed(change)}%`,
    conversion,
  );
  return {
    value,
    lines: [
      headline(`🪙 ${figure(amount, 12)} ${buying ? money : symbol} = `, `${figure(value)} ${buying ? symbol : money}`),
      ...(details ? [line(details)] : []),
    ],
    source: found.source,
    asOf,
  };
}

/** A site gets two calls for one question, so a third coin goes to the next provider. */
function twiceAtMost(ask: AskProvider): AskProvider {
  const asked: string[] = [];
  return async (provider, input) => {
    if (asked.filter((id) => id === provider.id).length >= 2) return { status: 'failed' };
    asked.push(provider.id);
    return ask(provider, input);
  };
}

export const answer: InstantAnswerer<CoinQuestion> = async (question, context) => {
  const limited = { ...context, ask: twiceAtMost(context.ask) };
  const replies = await Promise.all(question.coins.map((coin) => priceReply(coin, question, limited)));
  const [first] = replies;
  if (!first || !replies.every((reply) => reply !== undefined)) return undefined;
  return {
    ...first,
    lines: replies.flatMap(({ lines, source }) =>
      source === first.source ? lines : [...lines, line(nameIn(source, context.lang))],
    ),
    asOf: Math.min(...replies.map(({ asOf }) => asOf)),
    maxAgeMs: 30 * SECOND,
  };
};
