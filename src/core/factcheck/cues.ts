// These patterns read folded text: lower case, simplified, with half-width punctuation.

import * as en from '../../nlp/lexicon/en/fact-check.ts';
import * as zh from '../../nlp/lexicon/zh/fact-check.ts';
import { anyOf, oneOf, wordsPattern } from '../../nlp/patterns.ts';

const inBoth = (chinese: string[], english: string[]): RegExp => wordsPattern([...chinese, ...english]);

/** A pattern in which each list stands for any one of its words. */
const pattern = (syntax: TemplateStringsArray, ...lists: string[][]): RegExp =>
  new RegExp(String.raw(syntax, ...lists.map((words) => oneOf(words))));

/** Says that what comes before it is untrue. */
const DISMISSAL = anyOf(
  pattern`(?<![不非否])[是系为属乃成的](?:一?[个则条种]|网[络路])?${zh.FALSEHOODS}`,
  pattern`(?<![不非否])[是系为属]假(?![期日设])|[是系为属被][^,。]{0,4}?${zh.FORGED}`,
  /不实(?![用际施行现])|n['’]t true\b/,
  inBoth(zh.DISMISSALS, en.DISMISSALS),
  /^(?:假的?|错|谣言)(?:[!。]|$)|^(?:false|myth|fake|wrong)(?:[.!]|$)/,
  pattern`(?:\b(?:is|are|was|were|rated)|['’]s) (?:\w+ly |just |all )?(?:an? (?:\w+ )?${en.FALSEHOODS}|${en.UNTRUE})`,
);
/** Says that what comes after it is untrue. */
export const WARNING = anyOf(
  pattern`(?:[没无]有?|缺乏)(?:任何|相关)?(?:科学|医学|事实)?${zh.GROUNDS}|\bno (?:\w+ )?${en.GROUNDS}`,
  inBoth(zh.WARNINGS, en.WARNINGS),
  /^(?:谣言|误区|迷思) ?[\d一二三四五六七八九十]{0,2}[:、]|[【[](?:错误|谣言|假)[】\]]|^(?:false|myth|fake)(?: #?\d+)?:/,
);
export const DEBUNK = anyOf(DISMISSAL, WARNING);

/** Corrects a mistake, which need not be the claim. */
export const CORRECTION = anyOf(DEBUNK, /(?:并|根本|其实|绝)[不未无非没]/, wordsPattern(zh.CORRECTIONS));
export const CONFIRMATION = anyOf(/(?<!不)(?:属实|[是为]真)/, inBoth(zh.CONFIRMATIONS, en.CONFIRMATIONS));

/** A claim with these words is itself about something false, and a page that says "false" may well agree with it. */
export const ABOUT_FALSEHOOD = anyOf(DEBUNK, inBoth(zh.DECEIT, en.DECEIT));

/** Marks words as someone else's. */
export const HEARSAY = anyOf(
  inBoth(zh.HEARSAY, en.HEARSAY),
  /\b(?:some|many|people) (?:\w+ )?(?:say|believe|think|assume)\b/,
);

/** A message that passes a rumour on says so, and that is no part of the rumour. */
export const PREFACE = pattern`^${[...zh.PREFACES, ...en.PREFACES]}[,: ]*`;

/** Points back to what was just said. */
export const ANAPHOR = anyOf(inBoth(zh.ANAPHORS, en.ANAPHORS), /\bthe (?:claim|rumou?r|story|post)s? $/);

export const THE_MESSAGE = pattern`(?:${zh.ANAPHORS}|所述|相关|网传)[^,]{0,3}${zh.MESSAGES}`;

/** A page with these words debunks rumours, so it may repeat one without meaning it. */
export const FACT_CHECK = inBoth(zh.FACT_CHECK, en.FACT_CHECK);

/** Where a text turns from the rumour to the facts. */
export const TURN = anyOf(inBoth(zh.BUT, en.BUT), inBoth(zh.IN_FACT, en.IN_FACT));
export const IN_FACT = pattern`^${[...zh.IN_FACT, ...en.IN_FACT]}`;

export const QUESTION = anyOf(/\?["”」]?$|吗[。!]?$/, inBoth(zh.QUESTIONS, en.QUESTIONS));
/** A bare no or yes, as the answer to a question. */
export const NO = pattern`^(?:答案?[是:]?)?(?:当然|并|其实)?${zh.NO}的?(?:[!。,]|$)|^(?:the (?:short )?answer is )?no(?:[.,:!]|$)`;
export const YES = pattern`^(?:答案?[是:]?)?${zh.YES}(?:[!。,]|$)|^(?:the (?:short )?answer is )?yes\b`;

/** A guess, a condition, a plan or a thing of the past, which is less than saying that it is so. */
export const UNSURE = anyOf(/(?<!不)可能|(?<![模虚])拟|\bmay\b(?! \d)/, inBoth(zh.UNSURE, en.UNSURE));

/** Gives a sentence a direction: what stands before it cannot change places with what stands after. */
export const PIVOT = inBoth(zh.PIVOTS, en.PIVOTS);

/** Between two of a claim's words, it makes them two things. */
export const CONJUNCTION = inBoth(zh.CONJUNCTIONS, en.CONJUNCTIONS);
