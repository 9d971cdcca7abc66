import { foldAligned } from '../../../../nlp/letters.ts';
import { NEGATION } from '../../../../nlp/negation.ts';
import { compareValues } from '../../../../nlp/values.ts';
import { COMMON_WORDS, wordsOf } from '../../../../nlp/words.ts';
import { figuresIn } from '../../../llm/check/figures.ts';
import { answers } from '../../../rank/choice/choose.ts';
import type { Source, SourcePassage } from '../passage.ts';
import type { SourceList } from '../sources.ts';
import type { SubQuestion } from '../sub-question.ts';

/** Something that the sources say, in the words of one of them. */
export interface Finding {
  passage: SourcePassage;
  /** The pages that have it word for word. */
  holders: Source[];
  /** The same thing in the words of other sources, one for each. */
  corroboration: SourcePassage[];
  /** The number of independent sources that say it. */
  support: number;
}

/** The share of the shorter passage's words that two have in common when they say the same. */
const ALIKE = 0.55;
/** With this share of its words already said, a passage is a repeat. */
const REPEAT = 0.6;

type Content = Record<'words' | 'figures', (string | number)[]>;
const contents = new WeakMap<SourcePassage, Content>();

const contentIn = (folded: string): Content => ({
  words: [...new Set(wordsOf(folded).map(({ key }) => key))].filter((key) => !COMMON_WORDS.has(key)),
  figures: [...new Set(figuresIn(folded))],
});

/** Compares what passages say beyond the question's own words. */
export function comparerFor(query: string) {
  const asked = new Set(Object.values(contentIn(foldAligned(query))).flat());
  function sharedBy(a: SourcePassage, b: SourcePassage, kind: keyof Content) {
    const [ofA = [], ofB = []] = [a, b].map((passage) => {
      const content = contents.get(passage) ?? contentIn(passage.folded);
      contents.set(passage, content);
      return content[kind].filter((item) => !asked.has(item));
    });
    const inB = new Set(ofB);
    return {
      count: ofA.filter((item) => inB.has(item)).length,
      first: ofA.length,
      fewer: Math.min(ofA.length, ofB.length),
    };
  }
  return {
    /** Different figures or answers, or a denial on one side, never agree. */
    agree(a: SourcePassage, b: SourcePassage): boolean {
      if (b.folded.includes(a.folded)) return true;
      const values = a.candidate.value && b.candidate.value && compareValues(a.candidate.value, b.candidate.value);
      if (values === 'different') return false;
      if (values === 'same' && answers(a.candidate)) return true;
      const [words, figures] = [sharedBy(a, b, 'words'), sharedBy(a, b, 'figures')];
      return (
        words.count >= Math.max(2, ALIKE * words.fewer) &&
        figures.count === figures.fewer &&
        NEGATION.test(a.folded) === NEGATION.test(b.folded)
      );
    },
    repeats(later: SourcePassage, earlier: SourcePassage): boolean {
      const [words, figures] = [sharedBy(later, earlier, 'words'), sharedBy(later, earlier, 'figures')];
      return words.count >= REPEAT * words.first && figures.count === figures.first;
    },
  };
}

/** Sets a passage against the question's other passages. */
export function findingOf(passage: SourcePassage, { query, evidence }: SubQuestion, list: SourceList): Finding {
  const { agree } = comparerFor(query);
  const alike = (evidence?.passages ?? []).filter((other) => other.source !== passage.source && agree(passage, other));
  const copies = alike.filter(({ source }) => source.text.includes(passage.quote.text)).map(({ source }) => source);
  const holders = [...new Set([passage.source, ...copies])];
  const origins = new Set(holders.map((source) => list.originOf(source)));
  const corroboration = alike.filter(
    ({ source }) => !origins.has(list.originOf(source)) && origins.add(list.originOf(source)),
  );
  return { passage, holders, corroboration, support: origins.size };
}
