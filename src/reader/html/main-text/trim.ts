import { findFullDay } from '../../../nlp/datelines.ts';
import { isLink, isSentence, isShort, totalProse } from '../measure.ts';
import { closest, type TextBlock } from '../outline.ts';

/** Anchored as a whole, as it is tried on every line. */
const NOTICE_START = new RegExp(
  `^(?:${[
    '[(（【[]?(?:[责責]任[编編][辑輯]|责编|[编編][辑輯][:：]|[上下]一篇|(?:免[责責]|版[权權]|特[别別])[声聲]明[:：]|本文链接|分享到.{0,20}$)',
    '(?:相[关關]|推[荐薦]|延伸)(?:[阅閱][读讀]|文章|新[闻聞]|推[荐薦])\\W?$|[标標][签籤][:：]|[【[](?:打印|关闭|收藏)',
    '©|copyright (?:©|\\(c|\\d{4})|advertisement$|share (?:this|on)\\b[^.]{0,30}$|(?:related|read more|read also|see also|read next|tags):',
    '(?:sign up|subscribe) (?:for|to) our|follow us\\b|skip to [^.]{0,30}$|(?:this (?:web)?site|we) uses? cookies.*(?:experience|site|consent|policy|accept|analy|personali)',
  ].join('|')})`,
  'i',
);
const SMALL_PRINT =
  /[Aa]ll [Rr]ights [Rr]eserved|ALL RIGHTS RESERVED|版[权權]所有(?![\u4e00-\u9fff])|不得[转轉][载載]|仅提供信息|(?:ICP[备備证證]|公网安备) ?\d{5}/;

const BYLINE = /(?:19|20)\d\d\D.*\d:\d\d|[来來]源[:：]|^By [A-Z]|^[发發][布佈表](?:[时時][间間]|日期)[:：]/;

export const isNotice = ({ size, text, code, row, listItem }: TextBlock): boolean =>
  size < 400 &&
  !code &&
  !row?.table &&
  listItem?.number === undefined &&
  (NOTICE_START.test(text) || SMALL_PRINT.test(text));

const isByline = ({ size, text, code, row, beginsItem }: TextBlock): boolean =>
  size < 120 && !code && !row && !beginsItem && BYLINE.test(text) && !/[.。!！?？]$/.test(text);

/** Cuts the headline with what precedes it, the byline, and whatever follows the last sentence. */
export function trimmed(
  blocks: TextBlock[],
  headline: TextBlock | undefined,
  isTeaser: (block: TextBlock) => boolean,
): TextBlock[] {
  const at = headline ? blocks.indexOf(headline) : -1;
  // A subheading may repeat the title, well inside the text.
  const mostAbove = Math.min(0.3 * totalProse(blocks), headline?.level === 1 ? Infinity : 400);
  const start = at >= 0 && totalProse(blocks.slice(0, at)) < mostAbove ? at + 1 : 0;
  const kept = blocks.slice(start);
  const isContent = (block: TextBlock): boolean =>
    !isLink(block) &&
    (!block.level || isSentence(block)) &&
    !isTeaser(block) &&
    (!isShort(block) || block.beginsItem || /[.!?。！？]$|^(?:\d+[.、)]|第.步|step \d)/i.test(block.text));
  const first = kept.findIndex((block) => isContent(block) && !isByline(block));
  if (first < 0) return kept;
  let last = kept.findLastIndex(isContent);
  // Short closing paragraphs of the same element, such as opening hours or a price.
  const holder = closest(kept[last]?.box, ({ tag }) => /^(?:p|pre|[ou]l|table)$/.test(tag))?.parent;
  for (let at = last + 1, block = kept[at]; block && block.box.parent === holder && !block.linked; block = kept[++at])
    if (block.box.tag === 'p' && /\d/.test(block.text) && !isByline(block) && !findFullDay(block.text)) last = at;
  return kept.slice(0, last + 1).filter((block, i) => i > first || !(isLink(block) || isByline(block)));
}
