import { wordList } from '../../word-list.ts';

export const ERROR = wordList(`
  error, errors, exception, traceback, errno, fatal, segfault, not working, doesn't work, doesnt work,
  won't start, wont start, not found, permission denied, fails with, failed to, failing, cannot, could not, unable to,
  invalid, undefined, keeps, crashes, stuck, how to fix, how do i fix, troubleshoot,
  no module named, no such file, is not defined, is not recognized, connection refused, timed out, access denied,
  not a function, won't open, won't turn on, won't connect, not showing, not loading`);

export const COMPARISON = wordList(`
  vs, versus, difference, differences, differ, different from, compared to, compared with, compare, comparison,
  better than, which is better`);

export const CAUSE = wordList(`
  why, how come, what causes, what makes, reason for, cause of`);

export const PROCEDURE = wordList(`
  how to, how do i, how do you, how do we, how can i, how can you, how should i, how would i, how does one, steps,
  what to do, what should i do,
  step by step, walk me through, tutorial, instructions, recipe, guide to, way to, command, one liner, one-liner`);

export const LIST = wordList(`
  what are the, what are some, ingredients, what goes into, what goes in,
  types of, kinds of, examples of, ways to, tips, benefits,
  advantages, disadvantages, downsides, drawbacks, pros, cons, symptoms, signs of, side effects, risks,
  requirements, what do i need, what do you need, what to bring, what to pack, stand for, stands for, things,
  ideas, alternatives, options`);

export const DEFINITION = wordList(`
  mean, means, meaning, define, definition, eli5, explain, what is a, what is an, what's a, what's an, whats a,
  whats an, what counts as, what exactly is`);

/** The answer to a question with one of these changes with time. */
export const CHANGING = wordList(`
  latest, newest, current, currently, now, this month, this year, recently, price, prices, cost, costs, fee, fees,
  fare, how much is, how much are, rate, rates, limit, wage, salary, tax, version, deadline, ceo, president of,
  prime minister, governor, mayor, coach, champion, record, population, schedule, opening hours`);

/** Words that shape a question, and that its answer need not repeat. */
export const FRAMING = wordList(`
  how old, latest news, news,
  walk me through, step by step, how come, how long, how often, how far,
  what temperature, what temp, tell me, show me, one liner, this week, last week,
  the name of, counts as, count as, stand for, stands for, compared to, compared with, difference between,
  differences between, eli5, explain, define, definition, meaning, mean, means, vs, versus, difference, whats,
  hows, im, ive, cant, dont, doesnt, wont, isnt, didnt, please, pls, help, actually, exactly, really, just, even,
  anyone, someone, tutorial, instructions, steps, recently, currently, current, right now, following, supposed,
  ok, okay,
  my own, your own`);

/** Words that say little of the subject. */
export const LIGHT = wordList(`
  price, cost,
  date, time, hours, year, number, amount, info, information, details, much, many,
  make, get, getting, got, use, using, need, want, go, going, take, put, keep, keeps, give, good, best, way,
  thing, things, new, one, work, working, say, said, called, name, kind, type, example, typical, usually,
  quick, itself, other, back, off, over, still, again, like, between, before, without, now, latest, command,
  recipe, people, week, first,
  flag, option, some, tier, going, stuff, guys, lol, already, possible, able, kinda, thanks, tell, know, happen,
  long`);

/** The same, within days. */
export const CHANGING_DAILY = wordList(`
  this week, this weekend, weather, forecast, exchange rate, mortgage rate, stock price, gas price, gas prices, score`);

/** A query that opens with one of these asks how to do it. */
export const ORDERS = wordList(`
  install, uninstall, upgrade, update, delete, remove, wipe, clear, clean, reset, undo, revert, rename, create, make,
  add, enable, disable, turn off, turn on, set up, configure, change, convert, check, find, kill, stop, restart,
  run, copy, move, merge, export, import, download, connect, cancel, cook, bake, get rid of`);

export const DAYS = wordList('today, tonight, tomorrow, yesterday');
