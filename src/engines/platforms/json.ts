import { oneLine } from '../../base/text.ts';
import { plain } from '../parse.ts';

/**
 * A part of a JSON reply, read by dotted paths. Platforms drop fields, and send numbers as strings, without notice,
 * so a field that is missing or of another type reads as nothing rather than failing the whole reply.
 */
export class Json {
  readonly #value: unknown;

  constructor(value: unknown) {
    this.#value = value;
  }

  #read(path: string): unknown {
    const keys = path ? path.split('.') : [];
    return keys.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], this.#value);
  }

  /** The first of these paths that holds something. */
  at(...paths: string[]): Json {
    return new Json(this.#read(paths.find((path) => this.has(path)) ?? paths[0] ?? ''));
  }

  has(path: string): boolean {
    return (this.#read(path) ?? '') !== '';
  }

  /** With its line breaks. */
  raw(path = ''): string {
    const value = this.#read(path);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  text(path = ''): string {
    return oneLine(this.raw(path));
  }

  /** For fields that hold markup or entities. */
  plain(path = ''): string {
    return plain(this.raw(path));
  }

  number(path = ''): number | undefined {
    const value = Number(this.raw(path).trim() || Number.NaN);
    return Number.isFinite(value) ? value : undefined;
  }

  flag(path: string): boolean {
    return Boolean(this.#read(path));
  }

  isList(path: string): boolean {
    return Array.isArray(this.#read(path));
  }

  list(path = ''): Json[] {
    const value = this.#read(path);
    return Array.isArray(value) ? value.map((item) => new Json(item)) : [];
  }

  /** A list that the format cannot do without: a missing one is a changed format, not an empty result. */
  rows(path: string): Json[] {
    if (!this.isList(path)) throw new Error(`The reply has no list at ${path}`);
    return this.list(path);
  }

  entries(path: string): [string, Json][] {
    const value = this.#read(path);
    return typeof value === 'object' && value ? Object.entries(value).map(([key, item]) => [key, new Json(item)]) : [];
  }
}

export const json = (body: string): Json => new Json(JSON.parse(body));

export const isJson = (body: string): boolean => /^\s*\{/.test(body);

/** The object that a page's script assigns after `marker`, such as `var data = `. */
export function scriptObject(page: string, marker: RegExp): string | undefined {
  const found = marker.exec(page);
  if (!found) return undefined;
  const rest = page.slice(found.index + found[0].length);
  let depth = 0;
  for (const token of rest.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g)) {
    if (token[0] === '{') depth++;
    if (token[0] === '}' && --depth === 0) return rest.slice(0, token.index + 1);
  }
  return undefined;
}
