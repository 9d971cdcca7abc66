import { type LinkedDataItem, typesOf } from './linked-data.ts';
import { isPostBody } from './main-text/thread.ts';
import type { Outline, TextBlock } from './outline.ts';

/** What a page declares itself to be. */
export type Kind = 'thread' | 'article' | 'product' | 'index' | 'other';

const THREAD_TYPE = /\b(?:DiscussionForumPosting|QAPage)\b/;
const THREAD_ADDRESS =
  /\/\/(?:forums?|bbs|tieba|discuss\w*|community|ask|answers|wenda|zhidao|club|boards?)\.|[?&]tid=\d|forums?[./]|\/(?:threads?|topics?|t|questions?|discussions?|issues|comments)[/-](?:[^/]*\/)?[^/]{0,200}\d|(?:view|show)(?:topic|thread)|item\?id=/i;
const FORUM_SOFTWARE = /discourse|discuz|phpbb|vbulletin|xenforo|mybb|nodebb|flarum|phpwind|xiuno|vanilla|invision/i;
const FORUM_TITLE = /[-|_–] ?[^-|_–]{0,30}(?:论坛|論壇|社区|社區|贴吧|问答|\bforums?\b)/i;

const PRODUCT_TYPE = /^(?:og:)?product(?:\.item)?$/;
const PRODUCT_ADDRESS = /\/(?:products?|dp)\/./;

const INDEX_TYPE = /\b(?:CollectionPage|SearchResultsPage)\b/;
const SECTION_ADDRESS = /\/(?:collections|categor(?:y|ies)|tags?|topics?)\/[^/.]*\/?$/;
const HOME_ADDRESS = /^[^/]*\/\/[^/]*\/?$/;

const SOURCE_LINE =
  /[来來]源[:：]|[发發][布佈][时時][间間]|(?:19|20)\d\d\D.{0,16}\d:\d\d|\d[ 日]\d\d:\d\d|^(?:published|posted)\b/i;
const DATED_ADDRESS = /[/_t]20\d\d[/-]?[01]\d[/-]?[0-3]\d\D.{4}/;

/** News pages that declare nothing still name their source or hour under the headline. */
function hasSourceLine(blocks: TextBlock[], headline: TextBlock | undefined): boolean {
  const at = headline?.index ?? blocks.length;
  return blocks.slice(at + 1, at + 4).some(({ text, size }) => size < 200 && SOURCE_LINE.test(text));
}

export function kindOf(
  { meta, types, blocks }: Outline,
  data: LinkedDataItem[],
  headline: TextBlock | undefined,
  url: string,
): Kind {
  const declared = [...types, ...data.map((item) => typesOf(item).join(' '))].join(' ');

  const isThread =
    THREAD_TYPE.test(declared) ||
    FORUM_SOFTWARE.test(meta.get('generator') ?? '') ||
    THREAD_ADDRESS.test(url.slice(0, 500).replace(/%[\dA-F]{2}/gi, '')) ||
    FORUM_TITLE.test(meta.get('<title>') ?? '') ||
    blocks.some(({ box }) => isPostBody(box));
  if (isThread) return 'thread';
  const isPublished = meta.has('article:published_time');
  // An index may declare each of its items.
  const articles = declared.match(/(?:Article|BlogPosting)\b/g)?.length ?? 0;
  if (!isPublished && (!articles || articles > 2) && SECTION_ADDRESS.test(url)) return 'index';
  if (articles) return 'article';
  if (!isPublished && (INDEX_TYPE.test(declared) || HOME_ADDRESS.test(url))) return 'index';
  const isOffered = /\bProduct\b/.test(declared) && /Offer\b/.test(declared) && !isPublished;
  if (isOffered || PRODUCT_TYPE.test(meta.get('og:type') ?? '') || PRODUCT_ADDRESS.test(url)) return 'product';
  const isDated = isPublished || DATED_ADDRESS.test(url) || hasSourceLine(blocks, headline);
  return isDated ? 'article' : 'other';
}
