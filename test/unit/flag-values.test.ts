import { expect, test } from 'vitest';
import { confidence, counts, holdout, share } from '#main/cli/flags/flag-values';

test.each([
  ['９５％', 0.95],
  ['99,5 %', 0.995],
  ['99.9%', 0.999],
  ['1.0', 1],
  ['5e-1', 0.5],
  ['5e-1%', 0.005],
])('--variance %s is %d, as in the window', (text, value) => {
  expect(share(text)).toBe(value);
});

test('other flags take full-width numbers too, and none takes a bare percentage', () => {
  expect([confidence('０．９９'), holdout('２０％'), counts('２，５')]).toEqual([
    0.99,
    { share: 0.2 },
    [2, 5],
  ]);
  for (const parse of [share, confidence, holdout]) expect(() => parse('20')).toThrow(/%/);
});
