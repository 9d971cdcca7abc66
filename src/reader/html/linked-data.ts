import type { Outline } from './outline.ts';

export type Item = Record<string, unknown>;

/** Every object in a JSON text, outermost first. Broken JSON has none. */
function itemsIn(json: string): Item[] {
  let values: unknown[];
  try {
    // Sites leave raw line breaks inside strings.
    values = [JSON.parse(json.replace(/[\n\r\t]/g, ' '))];
  } catch {
    return [];
  }
  const items: Item[] = [];
  for (const value of values) {
    if (!value || typeof value !== 'object') continue;
    if (!Array.isArray(value)) items.push(value as Item);
    for (const child of Object.values(value)) if (typeof child === 'object') values.push(child);
  }
  return items;
}

export const isLinkedData = ({ tag }: { tag: string }): boolean => /ld(?:\+|&#x2B;)json/i.test(tag);

/** The page's JSON-LD. */
export const linkedDataOf = ({ scripts }: Outline): Item[] =>
  scripts.filter(isLinkedData).flatMap(({ source }) => itemsIn(source));

export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const isType = (item: Item, type: RegExp): boolean =>
  [item['@type']].flat().some((name) => type.test(stringOf(name)));
