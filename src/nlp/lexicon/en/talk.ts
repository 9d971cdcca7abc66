import { wordList } from '../../word-list.ts';

// What follows "search" or "look up" in talk between people.

/** These make it half of a noun: search engine. */
export const COMPOUND_ENDINGS =
  wordList(`engine, engines, result, results, function, functions, functionality, feature, features, button, query, queries, filter, filters
  warrant, warrants, effort, efforts, quality, ads, ranking, rankings, mode`);
/** So do these, but they also open queries: search table tennis rules. */
export const WEAK_COMPOUND_ENDINGS =
  wordList(`bar, bars, box, field, page, tab, index, term, terms, party, parties, team, teams, crew, crews, operation, operations, traffic, volume
  history, table, tables`);
/** After such a noun, these go on about it. */
export const AFTER_COMPOUND =
  wordList(`in, on, for, with, from, again, now, design, redesign, layout, styling, ui, ux, component, placeholder, icon, bug, issue, ticket, pr
  size, width, rebuild, update, meeting, sync, standup, lol, pls, please`);
/** These make it the subject or verb of a statement. */
export const PREDICATE_OPENINGS = wordList(
  'and, or, but, before, of, at, to, them, yourself, your, here, there, not, still, just, never, always, really, also, only',
);
export const PREDICATES =
  wordList(`sucks, broke, works, worked, seem, seems, looks, feels, keeps, got, gets, takes, took, returns, gives, show, shows, showed, suggest, suggests
  say, says, said, found, continues, failed, fails, stopped, needs, used, went`);
/** With the predicates, the signs of a statement. */
export const STATEMENT_WORDS =
  wordList(`is, are, was, were, has, have, had, will, should, could, would, can, can't, isn't, aren't, wasn't, doesn't, don't, didn't, won't, not, too
  broken, missing, gone, down, slow, empty`);
/** After "search is", "has" or "will", these go on about search itself. No subject starts with one. */
export const COMPLEMENT_OPENINGS =
  wordList(`so, too, very, pretty, quite, kinda, kind of, sort of, way, super, much, more, less, still, just, never, always, also, only, now, already, almost, all, no, one of, what, how, where, why
  down, up, back, out, off, over, on, in, at, for, to, by, like, about, under, be, been, get, got, gotten, become, gone, come, go, take, make, need, work, return, show, find, fail, break, have, do, give
  broken, slow, slower, fast, faster, good, bad, better, worse, best, worst, great, fine, ok, terrible, awful, useless, hard, easy, dead, trash, garbage, mess, joke, pain, nightmare, key, part, next, most, least, main, biggest, built, done, going, getting, being, acting, returning, showing, giving, working, timing, failing, throwing, loading, lagging, crashing, missing`);
/** Words that tie a sentence to the speaker's own affairs. */
export const HERE_AND_NOW = wordList(
  'again, here, lately, lol, tbh, imo, these days, anymore, me, us, our, your, this app, this site, feature, bug, bugs, prod, staging',
);
/** Words that open a real query, though they start like talk. */
export const QUERY_WORDS = wordList('history of');
export const QUESTION_WORDS = wordList('how, why, who, when, where, which, what is, what are, what about');
/** Before a closing trigger, these show that the speaker is talking to people, or to themselves. */
export const PERSONAL = wordList('i, me, my, we, our, you, your, idk, dunno, not sure, no idea');
