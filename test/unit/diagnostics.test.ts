import { describe, expect, test } from 'vitest';
import {
  betaQuantile,
  chiSquaredQuantile,
  chiSquaredTail,
  fQuantile,
} from '#shared/numeric/distributions';
import { limitsOf } from '#engine/queries/rows/limits';
import { csvOf, expectClose, fixture, randomRows, readJson } from '../support';
import { exported, fit, work } from './tables';

const diagnostics = { confidence: 0.95 };
const sum = (values) => values.reduce((total, value) => total + value, 0);

test('quantiles agree with R from four rows to a hundred million', () => {
  const { limits, chi } = readJson(fixture('distributions.json'));
  const ratios = [
    ...limits.map(({ n, k, p, beta }) => betaQuantile(p, k / 2, (n - k - 1) / 2) / beta),
    ...limits.map(({ n, k, p, f }) => fQuantile(p, k, n - k) / f),
    ...chi.map(({ df, p, quantile }) => chiSquaredQuantile(p, df) / quantile),
    ...chi.map(({ df, p, quantile }) => chiSquaredTail(quantile, df) / (1 - p)),
  ];
  expectClose(
    ratios,
    ratios.map(() => 1),
    1e-8,
  );
});

describe.each([
  [60, 6],
  [12, 40],
])('for %i rows of %i features', (n, p) => {
  const table = csvOf(randomRows(n, p));

  test.each(['n-1', 'n'])(
    'with divisor %s, T² sums to k(n − 1) and Q to what is lost',
    async (divisor) => {
      const analysis = await fit(table, { divisor });
      const { header, numbers } = await exported(analysis, { k: 3, diagnostics });
      const {
        decomposition: spectrum,
        pipeline: { divisor: d },
      } = analysis.fit;
      expect(header).toEqual(['PC1', 'PC2', 'PC3', 'T2', 'Q', 'outlier']);
      expectClose(sum(numbers.map((row) => row[3])), 3 * (n - 1));
      expectClose(sum(numbers.map((row) => row[4])), d * sum(spectrum.eigenvalues.slice(3)));
    },
  );

  test('the divisor does not change which rows are flagged', async () => {
    const flags = async (divisor) =>
      (
        await exported(await fit(table, { divisor }), { k: 2, diagnostics: { confidence: 0.7 } })
      ).numbers.map((row) => row[4]);
    const found = await flags('n-1');
    expect(new Set(found)).toEqual(new Set([0, 1]));
    expect(await flags('n')).toEqual(found);
  });

  test('at the rank, Q has no limit', async () => {
    const analysis = await fit(table);
    const { training } = await limitsOf(analysis, analysis.fit.decomposition.maxK, 0.95, work());
    expect(training.q).toBeNull();
    expect(training.t2 === null).toBe(n <= p);
  });

  test('rotated scores have variance 1, are uncorrelated, and keep T²', async () => {
    const { numbers } = await exported(await fit(table), {
      k: 3,
      rotation: 'varimax',
      diagnostics,
    });
    const covariance = (i, j) => sum(numbers.map((row) => row[i] * row[j])) / (n - 1);
    expectClose(
      [0, 1, 2].map((i) => [0, 1, 2].map((j) => covariance(i, j))),
      [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ],
    );
    expectClose(
      numbers.map(([a, b, c]) => a * a + b * b + c * c),
      numbers.map((row) => row[3]),
    );
  });
});

test('a row with a gap has no diagnostics', async () => {
  const rows = randomRows(20, 4);
  rows[5][1] = 'NA';
  const written = await exported(await fit(csvOf(rows)), { k: 1, diagnostics });
  expect(written.rows[5]).toEqual(['', '', '', '']);
});
