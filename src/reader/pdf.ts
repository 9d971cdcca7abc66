import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getDocumentProxy } from 'unpdf';
import { findFullDay } from '../base/dates.ts';
import type { Page } from '../base/page.ts';
import { oneLine } from '../base/text.ts';
import type { ReadOptions } from './options.ts';
import { plainPage, unreadPage } from './plain.ts';
import { unwrap } from './unwrap.ts';

const MAX_PAGES = 60;
/** Chinese PDFs without embedded fonts need these character maps. The build copies them into dist. */
const CMAPS = import.meta.url.endsWith('.ts')
  ? `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/cmaps/`
  : fileURLToPath(new URL('../cmaps/', import.meta.url));
/** Authoring tools fill the title in with a file name or a placeholder. */
const NO_TITLE = /^$|^untitled|^microsoft |\.\w{3,4}$|^(?:无|無)(?:标题|標題)/i;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

async function pageOf(pdf: Pdf, options: ReadOptions): Promise<Page> {
  const sheets: string[][] = [];
  for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    sheets.push(unwrap(items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('')));
  }
  const page = plainPage(sheets.flat(), options);
  const title = oneLine(((await pdf.getMetadata()).info as { Title?: string }).Title ?? '');
  // The file's own creation date is often that of a later export, so only a printed dateline counts.
  const datelines = page.text.split('\n', 12).filter((line) => line.length < 50);
  return {
    ...page,
    title: NO_TITLE.test(title) ? page.title : title,
    publishedAt: findFullDay(datelines.join(' | ')) ?? null,
    ...(pdf.numPages > MAX_PAGES && { problem: 'too-large' }),
  };
}

export async function readPdf(bytes: Uint8Array, options: ReadOptions): Promise<Page> {
  let pdf: Pdf | undefined;
  try {
    // The library takes the buffer over, so it gets a copy.
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      cMapUrl: CMAPS,
      cMapPacked: true,
      isEvalSupported: false,
      verbosity: 0,
    });
    return await pageOf(pdf, options);
  } catch {
    return unreadPage('damaged', options);
  } finally {
    await pdf?.destroy();
  }
}
