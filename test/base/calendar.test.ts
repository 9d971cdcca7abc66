import { expect, it, onTestFinished, vi } from 'vitest';
import { clockIn, dayIn } from '../../src/base/calendar.ts';

const AT = Date.parse('2027-07-01T02:05:00Z');

it.each([
  ['UTC', '2027-07-01 02:05 GMT+0'],
  ['Asia/Kathmandu', '2027-07-01 07:50 GMT+5:45'],
  ['America/St_Johns', '2027-06-30 23:35 GMT-2:30'],
  ['Europe/London', '2027-07-01 03:05 GMT+1'],
])('tells the time in %s, whether it is named or is the zone of the host', (zone, clock) => {
  expect([clockIn(zone, AT), dayIn(zone, AT)]).toEqual([clock, clock.slice(0, 10)]);
  vi.stubEnv('TZ', zone);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(clockIn(undefined, AT)).toBe(clock);
});
