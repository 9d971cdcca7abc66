import { segmentWords } from '../../../../base/text.ts';
import { foldAligned } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import * as zh from '../../../../nlp/lexicon/zh/research.ts';
import { oneOf } from '../../../../nlp/patterns.ts';
import { piecesOf } from './wording.ts';

export const MAX_PARTS = 4;
/** A longer text is a description, not a list of things, and the segmenter is slow on it. */
export const MAX_LIST_LENGTH = 160;
const SHARED_BEFORE = new RegExp(`^.+(?:的|${oneOf(zh.CHOOSING_VERBS)})(?=..)`);
const SHARED_AFTER = /(?:的| of | for | in ).+$/;
const JOINERS = new Set([...zh.JOINERS, ...en.JOINERS]);

/** The members of "A、B 和 C". A joiner counts only as a word of its own, as it is not in 共和国 or 碳中和. */
export function membersOf(text: string): string[] {
  const folded = foldAligned(text);
  const members: string[] = [];
  let [start, end] = [0, 0];
  for (const word of segmentWords(folded.replace(/(?<=\bvs)\./, ' '))) {
    const at = folded.indexOf(word, end);
    end = at + word.length;
    const isInTitle = folded.lastIndexOf('《', at) > folded.lastIndexOf('》', at);
    if (!JOINERS.has(word) || isInTitle || folded.slice(at - 1, end) === '中和') continue;
    members.push(text.slice(start, at));
    start = end + Number(folded[end] === '.');
  }
  return [...members, text.slice(start)].flatMap((member) => piecesOf(member, /、|, |\?/g));
}

/** Gives every member what the first or the last says for them all: "X的A和B", "A和B的X", "A and B of X". */
export function completed(members: string[]): string[] {
  const [first = '', last = ''] = [members[0], members.at(-1)];
  const head = first.slice(0, first.lastIndexOf('的') + 1);
  const tail = SHARED_AFTER.exec(last)?.[0] ?? '';
  if (head && tail) return members;
  return members.map((member) => `${member === first ? '' : head}${member}${member === last ? '' : tail}`);
}

/** The things in a comparison, and the words before and after them that are said of all. */
export function withSharedWords(text: string): { names: string[]; before: string; after: string } {
  const members = membersOf(text);
  const [first = '', last = ''] = [members[0], members.at(-1)];
  const [firstWords, lastWords] = [first.split(' '), last.split(' ')];
  const isPlainPhrase = (words: string[]): boolean => words.length > 2 && words.every((word) => /^[a-z]+$/.test(word));
  // "redis rdb aof 区别" has no joiner.
  if (members.length === 1 && !/\bvs\b/i.test(text))
    return { names: firstWords.slice(-2), before: `${firstWords.slice(0, -2).join(' ')} `, after: '' };
  let before = SHARED_BEFORE.exec(first)?.[0] ?? '';
  let after = SHARED_AFTER.exec(last)?.[0] ?? '';
  if (before.endsWith('的') && after) [before, after] = ['', ''];
  // "uv cache clean vs prune", "soft vs hard boiled eggs".
  if (isPlainPhrase(firstWords) && lastWords.length === 1) before = `${firstWords.slice(0, -1).join(' ')} `;
  if (isPlainPhrase(lastWords) && firstWords.length === 1 && !after) after = ` ${lastWords.slice(1).join(' ')}`;
  const names = members.map((member) =>
    member.slice(member === first ? before.length : 0, member === last && after ? -after.length : undefined).trim(),
  );
  return { names, before, after };
}
