import { afterEach, expect, it, vi } from 'vitest';
import { dated } from '../../src/engines/snippet.ts';

afterEach(() => vi.useRealTimers());

it.each([
  ['Aug 14, 2026 · Deep.', '2026-08-14'],
  ['2026年8月14日 - Deep.', '2026-08-14'],
  ['2026-8-14\u2002·\u2002Deep.', '2026-08-14'],
  ['2 days ago — Deep.', '2026-08-18'],
  ['3 天之前 · Deep.', '2026-08-17'],
])('splits the date from %s', (text, publishedAt) => {
  vi.setSystemTime(Date.UTC(2026, 7, 20, 4));
  expect(dated(text)).toEqual({ snippet: 'Deep.', publishedAt });
});

it.each(['Released on 2 May 2024 - a new map.', '212 · the depth in metres', 'Today - as ever - it is deep.'])(
  'leaves %s whole',
  (snippet) => expect(dated(snippet)).toEqual({ snippet }),
);
