import { wordList } from '../../word-list.ts';

export const CAUSE = wordList(`
  because, since, due to, reason, reasons, so that, in order to, caused by, causes, cause, result of, results in,
  leads to, thanks to, therefore, that's why, that’s why, this is why, which is why, which means, this means,
  as a result, otherwise, helps, prevents, allows, to prevent, to avoid, to help`);

export const FIX = wordList(`
  fix, fixed, fixes, solution, solved, solve, resolve, resolved, workaround, try, make sure, ensure, you need,
  you must, you can, you should, you might, need to, instead, this means, usually, caused by, worked`);

/** After the word that is defined. */
export const DEFINES = wordList(`
  is a, is an, is the, is when, is just, is simply, are a, are the, refers to, refer to, means, is defined, is generally defined, stands for`);

/** The same, less surely. */
export const STATES = wordList('is, are, was, were, describes');

export const STEPS_HEADING = wordList(`
  directions, instructions, method, steps, preparation, procedure, how to, installation, usage`);

export const ASKS_FOR_HELP = wordList(`
  anyone know, any ideas, any help, please help, thanks in advance, i tried, i have tried, i've tried,
  i am trying, i'm trying, same problem, same issue, i get, i am getting, i'm getting`);

/** These announce an answer and give none. */
export const TEASER = wordList(`
  in this article, in this guide, in this post, in this section, in this chapter, this article, this guide,
  read on, keep reading, read more, learn more, find out, we'll, we’ll, let's, let’s, here's what, here’s what,
  everything you need, see also, for more information, for more details`);

/** At the start of a sentence. */
export const REFERS_BACK = wordList(`
  it, he, she, they, this, these, that, those, its, his, her, their, however, but, also, so, therefore, instead,
  then, and`);

export const SALES_TALK = wordList(`
  buy now, order now, shop now, call now, subscribe now, sign up now, book now, buy today, order today,
  shop today, call today, subscribe today, sign up today, book today, click here, click the link, add to cart,
  promo code, coupon code, discount code, free shipping, limited time offer, limited-time offer, our newsletter,
  earn a commission, all rights reserved, we use cookies`);

/** Advertising for gambling, loans, sex and forgeries. */
export const ILLICIT_ADS = wordList(`
  free spins, no deposit bonus, welcome bonus, deposit bonus, bet now, play now, claim your bonus,
  best online casino, best online casinos, slot gacor, situs slot, escort service, call girls,
  no credit check loans, without prescription, buy followers, guaranteed profits`);

/** On a line that dates a revision of the page. */
export const REVISION = wordList(`
  updated, revised, amended, last modified`);

/** These open a procedure or a list that is written as prose. */
export const FIRST_STEP = wordList(`
  first, step 1, to start, to begin, start by, method 1`);

/** These continue one. */
export const NEXT_STEP = wordList(`
  then, next, finally, afterwards, click, tap, select`);

/** These open the answer on a page of questions and answers. */
export const REPLY = wordList(`
  answer:, a:, short answer, the short answer, solution, tl;dr, in short`);

/** These answer yes or no. */
export const VERDICT = wordList(`
  yes, no, can, cannot, can't, should, safe, not`);

export const FIX_HEADING = wordList(
  'solution, solutions, the fix, how to fix, workaround, resolution, answer, answers',
);

/** Near the start of a sentence in which the writer speaks of themselves. */
export const OPINION = wordList('i, my, thanks');

/** In the heading of what comes before a procedure. */
export const PREPARATION = wordList(
  'ingredients, prerequisites, requirements, before you begin, what you need, supplies',
);

/** These open a line that only dates the page. */
export const DATELINE = wordList('published, updated, posted, last updated');

/** What a section may say of its subject. One that the question does not ask for is seldom the answer. */
export const SIDE_TOPICS = {
  benefits: wordList('advantage, advantages, benefit, benefits, pros, strengths, features'),
  drawbacks: wordList('disadvantages, downside, downsides, drawbacks, cons, risks, limitations, side effects'),
  removing: wordList('uninstall, uninstalling, uninstallation, remove, removing, delete, deleting'),
  checking: wordList('verify, verifying, verification, test, testing'),
  history: wordList('history, origin, origins, etymology'),
  references: wordList('references, see also, further reading, related, next steps, about the author'),
};

/** Lengths of time that have no figure. */
export const DURATIONS = wordList(`
  an hour, half hour, a minute, few minutes, few hours, few days, few weeks, overnight, once a, twice a, every day,
  every week, daily, weekly, monthly, indefinitely, forever, lifetime`);
