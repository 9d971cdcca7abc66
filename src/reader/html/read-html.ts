import type { Page } from '../../base/page.ts';
import type { ReadOptions } from '../options.ts';
import { publishedDay } from './date.ts';
import { linkedDataOf } from './linked-data.ts';
import { mainBlocks } from './main-text.ts';
import type { Outline } from './outline.ts';
import { outlineOf } from './parse.ts';
import { markdownOf, plainTextOf } from './render.ts';
import { headingOf } from './title.ts';

function absoluteLinks({ links, meta }: Outline, url: string | undefined): string[] {
  const resolve = (href: string, base?: string): string | undefined =>
    URL.canParse(href, base) ? new URL(href, base).href : undefined;
  const base = resolve(meta.get('<base>') ?? '', url);
  const addresses = links.map(({ href }) => resolve(href, base)?.split('#')[0] ?? '');
  return [...new Set(addresses)].filter((address) => /^https?:/.test(address));
}

export function readHtml(html: string, options: ReadOptions): Page {
  const outline = outlineOf(html);
  const data = linkedDataOf(outline);
  const { title, siteName, at } = headingOf(outline, data);
  const blocks = mainBlocks(outline, at);
  return {
    title,
    text: plainTextOf(blocks),
    publishedAt: publishedDay(outline, data, at, options.url ?? '', options.now ?? Date.now()),
    flags: [],
    ...(siteName && { siteName }),
    ...(options.markdown && { markdown: markdownOf(blocks) }),
    ...(options.links && { links: absoluteLinks(outline, options.url) }),
    ...(outline.problem && { problem: outline.problem }),
  };
}
