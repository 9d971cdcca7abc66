import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { cachedLookup, dnsLookup } from '../../src/net/lookup.ts';
import { reasonOf } from './loopback.ts';

const failing = (code) => () => Promise.reject(Object.assign(new Error(code), { code }));
const RESPONSE_CODES = { site: 0, fail: 2, gone: 3 };
const A_RECORD = Buffer.from('c00c000100010000003c000401010101', 'hex');

/** A name server on loopback. A name's first label chooses the reply; any other label gets none. */
async function resolverOnLoopback() {
  const server = createSocket('udp4', (query, { port, address }) => {
    const code = RESPONSE_CODES[query.toString('latin1', 13, 17).toLowerCase()];
    if (code === undefined) return;
    const end = query.indexOf(0, 12) + 5;
    const found = code === 0 && query.readUInt16BE(end - 4) === 1;
    const header = Buffer.of(query[0], query[1], 0x81, 0x80 | code, 0, 1, 0, Number(found), 0, 0, 0, 0);
    server.send([header, query.subarray(12, end), ...(found ? [A_RECORD] : [])], port, address);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const resolver = new Resolver({ timeout: 60_000, tries: 1 });
  resolver.setServers([`127.0.0.1:${server.address().port}`]);
  return resolver;
}

it('is not held up by slow names, and can drop them', async () => {
  const [resolver, system] = [await resolverOnLoopback(), vi.fn()];
  const lookup = cachedLookup(dnsLookup(resolver, system));
  const slow = Array.from({ length: 20 }, (_, i) => reasonOf(lookup(`slow.${i}.test`)));
  expect(await lookup('site.test')).toEqual(['1.1.1.1']);
  resolver.cancel();
  expect(new Set(await Promise.all(slow))).toEqual(new Set(['network']));
  expect(system).not.toHaveBeenCalled();
});

it.each(['gone.test', 'fail.test'])('asks the system about %s', async (host) => {
  expect(await dnsLookup(await resolverOnLoopback(), async () => ['1.0.0.1'])(host)).toEqual(['1.0.0.1']);
});

it.each([
  ['gone.test', 'ENOTFOUND', 'dead-host'],
  ['gone.test', 'EAI_AGAIN', 'network'],
  ['fail.test', 'ENOTFOUND', 'network'],
])('reads %s, with %s from the system, as %s', async (host, code, reason) => {
  const lookup = cachedLookup(dnsLookup(await resolverOnLoopback(), failing(code)));
  expect(await reasonOf(lookup(host))).toBe(reason);
});

it('shares answers, but forgets failures', async () => {
  const ask = vi.fn().mockImplementationOnce(failing('EAI_AGAIN')).mockResolvedValue(['1.1.1.1']);
  const lookup = cachedLookup(ask);
  expect(await reasonOf(lookup('site.test'))).toBe('network');
  await Promise.all([lookup('site.test'), lookup('site.test')]);
  await lookup('site.test');
  expect(ask).toHaveBeenCalledTimes(2);
});
