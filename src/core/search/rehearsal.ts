import type { Request } from '../../base/request.ts';
import { leanHtml } from '../../engines/parse.ts';
import { layoutCard } from '../card/card.ts';
import type { Candidate } from '../grade/judge.ts';
import type { Toolkit } from '../toolkit.ts';
import { understand } from '../understand/understand.ts';
import { answerFrom } from './findings.ts';

const ZH = '2026年8月14日，科考队队长李明表示，示例湖最大水深 212 米。这约为去年估计的两倍，“比预想的深得多”。';
const EN = 'On 14 August 2026, Anna Smith of Example University measured Example Lake. It’s 212 m deep, she said.';
const SAMPLES = [
  ['示例湖最大水深是多少米', ZH],
  ['谁测量了示例湖', ZH],
  ['who measured Example Lake', EN],
  ['when was Example Lake measured', EN],
] as const;
const PAGES = 8;
const SECTIONS = 30;

function pageOf(title: string, text: string, seed: number): string {
  const menu = (n: number) =>
    `<li class="item item-${n}"><a href="/${n}?a=1&amp;b=2"><img src="${n}.png" alt=""/><span>${n}</span></a></li>\n`;
  const paragraph = (n: number) => `<p>${(n % 3 ? text.slice(n) : text).replace('212', `${seed}${n}`)}&nbsp;<br></p>`;
  const many = (part: (n: number) => string) => Array.from({ length: SECTIONS }, (_, n) => part(n)).join('');
  return `<!doctype html><html><head><title>${title} - Example</title><meta name="description" content="${title}">
    <script>0</script></head><body><nav id="menu"><ul>${many(menu)}</ul></nav><div class="post"><h1>${title}</h1>
    <time class="date">2026-08-14</time>${many(paragraph)}</div><ol class="related">${many(menu)}</ol></body></html>`;
}

/**
 * Answers made-up questions from made-up pages, and throws the cards away. Code, patterns and dictionaries are
 * compiled on first use, which would otherwise add a third of a second to the first real question.
 */
export async function rehearse({ reader, blocklist }: Toolkit): Promise<void> {
  for (const [title, snippet] of SAMPLES) {
    const request = understand(`查一下 ${title}`) as Request;
    leanHtml(pageOf(title, snippet, 0))('li.item')
      .find('a[href], p')
      .first()
      .text();
    const candidates: Candidate[] = [];
    for (let rank = 1; rank <= PAGES; rank++) {
      const url = `https://example-${rank}.com/lake`;
      const page = await reader.read(Buffer.from(pageOf(title, snippet, rank)), { url });
      candidates.push({ hit: { title, url, snippet }, rank, votes: 1, visit: { status: 'ok', page, url } });
    }
    const findings = { candidates, ads: [], answered: true, calls: [], skipped: [] };
    layoutCard(answerFrom({ request, options: {} }, findings, await blocklist()), { lang: request.lang });
  }
}
