import { expect, test } from 'vitest';
import { percentKept, percentLost } from '#shared/decompose/percent';
import { chooseK, spectrumOf } from '#shared/decompose/spectrum';

const spectrum = spectrumOf([7, 2, 1, 1e-13, -1e-17]);

test('no eigenvalue is below zero, and the rank counts those that can be resolved', () => {
  expect(spectrum.eigenvalues.at(-1)).toBe(0);
  expect(spectrum.maxK).toBe(3);
});

test.each([
  [0.01, 1],
  [0.7, 1],
  [0.70001, 2],
  [0.9, 2],
  [0.9 + 1e-11, 3],
  [1, 3],
])('a threshold of %d takes the smallest k that meets it, %d', (variance, k) =>
  expect(chooseK(spectrum, { variance })).toBe(k),
);

test('100% means the rank, even where fewer components round to it', () => {
  expect(chooseK(spectrumOf([1, 5e-13]), { variance: 1 })).toBe(2);
});

test.each([
  [0.95157, undefined, '95.2%', '4.8%'],
  [0.95, undefined, '95.0%', '5.0%'],
  [0.94996, undefined, '94.996%', '5.004%'],
  [0.99999, undefined, '99.999%', '0.001%'],
  [0.7249, 0.725, '72.49%', '27.51%'],
  [1, undefined, '100.0%', '0.0%'],
  [1 - 4e-11, undefined, '>99.9999%', '<0.0001%'],
])('%d never seems to reach a threshold (%s) that it misses', (share, threshold, kept, lost) => {
  expect([percentKept(share, threshold), percentLost(1 - share, threshold)]).toEqual([kept, lost]);
});
