import * as en from '../../nlp/lexicon/en/triggers.ts';
import * as zh from '../../nlp/lexicon/zh/triggers.ts';
import { wordsPattern } from '../../nlp/patterns.ts';
import { cut, cutEnd, head, needing, sequence, tidy } from './phrase.ts';
import { leadingVerb, type VerbSetting } from './verbs.ts';

// Sites that have no engine of their own. A known one becomes a site: operator, and any other a word of the query.

const DOMAINS = new Map(
  Object.entries({ ...zh.SITES, ...en.SITES }).flatMap(([domain, names]) =>
    names.map((name) => [name, domain] as const),
  ),
);
const DOMAIN = /(?:[a-z\d-]+\.)+(?:com|org|net|edu|gov|io|dev|ai|app|info|co|me|tv|cc|cn|tw|hk|jp|uk|de|fr)\b/;
const KNOWN = sequence('(?<name>', DOMAIN, '|', wordsPattern([...DOMAINS.keys()]), ')');

const BEFORE_VERB =
  /^(?<preposition>[在用去到上从] ?)?(?<name>[a-z\d][a-z\d. -]{1,40}?|.{2,8}?) ?(?:上面?|里面?)?[ ,]*(?:帮我|帮忙|给我)?(?=[查搜找])/;
const SITE_ENDING = sequence('^(?:[a-z][a-z\\d]{2,}|.{2,}', wordsPattern(zh.SITE_ENDINGS), ')$');
const NOT_SITE = sequence(wordsPattern([...zh.NOT_SITES, ...en.NOT_SITES]), '$');

const domainOf = (name: string): string | undefined =>
  DOMAINS.get(name) ?? (DOMAIN.exec(name)?.[0] === name ? name.replace(/^www\./, '') : undefined);

/** The query of 在豆瓣查一下 流浪地球. */
export function afterOtherSite(text: string, setting: VerbSetting): ReturnType<typeof leadingVerb> {
  const found = cut(text, BEFORE_VERB);
  const { preposition, name = '' } = found?.match.groups ?? {};
  const domain = domainOf(name);
  const isSite = domain
    ? preposition || /^.一?下/.test(head(found?.rest ?? ''))
    : preposition && SITE_ENDING.test(name) && !NOT_SITE.test(name);
  const command = found && isSite ? leadingVerb(found.rest, { ...setting, ledIn: true }) : undefined;
  const query = tidy(command?.rest ?? '');
  return command && query
    ? { action: command.action, rest: domain ? `${query} site:${domain}` : `${name} ${query}` }
    : undefined;
}

const SITE_SIGNS = ['.', ...DOMAINS.keys()];
const OPENING = needing(
  SITE_SIGNS,
  sequence('^(?:(?:on )?', KNOWN, ' for |在 ?', KNOWN.source.replace('<name>', '<chinese>'), ' ?(?:上面?|里面?)的?)'),
);
const ENDING = needing(SITE_SIGNS, sequence(' on ', KNOWN, '$'));

/** "imdb.com for dune" and "dune on imdb" give "dune site:imdb.com". */
export function withSiteOperator(query: string): string {
  const found = cut(query, OPENING) ?? (/^how /i.test(query) ? undefined : cutEnd(query, ENDING));
  const { name, chinese } = found?.match.groups ?? {};
  const domain = domainOf(name ?? chinese ?? '');
  return found && domain && tidy(found.rest) ? `${tidy(found.rest)} site:${domain}` : query;
}
