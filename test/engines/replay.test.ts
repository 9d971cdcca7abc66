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

  it('reads a GBK reply as it was sent and as an editor saves it', () => {
    const quote = (name) =>
      Buffer.concat([
        Buffer.from('var hq_str_sh600000="'),
        name,
        Buffer.from(`,10.00,10.00,10.50${',0'.repeat(26)},2026-08-14,15:00:00,00";`),
      ]);
    for (const name of [Buffer.from([0xb2, 0xe9, 0xd2, 0xbb, 0xcf, 0xc2]), Buffer.from('查一下')]) {
      expect(replayReply('xueqiu', quote(name)).results[0].title).toContain('查一下');
    }
  });

  it('names what is wrong with its input', () => {
    expect(() => replayReply('bling', feed)).toThrow(UserError);
    expect(() => replayReply('bling', feed)).toThrow(/"bling".*bing/);
    expect(() => replayReply('bing', gzipSync(feed).subarray(0, 30))).toThrow(/cannot be unzipped/);
    expect(() => replayReply('bing', new Uint8Array(50e6 + 1))).toThrow(/over 50 MB/);
  });
});
