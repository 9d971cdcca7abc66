import type { CheerioAPI } from 'cheerio/slim';
import type { Hit } from '../../base/hit.ts';
import { dated } from '../snippet.ts';

/** Selectors. All but `row` are looked for inside the row. */
interface Layout {
  row: string;
  link: string;
  /** When the link holds more than the title. */
  title?: string;
  snippet: string;
  /** What marks the row as an advertisement. */
  ad?: string;
}

/** The hits and advertisements of a page whose rows link straight to their pages. */
export function readRows($: CheerioAPI, layout: Layout): { hits: Hit[]; ads: string[] } {
  const hits: Hit[] = [];
  const ads: string[] = [];
  for (const element of $(layout.row)) {
    const row = $(element);
    const link = row.find(layout.link).first();
    const url = link.attr('href');
    if (!url) continue;
    const title = (layout.title && row.find(layout.title).first().text()) || link.text();
    if (layout.ad && row.find(layout.ad).length) ads.push(url);
    else hits.push({ title, url, ...dated(row.find(layout.snippet).first().text()) });
  }
  return { hits, ads };
}

/** Whether the visible text of the page says so. Scripts do not count: they carry the wording of every state. */
export const says = ($: CheerioAPI, wording: RegExp): boolean => wording.test($.text().replace(/\s+/g, ' '));
