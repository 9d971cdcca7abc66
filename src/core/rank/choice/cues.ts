import * as en from '../../../nlp/lexicon/en/answer-words.ts';
import * as enQuestion from '../../../nlp/lexicon/en/question-words.ts';
import * as zh from '../../../nlp/lexicon/zh/answer-words.ts';
import * as zhQuestion from '../../../nlp/lexicon/zh/question-words.ts';
import { anyOf, words } from '../../../nlp/patterns.ts';

const atStart = ({ source }: RegExp, gap = ''): RegExp => new RegExp(`^${gap}(?:${source})`);

/** What may stand between a term and its verb: the rest of the word, a bracket, an adverb. */
const AFTER_TERM = String.raw`[a-z]*["”’]? ?(?:\([^)]{0,60}\))?,? ?(?:[a-z]+ly )?`;

/** Words that show what a folded text does. */
export const CUES = {
  cause: words(en.CAUSE, zh.CAUSE),
  fix: words(en.FIX, zh.FIX),
  asksWhy: words(enQuestion.CAUSE, zhQuestion.CAUSE),
  stepsHeading: words(en.STEPS_HEADING, zh.STEPS_HEADING),
  fixHeading: words(en.FIX_HEADING, zh.FIX_HEADING),
  errorOutput: /^(?:traceback|[\w.]*(?:error|exception)\b|fatal:)/,
  opinion: atStart(words(en.OPINION, zh.OPINION), '.{0,12}'),
  preparation: words(en.PREPARATION, zh.PREPARATION),
  dateline: atStart(words(en.DATELINE, zh.DATELINE)),
  asksForHelp: words(en.ASKS_FOR_HELP, zh.ASKS_FOR_HELP),
  revision: words(en.REVISION, zh.REVISION),
  firstStep: atStart(anyOf(words(en.FIRST_STEP, zh.FIRST_STEP), /\(?[1一][.、) ](?!\d)|①/)),
  nextStep: new RegExp(`${words(en.NEXT_STEP, zh.NEXT_STEP).source}|(?<![\\d.])[2-9][.、)](?!\\d)`, 'g'),
  reply: atStart(words(en.REPLY, zh.REPLY), '\\W?'),
  verdict: words(en.VERDICT, zh.VERDICT),
  teaser: words(en.TEASER, zh.TEASER),
  refersBack: atStart(words(en.REFERS_BACK, zh.REFERS_BACK)),
  defines: atStart(words(en.DEFINES, zh.DEFINES), AFTER_TERM),
  states: atStart(anyOf(words(en.STATES, zh.STATES), /:|—|- |】/), AFTER_TERM),
  duration: words(en.DURATIONS, zh.DURATIONS),
  salesTalk: words(en.SALES_TALK, zh.SALES_TALK),
  illicit: words(en.ILLICIT_ADS, zh.ILLICIT_ADS),
};

/** One pattern for each side topic, with its English and Chinese words. */
export const SIDE_TOPICS = Object.entries(en.SIDE_TOPICS).map(([topic, list]) =>
  words(list, zh.SIDE_TOPICS[topic as keyof typeof en.SIDE_TOPICS]),
);

export const isComplete = (sentence: string): boolean => /[.。!！][”"’)）」]?$/.test(sentence);
export const isQuestion = (sentence: string): boolean => /[?？][”"’)）]?$|[吗呢嗎]$/.test(sentence);
export const isIllicit = (folded: string): boolean => CUES.illicit.test(folded);
/** Calls to buy, bet, follow or subscribe, and a site's small print. */
export const isAdvertising = (folded: string): boolean => CUES.salesTalk.test(folded) || isIllicit(folded);

/** A short label and its value, as in an infobox or at the head of a recipe. */
export const LABELLED = /^([^:,。]{1,24})(?<!\d): ?\S.{0,60}$/;

/** The number at the start of a subheading: "2.", "Step 2:", 第二步. */
export const HEADING_NUMBER =
  /^(?:step (\d+)[.:：]?|(\d+)[.、:：)](?!\d)|第(.)步[:：、]?|([一二三四五六七八九十])、) ?/i;

/** The source of a Mermaid or PlantUML diagram, which a page shows as a picture. */
export const isDiagram = (folded: string): boolean =>
  /^(?:(?:flowchart|graph) (?:t[db]|lr|rl|bt)\b|(?:sequence|class|state|er)diagram|@startuml)/.test(folded);

/** A breadcrumb trail, a menu, a title with its site's sections, or a credit with the site's address. */
export const isNavigation = (folded: string): boolean =>
  / > .* > |(?: \| .*){3}|[\u3400-\u9fff]_.*_[\u3400-\u9fff]|^[\u3400-\u9fff]{2,6}: ?[a-z.]+\.(?:com|cn|net)$|^当前位置/.test(
    folded,
  );
