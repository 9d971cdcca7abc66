import { foldAligned } from '../assess/letters.ts';
import { coverage, type Scan } from '../assess/scan.ts';
import type { Span } from '../assess/words.ts';
import type { Claim } from './claim.ts';
import { DEBUNK, FACT_CHECK, QUESTION } from './cues.ts';
import { type Attitude, type Stance, stancesOf } from './stance.ts';

/** A document's stance, and the words in which it takes it. */
export interface Testimony extends Stance {
  quote: string;
}

/** How many of a page's sentences are read closely. */
const SENTENCES_READ = 8;
/** A text longer than this has room to restate what it doubts, so it must hold this share of the claim's terms. */
const EXCERPT = 300;
const LEAST_ON_PAGE = 0.7;
const MAX_TITLE = 300;
/** A page that both repeats a claim and refutes it refutes it. Of the weak stances, the nearest to the claim counts. */
const STRENGTH: Record<Attitude, number> = { refutes: 6, agrees: 4, differs: 2, doubts: 0.2, corrects: 0, mentions: 0 };

const cut = (text: string, span?: Span): string => (span ? text.slice(span.start, span.end) : '');

function inText(claim: Claim, { doc, folded, sentences }: Scan, title: string): Testimony[] {
  const shares = claim.terms.map(() => 1 / claim.terms.length);
  const isFactCheck = DEBUNK.test(title) || FACT_CHECK.test(title) || FACT_CHECK.test(folded);
  return sentences
    .map((sentence, i) => ({ sentence, i, share: coverage(sentence.matches, shares) }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, SENTENCES_READ)
    .flatMap(({ sentence, i }) => {
      const next = sentences[i + 1];
      const around = sentences.slice(Math.max(0, i - 1), i + 3);
      const wary = isFactCheck || around.some((near) => DEBUNK.test(cut(folded, near)));
      return stancesOf(claim, { sentence: cut(folded, sentence), next: cut(folded, next), wary }).map((stance) => ({
        ...stance,
        quote: doc.text.slice(sentence.start, (stance.withNext && next?.end) || sentence.end),
      }));
    });
}

/** A title may ask what the text's first sentence answers. */
function inReply(claim: Claim, { doc, folded, sentences }: Scan, title: string): Testimony[] {
  const [first, second = first] = sentences;
  if (!QUESTION.test(title)) return [];
  return stancesOf(claim, { sentence: title, next: cut(folded, first), wary: true })
    .filter(({ withNext }) => withNext)
    .map((stance) => ({ ...stance, quote: doc.text.slice(first?.start, second?.end) }));
}

/** What one document says of the claim. */
export function testimonyOf(claim: Claim, page: Scan): Testimony | undefined {
  const title = foldAligned(page.doc.title.slice(0, MAX_TITLE));
  const held = page.counts.filter(Boolean).length / claim.terms.length;
  const isOnTopic = page.folded.length <= EXCERPT || held >= LEAST_ON_PAGE;
  const weight = ({ attitude, coverage }: Testimony): number => STRENGTH[attitude] + coverage;
  return [...inText(claim, page, title), ...inReply(claim, page, title)]
    .filter(({ attitude }) => isOnTopic || (attitude !== 'doubts' && attitude !== 'corrects'))
    .sort((a, b) => weight(b) - weight(a))[0];
}
