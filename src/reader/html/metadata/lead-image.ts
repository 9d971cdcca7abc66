import type { Page } from '../../../base/page.ts';
import { type LinkedDataItem, stringOf } from '../linked-data.ts';
import { boxRange, type Outline, type TextBlock } from '../outline.ts';
import { firstOf } from './first-of.ts';
import { resolve } from './redirect.ts';

const MIN_SIDE = 150;
const ICON_SIDE = 64;
const MAX_URL_LENGTH = 1000;
/** How many elements before the main text a picture may stand and still belong to it. */
const LEAD_DISTANCE = 12;
/** Part of the site and not of this page, or a format that chats do not show. */
const DECORATION =
  /logo|favicon|open-?graph|social|og[-_]homepage|(?<![a-z])(?:icons?|avatars?|sprite|default|placeholder|blank|spacer|loading|qr_?code|emoji|badge|banner|ads?)(?![a-z])|\.(?:svg|ico)(?:$|\?)/i;
const ADULT_RATING = /adult|mature|restricted|RTA-5042/i;

function declaredImage(data: LinkedDataItem[]): string {
  const given = data.find((item) => item.image && item.headline)?.image;
  const image = Array.isArray(given) ? given[0] : given;
  return stringOf(image) || stringOf(image?.url);
}

/** How many pictures, other than icons, stand in the main text or just after it. One that loads late may be 1 pixel wide. */
export function countPictures({ images }: Outline, main: TextBlock[]): number {
  const { from, to } = boxRange(main);
  return images.filter(
    ({ box, side }) => box.index >= from && box.index <= to + LEAD_DISTANCE && !(side > 1 && side <= ICON_SIDE),
  ).length;
}

/** The pictures in the main text that are large enough to show something. */
function picturesIn({ images }: Outline, main: TextBlock[]): Outline['images'] {
  const { from, to } = boxRange(main);
  return images.filter(
    ({ box, side }) => box.index >= from - LEAD_DISTANCE && box.index <= to && !(side < MIN_SIDE) && !box.hidden,
  );
}

/** The picture that the page declares as its own, or else the first in its main text. */
export function leadImage(outline: Outline, data: LinkedDataItem[], main: TextBlock[], url?: string): Page['image'] {
  const { meta } = outline;
  const base = resolve(meta.get('<base>') ?? '', url);
  const addressOf = (source: string | undefined): string | undefined => {
    const address = source && source.length <= MAX_URL_LENGTH ? URL.parse(source.trim(), base) : null;
    return address && /^https?:/.test(address.protocol) && !DECORATION.test(address.pathname)
      ? address.href
      : undefined;
  };
  const found =
    addressOf(meta.get('og:image')) ??
    addressOf(meta.get('twitter:image')) ??
    addressOf(declaredImage(data)) ??
    firstOf(picturesIn(outline, main), ({ src, box }) => !DECORATION.test(box.names) && addressOf(src));
  if (!found) return undefined;
  return ADULT_RATING.test(meta.get('rating') ?? '') ? { url: found, isAdult: true } : { url: found };
}
