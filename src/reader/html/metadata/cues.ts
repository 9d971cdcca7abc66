import * as en from '../../../nlp/lexicon/en/page-flags.ts';
import * as zh from '../../../nlp/lexicon/zh/page-flags.ts';
import { anyOfLines } from '../../../nlp/patterns.ts';

// The wording and markup behind each flag. None is proof alone: each is weighed against the main text.

export const MISSING = anyOfLines(...en.MISSING, ...zh.MISSING);

export const LOGIN_TITLE = anyOfLines(...en.LOGIN_TITLE, ...zh.LOGIN_TITLE);
export const LOGIN_ADDRESS =
  /[/.=_](?:(?:log|sign)[-_]?(?:in|on)|auth|passport|sso|sessions?\/new|my-?account)(?![a-z-])/i;
export const FORGOT = anyOfLines(...en.FORGOT, ...zh.FORGOT);
export const LOGIN = anyOfLines(...en.LOGIN, ...zh.LOGIN);

export const PAYWALL = anyOfLines(...en.PAYWALL, ...zh.PAYWALL);

export const WAITING = anyOfLines(...en.WAITING, ...zh.WAITING);

export const RECOMMENDING = anyOfLines(...en.RECOMMENDING, ...zh.RECOMMENDING);
export const DISCLOSURE = anyOfLines(...en.DISCLOSURE, ...zh.DISCLOSURE);
/** Chinese shops' commission links. Nobody sets one by accident, so one is enough. */
export const REBATE_LINK = anyOfLines(
  /(?:s\.click|uland)\.(?:taobao|tmall|aliexpress)\.com|\/\/(?:union-click|u)\.jd\.com|p\.pinduoduo\.com|go\.smzdm\.com/,
);
export const AFFILIATE_LINK = anyOfLines(
  /amzn\.to\/|amazon\.[^?]{1,300}\?.{0,300}\btag=|geni\.us\/|shareasale\.com|awin1\.com|linksynergy\.com|skimresources\.com|redirectingat\.com/,
  /avantlink\.com|viglink\.com|\.(?:sjv|pxf)\.io|anrdoezrs\.net|tkqlhce\.com|jdoqocy\.com|dpbolvw\.net|kqzyfj\.com|rstyle\.me|hop\.clickbank/,
  /howl\.(?:me|link)|bestbuy\.7tiv|goto\.(?:walmart|target)\.com|prf\.hn|pntr[a-z]?\.com|shop-links\.co|shopstyle\.it|liketk\.it|\/c\/\d{4,8}\/\d{4,8}\/\d{3,6}/,
  /[?&;](?:aff(?:iliate)?_?id|a_aid)=|\/(?:recommends|refer)\/\w/,
  REBATE_LINK,
);
