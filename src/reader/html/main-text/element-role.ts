import { matchesOf } from '../../../nlp/patterns.ts';
import { memoized } from '../memoized.ts';
import type { Box } from '../outline.ts';

/**
 * What markup says that an element is: small print, the site's frame, comments, a thing beside the text, or controls.
 * Of several, the one with the lowest number counts.
 */
export const Role = { legal: 0, frame: 1, comments: 2, aside: 3, controls: 4, none: 5 } as const;

const roles = (lists: Partial<Record<keyof typeof Role, string>>): Map<string, number> =>
  new Map(
    Object.entries(lists).flatMap(([role, list]) =>
      list.split(/\s+/).map((word) => [word, Role[role as keyof typeof Role]]),
    ),
  );

const TAGS = roles({
  legal: 'footer',
  frame: 'nav dialog menu',
  aside: 'aside figcaption noscript template button label',
});
const WORDS = roles({
  legal: 'footer foot contentinfo copyright cookie cookies cookiebot consent gdpr onetrust',
  controls: `nav navbar navigation menu submenu megamenu breadcrumb breadcrumbs crumb crumbs share sharing sharedaddy
    social pagination pager toc meta tags toolbar dropdown filter filters facet facets prev next actions tablist`,
  frame: `modal popup dialog newsletter related relate recommend recommended recommendations upsell upsells signature
    disclaimer disclosures minicart navbox`,
  comments: 'comment comments commentlist disqus respond',
  aside: `sidebar side aside complementary subscribe subscription signup login promo ad ads advert advertisement sponsor
    caption credit byline author bio tooltip popular trending hot rank cta drawer reviews feedback`,
});
/** Class names that tell of a state or a subject, and not of what the element is. */
const INCIDENTAL = /^(?:has|with|no|is|tag|category|not|show|enable)[-_]|[:[]|[-_](?:with|has|no|and)[-_]|embed/;
/** An element called a body of text is one, whatever else it is called. */
const WRITING = /rich-?text|markdown|(?:^| )(?:article|entry|post)[-_]?(?:content|body)(?: |$)/i;
/** With `inset-0`, the utility classes of a dialog that covers the page. */
const OVERLAY = /(?:^| )fixed(?: |$)/;
const HIDING_CLASS = /(?:^| )(?:hidden|hide|d-none|sr-only|visually-?hidden|screen-reader-text)(?: |$)/;
/** Hidden at first, but a click, a script or a wider screen shows it. */
export const FOLDED =
  /accordion|faq|answer|collaps|tab|panel|toggle|expand|more|region|rich_media_content|\b(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline)/i;

/** Longer lists of names are not searched to their end. */
const MAX_NAMES = 1000;
/** A known word in lower case, or any other word of a name such as `siteFooter` or `AD-top`. */
const WORD = new RegExp(`(?<![A-Za-z])(?:${[...WORDS.keys()].join('|')})(?![a-z])|[A-Z][a-z]+|[A-Z]{2,}(?![a-z])`, 'g');

/** The one of several names that has this place in it. */
function nameAt(names: string, at: number): string {
  const end = names.indexOf(' ', at);
  return names.slice(names.lastIndexOf(' ', at) + 1, end < 0 ? names.length : end);
}

function roleOfNames(names: string): number {
  let role: number = Role.none;
  for (const match of matchesOf(WORD, names)) {
    const named = WORDS.get(match[0].toLowerCase()) ?? Role.none;
    if (named < role && !INCIDENTAL.test(nameAt(names, match.index))) role = named;
  }
  if (names.includes('inset-0') && OVERLAY.test(names)) return Role.frame;
  if (role !== Role.none && !WRITING.test(names)) return role;
  return HIDING_CLASS.test(names) && !FOLDED.test(names) ? Role.aside : Role.none;
}

export const isWholePage = ({ tag }: Box): boolean => tag === 'body' || tag === 'html' || tag === 'main';

/** Reads the role of one page's boxes. */
export function roleReader(): (box: Box) => number {
  const ofNames = memoized((names) => roleOfNames(names.slice(0, MAX_NAMES)));
  return (box) => {
    if (isWholePage(box)) return Role.none;
    return TAGS.get(box.tag) ?? (box.names ? ofNames(box.names) : Role.none);
  };
}
