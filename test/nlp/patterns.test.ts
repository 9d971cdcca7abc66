import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesOf, wordsPattern } from '../../src/nlp/patterns.ts';

test.each([
  ['c++ and c', ['c++', 'c']],
  ['abc, cat, c2', []],
  ['用c写', ['c']],
  ['a股和a股b', ['a股', 'a股']],
  ['维生素c, 维生素cd', ['维生素c']],
])('in "%s", a list finds whole words, the longest first', (text, found) => {
  expect(text.match(wordsPattern(['c', 'c++', 'a股', '维生素c'], 'g')) ?? []).toEqual(found);
});

test('matchesOf finds what matchAll finds, wherever the pattern was left', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '中', '😀') });
  const property = fc.property(text, fc.constantFrom(/a+|中/g, /(a)?(b*)/gu, /\b/g), (sample, pattern) => {
    const expected = [...sample.matchAll(pattern)];
    pattern.lastIndex = 2;
    expect(matchesOf(pattern, sample)).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});
