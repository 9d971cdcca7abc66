import fc from 'fast-check';
import { expect, it } from 'vitest';
import { line, textView } from '../../../src/base/view.ts';
import { fits, render } from '../../../src/bots/telegram/render.ts';
import { mentionsIn, versionOf } from '../../support/fake-telegram-rules.ts';
import { anyView } from '../../support/fake-views.ts';

it('styles by entities, in UTF-16 units, and folds neighbouring lines as one', () => {
  const lines = [
    line('😀 ', { text: '湖', url: 'https://example.com/湖', bold: true }),
    { ...line('<b>一</b>'), folded: true },
    { ...line('问 @someone'), folded: true },
    line({ text: 'x', url: 'tg://user?id=1' }, '\n伪造'),
  ];
  expect(render({ lines })).toEqual({
    text: '😀 湖\n<b>一</b>\n问 @someone\nx 伪造',
    entities: [
      { type: 'text_link', offset: 3, length: 1, url: 'https://example.com/%E6%B9%96' },
      { type: 'bold', offset: 3, length: 1 },
      { type: 'expandable_blockquote', offset: 5, length: 19 },
      { type: 'code', offset: 16, length: 8 },
    ],
    link_preview_options: { is_disabled: true },
  });
});

it('knows each limit, and clips to it', () => {
  const links = (count, path = '') => ({
    lines: Array(count).fill(line({ text: 'a', url: `https://example.com/${path}` })),
  });
  expect([4096, 4097].map((length) => fits(textView('湖'.repeat(length))))).toEqual([true, false]);
  expect([links(100), links(101), links(10, 'a'.repeat(1000))].map(fits)).toEqual([true, false, false]);
  expect(render(textView('湖'.repeat(5000))).text).toBe(`${'湖'.repeat(4095)}…`);
});

it('renders any view as a message that Telegram accepts and that mentions nobody', () => {
  const holds = (view) => {
    expect(mentionsIn(versionOf(render(view)).raw)).toEqual([]);
  };
  fc.assert(fc.property(anyView, holds), { seed: 1, numRuns: 150 });
});
