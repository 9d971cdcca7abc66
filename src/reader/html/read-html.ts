import { decodeHTMLAttribute } from 'entities/decode';
import type { Page } from '../../base/page.ts';
import { requestedForms } from '../blocks/forms.ts';
import { pageTextOf } from '../blocks/page-text.ts';
import type { ReadOptions } from '../options.ts';
import { kindOf } from './kind.ts';
import { withDeclaredParts } from './lines/declared-parts.ts';
import { embeddedText } from './lines/embedded.ts';
import { markPosts } from './lines/post-roles.ts';
import { sourceLines } from './lines/source-lines.ts';
import { linkedDataOf } from './linked-data.ts';
import { mainTextOf } from './main-text/main-text.ts';
import { totalProse } from './measure.ts';
import { publishedDay } from './metadata/date.ts';
import { flagsOf } from './metadata/flags.ts';
import { countPictures, leadImage } from './metadata/lead-image.ts';
import { nearTitle } from './metadata/near-title.ts';
import { redirectOf, resolve } from './metadata/redirect.ts';
import { headingOf } from './metadata/title.ts';
import { type Outline, type TextBlock, totalSize } from './outline.ts';
import { outlineOf } from './parse/build-outline.ts';

/** With less text than this in sight, the page's data is searched for more. */
const SCANT = 300;

function absoluteLinks({ links, meta }: Outline, url: string | undefined): string[] {
  const base = resolve(meta.get('<base>') ?? '', url);
  const addresses = links.map(({ href }) => resolve(decodeHTMLAttribute(href), base)?.split('#')[0] ?? '');
  return [...new Set(addresses)].filter((address) => /^https?:/.test(address));
}

const withoutTitle = (blocks: TextBlock[], title: string): TextBlock[] =>
  blocks.length > 1 && blocks[0]?.text === title ? blocks.slice(1) : blocks;

export function readHtml(html: string, options: ReadOptions): Page {
  const { url = '', now = Date.now() } = options;
  const outline = outlineOf(html, options.links);
  const { items: data, documents } = linkedDataOf(outline);
  const { title: declaredTitle, siteName, headline } = headingOf(outline, data, url);
  const kind = kindOf(outline, data, headline, url);
  const { blocks: main, isListing, posts = [] } = mainTextOf(outline, headline, kind);
  const title = (!isListing && nearTitle(outline, main, declaredTitle, headline)) || declaredTitle;
  const isWritten = kind === 'article' || kind === 'thread';
  const flags = flagsOf({ html, url, outline, data, main, isWritten, posts: posts.length });
  // Behind a login or a paywall, the text in the page's data is left unread.
  const isOpen = flags.every((flag) => flag === 'js-shell' || flag === 'affiliate');
  const isScant = isOpen && totalSize(main) < SCANT;
  const embedded = isScant ? embeddedText(outline, title, kind === 'thread') : [];
  const isEmbedded = totalProse(embedded) > 2 * totalProse(main);
  const read = isEmbedded ? sourceLines(embedded, []) : sourceLines(withoutTitle(main, title), posts);
  if (!isEmbedded && posts.length) markPosts(read, { layout: outline, data, title, posts });
  const shown = read.map(({ line }) => line);
  const lines = isScant || (isOpen && !isListing) ? withDeclaredParts(shown, data) : shown;
  const content = pageTextOf(lines);
  const isRecovered = isEmbedded || (isScant && lines.length > shown.length);
  // The dates on an index or in a shop are those of its items and reviews.
  const isDated = isEmbedded || (!isListing && kind !== 'product' && kind !== 'index');
  // An error page or a bot check may lead on too, but not to the content.
  const redirect = isScant && !isRecovered ? redirectOf(outline, options.url) : undefined;
  const image = leadImage(outline, data, main, options.url);
  return {
    title,
    ...content,
    publishedAt: isDated ? publishedDay({ outline, data, kind, headline, main, url, now }) : null,
    flags: isRecovered || redirect ? [] : flags,
    ...(siteName && { siteName }),
    ...(image && { image }),
    ...(!isRecovered && { pictures: countPictures(outline, main) }),
    ...requestedForms(content, options),
    ...(options.data && { jsonLd: documents }),
    ...(redirect && { redirect }),
    ...(options.links && { links: absoluteLinks(outline, options.url) }),
    ...(outline.problem && { problem: outline.problem }),
  };
}
