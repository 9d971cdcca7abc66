import { foldAligned } from '../../nlp/letters.ts';
import { namesOf } from '../../nlp/names.ts';
import { type TextRange, wordsOf } from '../../nlp/words.ts';
import { sizeOf } from './align.ts';
import { PREFACE } from './cues.ts';
import { type Statement, statementOf } from './statement.ts';

/** A longer text is too many claims to decide. */
export const MAX_CLAIM_LENGTH = 500;
/** A claim of up to this size has no word to spare, and its words can meet in a sentence by chance. */
const SHORT_CLAIM = 14;

export interface Claim extends Statement {
  /** As typed, without its preface. */
  text: string;
  /** What is looked for in a page. */
  terms: string[];
  names: TextRange[];
  size: number;
  isShort: boolean;
}

export function readClaim(typed: string): Claim {
  const text = typed.trim().slice(PREFACE.exec(foldAligned(typed.trim()))?.[0].length);
  const statement = statementOf(foldAligned(text));
  const size = sizeOf(statement.tokens);
  return {
    ...statement,
    text,
    terms: [...new Set(wordsOf(statement.folded).map(({ key }) => key))],
    names: namesOf(text, statement.folded),
    size,
    isShort: size <= SHORT_CLAIM,
  };
}

/** A folded passage has a cue that the claim itself has not. */
export const addsCue = (cue: RegExp, claim: Claim, folded: string): boolean =>
  cue.test(folded) && !cue.test(claim.folded);
