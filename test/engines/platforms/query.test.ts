import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clock, countIn } from '../../../src/engines/platforms/hits.ts';
import { keywords } from '../../../src/engines/platforms/query.ts';

describe('keywords', () => {
  it.each([
    ['How do I use C++ with .NET?', 'use C++ .NET'],
    ['有没有好用的 Rust 异步运行时', 'Rust 异步运行时'],
    ['什么是有机化学？', '有机化学'],
    ['量子糾纏是什麼', '量子糾纏'],
    ['在线教育的目的', '在线教育 目的'],
    ['美的空调怎么样', '美的空调'],
    ['推荐系统 最近邻', '推荐系统 最近邻'],
    ['2026年个税政策有哪些', '2026年 个税政策'],
    ['ｎｏｄｅ．ｊｓ　ｓｔｒｅａｍ', 'node.js stream'],
    ['The Who', 'the who'],
    ['user:someone -draft OR "x"', 'user someone draft x'],
  ])('%s', (text, expected) => expect(keywords(text).join(' ')).toBe(expected));

  it('never lets an operator through', () => {
    const piece = fc.constantFrom('AND', 'OR', 'NOT', ' ', ':', '：', '"', '-', '(', '*', '\\', 'is', 'x', '的', '库');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        for (const word of keywords(pieces.join(''))) expect(word).not.toMatch(/^-|[:"(*\\\s]|^(?:AND|OR|NOT)?$/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it('reads counts however they are written', () => {
  const counts = ['1,204 views', '1.9万', '2.1w', '1.2亿', '(84.7K)', '3 mins', '赞'].map(countIn);
  expect(counts).toEqual([1204, 19_000, 21_000, 120_000_000, 84_700, 3, undefined]);
});

it('writes lengths as a player does', () => {
  expect([7, 725, 3725.4, 0].map(clock)).toEqual(['0:07', '12:05', '1:02:05', undefined]);
});
