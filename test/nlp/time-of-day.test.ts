import { expect, it } from 'vitest';
import { timeOf } from '../../src/nlp/time-of-day.ts';

it.each([
  ['晚上八点半', 20, 30],
  ['夜里4点', 28, 0],
  ['傍晚4点', 16, 0],
  ['半夜11:30', 23, 30],
  ['12am', 0, 0],
  ['midday', 12, 0],
])('reads %s', (text, hour, minute) => expect(timeOf(text)).toEqual({ hour, minute }));

it.each(['25点', '8:61', '上午13点'])('finds no time in %s', (text) => expect(timeOf(text)).toBeUndefined());
