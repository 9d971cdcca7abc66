import { styleText } from 'node:util';
import type { Line, Span, View } from '../base/view.ts';

const INDENT = '   ';
const CITATION = /^\[\d+\]$/;

/** No text may carry an escape sequence to the terminal. */
export const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

function styled({ text, bold, url }: Span): string {
  const shown = bold || (url && !CITATION.test(text)) ? styleText('bold', text) : text;
  return url ? `\x1b]8;;${url}\x07${shown}\x1b]8;;\x07` : shown;
}

function rows({ spans, folded }: Line, fancy: boolean): string[] {
  const safe = spans.map((span) => ({
    ...span,
    text: withoutControls(span.text),
    url: span.url && withoutControls(span.url),
  }));
  const addresses = safe.flatMap(({ text, url }) =>
    url && !CITATION.test(text) ? `${INDENT}${fancy ? styleText('dim', url) : url}` : [],
  );
  return [`${folded ? INDENT : ''}${safe.map((span) => (fancy ? styled(span) : span.text)).join('')}`, ...addresses];
}

/** A view as terminal text. A title's address follows on its own line; `fancy` adds bold type and hyperlinks. */
export const renderView = ({ lines }: View, fancy: boolean): string =>
  lines.flatMap((line) => rows(line, fancy)).join('\n');
