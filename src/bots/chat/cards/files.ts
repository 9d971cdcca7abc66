import type { Answer } from '../../../base/answer.ts';
import type { Attachment } from '../../../base/view.ts';

/** The files that come with a report or a crawled site. */
export function filesOf({ document }: Answer): Attachment[] {
  if (!document) return [];
  const file = (extension: string, type: string, text?: string): Attachment[] =>
    text
      ? [{ name: `${document.name}.${extension}`, contentType: `${type}; charset=utf-8`, bytes: Buffer.from(text) }]
      : [];
  return [...file('md', 'text/markdown', document.markdown), ...file('html', 'text/html', document.html)];
}
