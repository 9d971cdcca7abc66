import { ConverterFactory } from 'opencc-js/core';
import dictionaries from 'opencc-js/to/cn';

const toSimplified = ConverterFactory(...dictionaries);
const HAN = /\p{sc=Han}/u;
/** Made on first use, which takes 10 ms. */
let segmenter: Intl.Segmenter | undefined;

export const hasHan = (text: string): boolean => HAN.test(text);

/** For each UTF-16 unit that has been met: whether it has a simplified form. */
const [UNSEEN, KEPT, CONVERTED] = [0, 1, 2];
const unitStates = new Uint8Array(0x10000).fill(KEPT, 0, 0x3400).fill(CONVERTED, 0xd840, 0xd8c0);
// These change only within certain words, such as 反覆.
for (const character of '坏瞭藉覆沈哩甦衹') unitStates[character.charCodeAt(0)] = CONVERTED;

function hasTraditional(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unitStates[unit] === UNSEEN)
      unitStates[unit] = toSimplified(text.charAt(i)) === text.charAt(i) ? KEPT : CONVERTED;
    if (unitStates[unit] === CONVERTED) return true;
  }
  return false;
}

/** The form in which texts are compared: half-width, lower case, simplified. */
export function fold(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase();
  // The converter is slow, so it sees only the lines that need it.
  return hasTraditional(plain)
    ? plain.replace(/.+/g, (line) => (hasTraditional(line) ? toSimplified(line) : line))
    : plain;
}

const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;
/** White space and control characters, but for a single space, which most texts have many of and need not change. */
const GAP = /[\s\p{Cc}]{2,}|(?! )[\s\p{Cc}]/gu;

/** One line of plain text, without the control and direction characters that could disguise it. */
export const oneLine = (text: string): string => text.toWellFormed().replace(INVISIBLE, '').replace(GAP, ' ').trim();

/** Code with its line breaks and indentation, but without the characters that `oneLine` guards against. */
export const codeText = (code: string): string =>
  code
    .toWellFormed()
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\u00a0/gu, ' ')
    .trimEnd()
    .replace(/^\s*\n/, '');

/** At most `max` UTF-16 units, ending in an ellipsis when cut, and never in half a character. */
export const truncate = (text: string, max: number): string =>
  text.length <= max
    ? text
    : `${text
        .slice(0, max - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`;

export function wordSegments(text: string): Intl.SegmentData[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return [...segmenter.segment(text)];
}

/** Dictionary words. For short texts only: the segmenter's time grows with the square of the length. */
export const segmentWords = (text: string): string[] =>
  wordSegments(text)
    .filter((part) => part.isWordLike)
    .map((part) => part.segment);
