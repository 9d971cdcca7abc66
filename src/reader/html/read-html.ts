import type { Page } from '../../base/page.ts';
import type { ReadOptions } from '../options.ts';
import { publishedDay } from './date.ts';
import { flagsOf } from './flags.ts';
import { kindOf } from './kind.ts';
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
  const { url = '', now = Date.now() } = options;
  const outline = outlineOf(html);
  const data = linkedDataOf(outline);
  const { title, siteName, at: headline } = headingOf(outline, data, url);
  const kind = kindOf(outline, data, url);
  const main = mainBlocks(outline, headline, kind);
  return {
    title,
    text: plainTextOf(main),
    publishedAt: publishedDay({
      outline,
      data,
      kind: (main as any).listing ? 'listing' : kind,
      headline,
      main,
      url,
      now,
    }),
    flags: flagsOf({ html, outline, data, main }),
    ...(siteName && { siteName }),
    ...(options.markdown && { markdown: markdownOf(main) }),
    ...(options.links && { links: absoluteLinks(outline, options.url) }),
    ...(outline.problem && { problem: outline.problem }),
  };
}
