import { isLink, SHORT } from '../measure.ts';
import { type Box, closest, type TextBlock } from '../outline.ts';

/** Code, rows, steps, verse and figures may always repeat. */
function mayRepeat(block: TextBlock): boolean {
  const { text, size, code, row, listItem, runsOn, level } = block;
  const isBrief = size < SHORT && !isLink(block) && (runsOn || level > 0 || /\d/.test(text));
  return code || row !== undefined || listItem?.number !== undefined || isBrief;
}

const isQuotation = ({ tag, names }: Box): boolean => tag === 'blockquote' || /quote/i.test(names);

/** Drops the later copies of each block: quoted posts, and the labels that every item of an index has. */
export function withoutRepeats(blocks: TextBlock[]): TextBlock[] {
  const seen = new Set<string>();
  return blocks.filter((block) => {
    const isListed = block.beginsItem && block.size < SHORT && !block.linked && !block.listItem?.box.parent?.names;
    if (!seen.has(block.text)) return seen.add(block.text);
    return (mayRepeat(block) || isListed) && !closest(block.box, isQuotation, 4);
  });
}

/**
 * Drops an article's copies for other screen sizes, and its pull quotes.
 * What it says again under another heading, or further down the same element, it repeats on purpose.
 */
export function withoutCopies(blocks: TextBlock[]): TextBlock[] {
  const seen = new Map<string, { box: Box; section: string; at: number }[]>();
  const headings: string[] = [];
  let section = '';
  return blocks.filter((block, at) => {
    const { text, box, level, isBold, size } = block;
    const here = section;
    if (level || (isBold && size < 2 * SHORT)) {
      headings.length = (level || 7) - 1;
      headings.push(text.slice(0, 2 * SHORT));
      section = headings.join();
    }
    if (mayRepeat(block)) return true;
    const earlier = seen.get(text);
    const copy = { box, section: here, at };
    seen.set(text, earlier ? earlier.slice(-3).concat(copy) : [copy]);
    if (!earlier) return true;
    if (isLink(block)) return false;
    const isWriting = size >= SHORT || block.beginsItem || isBold || box.tag === 'p' || /[.。!！]$/.test(text);
    return earlier.every(
      (other) =>
        isWriting &&
        other.box.tag === box.tag &&
        at - other.at > 1 &&
        (other.section !== here || other.box.parent === box.parent),
    );
  });
}
