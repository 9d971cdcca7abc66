import { findAddresses, withoutAddresses } from '../../nlp/addresses.ts';
import { BEFORE_A_QUOTED_ADDRESS } from '../../nlp/lexicon/en/addresses.ts';
import * as en from '../../nlp/lexicon/en/links.ts';
import * as zh from '../../nlp/lexicon/zh/links.ts';
import { anyOf, oneOf, wordsPattern } from '../../nlp/patterns.ts';
import { head, tidy, without } from './phrase.ts';
import { withoutShareText } from './share-text.ts';

/** The other schemes are refused when opened, which tells the user why. */
const OPENABLE = /^(?:https?|file|[st]?ftps?|smb|gopher|dict|ldap):/i;
const QUOTING = new RegExp(`(?:${oneOf(BEFORE_A_QUOTED_ADDRESS)}:? ?['"(]?|[a-z\\d>] ?[('"])$`, 'i');
const AFTER_ERROR_CODE = /\b(?:[A-Z_]{4,}|[45]\d\d) $/;
/** A program's message has a label or a request's method, which a user's own remark does not. */
const PROGRAM_MESSAGE = /[a-z\]][:!] |\b(?:GET|POST|PUT|PATCH|DELETE) |['(]$/;

export interface PastedLink {
  url: string;
  /** The message without the address. Any further address is cut down to its site. */
  rest: string;
  /** It stands within English text the way a program quotes one: `GET https://…`, `at f (https://…)`. */
  quoted: boolean;
}

/** The first web address in a message. */
export function findLink(text: string): PastedLink | undefined {
  const address = findAddresses(text).find(({ url }) => OPENABLE.test(url) && URL.canParse(url));
  if (!address) return undefined;
  const leadIn = text.slice(Math.max(0, address.start - 400), address.start);
  const [before, after] = withoutShareText(
    address.url,
    text.slice(0, address.start).replace(/[<([（【「“"]$/, ''),
    without(text.slice(address.end), /^[>)\]】」”".]/),
  );
  return {
    url: address.url,
    rest: tidy(withoutAddresses(`${tidy(before)} ${tidy(after)}`)),
    quoted: (QUOTING.test(leadIn) || AFTER_ERROR_CODE.test(leadIn)) && PROGRAM_MESSAGE.test(leadIn),
  };
}

const WHOLE_SITE =
  /完整|全部|爬虫|整站|全站|爬取|爬一?下|整个(?:网站|站点)|所有(?:页面|网页)|\bcrawl\b|\b(?:whole|entire) (?:web)?site\b/;

export const asksForWholeSite = (words: string): boolean => WHOLE_SITE.test(head(words));

const ONLY_ASKS_TO_READ = anyOf(wordsPattern([...zh.ONLY_ASKS_TO_READ, ...en.ONLY_ASKS_TO_READ]), /[ ,:?.]/g);

/** The question about a page. "Summarise this" is none: it asks for what a bare address gets. */
export const questionAbout = ({ rest }: PastedLink): string => (head(rest).replace(ONLY_ASKS_TO_READ, '') ? rest : '');
