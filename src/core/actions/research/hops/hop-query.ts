import { hasHan, oneLine, wordSegments } from '../../../../base/text.ts';
import { foldAligned } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import { oneOf } from '../../../../nlp/patterns.ts';
import { STOP_WORDS } from '../../../../nlp/words.ts';
import { coverageOf } from '../coverage.ts';
import type { Bridge } from '../sub-question.ts';

/** "What city", "how many", "when": the words that tell the kind of the answer. */
const ASKING_PHRASE = new RegExp(
  String.raw`^(?:\w+ )?(?:who|when|where)\b|\b(?:who|when|where)(?=\??$)|\b(?:what|how|(?<!, )which(?! the))\b(?: (?:is|was) the)?(?: (?!${oneOf(en.AUXILIARIES)})[\w-]+)?`,
);

/** Asks about a name whatever the question wants that the passage which gave the name has not said. */
export function hopQuery(question: string, { name, passage }: Bridge): string {
  const isSaid = (word: string): boolean => coverageOf(word).isIn(passage.context);
  const wordsOf = (text: string) =>
    wordSegments(text).flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
  if (hasHan(question)) {
    const rest = wordsOf(question).map((word) => (word.length > 1 && isSaid(word) ? ' ' : word));
    return oneLine(`${name} ${rest.join('').replace(/(?:^| )\S(?= )/g, ' ')}`);
  }
  const { 0: asking = '', index = 0 } = ASKING_PHRASE.exec(foldAligned(question)) ?? {};
  const rest = wordsOf(`${question.slice(0, index)} ${question.slice(index + asking.length)}`).filter(
    (word) => !STOP_WORDS.has(word.toLowerCase()) && !isSaid(word.replace(/['’]s$/, '')),
  );
  return oneLine(`${asking} ${name} ${rest.join(' ')}`);
}
