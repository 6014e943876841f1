import { expect, test } from 'vitest';
import { formatAmong } from '#shared/charts/format';

test.each([
  [1.2, [-12.34567, 2.69e-4, -1e-9], ['−12.3457', '0.0003', '0.0000']],
  [3e-3, [0.0105, -4.99e-4], ['0.010500', '−0.000499']],
  [2e-6, [-5.09e-6, 0], ['−5.09e−6', '0.00e+0']],
])('a column of deviation %d has one form', (spread, values, texts) => {
  expect(values.map((value) => formatAmong(value, spread))).toEqual(texts);
});
