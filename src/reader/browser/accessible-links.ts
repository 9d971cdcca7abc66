import type { Page } from 'playwright-core';
import type { Hit } from '../../base/hit.ts';

const MAX_LINKS = 50;
const MAX_SNIPPET = 400;
/** How far up from a title its result's box may be. */
const MAX_LEVELS = 4;

/** The parts of an element that are used here, since this project is compiled without the DOM's types. */
interface DomElement {
  href?: string;
  innerText: string;
  parentElement: DomElement | null;
  contains(other: DomElement): boolean;
  closest(selector: string): DomElement | null;
}

/**
 * The links that a screen reader would announce as headings, each with the text beside it. Roles outlast
 * the class names that selectors rely on, and hidden decoy rows have none.
 */
export function accessibleLinks(page: Page): Promise<Hit[]> {
  const heading = page.getByRole('heading');
  const links = heading.getByRole('link').or(page.getByRole('link').filter({ has: heading }));
  return links.evaluateAll(
    (elements: DomElement[], { most, longest, levels }) => {
      const frame = 'nav, aside, footer, [role=navigation], [role=complementary], [role=contentinfo], [role=banner]';
      const titles = elements.filter((link) => !link.closest(frame)).slice(0, most);
      return titles.map((link) => {
        let box = link;
        for (let level = 0; level < levels; level++) {
          const parent = box.parentElement;
          if (!parent || titles.some((other) => other !== link && parent.contains(other))) break;
          box = parent;
        }
        // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out
        const [title = '', whole = ''] = [link, box].map(({ innerText }) => innerText);
        return { title, url: link.href ?? '', snippet: whole.replace(title, '').trim().slice(0, longest) };
      });
    },
    { most: MAX_LINKS, longest: MAX_SNIPPET, levels: MAX_LEVELS },
  );
}
