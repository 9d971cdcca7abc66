import { afterEach, expect, test, vi } from 'vitest';
import { judged, NOW, page } from './pages.ts';

afterEach(() => vi.useRealTimers());

test.each([
  ['2027-03-10', ['2027-03-10']],
  ['2027-03-05', undefined],
])('any card that stands in for a live rate quotes a page of %s only if it is current', (publishedAt, dates) => {
  vi.setSystemTime(NOW);
  const pages = [page('https://rates.example/', '美元兑人民币汇率', '美元兑人民币汇率为7.12元。', { publishedAt })];
  expect(judged('美元兑人民币汇率是多少', pages).answer).not.toBeNull();
  const { answer } = judged('美元兑人民币汇率是多少', pages, { instant: 'currency' });
  expect(answer?.quotes.map(({ asOf }) => asOf)).toEqual(dates);
});
