import fc from 'fast-check';
import { expect, it } from 'vitest';
import { computed } from './support.ts';

it.each([
  ['4800的35%', 1680],
  ['0.1+0.2', 0.3],
  ['-2^2', -4],
  ['2^3^2', 512],
  ['2²+1', 5],
  ['200+10%', 220],
  ['2(3+4)', 14],
  ['三百五十加四百二', 770],
  ['899打85折', 764.15],
  ['2^200 mod 7', 4],
  ['sin(30)', 0.5],
  ['1,250 * 12', 15000],
  ['156斤是多少公斤', 78],
  ['10斤是幾公斤', 6],
  ['二两是多少克', 100],
  ['两斤半是多少克', 1250],
  ['1米75是多少厘米', 175],
  ['6 ft 2 in to cm', 187.96],
  ['32f to c', 0],
  ['零下40摄氏度是多少华氏度', -40],
  ['how many feet in a mile', 5280],
  ['1 1/2 cups to fl oz', 12],
  ['1 gallon to oz', 128],
  ['纽约现在几点', '02:30'],
  ['北京时间晚上8点是洛杉矶几点', '04:00'],
  ['3pm PST in London', '23:00'],
  ['12am utc+9 to utc', '15:00'],
  ['台灣跟倫敦時差幾小時', 8],
  ['春节是哪天', '2027-02-06'],
  ['2030年春节是哪天', '2030-02-03'],
  ['今年除夕是几号', '2027-02-05'],
  ['2028年冬至是哪天', '2028-12-21'],
  ['1983年农历正月初五阳历是多少', '1983-02-17'],
  ['父親節是哪天', '2027-08-08'],
  ['父亲节是哪天', '2027-06-20'],
  ['when is easter 2038', '2038-04-25'],
  ['when is memorial day', '2027-05-31'],
  ['100天后是几月几号', '2027-04-12'],
  ['2027年1月31日的一个月后是几号', '2027-02-28'],
  ['how many days until Christmas', 357],
  ['days between 2024-02-01 and 2024-03-01', 29],
])('%s gives %s', async (message, value) => expect((await computed(message)).value).toBe(value));

it.each([
  ['7/0', '除数不能为零'],
  ['9^9^9', '数字太大'],
  ['9^9^9 mod 7', 'too large'],
  ['1000000!', '数字太大'],
  ['sqrt(-1)', 'undefined for real numbers'],
  ['5 kg to km', 'Cannot convert kg to km'],
  ['2月30日是星期几', '没有“2月30日”这一天'],
  ['99999999天后是几号', '只能计算'],
])('%s is refused with its reason', async (message, reason) =>
  expect(await computed(message)).toEqual({ value: undefined, text: expect.stringContaining(reason) }),
);

it('says which definition of a unit it used', async () => {
  expect((await computed('1斤是多少克')).text).toContain('市制：1 斤 = 500 g');
  expect((await computed('1斤是幾公克')).text).toContain('台制：1 斤 = 600 g');
});

it("counts from the chat's own day", async () => {
  expect((await computed('今天几号', { timeZone: 'America/Los_Angeles' })).value).toBe('2027-01-01');
});

it('follows summer time', async () => {
  expect((await computed('北京时间晚上8点是纽约几点', { now: Date.parse('2027-07-01T00:00Z') })).value).toBe('08:00');
});

it('does whole-number arithmetic exactly', async () => {
  const number = fc.bigInt(1n, 10n ** 15n);
  const holds = fc.asyncProperty(number, number, number, async (a, b, c) => {
    expect((await computed(`${a}*${b}-${c}=`)).text).toMatch(new RegExp(` = ${a * b - c}$`));
  });
  await fc.assert(holds, { seed: 16 });
});

it.each([
  ['500 mW to W', 0.5],
  ['2 MW to kW', 2000],
  ['1 MW in mW', 1e9],
  ['3兆瓦是多少千瓦', 3000],
  ['5000 mWh to Wh', 5],
  ['100 Mb/s to MB/s', 12.5],
])('tells units apart by their case: %s', async (message, value) =>
  expect((await computed(message)).value).toBe(value),
);
