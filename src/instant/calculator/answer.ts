import { defineTexts } from '../../base/lang.ts';
import { cannot, colon, headline } from '../format.ts';
import type { InstantAnswerer } from '../kind.ts';
import { evaluate, SumError } from './evaluate.ts';
import type { SumQuestion } from './question.ts';

/** A result with no more digits than this is shown whole. It is below the precision of inexact operations, such as sin. */
const MAX_EXACT_DIGITS = 36;
const MAX_DECIMALS = 16;
const ROUNDED_DIGITS = 12;

const TEXTS = defineTexts({
  'zh-CN': { divisionByZero: '除数不能为零', tooLarge: '数字太大，超过了 10^308', notReal: '在实数范围内没有定义' },
  'zh-TW': { divisionByZero: '除數不能為零', tooLarge: '數字太大，超過了 10^308', notReal: '在實數範圍內沒有定義' },
  en: {
    divisionByZero: 'cannot divide by zero',
    tooLarge: 'too large: the limit is 10^308',
    notReal: 'undefined for real numbers',
  },
});

export const answer: InstantAnswerer<SumQuestion> = ({ formula, written }, { lang }) => {
  try {
    const result = evaluate(formula);
    const isExact = result.sd(true) <= MAX_EXACT_DIGITS && result.dp() <= MAX_DECIMALS;
    const digits = result.e < 20 ? Math.max(ROUNDED_DIGITS, result.e + 3) : ROUNDED_DIGITS;
    const shown = isExact ? result.toFixed() : result.toSD(digits).toString();
    return { value: result.toNumber(), lines: [headline(`🧮 ${written} ${result.eq(shown) ? '=' : '≈'} `, shown)] };
  } catch (error) {
    if (!(error instanceof SumError)) throw error;
    return cannot(`${written}${colon(lang)}${TEXTS[lang][error.fault]}`);
  }
};
