import type { Outline } from './outline.ts';

export type LinkedDataItem = Record<string, unknown>;

/** Deeper data cannot be copied to another thread or written as JSON. */
const MAX_DEPTH = 64;

/** Undefined for broken JSON. */
function parsed(json: string): unknown {
  try {
    // Sites leave raw line breaks inside strings.
    return JSON.parse(json.replace(/[\n\r\t]/g, ' '));
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Every object in a JSON value, outermost first. Undefined if the value is nested too deeply. */
function itemsIn(root: unknown): LinkedDataItem[] | undefined {
  const items: LinkedDataItem[] = [];
  let level = [root].filter(isObject);
  for (let depth = 0; level.length; depth++) {
    if (depth === MAX_DEPTH) return undefined;
    const next: object[] = [];
    for (const value of level) {
      if (!Array.isArray(value)) items.push(value as LinkedDataItem);
      for (const child of Object.values(value)) if (isObject(child)) next.push(child);
    }
    level = next;
  }
  return items;
}

export const isLinkedData = ({ tag }: { tag: string }): boolean => /ld(?:\+|&#x2B;)json/i.test(tag);

/** The page's JSON-LD: its documents as they are written, and every object in them. */
export function linkedDataOf({ scripts }: Outline): { documents: unknown[]; items: LinkedDataItem[] } {
  const documents: unknown[] = [];
  const items: LinkedDataItem[] = [];
  for (const { source } of scripts.filter(isLinkedData)) {
    const document = parsed(source);
    const found = document === undefined ? undefined : itemsIn(document);
    if (!found) continue;
    documents.push(document);
    for (const item of found) items.push(item);
  }
  return { documents, items };
}

export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const typesOf = ({ '@type': type }: LinkedDataItem): string[] =>
  Array.isArray(type) ? type.map(stringOf) : [stringOf(type)];

export const isType = (item: LinkedDataItem, type: RegExp): boolean => typesOf(item).some((name) => type.test(name));
