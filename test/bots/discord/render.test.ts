import fc from 'fast-check';
import { expect, it } from 'vitest';
import { line, textView } from '../../../src/base/view.ts';
import { fits, render } from '../../../src/bots/discord/render.ts';
import { versionOf } from '../../support/fake-discord-rules.ts';
import { anyView } from '../../support/fake-views.ts';

const markdown = (...lines) => render({ lines }).embeds[0].description;
const url = 'https://example.com/a(b)';

it.each([
  [line('**a** _b_ ~~c~~ `d` ||e||'), '\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\`d\\` \\|\\|e\\|\\|'],
  [line('[a](https://example.com) <@1> @everyone'), '\\[a\\](https\\://example.com) \\<@1\\> @\u200beveryone'],
  [line('- 站点：Bing | 次数：1'), '\\- 站点：Bing | 次数：1'],
  [line('# a\n> b'), '\\# a \\> b'],
  [{ ...line('1. a'), folded: true }, '> 1\\. a'],
  [line({ text: '[1]', url }), '[[1]](https://example.com/a%28b%29)'],
  [line({ text: 'a](b) snake_case *', url, bold: true }), '**[a］(b) snake_case ＊](https://example.com/a%28b%29)**'],
  [line({ text: 'a`b', code: true }, { text: 'c', code: true }), '`a｀b`\u200b`c`'],
])('keeps text as text: %#', (given, expected) => {
  expect(markdown(given)).toBe(expected);
});

it('counts escapes and addresses, and never cuts one in half', () => {
  expect(['湖'.repeat(4096), '湖'.repeat(4097), '*'.repeat(2049)].map(textView).map(fits)).toEqual([
    true,
    false,
    false,
  ]);
  expect(markdown(...Array(200).fill(line({ text: '标题', url })))).toMatch(/%29\)$/);
  const buttons = Array.from({ length: 6 }, (_, i) => [{ label: 'a', data: `${i}` }]);
  expect(fits({ lines: [], buttons })).toBe(false);
});

it('renders any view as a message that Discord accepts, with no link or mention of its own making', () => {
  const holds = (view) => {
    const { raw, links } = versionOf(render(view), false);
    for (const link of links)
      expect(link).toMatch(/^https:\/\/example.com\/(a%20%28b%29|(%E6%B9%96)+)$|^http:\/\/intranet\/$/);
    expect(raw.embeds[0].description.replace(/\\.|`[^`]+`/g, '')).not.toMatch(/@everyone|<@|\|\|/);
  };
  fc.assert(fc.property(anyView, holds), { seed: 1, numRuns: 150 });
});
