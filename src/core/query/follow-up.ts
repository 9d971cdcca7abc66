import type { Request } from '../../base/request.ts';
import { oneLine } from '../../base/text.ts';
import { reviseInstant } from '../../instant/index.ts';
import { ORDINALS } from '../../nlp/lexicon/en/grounding.ts';
import { parseNumeral, SMALL_NUMERAL } from '../../nlp/numerals.ts';
import { anyOf } from '../../nlp/patterns.ts';
import { asksAboutDocument } from './documents.ts';
import { intentOf, withInstant } from './intent.ts';
import { withoutLeadIn } from './lead-in.ts';
import { isErrorMessage } from './pasted/error-line.ts';
import { head, sequence, tidy } from './phrase.ts';
import { aroundNames, cutNames } from './platform-names.ts';
import { isRefresh } from './refresh.ts';
import { rewrite, withoutEllipsis } from './rewrite/rewrite.ts';
import { withoutCourtesy } from './small-talk.ts';
import { QUERY_TEXTS } from './texts.ts';
import { understand } from './understand.ts';

export type FollowUp =
  /** `standsAlone`: a new topic, which takes nothing from the previous question. */
  | { kind: 'question'; request: Request; standsAlone?: boolean }
  | { kind: 'switch-site' | 'plain'; request: Request }
  /** `result` counts from 1. */
  | { kind: 'detail'; result: number }
  | { kind: 'more' }
  | { kind: 'again' }
  | null;

const ENDING = '(?:一下|一点|点|些|看看|试试|[吧呢吗啊]|[ ,.!?])*$';
const whole = (...parts: (RegExp | string)[]): RegExp => sequence('^', ...parts, ENDING);

const MORE = whole(
  /更多(?:结果|的)?|还有(?:别的|其他的?|更多|没有)?(?:结果)?|来[点些几]个?|多来[点些几]个?|继续|下一页|换一批|(?:(?:show|give)(?: me)? |any )?more(?: results)?|next(?: page)?|anything else|continue|go on/,
);
const PLAIN = whole(
  anyOf(
    /(?:[说讲]得?|解释得?)?(?:通俗|简单)(?:易懂)?(?:一?点|地|的)?(?:讲解|解释|[说讲]{1,2}|来说|版)?|用?大?白话文?(?:讲解|解释|[说讲]{1,2}|版)?|说人话|[看听]不懂|没[看听]懂/,
    /eli5|simpler|simplify(?: it| that)?|(?:explain (?:it |that |this )?)?(?:(?:more )?simply|(?:in )?(?:plain|simple) (?:english|language|terms|words)|like i'?m (?:5|five))/,
  ),
);

/** No card has more, and higher numbers are laughter: 66, 233. */
const MAX_RESULT = 60;
const ELABORATE = /(?:详细|具体|展开|仔细|多)?(?:地?(?:说说?|讲讲?|介绍|看看?|解释|总结|打开))?(?:一下|下)?/;
const DETAIL = whole(
  anyOf(
    /(?:(?:tell me |show me |say )?more|details?|elaborate|expand|explain|summari[sz]e|open|what about)(?: (?:on|about|of|for))? /,
    ELABORATE,
  ),
  ' ?(?:the )?(?:第|#|\\[|来源|结果|(?:no\\.?|number|result|source|item) ?#?)? ?(?<number>',
  anyOf(SMALL_NUMERAL, new RegExp(ORDINALS.join('|'))),
  ')(?:st|nd|rd|th|\\])? ?(?:[条个篇项则](?:结果|来源|链接)?|one|result|source|link)?[ ,]*',
  anyOf(/[讲说]了?的?是?(?:什么|啥)|的?详情|in detail/, ELABORATE),
);

const SWITCH = whole(
  aroundNames(
    /(?:换成?到?|改[用成到]?|切换?到?|试试|看看|[用去在上从]|(?:try|switch to|use|search|check|now|(?:what|how) about|and|same)(?: (?:it|that))?(?: on)?|on)? ?/,
    / ?(?:上面?|里面?)?(?:再?[查搜找]{1,2}索?|怎么说|有没有|有|的)?(?: ?instead)?/,
  ),
);

/** Without a reply, a site's bare name is a question about that site. */
const ASKS_TO_SWITCH = /^(?:[换改试用去]|try|switch|use|what about|how about)|呢$|怎么说$|再[查搜]|instead$/;

/** A new search in the previous one's language and on its named sites. */
function continued(previous: Request, query: string, sites = previous.named ? previous.sites : []): Request {
  return withInstant({ action: 'search', query, ...intentOf(query, sites), lang: previous.lang });
}

/** The search for pages that explain the same thing in plain words. */
export function plainRequest(previous: Request): Request {
  const { query, lang } = previous;
  const { plain } = QUERY_TEXTS[lang];
  return { ...continued(previous, query.endsWith(plain) ? query : `${query} ${plain}`), scenario: 'knowledge' };
}

/** What a message asks for after a card, as a reply to it or as the next message. Null for thanks and laughter. */
export function followUp(text: string, previous: Request, { isReply = true } = {}): FollowUp {
  const message = tidy(withoutCourtesy(oneLine(text)));
  const words = head(withoutLeadIn(message, true));
  if (isRefresh(message)) return { kind: 'again' };
  if (MORE.test(words)) return { kind: 'more' };

  const revised = reviseInstant(previous, message);
  if (revised) return { kind: 'question', request: continued(previous, revised) };

  const number = DETAIL.exec(words)?.groups?.number;
  const result = number && (ORDINALS.indexOf(number) + 1 || parseNumeral(number));
  if (result && result <= MAX_RESULT) return { kind: 'detail', result };

  const subject = previous.query;
  const sites = isReply || ASKS_TO_SWITCH.test(words) ? cutNames(words, SWITCH)?.sites : undefined;
  if (subject && sites) return { kind: 'switch-site', request: continued(previous, subject, sites) };
  if (subject && PLAIN.test(words)) return { kind: 'plain', request: plainRequest(previous) };

  const request = understand(text, { addressed: true });
  if (!request) return null;
  const alone: FollowUp = { kind: 'question', request, standsAlone: true };
  const isPaste = request.further || isErrorMessage(text);
  if (request.url || isPaste || request.action === 'help' || previous.action === 'help') return alone;
  if (!request.query && request.action === 'search' && !isReply) return alone;
  // A bare 核实 or 深度研究 is about the card's own question.
  if (!request.query)
    return {
      kind: 'question',
      request: { ...previous, action: request.action === 'search' ? previous.action : request.action },
    };
  if (previous.action === 'read') {
    const query = withoutEllipsis(request.query).message;
    return !request.instant && asksAboutDocument(request.query)
      ? { kind: 'question', request: { ...previous, query } }
      : alone;
  }
  const query = rewrite(subject, request.query, /[?？]\s*$/.test(text));
  if (!query) return alone;
  const next = continued(previous, query, request.named ? request.sites : undefined);
  if (request.instant && next.instant !== request.instant) return alone;
  return {
    kind: 'question',
    request: request.action === 'search' ? next : { ...next, action: request.action, instant: undefined },
  };
}
