import type { PageFlag } from '../../../base/page.ts';
import { CHALLENGE_MARKUP, CHALLENGE_NOTICE, CHALLENGE_SUBJECT, CHALLENGE_TITLE } from '../../../nlp/challenge.ts';
import { EXPLAINING } from '../../blocks/words.ts';
import type { LinkedDataItem } from '../linked-data.ts';
import { type Box, closest, linesOf, type Outline, type TextBlock, totalSize } from '../outline.ts';
import * as cues from './cues.ts';

/** With more prose than this, a page is not a block, login or error page, whatever its wording. */
export const THIN_PAGE = 1000;
/** With fewer, any line of the main text may be the page's whole message. */
const BARE_PAGE = 350;
/** A page addresses its reader in short lines. Longer ones merely discuss such things. */
export const MAX_NOTICE = 300;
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
export const tabTitleOf = ({ meta }: Outline): string => meta.get('<title>')?.trim() ?? '';

function isShell({ blocks, scripts, elements }: Outline): boolean {
  const shown = blocks.filter(({ text }) => !cues.WAITING.test(text));
  if (!shown.length) return scripts.length > 0 || elements.length > 5;
  // An app's empty mount point may have a few menu links around it.
  const isUnmounted = elements.some(({ names, index, end }) => end === index + 1 && MOUNT_POINT.test(names));
  return scripts.length > 0 && totalSize(shown) < (isUnmounted ? BARE_PAGE : 50) && !/[.。!！]$/m.test(linesOf(shown));
}

const isOutOfView = ({ tag, names, hidden }: Box): boolean =>
  hidden ||
  /^(?:header|nav|aside|footer|dialog)$/.test(tag) ||
  (tag !== 'body' && /modal|pop|dialog|drop|side|head|top|nav|hid/i.test(names));

/** The page is there for its password form, which is not just the login box of a site's frame. */
function isSignIn({ outline: { passwords, blocks }, url }: FlagSignals, headings: string, isEmpty: boolean): boolean {
  if (!passwords.length) return false;
  if (cues.LOGIN_TITLE.test(headings) || cues.LOGIN_ADDRESS.test(url)) return true;
  const isInView = passwords.slice(0, 5).some((box) => !closest(box, isOutOfView));
  return isEmpty && isInView && cues.FORGOT.test(linesOf(blocks));
}

/** A short page may be about an error or a sign-in, and so have their words in its title and its lines. */
function isDiscussion({ outline, data, main, posts }: FlagSignals, proseSize: number): boolean {
  if (proseSize < BARE_PAGE / 4) return false;
  const isPublished =
    outline.meta.has('article:published_time') || data.some((item) => item.headline && item.datePublished);
  const isExplaining = EXPLAINING.test(tabTitleOf(outline).split(/ [-|–] |[_|]/)[0] ?? '');
  return (
    isExplaining ||
    (proseSize > BARE_PAGE / 2 &&
      (isPublished || posts > 1 || main.some(({ code, text }) => code && text.includes('\n'))))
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
export function wallOf(signals: FlagSignals): PageFlag | undefined {
  const { html, outline, main, isWritten } = signals;
  const { blocks } = outline;
  const hasPassword = outline.passwords.length > 0;
  const tab = tabTitleOf(outline);
  const proseSize = totalSize(main.filter((block) => (block.size > 40 || block.row?.table) && isPlain(block)));
  if (!hasPassword && isDiscussion(signals, proseSize)) return undefined;
  if (CHALLENGE_TITLE.test(tab) && blocks.length < 40) return 'challenge';
  if (proseSize > THIN_PAGE || (totalSize(main) > 2 * THIN_PAGE && !cues.MISSING.test(tab))) return undefined;

  const visible = totalSize(blocks);
  const isSmall = visible < 2 * THIN_PAGE;
  const headings = `${tab}\n${linesOf(blocks.filter(({ level }) => level === 1 || (level && isSmall)))}`;
  const lines = proseSize >= BARE_PAGE ? [] : visible < THIN_PAGE ? blocks : main;
  const notices = lines.filter(
    (block) => block.size < MAX_NOTICE && isPlain(block) && !block.code && !block.row?.table,
  );
  const message = `${headings}\n${linesOf(notices)}`;
  const isEmpty = proseSize < BARE_PAGE / 2;
  const isBlank = isEmpty && !hasPassword;
  if (isSmall && (CHALLENGE_NOTICE.test(message) || (isBlank && CHALLENGE_MARKUP.test(html)))) return 'challenge';
  if (proseSize < 2 * BARE_PAGE && isSignIn(signals, headings, isEmpty)) return 'login';
  const hasHeadline = blocks.some(({ level }) => level === 1);
  if (isMissing(headings, notices, hasHeadline)) return 'soft404';
  if (!hasPassword && !isWritten && visible < THIN_PAGE && CHALLENGE_SUBJECT.test(`${tab}\n${linesOf(blocks)}`))
    return 'challenge';
  if (isEmpty && ((hasPassword && visible < 2 * BARE_PAGE) || cues.LOGIN.test(message) || cues.LOGIN_TITLE.test(tab)))
    return 'login';
  return isShell(outline) ? 'js-shell' : undefined;
}
