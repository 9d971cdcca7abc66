import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../src/base/errors.ts';
import { replayReply } from '../../src/engines/replay.ts';
import { fixture } from './saved.ts';

const feed = fixture('bing/results-feed.xml');

describe('replayReply', () => {
  it('reads a gzipped reply', () => {
    expect(replayReply('Bing', gzipSync(feed))).toEqual({
      outcome: 'results',
      results: [{ title: 'Example Lake', url: 'https://example.org/lake?id=1&p=2', snippet: 'It is 212 m deep.' }],
    });
  });

  it('takes the query from the address when none is given', () => {
    const url = 'https://www.bing.com/search?q=tax+return';
    expect(replayReply('bing', feed, { url }).outcome).toBe('decoy');
    expect(replayReply('bing', feed, { url, query: 'lake' }).outcome).toBe('results');
  });

  it('names what is wrong with its input', () => {
    expect(() => replayReply('bling', feed)).toThrow(UserError);
    expect(() => replayReply('bling', feed)).toThrow(/"bling".*bing/);
    expect(() => replayReply('bing', gzipSync(feed).subarray(0, 30))).toThrow(/cannot be unzipped/);
    expect(() => replayReply('bing', new Uint8Array(50e6 + 1))).toThrow(/over 50 MB/);
  });
});
