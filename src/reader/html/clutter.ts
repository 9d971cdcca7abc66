import { isLink, P, prose, within } from './measure.ts';
import { type Block, type Box, holds, type Outline, sumByBox } from './outline.ts';

/** What markup says that an element is: the site's frame, readers' comments, or something beside the text. */
type Role = 'frame' | 'comments' | 'aside';

const roles = (lists: Partial<Record<Role, string>>): Map<string, Role> =>
  new Map(Object.entries(lists).flatMap(([role, list]) => list.split(/\s+/).map((word) => [word, role as Role])));

const TAGS = roles({ frame: 'nav footer dialog menu', aside: 'aside figcaption noscript button label' });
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
/** Hidden at first, but a click or a wider screen shows it. */
const FOLDED =
  /accordion|faq|answer|collaps|tab|panel|toggle|expand|more|region|\b(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline)/i;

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
    const hidden = (box.hidden || HIDING_CLASS.test(names)) && !(P.hid && FOLDED.test(names));
    const role = TAGS.get(tag) ?? known.get(names) ?? (hidden ? 'aside' : undefined);
    if (role) found[role].push(box);
  }
  return found;
}

/** The blocks outside menus, sidebars and the like. Names mislead, so an element with most of the text is spared. */
export function withoutClutter(outline: Outline, headline: Block | undefined, keepComments: boolean): Block[] {
  const { boxes } = outline;
  const size = sumByBox(outline, (block) => block.size);
  const suspects = boxesByRole(boxes.filter((box) => size(box) && !(headline && holds(box, headline.box))));
  let { blocks } = outline;
  const drop = (role: Role, value: (block: Block) => number, spare: (own: number, all: number) => boolean): void => {
    const sum = sumByBox({ boxes, blocks }, value);
    const all = sum(boxes[0] as Box);
    const isDropped = within(
      suspects[role].filter((box) => !spare(sum(box), all)),
      boxes.length,
    );
    blocks = blocks.filter((block) => !isDropped(block));
  };
  const worth = (block: Block): number => (isLink(block) && block.level ? block.size * P.sizeP : prose(block));
  drop('frame', worth, (own, all) => own > 0.8 * all);
  if (!keepComments) drop('comments', prose, (_, all) => all < 0 || (_ > 0.6 * all && all - _ < 200));
  drop('aside', worth, (own, all) => own > P.protect * all);
  return blocks;
}
