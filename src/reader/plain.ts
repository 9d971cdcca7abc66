import type { Page } from '../base/page.ts';
import { oneLine, truncate } from '../base/text.ts';
import { escapeMarkdown } from './html/render.ts';
import type { ReadOptions } from './options.ts';

const MAX_TITLE = 120;

/** A page from lines without markup. The first one is its title. */
export function plainPage(lines: string[], options: ReadOptions): Page {
  const blocks = lines.map(oneLine).filter(Boolean);
  return {
    title: truncate(blocks[0]?.replace(/^#+ /, '') ?? '', MAX_TITLE),
    text: blocks.join('\n'),
    publishedAt: null,
    flags: [],
    ...(options.markdown && { markdown: escapeMarkdown(blocks.join('\n\n')) }),
    ...(options.links && { links: [] }),
  };
}

export const unreadPage = (problem: Page['problem'], options: ReadOptions): Page => ({
  ...plainPage([], options),
  problem,
});
