import { hasHan, oneLine } from '../../../../base/text.ts';
import { foldAligned } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import * as zh from '../../../../nlp/lexicon/zh/research.ts';
import { oneOf, wordsPattern } from '../../../../nlp/patterns.ts';
import { MAX_LIST_LENGTH, MAX_PARTS, withSharedWords } from './members.ts';
import { piecesOf, without } from './wording.ts';

/** One of the things that a question compares, and what to ask about it. */
export interface ComparedSide {
  name: string;
  query: string;
}

const FRAME = new RegExp(
  [
    `^${oneOf(zh.COMPARE)} ?`,
    String.raw`,? ?(?:之间|相比)?的?(?:到底)?(?:有(?:什么|何|哪些|啥)?)?${oneOf(zh.DIFFERENCE)}(?:是什么|是啥|在哪里?|有哪些|分析|[里儿吗])?\??$`,
    `,? ?(?:相比,?)?${oneOf(zh.WHICH_ONE)}.{0,12}$`,
    `^(?:what(?:'s| is| are) the )?${oneOf(en.COMPARE)} `,
    String.raw`^(?:which|who|what) (?:one )?is (?:the )?(?:more \w+|\w+er|\w+est)[,:]? (?=.* or )`,
    String.raw`[,:]? (?:which|who) is (?:more )?\w+\??$| compar(?:ed|ison)$|^should i (?:use|buy|choose|learn) (?=.* or )`,
  ].join('|'),
  'g',
);
const VERSUS = /(?<![a-z])(?:vs\.?|versus)(?![a-z])/;
/** "A比B高多少", "A比B大吗". */
const THAN = /^(.{2,20}?)(?<![对相占])比(?![较赛例特亚尔利如分])(.{2,20}?)((?:更|要)?.(?:多少|几.|吗).{0,3})$/;
const NAME = String.raw`\p{Lu}[\p{L}\d.'’&-]*(?: (?:(?:of|the|de|van|von) )*[\p{Lu}\d][\p{L}\d.'’&-]*)*`;
const NAMED_PAIR = new RegExp(String.raw`(?<=[ ,"“])(${NAME})["”]?,? (or|and|\w+ than) (?:the )?["“]?(${NAME})`, 'u');
const COMPARING = wordsPattern(en.COMPARING);
const CHINESE_FILLER = new RegExp(oneOf(zh.WHICH_ONE, zh.DEGREE), 'g');
const ENGLISH_FILLER = new RegExp(`${oneOf(en.COMPARING, en.ASKING, en.AUXILIARIES, ['have', 'the'])}|[,?]`, 'g');

/** The question for one side, with `X` in its place, when the comparison is by a measure such as height or age. */
function templateFor(criterion: string): string | undefined {
  const folded = foldAligned(criterion);
  // One character is a measure only by itself: 高 is not one in 性价比高.
  const bare = folded.replace(CHINESE_FILLER, '').replace(/[,?吗 ]|几./g, '');
  const fits = (word: string): boolean => (word.length === 1 ? bare === word : wordsPattern([word]).test(folded));
  return Object.entries({ ...zh.COMPARED_BY, ...en.COMPARED_BY }).find(([, words]) => words.some(fits))?.[0];
}

function sidesOf(names: string[], criterion: string, queries = names): ComparedSide[] {
  const template = templateFor(criterion);
  const sides = names.map((name, i) => ({
    name: oneLine(name),
    query: oneLine(template?.replace('X', () => name) ?? queries[i] ?? name),
  }));
  return sides.every(({ name }) => name) &&
    new Set(sides.map(({ query }) => query)).size === sides.length &&
    sides.length > 1
    ? sides.slice(0, MAX_PARTS)
    : [];
}

/** "Is A older than B", "Were A and B both poets", "Which band formed first, A or B". */
function namedPair(query: string): ComparedSide[] {
  const [pair, first = '', joiner, second = ''] = NAMED_PAIR.exec(query) ?? [];
  if (!pair || (joiner === 'and' && !COMPARING.test(foldAligned(query)))) return [];
  if (joiner === 'and' && /\b(?:in|of|by|with|for) both\b/i.test(query)) return [];
  const asked = without(query.replace(pair, ' '), ENGLISH_FILLER);
  const names = [first, second.replace(/\.$/, '')];
  return sidesOf(
    names,
    query,
    names.map((name) => `${name} ${asked}`),
  );
}

/** The things that a question compares. Empty when it is no comparison. */
export function comparedSides(query: string): ComparedSide[] {
  if (query.length > MAX_LIST_LENGTH) return [];
  const folded = foldAligned(query);
  if (VERSUS.test(folded) || folded.search(FRAME) >= 0) {
    const { names, before, after } = withSharedWords(piecesOf(query, FRAME).join(' '));
    return sidesOf(
      names,
      `${after} ${folded.match(FRAME)?.join(' ') ?? ''}`,
      names.map((name) => `${before}${name}${after}`),
    );
  }
  const [, first, second, criterion = ''] = THAN.exec(query) ?? [];
  if (first && second) return sidesOf([first, second], criterion);
  return hasHan(query) ? [] : namedPair(query);
}
