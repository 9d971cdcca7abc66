import { type Item, stringOf } from './linked-data.ts';
import type { Outline } from './outline.ts';

/** What a page declares itself to be. */
export type Kind = 'thread' | 'article' | 'product' | 'other';

const THREAD_TYPE = /\b(?:DiscussionForumPosting|QAPage)\b/;
const THREAD_ADDRESS =
  /\/\/(?:forums?|bbs|tieba|discuss\w*|community)\.|forums?[./]|\/(?:threads?|topics?|t|questions?|discussions?|issues|comments)[/-](?:[^/]*\/)?[^/]{0,200}\d|(?:view|show)(?:topic|thread)|item\?id=/i;
const FORUM_SOFTWARE = /discourse|discuz|phpbb|vbulletin|xenforo|mybb|nodebb|flarum|phpwind/i;
const FORUM_TITLE = /[-|_–] ?[^-|_–]{0,30}(?:论坛|論壇|社区|社區|贴吧|问答|\bforums?\b)/i;

export function kindOf({ meta, types }: Outline, data: Item[], url: string): Kind {
  const declared = [...types, ...data.flatMap((item) => item['@type']).map(stringOf)].join(' ');
  const graphType = meta.get('og:type') ?? '';
  const isThread =
    THREAD_TYPE.test(declared) ||
    FORUM_SOFTWARE.test(meta.get('generator') ?? '') ||
    THREAD_ADDRESS.test(url.slice(0, 500)) ||
    FORUM_TITLE.test(meta.get('<title>') ?? '');
  if (isThread) return 'thread';
  if (/(?:Article|BlogPosting)\b/.test(declared)) return 'article';
  if (
    /^(?:og:)?product(?:\.item)?$/.test(graphType) ||
    /\/(?:products?|dp)\/./.test(url) ||
    (/\bProduct\b/.test(declared) && /Offer\b/.test(declared) && !meta.has('article:published_time'))
  )
    return 'product';
  return graphType === 'article' && meta.has('article:published_time') ? 'article' : 'other';
}
