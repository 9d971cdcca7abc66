import { oneLine } from '../../../base/text.ts';
import { withPlainPowers } from '../../blocks/raised.ts';

/** Most lines have nothing to mend, and skip the slower steps. */
const UNTIDY = /[^ -~\u00a1-\u00ac\u00ae-\u00b1\u00bf-\u1fff\u2010-\u2027\u3001-\ud7ff\uff01-\uff5e]| {2}/;
/** Soft hyphens, and the invisible operators of MathML. */
const INVISIBLE = /[\u00ad\u2060-\u2064]/g;
const SPACES = /[\t\n\r \u00a0]{2,}|[\t\n\r\u00a0]/g;

export function tidy(text: string): string {
  const trimmed = text.trim();
  if (!UNTIDY.test(trimmed)) return trimmed;
  const spaced = trimmed.replace(SPACES, ' ');
  return UNTIDY.test(spaced) ? withPlainPowers(oneLine(spaced.replace(INVISIBLE, ''))) : spaced;
}

export const tidyCode = (text: string): string =>
  text
    .replace(/[\r\u200b\ufeff]/g, '')
    .replaceAll('\u00a0', ' ')
    .trimEnd()
    .replace(/^[ \n]*\n/, '');

/** A listing without its line numbers, where each line begins with an element that holds the next number. */
export function withoutLineNumbers(pieces: string[]): string {
  const first = Number(pieces[0]);
  const whole = pieces.join('');
  if (!/^ *\d+ *$/.test(pieces[0] ?? '')) return whole;
  let lines = 0;
  const kept = pieces
    .filter((piece, at) => {
      const isNumber =
        (!at || pieces[at - 1]?.endsWith('\n')) && piece.trim() === String(first + lines) && !piece.includes('\n');
      if (isNumber) lines++;
      return !isNumber;
    })
    .join('');
  return lines > 1 && lines === whole.trimEnd().split('\n').length && /[a-z]/i.test(kept) ? kept : whole;
}
