import type { Outline } from '../outline.ts';

const OPENING = /<(?:(script|style|svg|select|nav)(?=[\s>])|!--|!\[(?=CDATA\[))/gi;
const CLOSING: Record<string, RegExp> = {
  script: /<\/script[^<>]*>/gi,
  style: /<\/style[^<>]*>/gi,
  svg: /<\/svg[^<>]*>|<(div|p)[\s>]/gi,
  select: /<\/select[^<>]*>|<(div|p|select)[\s>]/gi,
  nav: /<\/nav[^<>]*>|<(nav|main|article|h1|time|script [^<>]{0,80}json|input [^<>]{0,200}password)/gi,
  comment: /--!?>/g,
};

/** MathJax 2 keeps a formula's TeX in a script. It is read like the text of a formula's picture. */
const formulaImage = (tex: string): string =>
  `<img class="math" alt="${tex.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}">`;

const isLargeMenu = (markup: string): boolean => markup.length > 2000 && markup.split('<a ', 12).length > 11;

/** The end of the element or comment that opens at `from`, as a match. */
function closingOf(html: string, name: string, from: number): RegExpExecArray | null {
  const closing = CLOSING[name] as RegExp;
  closing.lastIndex = from;
  return closing.exec(html);
}

/**
 * Takes out scripts, styles, drawings, comments, option lists and large menus. They are half of a typical page,
 * and a native search passes over them many times faster than the tokenizer.
 */
export function stripped(
  html: string,
  keepsMenus: boolean,
): { markup: string; scripts: Outline['scripts']; sheets: string[] } {
  const sheets: string[] = [];
  const scripts: Outline['scripts'] = [];
  const kept: string[] = [];
  let done = 0;
  OPENING.lastIndex = 0;
  for (let open = OPENING.exec(html); open; open = OPENING.exec(html)) {
    if (open[0] === '<![') {
      // Browsers end a stray CDATA section at the next ">"; the tokenizer would swallow the page.
      kept.push(html.slice(done, open.index), '<!');
      done = OPENING.lastIndex;
      continue;
    }
    const name = open[1]?.toLowerCase() ?? 'comment';
    const close = closingOf(html, name, open.index + 2);
    if (!close && (name === 'nav' || name === 'select')) continue;
    if (!close) break;
    // A menu stays if it is small, or may hold more than links.
    if (name === 'nav' && (keepsMenus || close[1] || !isLargeMenu(html.slice(open.index, close.index)))) continue;
    if (name === 'select' && close[1]) continue;
    OPENING.lastIndex = close.index + close[0].length;
    const body = html.indexOf('>', open.index) + 1;
    const inAttribute = open.index > 0 && html.lastIndexOf('<', open.index - 1) > html.lastIndexOf('>', open.index);
    // The doubtful cases are left to the tokenizer: markup in an attribute, and a drawing that never closes.
    if (inAttribute || close[1] || (name === 'svg' && html[body - 2] === '/')) continue;
    kept.push(html.slice(done, open.index));
    const tag = html.slice(open.index, body);
    const source = html.slice(body, close.index);
    if (name === 'nav') kept.push('<nav></nav>');
    else if (name === 'style') sheets.push(source);
    else if (name === 'script' && tag.includes('math/tex')) kept.push(formulaImage(source));
    else if (name === 'script') scripts.push({ tag, source });
    done = OPENING.lastIndex;
  }
  kept.push(html.slice(done));
  return { markup: kept.join(''), scripts, sheets };
}
