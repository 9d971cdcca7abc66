import { type Line, lineText } from '../../base/view.ts';

/** A phone's line holds this many letters, or half as many Chinese characters. */
export const LINE_WIDTH = 40;
/** What Telegram shows of a folded block. */
const FOLDED_HEIGHT = 3;

/** Of one UTF-16 unit. The second half of a surrogate pair adds nothing, so it is never cut from the first. */
function unitWidth(unit: number): number {
  if (unit < 0x2e80 || unit === 0xfe0f) return 1;
  return unit >= 0xdc00 && unit <= 0xdfff ? 0 : 2;
}

export function widthOf(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) width += unitWidth(text.charCodeAt(at));
  return width;
}

/** The longest beginning of the text that is at most `width` wide. */
export function beginningOf(text: string, width: number): string {
  let used = 0;
  for (let at = 0; at < text.length; at++) {
    used += unitWidth(text.charCodeAt(at));
    if (used > width) return text.slice(0, at);
  }
  return text;
}

/** At most `width` wide, ending in an ellipsis when cut, and after a whole word if one ends near the cut. */
export function truncateWidth(text: string, width: number): string {
  if (beginningOf(text, width) === text) return text;
  const kept = beginningOf(text, width - 1);
  const whole = /[a-z\d]/i.test(text.charAt(kept.length)) ? kept.replace(/(?<=[^a-z\d])[a-z\d]{1,12}$/i, '') : kept;
  return `${whole.replace(/[\s,:;(|_–—，、：；（-]+$/, '')}…`;
}

export const textHeight = (text: string): number =>
  text.split('\n').reduce((height, row) => height + Math.max(1, Math.ceil(widthOf(row) / LINE_WIDTH)), 0);

/** How many of a phone's lines these take, when what is folded stays folded. */
export function heightOf(lines: Line[]): number {
  let height = 0;
  let inFold = 0;
  for (const row of lines) {
    const own = textHeight(lineText(row));
    const isFolded = row.folded || row.small;
    height += isFolded ? Math.max(0, Math.min(own, FOLDED_HEIGHT - inFold)) : own;
    inFold = isFolded ? inFold + own : 0;
  }
  return height;
}
