import { isLink, isSentence, isShort, prose, SHORT, signature, totalProse } from './measure.ts';
import type { Block } from './outline.ts';
import { anyOf } from './patterns.ts';

const MIN_TEXT = 200;
const holderOf = ({ box }: Block): string => signature(box) + signature(box.parent ?? box);

const NOTICE = anyOf(
  '^[(（【[]?(?:[责責]任[编編][辑輯]|责编|[编編][辑輯][:：]|[上下]一篇|(?:免[责責]|版[权權]|特[别別])[声聲]明[:：]|本文链接|分享到)',
  '^(?:相[关關]|推[荐薦]|延伸)(?:[阅閱][读讀]|文章|新[闻聞]|推[荐薦])\\W?$|^[标標][签籤][:：]|版[权權]所有(?![\\u4e00-\\u9fff])|不得[转轉][载載]',
  '^(?:©|copyright (?:©|\\d)|advertisement$|share (?:this|on)|(?:related|read more|read also|see also|read next|tags):)',
  '^(?:(?:sign up|subscribe) (?:for|to) our|follow us|skip to )|all rights reserved|仅提供信息',
);

/** The headings under which other people's comments and other pages' text begin. */
const CLOSING = anyOf(
  '^(?:\\d+ )?comments?\\W*\\d*\\W*$|^\\d+ (?:responses?|replies|thoughts on)\\b|^leave a (?:reply|comment)|^about the author$|^reader (?:comments|interactions)$',
  '^(?:related|similar|recommended|more|popular|latest|recent) (?:posts|articles|stories|news|products|content|topics|threads)\\W*$',
  '^you (?:may|might) also (?:like|enjoy|be interested)|^customers also|^(?:recently viewed|suggested topics)',
  '^(?:网友|網友|全部|最新|热门|精彩|发表|用户|读者)?(?:[评評][论論]|留言)(?:列表|区)?[^\\u4e00-\\u9fff]{0,8}$|^猜你喜[欢歡]|^大家都在看',
  '^(?:相[关關]|推[荐薦]|延伸|[热熱][门門点]|精彩|为你|为您)(?:[阅閱][读讀]|文章|新[闻聞]|推[荐薦]|[内內]容|报道|帖子|资讯)\\W?$',
);

/**
 * The blocks up to a heading such as "Comments" or 相关阅读. One that the same kind of paragraph follows is a box within
 * the text, and ends nothing.
 */
export function beforeClosing(blocks: Block[], top: number): Block[] {
  const lastIn = new Map(blocks.flatMap((block, at) => (prose(block) > 100 ? [[holderOf(block), at] as const] : [])));
  let [said, resumes] = [0, -1];
  const end = blocks.findIndex((block, at) => {
    if (at <= top) return false;
    if (prose(block) > 100) {
      said += prose(block);
      resumes = Math.max(resumes, lastIn.get(holderOf(block)) ?? -1);
    }
    return said > MIN_TEXT && at > resumes && block.size < 60 && !isLink(block) && !block.marker && CLOSING.test(block.text);
  });
  return end < 0 ? blocks : blocks.slice(0, end);
}

/** Cuts the headline with what precedes it, whatever follows the last sentence, and the notices between. */
export function trimmed(blocks: Block[], headline: Block | undefined, isTeaser: (block: Block) => boolean): Block[] {
  const at = headline ? blocks.indexOf(headline) : -1;
  // A subheading may repeat the title, well inside the text.
  const mostAbove = Math.min(0.3 * totalProse(blocks), headline?.level === 1 ? Infinity : 400);
  const start = at >= 0 && totalProse(blocks.slice(0, at)) < mostAbove ? at + 1 : 0;
  const kept = blocks.slice(start).filter(({ size, text, code }) => size > 400 || code || !NOTICE.test(text));
  const isContent = (block: Block): boolean =>
    !isLink(block) &&
    (!block.level || isSentence(block)) &&
    !isTeaser(block) &&
    (!isShort(block) || Boolean(block.marker) || /[.!?。！？]$|^(?:\d+[.、)]|第.步|step \d)/i.test(block.text));
  const first = kept.findIndex(isContent);
  if (first < 0) return kept;
  return kept.slice(0, kept.findLastIndex(isContent) + 1).filter((block, i) => i > first || !isLink(block));
}

/** Drops quoted posts and copies for other screen sizes. Code, rows, steps, verse and figures may rightly repeat. */
export function withoutRepeats(blocks: Block[]): Block[] {
  const seen = new Set<string>();
  return blocks.filter((block) => {
    const { text, size, code, cells, marker, runsOn } = block;
    const isBrief = size < SHORT && !isLink(block) && (runsOn || block.level > 0 || /\d/.test(text));
    return code || cells || marker?.endsWith('.') || isBrief || (!seen.has(text) && seen.add(text));
  });
}
