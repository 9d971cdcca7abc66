import type { Action } from '../../base/request.ts';
import * as en from '../../nlp/lexicon/en/triggers.ts';
import * as zh from '../../nlp/lexicon/zh/triggers.ts';
import { oneOf } from '../../nlp/patterns.ts';
import { cut, head, type Matcher, opening, sequence } from './phrase.ts';
import { goesOnAsTalk, isOrdinaryEnglish, isOrdinaryUse, isRemark } from './talk.ts';

interface Verb {
  action: Action;
  pattern: Matcher;
  /**
   * `plain` can only be a request. `open` may also start an ordinary word. `guarded` usually does, so it needs a
   * separator or a lead-in. `direct` counts only with a colon, a lead-in, or when the bot is addressed.
   */
  kind: 'plain' | 'open' | 'guarded' | 'direct';
}

const verb = (action: Action, kind: Verb['kind'], source: string): Verb => ({
  action,
  kind,
  pattern: opening(sequence('^(?:', source, ')')),
});

const QUERY_OPENING = `(?:${oneOf(zh.QUERY_OPENINGS)}|下周[一二三四五六日]?(?:的|天气))`;
/** 一下 and its short forms. */
const BRIEFLY = `(?: ?一下(?= )|一哈|一下(?!午[都也还了])(?:(?!${QUERY_OPENING})子|下(?= ))?|(?!${QUERY_OPENING})下(?![去来](?!年|自)))`;
const BEFORE_ADDRESS = '(?=[ :,]*(?:https?://|www\\.))';

/** A Chinese verb that can only ask for a search. */
export const SEARCH_VERB = `(?:${oneOf(zh.SEARCH)}|google ?)${BRIEFLY}|[查搜](?=(?=[下查])${QUERY_OPENING})|${oneOf(zh.REPEATED_SEARCH)}(?:(?!${QUERY_OPENING})看看?)?`;

const VERBS: Verb[] = [
  verb('research', 'plain', oneOf(zh.RESEARCH) + BRIEFLY),
  verb('research', 'open', '深度研究|深度调研|deep[ -]?research(?![a-z])(?: (?:on|about|into)\\b)?'),
  verb('research', 'guarded', oneOf(zh.RESEARCH)),
  verb(
    'research',
    'direct',
    `研究${BRIEFLY}|(?:do (?:some |a )?(?:deep )?)?research(?![a-z]| ${oneOf(en.RESEARCH_NOUNS)})(?: (?:on|about|into)\\b)?`,
  ),
  verb('verify', 'plain', `${oneOf(zh.VERIFY)}${BRIEFLY}|辟个谣|(?:是真的吗|真的假的)(?= ?:)`),
  verb('verify', 'open', '事实[核查]{2}|核实|fact[ -]?check(?![a-z])(?: (?:that|if|whether)\\b| this(?=:|$))?'),
  verb('verify', 'guarded', oneOf(zh.VERIFY)),
  verb('verify', 'direct', '(?:verify|debunk)(?: (?:that|if|whether)\\b| this(?=:|$)|(?= ?:|$))|true or false'),
  verb('crawl', 'plain', `(?:(?:完整|全部|整站|全站)?(?:爬取|抓取|爬虫)|整站|爬|crawl)(?:一下)?${BEFORE_ADDRESS}`),
  verb(
    'search',
    'plain',
    `${oneOf([...zh.SUMMARISE, ...en.SUMMARISE])}(?:一?下)?(?:这[篇个条则]?(?:文章|链接|连结|视频|影片|网页|新闻|帖子)?| this(?: [a-z]+)?)?${BEFORE_ADDRESS}`,
  ),
  verb('search', 'plain', SEARCH_VERB),
  verb(
    'search',
    'open',
    '搜索|搜寻|查询|(?:search(?: (?:the web|the internet|online|up))?(?: (?:for|about))?|look ?up)(?![a-z0-9])',
  ),
  verb('search', 'guarded', '查找|检索|查|搜'),
  verb('search', 'direct', `找${BRIEFLY}|找找|google(?: for\\b|(?= ?:))`),
];

export interface VerbSetting {
  addressed: boolean;
  /** A polite lead-in or "on this platform" came first. */
  ledIn: boolean;
}

function isCommand({ kind }: Verb, said: string, rest: string, { addressed, ledIn }: VerbSetting): boolean {
  const after = head(rest);
  if (/^ ?:/.test(after)) return true;
  if (kind === 'direct' && !addressed && !ledIn) return false;
  if (goesOnAsTalk(rest) && !addressed) return false;
  if (kind === 'plain') return true;
  if (/[a-z]$/.test(said)) return / (?:for|that|if|whether|about)$/.test(said) || !isOrdinaryEnglish(rest);
  if (/^ /.test(after) && !addressed && isRemark(rest)) return false;
  if (/^(?: |$)/.test(after)) return said.length > 1 || after !== '' || addressed;
  if (kind === 'guarded' && !ledIn && !(addressed && said.length > 1)) return false;
  return !isOrdinaryUse(rest);
}

/** The command that opens a text, and what follows it. */
export function leadingVerb(text: string, setting: VerbSetting): { action: Action; rest: string } | undefined {
  for (const candidate of VERBS) {
    const found = cut(text, candidate.pattern);
    if (found)
      return isCommand(candidate, found.match[0], found.rest, setting)
        ? { action: candidate.action, rest: found.rest }
        : undefined;
  }
  return undefined;
}
