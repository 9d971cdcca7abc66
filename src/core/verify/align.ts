import { isHan } from '../assess/letters.ts';
import type { Statement, Token } from './statement.ts';

/** One of the claim's tokens, and where a passage has it. */
export interface Link {
  own: Token;
  /** The place among the passage's tokens, in the longest stretch that both share. -1 when it is missing. */
  at: number;
  /** It is a word, or a character beside its neighbour in the claim. A character alone may be chance. */
  firm: boolean;
}

export const isCharacter = ({ key }: Token): boolean => isHan(key.charCodeAt(0));
/** A word says about as much as two characters. */
export const sizeOf = (token: Token): number => (isCharacter(token) ? 1 : 2);

export function align(claim: Statement, passage: Statement): Link[] {
  const [own, other] = [claim.tokens, passage.tokens];
  const best = own.map(() => ({ at: -1, length: 0 }));
  const same = (i: number, j: number): boolean => own[i] !== undefined && own[i].key === other[j]?.key;
  for (let i = 0; i < own.length; i++) {
    for (let j = 0; j < other.length; j++) {
      if (!same(i, j) || same(i - 1, j - 1)) continue;
      let length = 1;
      while (same(i + length, j + length)) length++;
      for (let k = 0; k < length; k++) if (length > (best[i + k]?.length ?? 0)) best[i + k] = { at: j + k, length };
    }
  }
  return own.map((token, i) => {
    const { at = -1, length = 0 } = best[i] ?? {};
    return { own: token, at, firm: length * sizeOf(token) > 1 };
  });
}

const total = (links: Link[]): number => links.reduce((sum, { own }) => sum + sizeOf(own), 0);

/** The share of the claim that the passage has, a character on its own counting half. */
export const coverageOf = (links: Link[]): number =>
  (total(links.filter(({ firm }) => firm)) + total(links.filter(({ at }) => at >= 0))) / 2 / (total(links) || 1);
