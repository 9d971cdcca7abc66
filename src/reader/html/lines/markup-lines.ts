import { oneLine } from '../../../base/text.ts';
import { outlineOf } from '../parse/build-outline.ts';

/** Plain text with a paragraph for each line. Its entities are left to be decoded. */
export const asMarkup = (text: string): string => text.replaceAll('<', '&lt;').replaceAll('\n', '<p>');

/** The lines of a JSON-LD string, which may hold markup and entities. */
export function markupLines(text: string): string[] {
  if (!/[<&\n]/.test(text)) return [oneLine(text)].filter(Boolean);
  return outlineOf(/<\/?[a-z][^<>]*>/i.test(text) ? text : asMarkup(text)).blocks.map((block) => block.text);
}
