import { prose, sumByBox, totalProse, within } from './measure.ts';
import { type Block, type Box, holds, type Layout } from './outline.ts';

/** What markup says that an element is: the site's frame, readers' comments, or something beside the text. */
type Role = 'frame' | 'comments' | 'aside';

const roles = (lists: Partial<Record<Role, string>>): Map<string, Role> =>
  new Map(Object.entries(lists).flatMap(([role, list]) => list.split(/\s+/).map((word) => [word, role as Role])));

const TAGS = roles({ frame: 'nav footer dialog menu', aside: 'aside figcaption noscript template button label' });
const WORDS = roles({
  frame: `nav navbar navigation navbox menu submenu megamenu footer foot contentinfo breadcrumb breadcrumbs crumb crumbs
    cookie cookies consent gdpr modal popup dialog newsletter share sharing sharedaddy related relate recommend
    recommended recommendations upsell upsells signature pagination pager copyright disclaimer toc minicart`,
  comments: 'comment comments commentlist disqus respond',
  aside: `sidebar side aside complementary social subscribe subscription signup login promo ad ads advert advertisement
    sponsor caption credit byline author bio meta tags toolbar dropdown tooltip popular trending hot rank cta filter
    filters facet facets drawer prev next reviews feedback actions`,
});
/** Class names that tell of a state or a subject, and not of what the element is. */
const INCIDENTAL = /^(?:has|with|no|is|tag|category|not|show|enable)[-_]|[:[]|[-_](?:with|has|no)[-_]/;
const HIDING_CLASS = /(?:^| )(?:hidden|hide|d-none|sr-only|visually-?hidden|screen-reader-text)(?: |$)/;
/** Hidden at first, but a click, a script or a wider screen shows it. */
const FOLDED =
  /accordion|faq|answer|collaps|tab|panel|toggle|expand|more|region|rich_media_content|\b(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline)/i;

const NEVER_LEAD = /cookie|consent|foot|comment|relate|recommend/i;

function roleOfNames(names: string): Role | undefined {
  let found: Role | undefined;
  for (const name of names.split(/\s+/)) {
    if (INCIDENTAL.test(name)) continue;
    for (const word of name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []) {
      const role = WORDS.get(word.toLowerCase());
      if (role === 'frame') return role;
      found ??= role;
    }
  }
  return found;
}

function boxesByRole(boxes: Box[]): Record<Role, Box[]> {
  const found: Record<Role, Box[]> = { frame: [], comments: [], aside: [] };
  const known = new Map<string, Role | undefined>([['', undefined]]);
  for (const box of boxes) {
    const { tag, names } = box;
    if (tag === 'body' || tag === 'html' || tag === 'main') continue;
    if (!known.has(names)) known.set(names, roleOfNames(names));
    const hidden = (box.hidden || HIDING_CLASS.test(names)) && !FOLDED.test(names);
    const role = TAGS.get(tag) ?? known.get(names) ?? (hidden ? 'aside' : undefined);
    if (role) found[role].push(box);
  }
  return found;
}

/** The first two paragraphs in a row below the headline. */
function leadAfter(blocks: Block[], headline: Block): Block[] {
  const from = blocks.indexOf(headline) + 1;
  const near = blocks.slice(from, from + 40);
  const at = near.findIndex((block, i) => {
    const next = near[i + 1];
    return next && next.box.parent === block.box.parent && prose(block) > 100 && prose(block) + prose(next) > 350;
  });
  return at < 0 ? [] : near.slice(at, at + 2);
}

/** Tests for an element that the text begins in, whatever it is called. */
function openingTest(blocks: Block[], headline: Block | undefined): (box: Box) => boolean {
  if (!headline) return () => false;
  const [first, second] = leadAfter(blocks, headline);
  const holdsLead = (box: Box): boolean => Boolean(first && second && holds(box, first.box) && holds(box, second.box));
  return (box) => holds(box, headline.box) || (holdsLead(box) && !NEVER_LEAD.test(`${box.tag} ${box.names}`));
}

/** The blocks outside menus, sidebars and the like. Names mislead, so an element with most of the text is spared. */
export function withoutClutter(layout: Layout, headline: Block | undefined, keepComments: boolean): Block[] {
  const { boxes } = layout;
  const count = sumByBox(layout, () => 1);
  const isOpening = openingTest(layout.blocks, headline);
  const suspects = boxesByRole(boxes.filter((box) => count(box) && !isOpening(box)));
  const drop = (blocks: Block[], role: Role, isSpared: (own: number, all: number) => boolean): Block[] => {
    const text = sumByBox({ boxes, blocks }, prose);
    const all = totalProse(blocks);
    const isDropped = within(
      layout,
      suspects[role].filter((box) => !isSpared(text(box), all)),
    );
    return blocks.filter((block) => !isDropped(block));
  };
  let blocks = drop(layout.blocks, 'frame', (own, all) => own > 0.8 * all);
  // Comments often outweigh their article, so they stay only when there is next to nothing else.
  if (!keepComments) blocks = drop(blocks, 'comments', (own, all) => own > 0.6 * all && all - own < 200);
  return drop(blocks, 'aside', (own, all) => own > 0.6 * all);
}
