import type { BlockRole } from '../../../base/page.ts';
import type { SourceLine } from '../../blocks/line.ts';
import { ACCEPTED_LABEL, ASKING } from '../../blocks/words.ts';
import { type LinkedDataItem, stringOf } from '../linked-data.ts';
import { sumByBox } from '../measure.ts';
import { type Box, holds, type Layout, type TextBlock } from '../outline.ts';
import { keyOf } from '../text-key.ts';
import { markupLines } from './markup-lines.ts';

const ACCEPTED =
  /accepted[-_]?(?:answer|solution)|answer[-_]+(?:accepted|best)|best[-_]?(?:answer|text)|(?:is|post|message)[-_]+solution|(?:^| )accepted(?: |$)/i;
const ANSWER = /(?:^| )(?:answer|suggestedAnswer)(?: |$)/i;
const QUESTION = /(?:^| )question(?: |$)/i;
const COMMENT = /(?:^| )comment(?: |$)/i;
const MAX_LABEL = 40;

/** The elements that call themselves a question or an answer. */
export function namedPosts({ boxes }: Layout): Box[] {
  const posts: Box[] = [];
  for (const box of boxes) {
    const last = posts.at(-1);
    if (ANSWER.test(box.names) || ACCEPTED.test(box.names)) {
      if (last && holds(last, box) && QUESTION.test(last.names)) posts.pop();
      else if (last && holds(last, box)) continue;
      posts.push(box);
    } else if (!last && QUESTION.test(box.names)) posts.push(box);
  }
  return posts;
}

/** A post's element and those around it that hold no other post. */
function wrappersOf(post: Box, neighbours: (Box | undefined)[]): Box[] {
  const wrappers = [post];
  for (let box = post.parent; box?.parent && box.tag !== 'body'; box = box.parent) {
    const outer = box;
    if (neighbours.some((other) => other && holds(outer, other))) break;
    wrappers.push(box);
  }
  return wrappers;
}

export interface Thread {
  layout: Layout;
  data: LinkedDataItem[];
  title: string;
  posts: Box[];
}

/** Numbers the posts of a thread, and says which is the question and which answer it, where the page tells. */
export function markPosts(
  lines: { block: TextBlock; line: SourceLine }[],
  { layout, data, title, posts }: Thread,
): void {
  const postAt = new Int32Array(layout.blocks.length).fill(-1);
  posts.forEach((post, at) => {
    postAt.fill(at, post.from, post.to);
  });
  // Lines between posts go with the post above them, and those above the first are an opening post.
  const groups = new Map<number, SourceLine[]>();
  let current = -1;
  for (const { block, line } of lines) {
    current = Math.max(current, postAt[block.index] ?? -1);
    if (!groups.get(current)?.push(line)) groups.set(current, [line]);
  }
  const labels = sumByBox(layout, ({ size, text, linked, box }) =>
    Number(size < MAX_LABEL && !linked && !box.hidden && ACCEPTED_LABEL.test(text)),
  );
  const accepted = data
    .flatMap((item) => item.acceptedAnswer ?? [])
    .slice(0, 5)
    .map((answer) => keyOf(markupLines(stringOf((answer as LinkedDataItem | null)?.text)).join('')).slice(0, 60))
    .filter(Boolean);
  const isAsked = /[?？]/.test(title) || ASKING.test(title) || posts.some(({ names }) => ANSWER.test(names));
  let hasQuestion = false;
  [...groups].forEach(([at, group], post) => {
    const box = posts[at];
    const wrappers = box ? wrappersOf(box, [posts[at - 1], posts[at + 1]]) : [];
    const names = wrappers.map((wrapper) => wrapper.names).join(' ');
    const postText = group.map(({ text }) => text).join('');
    const outermost = wrappers.at(-1);
    const isDeclared = accepted.some((key) => keyOf(postText.slice(0, 400)).includes(key));
    let role: BlockRole | undefined;
    if (isDeclared || ACCEPTED.test(names) || (post && outermost && labels(outermost))) role = 'accepted-answer';
    else if (ANSWER.test(names)) role = 'answer';
    else if (post) role = hasQuestion ? 'answer' : 'comment';
    else if (COMMENT.test(names) && !isAsked) role = 'comment';
    else if (isAsked || QUESTION.test(names) || (postText.length < 1500 && /[?？]/.test(postText))) role = 'question';
    hasQuestion ||= role === 'question' || (!post && isAsked);
    for (const line of group) Object.assign(line, { post, role });
  });
}
