import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkHost, isAllowedAnswer, webUrl } from '../../src/net/address.ts';
import { NetError } from '../../src/net/error.ts';

const check = (address) => () => checkHost(webUrl(address));
const words = (text) => text.trim().split(/\s+/);

describe('an address as written', () => {
  it.each(
    words(`
    127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 0x7f.1 127.0.0.1. 127.0.0.1.. %31%32%37.0.0.1 １２７。０。０。１ ①②⑦.0.0.1
    0 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 192.0.0.8 224.0.0.1 240.0.0.1
    255.255.255.255 [::] [::1] [::127.0.0.1] [::ffff:127.0.0.1] [::ffff:a00:1] [::ffff:0:7f00:1] [64:ff9b::7f00:1]
    [64:ff9b:1::1] [2002:7f00:1::] [2001:0:1::1] [fe80::1] [fec0::1] [fd00::1] [fc00::1] [ff02::1]
    localhost LOCALHOST. localhost.. a.localhost printer.local db.internal nas.lan router.home.arpa intranet redis:6379
    localhost.localdomain example.com@127.0.0.1 127.0.0.1#@example.com 127.0.0.1\\@example.com`),
  )('is refused: %s', (host) => {
    expect(check(`http://${host}/`)).toThrow(expect.objectContaining({ reason: 'refused-address' }));
  });

  it.each(words('file:///a ftp://example.com/ data:text/html,a javascript:1 view-source:http://example.com/ nonsense'))(
    'must be http or https: %s',
    (address) => expect(check(address)).toThrow('Only http and https'),
  );

  it.each(
    words('example.com example.com. 例子.中国 localhost.example.com 1.1.1.1 172.32.0.1 [2606:4700::1] a.cn:8080'),
  )('is allowed: %s', (host) => expect(check(`https://${host}/`)).not.toThrow());

  it('is refused in every radix and grouping of a private address', () => {
    const radix = fc.constantFrom(
      String,
      (n) => `0x${n.toString(16)}`,
      (n) => `0${n.toString(8)}`,
    );
    const spelling = fc.tuple(fc.constantFrom(0, 10, 127), fc.nat(2 ** 24 - 1), radix, fc.nat(2));
    const property = fc.property(spelling, ([first, rest, write, grouping]) => {
      const parts = [[first * 2 ** 24 + rest], [first, rest], [first, rest >> 16, rest & 0xffff]][grouping];
      expect(check(`http://${parts.map((part) => write(part)).join('.')}/`)).toThrow('not a public address');
    });
    fc.assert(property, { seed: 1 });
  });

  it('never fails with anything but a NetError', () => {
    const host = fc.string({ unit: fc.constantFrom(...'019afx.:[]%@-'), maxLength: 14 });
    const property = fc.property(host, (text) => {
      try {
        check(`http://${text}/`)();
        return true;
      } catch (error) {
        return error instanceof NetError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});

describe('what a name resolves to', () => {
  it.each(words('1.1.1.1 2606:4700::1 198.18.0.1 198.19.255.255 fc00::5 fdfe:dcba:9876::5 64:ff9b::101:101'))(
    'may be public, a fake IP or DNS64: %s',
    (address) => expect(isAllowedAnswer(address)).toBe(true),
  );

  it.each(words('127.0.0.1 0.0.0.0 10.1.1.1 169.254.1.1 ::1 ::ffff:10.0.0.1 64:ff9b::a00:1 fd00::1 fe80::1%eth0 junk'))(
    'may not be private: %s',
    (address) => expect(isAllowedAnswer(address)).toBe(false),
  );
});
