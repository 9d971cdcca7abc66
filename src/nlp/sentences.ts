import { widthOf } from './letters.ts';
import { matchesOf } from './patterns.ts';
import type { TextRange } from './words.ts';

/** A line break, an engine's ellipsis, or a closing mark with the quotes and brackets that follow it. */
const BREAK = /\n|\.{3,}|…+|[。！？][。！？”’」』）"]*|[.!?][”’")\]]*(?=\s|$)|[!?](?=[\u3400-\u9fff])/g;
const ABBREVIATION =
  /(?:^|[^\p{L}\d])(?:\p{Lu}|c|\p{L}\.\p{L}|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|No|vs?|Inc|Ltd|Co|Gen|Gov|Sen|Rev|Lt|Col|Capt|Fig|Vol|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)$/u;
/** The date that an engine puts before a snippet. It is the page's date, and no part of what the page says. */
const SNIPPET_DATE = /^(?:[A-Z][a-z]{2} \d{1,2}, \d{4}|\d{4}年\d{1,2}月\d{1,2}日|\d+ \w+ ago) (?:\.\.\.|[—·]) /;
const CLAUSE_BREAK = /[，；：]|[,;:](?!\d)|\s[-–—|·]\s|(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])/g;
/** Text without punctuation is cut at this length, so that no later step meets a huge sentence. */
const MAX_SENTENCE = 500;

/** A word or two before a full stop label what follows: "2.", "Release date." */
const LABEL = /^ ?\w+(?: \w+)?$/;
/** A clause is cut only when it overruns its room by this factor. */
const LONG_CLAUSE = 1.3;

const isSpace = (text: string, at: number): boolean => text.charAt(at).trim() === '';
const isLowSurrogate = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

function trimmed(text: string, start: number, end: number): TextRange {
  while (start < end && isSpace(text, start)) start++;
  while (end > start && isSpace(text, end - 1)) end--;
  return { start, end };
}

/** The nearest place before `at` where a cut splits no word or, failing that, no character. */
function cutBefore(text: string, at: number): number {
  for (let i = at; i > Math.max(0, at - 30); i--) if (/[\s，、；]/.test(text.charAt(i - 1))) return i;
  return isLowSurrogate(text, at) ? at - 1 : at;
}

/** Where the sentences of a text stand. */
export function sentenceSpans(text: string): TextRange[] {
  const spans: TextRange[] = [];
  let start = 0;
  const close = (end: number, next: number): void => {
    while (start < end) {
      const stop = end - start > MAX_SENTENCE ? cutBefore(text, start + MAX_SENTENCE) : end;
      const span = trimmed(text, start, stop);
      if (span.end - span.start > 1) spans.push(span);
      start = stop;
    }
    start = next;
  };
  for (const { 0: mark, index } of matchesOf(BREAK, text)) {
    if (mark === '.' && text.charAt(index + 1) === ' ' && index - start < 16 && LABEL.test(text.slice(start, index)))
      continue;
    if (mark === '.' && ABBREVIATION.test(text.slice(Math.max(0, index - 5), index))) continue;
    const isGap = mark === '\n' || mark.startsWith('...') || mark.startsWith('…');
    const date = isGap && index - start < 20 && SNIPPET_DATE.test(text.slice(start, index + 4));
    close(date ? start : isGap ? index : index + mark.length, index + mark.length);
  }
  close(text.length, text.length);
  return spans;
}

/** A verbatim stretch of whole clauses around `focus`, about `maxWidth` wide at most. */
export function clip(sentence: string, focus: TextRange, maxWidth: number): string {
  if (widthOf(sentence) <= maxWidth) return sentence;
  const cuts = [0, ...matchesOf(CLAUSE_BREAK, sentence).map((mark) => mark.index + mark[0].length), sentence.length];
  let first = cuts.findLastIndex((cut) => cut <= focus.start);
  let last = Math.max(
    first + 1,
    cuts.findIndex((cut) => cut >= focus.end),
  );
  const fits = (from: number, to: number): boolean =>
    from >= 0 && to < cuts.length && widthOf(sentence.slice(cuts[from], cuts[to])) <= maxWidth;
  let start = cuts[first] ?? 0;
  let end = cuts[last] ?? sentence.length;
  if (fits(first, last)) {
    while (fits(first - 1, last)) first--;
    while (fits(first, last + 1)) last++;
    [start, end] = [cuts[first] ?? 0, cuts[last] ?? sentence.length];
  } else if (widthOf(sentence.slice(start, end)) > LONG_CLAUSE * maxWidth) {
    const room = Math.floor((maxWidth * sentence.length) / widthOf(sentence));
    const from = Math.min(end - room, (focus.start + focus.end - room) >> 1);
    if (from > start) start = cutBefore(sentence, from);
    if (start + room < end) end = cutBefore(sentence, start + room);
  }
  return sentence
    .slice(start, end)
    .trim()
    .replace(/\s?[，；：、,;:|·–—-]$/, '');
}
