import { oneLine } from '../../base/text.ts';

// Labels hold no bare bracket and addresses no deeper parentheses, so no search runs past the next link.
const LABEL = String.raw`\[((?:[^[\]\\]|\\[^[]){0,1000})\]`;
const ADDRESS = String.raw`\((?:[^()\n]|\([^()\n]{0,200}\)){0,4000}\)`;
const IMAGE = new RegExp(`!${LABEL}${ADDRESS}`, 'g');
const LINK = new RegExp(`${LABEL}${ADDRESS}`, 'g');
/** Rules, heading underlines and the line below a table's header. */
const RULE = /^[-=*_|: ]+$/;

function lineText(line: string): string {
  if (RULE.test(line)) return '';
  const cells = line.startsWith('|') ? line.slice(1).replace(/\|$/, '') : line;
  return cells
    .replace(/^(?:#{1,6} |> ?|[-*+] ){1,9}/, '')
    .replace(/`([^`]+)`|\*\*([^*]+)\*\*|(?<![\w\\])[*_]([^\s*_][^*_]*)[*_](?!\w)/g, '$1$2$3')
    .replace(/\\([^\w\s]|_|$)/g, '$1')
    .replaceAll('<br>', ' ')
    .trim();
}

const proseLines = (prose: string): string[] =>
  prose.replace(IMAGE, '').replace(LINK, '$1').split('\n').map(oneLine).map(lineText);

/** The plain text of a Markdown page, one block a line. Fenced code is kept as it is. */
export const markdownText = (markdown: string): string =>
  markdown
    .split(/^ {0,8}```.*$/m)
    .flatMap((part, i) => (i % 2 ? part.split('\n').map((line) => line.trimEnd()) : proseLines(part)))
    .filter(Boolean)
    .join('\n');
