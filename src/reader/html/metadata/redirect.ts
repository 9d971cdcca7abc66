import type { Outline } from '../outline.ts';

const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?["']?([^"']+)/i;
/** A page that waits longer is there to be read. */
const MAX_DELAY_SECONDS = 10;

export const resolve = (href: string, base?: string): string | undefined => URL.parse(href, base)?.href;

/** Where a `<meta>` refresh leads, unless that is the page itself. */
export function redirectOf({ meta }: Outline, url: string | undefined): string | undefined {
  const [, delay, href] = REFRESH.exec(meta.get('refresh') ?? '') ?? [];
  if (!href || Number(delay) > MAX_DELAY_SECONDS) return undefined;
  const target = resolve(href.trim(), resolve(meta.get('<base>') ?? '', url) ?? meta.get('<base>'));
  const isElsewhere = target?.split('#')[0] !== resolve(url ?? '')?.split('#')[0];
  return target && isElsewhere && /^https?:/.test(target) ? target : undefined;
}
