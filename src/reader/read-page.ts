import { decodeText } from '../base/decode.ts';
import { splitAtFences, withoutInlineMarkup } from '../base/markdown-text.ts';
import type { Page } from '../base/page.ts';
import { documentFormat, readInSandbox } from './documents.ts';
import { readHtml } from './html/read-html.ts';
import type { ReadOptions } from './options.ts';
import { plainPage, unreadPage } from './plain.ts';
import { unwrap } from './unwrap.ts';

/** Of a longer page, this much is read. */
const MAX_BYTES = 5_000_000;
const MAX_LINES = 100_000;
const SAMPLE = 1024;

function isBinary(sample: string): boolean {
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > sample.length / 25;
}

function readUnmarked(whole: string, options: ReadOptions): Page {
  const { contentType = '', url = '' } = options;
  const text = whole.split(/\r\n?|\n/, MAX_LINES + 1);
  const isCut = text.splice(MAX_LINES).length > 0;
  const isMarkdown = /markdown/i.test(contentType) || /\.md(?:$|[?#])/i.test(url);
  const runs = splitAtFences(isMarkdown ? withoutInlineMarkup(text.join('\n')) : text.join('\n'));
  const page = plainPage(
    runs.flatMap((lines, at) => (at % 2 ? lines : unwrap(lines.join('\n')))),
    options,
  );
  return isCut ? { ...page, problem: 'too-large' } : page;
}

async function readText(bytes: Uint8Array, options: ReadOptions): Promise<Page> {
  const { contentType = '' } = options;
  const charset = /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1];
  const text = await decodeText(bytes, charset);
  const sample = text.slice(0, SAMPLE);
  if (isBinary(sample)) return unreadPage('binary', options);
  const isHtml =
    /html/i.test(contentType) ||
    (/plain|markdown|json|csv/i.test(contentType) ? /^\s*<(?:!doctype )?html/i : /<[a-z!?]/i).test(sample);
  // The copy lets go of a file of which only the beginning is read.
  return isHtml ? readHtml(text, options) : structuredClone(readUnmarked(text, options));
}

/**
 * Reads the title, main text, date and flags of an HTML page, a PDF, a Word file or plain text.
 * Bad content never throws: `problem` names it.
 */
export async function readPage(bytes: Uint8Array, options: ReadOptions = {}): Promise<Page> {
  if (documentFormat(bytes)) return readInSandbox(bytes, options);
  const page = await readText(bytes.subarray(0, MAX_BYTES), options);
  if (bytes.length > MAX_BYTES) page.problem ??= 'too-large';
  return page;
}
