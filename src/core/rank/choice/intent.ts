import { widthOf } from '../../../nlp/letters.ts';
import * as en from '../../../nlp/lexicon/en/question-words.ts';
import * as zh from '../../../nlp/lexicon/zh/question-words.ts';
import { anyOf, words, wordsPattern } from '../../../nlp/patterns.ts';
import { asksForFigure, type Question } from '../relevance/question.ts';

/** What a question wants, which decides the shape of its answer. `open` is a topic or an order, such as "wipe the cache". */
export type Intent = 'fact' | 'definition' | 'cause' | 'procedure' | 'list' | 'comparison' | 'error' | 'open';

const ERROR = anyOf(
  words(en.ERROR, zh.ERROR),
  /[a-z](?:error|exception)\b|\b(?:warning|err!?):|(?:报|提示)\W*(?:[a-z]\S* ){3}/,
);
const COMPARISON = anyOf(
  words(en.COMPARISON, zh.COMPARISON),
  /还是.*[好快强贵]|\b(?:more|less|better|[a-z]+er)\b.* or |\bor\b.*\b(?:more|less|better)\b/,
);
const [CAUSE, PROCEDURE, DEFINITION, CHANGING] = [
  words(en.CAUSE, zh.CAUSE),
  words(en.PROCEDURE, zh.PROCEDURE),
  words(en.DEFINITION, zh.DEFINITION),
  words(en.CHANGING, zh.CHANGING),
];
const DAY_WORD = words(en.DAYS, zh.DAYS);
const DAILY = anyOf(DAY_WORD, words(en.CHANGING_DAILY, zh.CHANGING_DAILY));
export const SHELF_LIFE = { daily: 7, yearly: 365 };
const ORDER = new RegExp(`^(?:(?!wh|how|is |are |do|can )[a-z]+ )?(?:${words(en.ORDERS).source}) (?!of|is)|\\bhow$`);
const NOT_PROCEDURE = wordsPattern(zh.NOT_PROCEDURE, 'g');
/** "Which plants ...", "good plants for ...". */
const PLURAL_ASKED =
  /^(?:(?:which|what) (?:[a-z]+ )?(?!is|was|has|does|us\b)[a-z]+[^su\W]s (?:are|can|do|should|have|need)|(?:good|best|top|common) (?:[a-z]+ )?[a-z]+s)\b/;
const LIST = anyOf(words(en.LIST, zh.LIST), PLURAL_ASKED, /^list\b|\blist of\b|(?<!(?:from|to|in|a|of) )\blist$/);
/** A whole English question for one name, date or number, whatever other cue words it has. */
const ASKS_ONE_THING =
  /^(?:who|when|where|which|how (?:many|much|long|old))\b|\b(?:which|what) (?!is\b|are\b|do)[a-z]+(?: [a-z]+)?$/;
/** Keywords, or a sentence left open, that one name completes: "first king of Norway", "the capital is". */
const NAMES_ONE_THING =
  /哪|\b(?:first|last|[a-z]{3,}est|most|what|where|when|capital)\b|\b(?:is|was|by|in|of|as|called)$/;
/** "What is" before a short name with no article asks for a definition. */
const WHAT_IS =
  /^what(?:'?s| is| are) (?!the\b)(?:\S+ ?){1,4}$|^what(?: does (?:\S+ ){1,3}do|(?:'?s| is) (?:\S+ ){1,3}for)$/;
/** From this many words, a question is a sentence about an event. */
const LONG_QUESTION = 11;
/** Wider than this, "X是什么" asks for a fact about something, not for the meaning of a term. */
const LONG_TERM = 44;

export function intentOf(question: Question): Intent {
  const { folded, kind } = question;
  if (PLURAL_ASKED.test(folded)) return 'list';
  if (ASKS_ONE_THING.test(folded) && !/\bor\b|better/.test(folded)) return 'fact';
  if (kind === 'person' && folded.includes('谁')) return 'fact';
  if (CAUSE.test(folded) && !ERROR.test(folded)) return 'cause';
  if (
    /\b(?:what|which|who)\b/.test(folded) &&
    folded.split(' ').length >= LONG_QUESTION &&
    !/\bi\b|differ|error/.test(folded)
  )
    return 'fact';
  if (ERROR.test(folded)) return 'error';
  if (COMPARISON.test(folded)) return 'comparison';
  if (PROCEDURE.test(folded.replace(NOT_PROCEDURE, ' ')) || (!kind && ORDER.test(folded))) return 'procedure';
  if (LIST.test(folded)) return 'list';
  if (asksForFigure(question) || kind === 'person') return 'fact';
  if ((DEFINITION.test(folded) && widthOf(folded) <= LONG_TERM && !question.years.length) || WHAT_IS.test(folded))
    return 'definition';
  if (!kind && asksYesOrNo(question)) return 'open';
  return kind ||
    /^what\b/.test(folded) ||
    NAMES_ONE_THING.test(folded) ||
    question.years.length ||
    shelfLifeOf(question)
    ? 'fact'
    : 'open';
}

/** The days for which an answer stays true, if it changes with time. A question that names a year does not ask for the latest. */
export function shelfLifeOf({ folded, years }: Question): number | undefined {
  if (years.length) return undefined;
  return DAILY.test(folded) ? SHELF_LIFE.daily : CHANGING.test(folded) ? SHELF_LIFE.yearly : undefined;
}

export const namesDay = ({ folded }: Question): boolean => DAY_WORD.test(folded);

export const asksYesOrNo = ({ folded }: Question): boolean =>
  /[吗么不没]$(?<![什怎]么)|([\u3400-\u9fff])[不没]\1|是否|^(?:is|are|can|does|do|should) /.test(folded);
