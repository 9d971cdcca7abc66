import type { PageFlag } from '../../base/page.ts';
import { CHALLENGE_MARKUP, CHALLENGE_NOTICE, CHALLENGE_SUBJECT, CHALLENGE_TITLE } from '../../nlp/challenge.ts';
import { EXPLAINING } from '../blocks/words.ts';
import * as cues from './cues.ts';
import type { LinkedDataItem } from './linked-data.ts';
import { type Box, boxRange, closest, linesOf, type Outline, type TextBlock, totalSize } from './outline.ts';

/** With more prose than this, a page is not a block, login or error page, whatever its wording. */
const THIN = 1000;
/** With fewer, any line of the main text may be the page's whole message. */
const BARE = 350;
/** A page addresses its reader in short lines. Longer ones merely discuss such things. */
const MAX_NOTICE = 300;
/** Paid text that is scrambled or faded out. */
const VEIL = /blur|obfuscat|scrambl|truncated|reduced|fade-?out/i;
const MOUNT_POINT = /^ (?:root|app|__next|__nuxt)$/;

export interface FlagSignals {
  html: string;
  url: string;
  outline: Outline;
  data: LinkedDataItem[];
  main: TextBlock[];
  /** The page is an article or a thread, so it may discuss anything. */
  isWritten: boolean;
  /** How many posts it has, if it is a thread. */
  posts: number;
}

const isPlain = ({ size, linked }: TextBlock): boolean => linked < size / 2;
const tabOf = ({ meta }: Outline): string => meta.get('<title>')?.trim() ?? '';

function isShell({ blocks, scripts, elements }: Outline): boolean {
  const said = blocks.filter(({ text }) => !cues.WAITING.test(text));
  if (!said.length) return scripts.length > 0 || elements.length > 5;
  // An app's empty mount point may have a few menu links around it.
  const isUnmounted = elements.some(({ names, index, end }) => end === index + 1 && MOUNT_POINT.test(names));
  return scripts.length > 0 && totalSize(said) < (isUnmounted ? BARE : 50) && !/[.。!！]$/m.test(linesOf(said));
}

const isTuckedAway = ({ tag, names, hidden }: Box): boolean =>
  hidden ||
  /^(?:header|nav|aside|footer|dialog)$/.test(tag) ||
  (tag !== 'body' && /modal|pop|dialog|drop|side|head|top|nav|hid/i.test(names));

/** The page is there for its password form, which is not just the login box of a site's frame. */
function isSignIn({ outline: { passwords, blocks }, url }: FlagSignals, headings: string, isEmpty: boolean): boolean {
  if (!passwords.length) return false;
  if (cues.LOGIN_TITLE.test(headings) || cues.LOGIN_ADDRESS.test(url)) return true;
  const isInView = passwords.slice(0, 5).some((box) => !closest(box, isTuckedAway));
  return isEmpty && isInView && cues.FORGOT.test(linesOf(blocks));
}

/** A short page may be about an error or a sign-in, and so have their words in its title and its lines. */
function isDiscussion({ outline, data, main, posts }: FlagSignals, said: number): boolean {
  if (said < BARE / 4) return false;
  const isPublished =
    outline.meta.has('article:published_time') || data.some((item) => item.headline && item.datePublished);
  const isExplaining = EXPLAINING.test(tabOf(outline).split(/ [-|–] |[_|]/)[0] ?? '');
  return (
    isExplaining ||
    (said > BARE / 2 && (isPublished || posts > 1 || main.some(({ code, text }) => code && text.includes('\n'))))
  );
}

/** The words stand in a heading, or in a line with little else around it. */
function isMissing(headings: string, lines: TextBlock[], hasHeadline: boolean): boolean {
  if (cues.MISSING.test(headings)) return true;
  const notices = lines.filter(({ text }) => cues.MISSING.test(text));
  if (!notices.length) return false;
  const isOpening = lines.find(({ level, size }) => !level && size > 20) === notices[0];
  return !hasHeadline || isOpening || notices.some(({ size }) => size < 40);
}

/** What is served instead of the content. Cues alone mislead, so each counts only on a page with little else. */
function wallOf(signals: FlagSignals): PageFlag | undefined {
  const { html, outline, main, isWritten } = signals;
  const { blocks } = outline;
  const hasPassword = outline.passwords.length > 0;
  const tab = tabOf(outline);
  const said = totalSize(main.filter((block) => (block.size > 40 || block.row?.table) && isPlain(block)));
  if (!hasPassword && isDiscussion(signals, said)) return undefined;
  if (CHALLENGE_TITLE.test(tab) && blocks.length < 40) return 'challenge';
  if (said > THIN || (totalSize(main) > 2 * THIN && !cues.MISSING.test(tab))) return undefined;

  const visible = totalSize(blocks);
  const isSmall = visible < 2 * THIN;
  const headings = `${tab}\n${linesOf(blocks.filter(({ level }) => level === 1 || (level && isSmall)))}`;
  const lines = said >= BARE ? [] : visible < THIN ? blocks : main;
  const notices = lines.filter(
    (block) => block.size < MAX_NOTICE && isPlain(block) && !block.code && !block.row?.table,
  );
  const message = `${headings}\n${linesOf(notices)}`;
  const isEmpty = said < BARE / 2;
  const isBlank = isEmpty && !hasPassword;
  if (isSmall && (CHALLENGE_NOTICE.test(message) || (isBlank && CHALLENGE_MARKUP.test(html)))) return 'challenge';
  if (said < 2 * BARE && isSignIn(signals, headings, isEmpty)) return 'login';
  if (
    isMissing(
      headings,
      notices,
      blocks.some(({ level }) => level === 1),
    )
  )
    return 'soft404';
  if (!hasPassword && !isWritten && visible < THIN && CHALLENGE_SUBJECT.test(`${tab}\n${linesOf(blocks)}`))
    return 'challenge';
  if (isEmpty && ((hasPassword && visible < 2 * BARE) || cues.LOGIN.test(message) || cues.LOGIN_TITLE.test(tab)))
    return 'login';
  return isShell(outline) ? 'js-shell' : undefined;
}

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
  const isVeiled = ({ box }: TextBlock): boolean => Boolean(closest(box, ({ names }) => VEIL.test(names), 4));
  return totalSize(main) < 1.5 * THIN || main.slice(-3).some(isVeiled);
}

function isAffiliate({ outline, main }: FlagSignals): boolean {
  const { from, to } = boxRange(main);
  const inText = outline.links.filter(({ box }) => box.index >= from && box.index < to);
  const paid = inText.filter(({ href, rel }) => rel.includes('sponsored') || cues.AFFILIATE_LINK.test(href));
  if (paid.length >= 2 || paid.some(({ href }) => cues.REBATE_LINK.test(href))) return true;
  // Many sites print the disclosure on every page, so the text must also recommend something.
  if (!paid.length && !cues.RECOMMENDING.test(tabOf(outline))) return false;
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
