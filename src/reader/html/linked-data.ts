import type { Outline } from './outline.ts';

export type LinkedDataItem = Record<string, unknown>;

/** Deeper data cannot be copied to another thread or written as JSON. */
const MAX_DEPTH = 64;

/** The value of a JSON text, as a list. Broken JSON has none. */
function parsed(json: string): unknown[] {
  try {
    // Sites leave raw line breaks inside strings.
    return [JSON.parse(json.replace(/[\n\r\t]/g, ' '))];
  } catch {
    return [];
  }
}

const isShallow = (value: unknown, depth = 0): boolean =>
  !value ||
  typeof value !== 'object' ||
  (depth < MAX_DEPTH && Object.values(value).every((child) => isShallow(child, depth + 1)));

/** Every object in a JSON value, outermost first. */
function itemsIn(root: unknown): LinkedDataItem[] {
  const values = [root];
  const items: LinkedDataItem[] = [];
  for (const value of values) {
    if (!value || typeof value !== 'object') continue;
    if (!Array.isArray(value)) items.push(value as LinkedDataItem);
    for (const child of Object.values(value)) if (typeof child === 'object') values.push(child);
  }
  return items;
}

export const isLinkedData = ({ tag }: { tag: string }): boolean => /ld(?:\+|&#x2B;)json/i.test(tag);

/** The page's JSON-LD, as it is written. */
export const linkedDocuments = ({ scripts }: Outline): unknown[] =>
  scripts
    .filter(isLinkedData)
    .flatMap(({ source }) => parsed(source))
    .filter((value) => isShallow(value));

export const linkedDataOf = (outline: Outline): LinkedDataItem[] => linkedDocuments(outline).flatMap(itemsIn);

export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const typesOf = ({ '@type': type }: LinkedDataItem): string[] =>
  Array.isArray(type) ? type.map(stringOf) : [stringOf(type)];

export const isType = (item: LinkedDataItem, type: RegExp): boolean => typesOf(item).some((name) => type.test(name));
