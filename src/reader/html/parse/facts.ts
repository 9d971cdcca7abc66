import { decodeHTMLAttribute } from 'entities/decode';
import type { Box, Outline } from '../outline.ts';
import type { Attributes } from './attributes.ts';

const DATED = /^\d{4}-|\d{4}\D.*\d:\d\d/;

const BY_TAG = new Map(
  Object.entries<(outline: Outline, box: Box, attributes: Attributes) => void>({
    a({ links }, box, { href, rel }) {
      if (href) links.push({ href, rel, box });
    },
    img({ images }, box, { src, 'data-src': lazy, width, height }) {
      images.push({ src: lazy || src, side: Number(width || height || Number.NaN), box });
    },
    input({ passwords }, box, { type }) {
      if (type.toLowerCase() === 'password') passwords.push(box);
    },
    base({ meta }, _, { href }) {
      if (href) meta.set('<base>', decodeHTMLAttribute(href));
    },
    meta({ meta }, _, { property, name, itemprop, 'http-equiv': header, content }) {
      const key = (property || name || itemprop || header).toLowerCase();
      if (content && !meta.has(key)) meta.set(key, decodeHTMLAttribute(content));
    },
  }),
);

function noteDate({ stamps, blocks }: Outline, { datetime, itemprop, content, title }: Attributes): void {
  const value = datetime || (itemprop === 'datePublished' ? content : title.length < 50 && DATED.test(title) && title);
  if (value) stamps.push({ value: decodeHTMLAttribute(value), at: blocks.length });
}

function noteType({ types }: Outline, { itemtype }: Attributes): void {
  if (itemtype) types.add(itemtype.slice(itemtype.lastIndexOf('/') + 1));
}

/** Notes what an element says about the page, apart from its text. */
export function noteFacts(outline: Outline, box: Box, attributes: Attributes): void {
  BY_TAG.get(box.tag)?.(outline, box, attributes);
  const { datetime, itemprop, itemtype, title } = attributes;
  if (datetime || itemprop || itemtype || title) {
    noteDate(outline, attributes);
    noteType(outline, attributes);
  }
}
