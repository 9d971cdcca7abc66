import type { PageFlag } from '../../../base/page.ts';
import { boxRange, closest, linesOf, type TextBlock, totalSize } from '../outline.ts';
import * as cues from './cues.ts';
import { type FlagSignals, MAX_NOTICE, THIN_PAGE, tabTitleOf, wallOf } from './walls.ts';

/** Paid text that is scrambled or faded out. */
const OBSCURED = /blur|obfuscat|scrambl|truncated|reduced|fade-?out/i;

function isCutOff({ outline: { blocks }, data, main }: FlagSignals): boolean {
  const last = main.at(-1);
  if (!last) return false;
  const end = last.index;
  const closing = blocks
    .slice(Math.max(0, end - 6), end + 10)
    .filter(({ size, box }) => size < MAX_NOTICE && !closest(box, ({ hidden }) => hidden, 3));
  if (cues.PAYWALL.test(linesOf(closing))) return true;
  // Paid sites put this mark on whole articles too.
  if (!data.some((item) => /^false$/i.test(String(item.isAccessibleForFree)))) return false;
  const isObscured = ({ box }: TextBlock): boolean => Boolean(closest(box, ({ names }) => OBSCURED.test(names), 4));
  return totalSize(main) < 1.5 * THIN_PAGE || main.slice(-3).some(isObscured);
}

function isAffiliate({ outline, main }: FlagSignals): boolean {
  const { from, to } = boxRange(main);
  const inText = outline.links.filter(({ box }) => box.index >= from && box.index < to);
  const paid = inText.filter(({ href, rel }) => rel.includes('sponsored') || cues.AFFILIATE_LINK.test(href));
  if (paid.length >= 2 || paid.some(({ href }) => cues.REBATE_LINK.test(href))) return true;
  // Many sites print the disclosure on every page, so the text must also recommend something.
  if (!paid.length && !cues.RECOMMENDING.test(tabTitleOf(outline))) return false;
  return outline.blocks.some(({ text, size }) => size < 2 * MAX_NOTICE && cues.DISCLOSURE.test(text));
}

export function flagsOf(signals: FlagSignals): PageFlag[] {
  const wall = wallOf(signals);
  if (wall && wall !== 'login') return [wall];
  const cutOff = isCutOff(signals);
  if (wall && (!cutOff || signals.outline.passwords.length)) return [wall];
  const flags: PageFlag[] = cutOff ? ['paywall'] : [];
  return isAffiliate(signals) ? [...flags, 'affiliate'] : flags;
}
