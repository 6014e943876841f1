import { readFileSync } from 'node:fs';
import { Matrix, SingularValueDecomposition, solve } from 'ml-matrix';
import { describe, expect, test, vi } from 'vitest';
import { dealFolds } from '#shared/diagnose/rules/folds';
import { chiSquaredQuantile } from '#shared/numeric/distributions';
import { seededRandom } from '#shared/numeric/random';
import { SCALINGS } from '#shared/prepare/preparation';
import { analyse } from '#engine/fit/analyse';
import { limitsInUse, limitsOf } from '#engine/queries/rows/limits';
import { suggestK } from '#engine/queries/rules/suggest-k';
import { csvOf, expectClose, hasPublicFiles, publicFile, randomRows } from '../support';
import { normalRows, plantedRows } from './planted';
import { exported, fit, work } from './tables';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));

const SCALES = {
  standard: (deviation) => deviation,
  range: (_, values) => Math.max(...values) - Math.min(...values),
  pareto: Math.sqrt,
  none: () => 1,
};

/** Each row as prepared by the other folds, with the components of ml-matrix's SVD of those. */
function heldOutRows(rows, scale, seed = 1) {
  const folds = dealFolds(rows.length, seed);
  return [...new Set(folds)].flatMap((fold) => {
    const training = rows.filter((_, row) => folds[row] !== fold);
    const prepare = rows[0].map((_, i) => {
      const values = training.map((row) => row[i]);
      if (new Set(values).size === 1) return (x) => (scale === 'none' ? x - values[0] : 0);
      const mean = sum(values) / values.length;
      const deviation = Math.sqrt(sum(values.map((x) => (x - mean) ** 2)) / (values.length - 1));
      return (x) => (x - mean) / SCALES[scale](deviation, values);
    });
    const z = (row) => row.map((x, i) => prepare[i](x));
    const svd = new SingularValueDecomposition(new Matrix(training.map(z)), {
      autoTranspose: true,
    });
    const rank = svd.diagonal.filter((value) => value > 1e-6 * svd.diagonal[0]).length;
    const components = svd.rightSingularVectors.transpose().to2DArray().slice(0, rank);
    return rows.filter((_, row) => folds[row] === fold).map((row) => ({ z: z(row), components }));
  });
}

/** Leaves each cell out in turn, and predicts it by least squares on the rest of its row. */
function cellError({ z, components }, k) {
  const kept = components.slice(0, k);
  if (kept.length === 0) return dot(z, z);
  return sum(
    z.map((value, i) => {
      const others = (values) => values.filter((_, j) => j !== i);
      const design = new Matrix(kept.map(others)).transpose();
      const scores = solve(design, Matrix.columnVector(others(z))).to1DArray();
      return (value - sum(kept.map((v, j) => v[i] * scores[j]))) ** 2;
    }),
  );
}

function qLimit(held, k) {
  const q = held.map(
    ({ z, components }) => dot(z, z) - sum(components.slice(0, k).map((v) => dot(v, z) ** 2)),
  );
  const mean = sum(q) / q.length;
  const variance = sum(q.map((value) => (value - mean) ** 2)) / (q.length - 1);
  return (variance / (2 * mean)) * chiSquaredQuantile(0.95, (2 * mean * mean) / variance);
}

async function expectBruteForce(analysis, fittedRows) {
  const held = heldOutRows(fittedRows, analysis.fit.pipeline.preparation.scale, analysis.seed);
  const { k, curve } = await suggestK(analysis, 'crossValidation', work());
  const errors = curve.errors.map((_, count) => sum(held.map((row) => cellError(row, count))));
  expectClose(
    curve.errors,
    errors.map((error) => error / errors[0]),
    1e-7,
  );
  expectClose(errors[k], Math.min(...errors));
  for (const count of [1, 3]) {
    const { newRows } = await limitsOf(analysis, count, 0.95, work());
    expectClose(newRows.q, qLimit(held, count), 1e-7);
  }
}

describe.each([
  ['tall', 40, 6],
  ['square', 12, 12],
  ['wide', 16, 30],
])('errors and the Q limit of a %s table match a brute-force computation', (_, n, p) => {
  test.each(SCALINGS)('scaled by %s, with a feature that varies in one row', async (scale) => {
    const rows = randomRows(n, p).map((row, i) => [i === 3 ? 2.5 : 0.1, ...row.slice(1)]);
    await expectBruteForce(await fit(csvOf(rows), { scale, seed: 4 }), rows);
  });

  test('without the rows that are held out or have gaps', async () => {
    const rows = randomRows(n, p).map((row) => row.map((value) => value + 1e6));
    const table = csvOf(rows.map((row, i) => (i === 2 ? ['', ...row.slice(1)] : row)));
    const analysis = await fit(table, { holdout: { share: 0.2 } });
    const fitted = rows.filter((_, i) => i !== 2 && analysis.feed.uses[i] === 0);
    await expectBruteForce(analysis, fitted);
  });
});

test('rows keep their folds across blocks and slabs', async () => {
  // Copies of the features scale every error alike, and turn one slab into several.
  const few = plantedRows(14, 4, 1, 1);
  const copied = few.map((row) => Array.from({ length: 40_000 }, (_, i) => row[i % 4].toFixed(2)));
  const rounded = few.map((row) => row.map((value) => Number(value.toFixed(2))));
  const { newRows } = await limitsOf(await fit(csvOf(copied)), 2, 0.95, work());
  expectClose(newRows.q, 10_000 * qLimit(heldOutRows(rounded, 'standard'), 2), 1e-7);

  const rows = randomRows(3000, 3);
  const padded = rows.map((row, i) => [i % 50 ? row[0] : '', row[1], row[2], 'x'.repeat(3000)]);
  const analysis = await fit(csvOf(padded));
  expect(analysis.table.blocks.length).toBeGreaterThan(1);
  const held = heldOutRows(
    rows.filter((_, i) => i % 50),
    'standard',
  );
  const errors = [0, 1, 2].map((k) => sum(held.map((row) => cellError(row, k))));
  const { curve } = await suggestK(analysis, 'crossValidation', work());
  expectClose(
    curve.errors,
    errors.map((error) => error / errors[0]),
  );
});

test.each([
  ['tall', 300, 20, 'none'],
  ['tall', 300, 20, 'standard'],
  ['wide', 60, 150, 'none'],
])(
  'finds weak components behind a strong one in a %s table of %i x %i, scaled by %s',
  async (_, n, p, scale) => {
    const random = seededRandom(7);
    const strengths = [50, 1, 0.8, 0.6];
    const [factors, weights] = [normalRows(n, 4, random), normalRows(p, 4, random)];
    const rows = normalRows(n, p, random).map((noise, row) =>
      noise.map(
        (e, i) => 0.2 * e + sum(strengths.map((s, j) => s * factors[row][j] * weights[i][j])),
      ),
    );
    const { k } = await suggestK(await fit(csvOf(rows), { scale }), 'crossValidation', work());
    expect(k).toBe(4);
  },
);

test.each([
  ['tall', 40, 5],
  ['wide', 14, 20],
])('stays exact in a %s table where one feature is nearly all of PC1', async (_, n, p) => {
  const rows = plantedRows(n, p, 1, 2).map(([first, ...rest]) => [3000 * first, ...rest]);
  const { curve } = await suggestK(
    await fit(csvOf(rows), { scale: 'none' }),
    'crossValidation',
    work(),
  );
  const held = heldOutRows(rows, 'none');
  const [none, one] = [0, 1].map((k) => sum(held.map((row) => cellError(row, k))));
  expectClose(curve.errors[1], one / none, 1e-5);
});

test('rows that sum to a constant keep their planted rank, and so does a table without noise', async () => {
  const suggested = async (rows) =>
    (await suggestK(await fit(csvOf(rows), { scale: 'none' }), 'crossValidation', work())).k;
  const planted = plantedRows(300, 20, 4, 1);
  expect(await suggested(planted.map((row) => row.map((x) => x - sum(row) / 20)))).toBe(4);
  expect(await suggested(planted.map(([a, b]) => [a, b, a + b, a - b, 2 * a + b, 3 * b - a]))).toBe(
    2,
  );
});

test('folds are even, and follow the seed', () => {
  const sizes = [0, 1, 2, 3, 4, 5, 6].map(
    (fold) => dealFolds(100, 1).filter((f) => f === fold).length,
  );
  expect(sizes).toEqual([15, 15, 14, 14, 14, 14, 14]);
  expect([...dealFolds(100, 1)]).not.toEqual([...dealFolds(100, 2)]);
});

describe('the Q limit for new rows', () => {
  const table = csvOf(plantedRows(30, 12, 2, 1));

  test('is the same when the analysis holds only k components', async () => {
    const whole = await fit(table);
    const request = { roles: {}, preparation: whole.fit.pipeline.preparation, wanted: { k: 2 } };
    const short = await analyse(whole.table, request, work());
    expect(await limitsOf(short, 2, 0.95, work())).toEqual(await limitsOf(whole, 2, 0.95, work()));
  });

  test('exists for three rows, and is the training limit with ten rows for each feature', async () => {
    const limits = async (rows) => limitsOf(await fit(csvOf(rows)), 1, 0.95, work());
    const three = randomRows(3, 4);
    expectClose((await limits(three)).newRows.q, qLimit(heldOutRows(three, 'standard'), 1));
    const { training, newRows } = await limits(randomRows(40, 4));
    expect(newRows.q).toBe(training.q);
  });

  test('outlives a run that is called off, and then costs nothing at any k', async () => {
    const analysis = await fit(table);
    const controller = new AbortController();
    const report = () => controller.abort(new Error('Called off'));
    const [first, second] = await Promise.allSettled([
      limitsOf(analysis, 2, 0.95, work({ signal: controller.signal, report })),
      limitsOf(analysis, 2, 0.95, work()),
    ]);
    expect(first.reason.message).toBe('Called off');
    expect(second.value).toEqual(await limitsOf(await fit(table), 2, 0.95, work()));

    const later = work();
    const run = vi.spyOn(later.pool, 'run');
    await limitsOf(analysis, 5, 0.99, later);
    await limitsInUse(await fit(table), 2, 0.95, later);
    expect(run).not.toHaveBeenCalled();
  });

  test.skipIf(!hasPublicFiles)(
    'flags few ordinary rows of genes',
    async () => {
      const flagged = { training: 0, newRows: 0, rows: 0 };
      for (const seed of [1, 2, 3]) {
        const analysis = await fit(readFileSync(publicFile('genes_in_rows.tsv')), {
          reading: { transpose: true },
          holdout: { share: 0.2 },
          seed,
        });
        const limits = await limitsOf(analysis, 15, 0.95, work());
        const { numbers } = await exported(analysis, { k: 15, diagnostics: { confidence: 0.95 } });
        for (const [isHeldOut, , q] of numbers.map((row) => row.slice(-4))) {
          if (!isHeldOut) continue;
          flagged.rows++;
          for (const kind of ['training', 'newRows']) flagged[kind] += Number(q > limits[kind].q);
        }
      }
      expect(flagged.training / flagged.rows).toBeGreaterThan(0.9);
      expect(flagged.newRows / flagged.rows).toBeLessThan(0.1);
    },
    60_000,
  );
});
