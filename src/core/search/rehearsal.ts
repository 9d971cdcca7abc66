import type { Request } from '../../base/request.ts';
import { leanHtml } from '../../engines/parse.ts';
import { layoutCard } from '../card/card.ts';
import type { Candidate } from '../grade/judge.ts';
import type { Toolkit } from '../toolkit.ts';
import { understand } from '../understand/understand.ts';
import { answerFrom } from './findings.ts';

const SAMPLES = [
  ['示例湖最大水深是多少米', '2026年8月14日，科考队队长李明表示，示例湖最大水深 212 米，约为去年估计的两倍。'],
  ['who measured Example Lake', 'On 14 August 2026, Anna Smith of Example University measured Example Lake at 212 m.'],
] as const;
const PAGES = 3;

const pageOf = (title: string, sentence: string): string =>
  `<!doctype html><html><head><title>${title} - Example</title><meta name="description" content="${title}">
  <script>0</script></head><body><nav class="menu"><ul><li><a href="/">Home</a></li></ul></nav><div class="post">
  <h1>${title}</h1><span class="date">2026-08-14</span>${`<p>${sentence}</p>`.repeat(6)}</div></body></html>`;

/**
 * Answers made-up questions from made-up pages, and throws the cards away. Code, patterns and dictionaries are
 * compiled on first use, which would otherwise add a third of a second to the first real question.
 */
export async function rehearse({ reader, blocklist }: Toolkit): Promise<void> {
  for (const [title, snippet] of SAMPLES) {
    const request = understand(`查一下 ${title}`) as Request;
    leanHtml(pageOf(title, snippet))('div.post').find('h1, p').first().text();
    const candidates: Candidate[] = [];
    for (let rank = 1; rank <= PAGES; rank++) {
      const url = `https://example-${rank}.com/lake`;
      const page = await reader.read(Buffer.from(pageOf(title, snippet.replace('212', `21${rank}`))), { url });
      candidates.push({ hit: { title, url, snippet }, rank, votes: 1, visit: { status: 'ok', page, url } });
    }
    const findings = { candidates, ads: [], calls: [], skipped: [] };
    layoutCard(answerFrom({ request, options: {} }, findings, await blocklist()), { lang: request.lang });
  }
}
