import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getDocumentProxy } from 'unpdf';
import type { Page } from '../../base/page.ts';
import { plainLines } from '../blocks/plain-lines.ts';
import { documentPage } from '../document-page.ts';
import type { ReadOptions } from '../options.ts';
import { unreadPage } from '../plain.ts';
import { inReadingOrder } from './columns.ts';
import { lineSpacing, linesOf } from './lines.ts';
import { type PrintedPage, withoutMargins } from './margins.ts';
import { paragraphsOf } from './paragraphs.ts';
import { commonest, spansOf } from './spans.ts';

const MAX_PAGES = 60;
/** Chinese PDFs without embedded fonts need these character maps. The build copies them into dist. */
const cmaps = (): string =>
  import.meta.url.endsWith('.ts')
    ? `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/cmaps/`
    : fileURLToPath(new URL('../cmaps/', import.meta.url));

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

async function textOf(pdf: Pdf): Promise<string[]> {
  const pages: PrintedPage[] = [];
  const turned = new Set<string>();
  for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const found = spansOf(
      items.filter((item) => 'str' in item),
      page.view,
    );
    pages.push({ lines: linesOf(inReadingOrder(found.spans)), extent: found.extent });
    for (const text of found.turned) turned.add(text);
  }
  const lines = pages.map((page) => page.lines);
  const body = {
    size: commonest(
      lines.flat(),
      ({ text }) => text,
      ({ size }) => size,
    ),
    spacing: lineSpacing(lines),
  };
  return [...paragraphsOf(withoutMargins(pages, body).flat(), body), ...turned];
}

/** Nothing bounds what pdf.js unpacks, so call this only in the sandbox. It takes `bytes` over. */
export async function readPdf(bytes: Uint8Array, options: ReadOptions): Promise<Page> {
  let pdf: Pdf | undefined;
  try {
    pdf = await getDocumentProxy(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length), {
      cMapUrl: cmaps(),
      cMapPacked: true,
      isEvalSupported: false,
      verbosity: 0,
    });
    const { Title } = (await pdf.getMetadata()).info as { Title?: string };
    const page = documentPage(plainLines(await textOf(pdf)), Title, options);
    return pdf.numPages > MAX_PAGES ? { ...page, problem: 'too-large' } : page;
  } catch {
    return unreadPage('damaged', options);
  } finally {
    await pdf?.destroy();
  }
}
