import * as en from '../../nlp/lexicon/en/triggers.ts';
import * as zh from '../../nlp/lexicon/zh/triggers.ts';
import { anyOf, wordsPattern } from '../../nlp/patterns.ts';
import { cut, opening, sequence, without } from './phrase.ts';

/** 麻烦你, 能不能帮我, "could you". */
export const POLITE = anyOf(
  sequence(wordsPattern(zh.POLITE), '[你您]?'),
  sequence(wordsPattern(zh.WHO), '?', wordsPattern(zh.CAN), '?', wordsPattern(zh.FOR_ME), '(?:忙|去)?'),
  wordsPattern([...zh.GREETINGS, ...en.POLITE]),
  /[用在去上]? ?(?:谷歌|google|网上) ?上?(?=[查搜])/,
);
const ADVERB = wordsPattern(zh.ADVERBS);
const LEAD_IN = opening(
  anyOf(
    sequence('^(?:', POLITE, '[ ,!]*', ADVERB, '?){1,5}'),
    // 再查一下 is said to people too, but they are given no space or colon after it.
    sequence('^', ADVERB, '(?=[查搜][一下查搜索寻]{1,3}[ :].)'),
    /^[🔍🔎] ?/u,
  ),
);
/** Said to the bot, these lead in too. In a group they are said to people. */
const DIRECT_LEAD_IN = opening(
  sequence(
    '^(?:@\\w+ )?(?:',
    anyOf(POLITE, ADVERB, wordsPattern([...zh.DIRECT_LEAD_INS, ...en.DIRECT_LEAD_INS])),
    '[ ,!]*){0,5}',
  ),
);

export const hasLeadIn = (message: string): boolean => cut(message, LEAD_IN) !== undefined;

export const withoutLeadIn = (message: string, addressed: boolean): string =>
  without(message, addressed ? DIRECT_LEAD_IN : LEAD_IN);
