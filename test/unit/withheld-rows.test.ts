import { describe, expect, test } from 'vitest';
import { LOG_FIRST } from '#shared/prepare/step-choice';
import { countRows, rowSetOf, rowsIn, unionOf, without } from '#shared/table/row-set';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import { csvOf, expectClose, randomRows } from '../support';
import { exported, failure, fit, refit, work } from './tables';

const lastColumn = ({ numbers }) => numbers.map((row) => row.at(-1));

describe.each([
  [50, 5],
  [15, 40],
])('for %i rows of %i features', (n, p) => {
  test.each([{}, { missing: 'mean' }, { missing: 'mean', steps: [LOG_FIRST], scale: 'range' }])(
    'with %o, the fit is that of the training rows alone',
    async (preparation) => {
      const rows = randomRows(n, p).map((row) => row.map((value) => value + 20));
      for (const row of [1, 2, 7]) rows[row][row % 3] = 'NA';
      const leftOut = rowSetOf([2, 3], n);
      const analysis = await fit(csvOf(rows), { ...preparation, holdout: { share: 0.2 }, leftOut });
      const { header, numbers } = await exported(analysis, { k: 2 });
      expect(header).toEqual(['PC1', 'PC2', 'held_out', 'left_out']);
      expect(numbers.flatMap((row, at) => (row[3] ? [at] : []))).toEqual([2, 3]);

      const isTraining = (_, at) => !numbers[at][2] && !numbers[at][3];
      const alone = await fit(csvOf(rows.filter(isTraining)), preparation);
      expectClose(analysis.fit.decomposition.eigenvalues, alone.fit.decomposition.eigenvalues);
      expectClose(
        numbers.filter(isTraining).map((row) => row.slice(0, 2)),
        (await exported(alone, { k: 2 })).numbers,
      );
      expect(Number.isFinite(numbers[3][0])).toBe(true);
    },
  );

  test('the held-out error is that of the rebuilt rows', async () => {
    const rows = randomRows(n, p);
    const analysis = await fit(csvOf(rows), { holdout: { share: 0.2 } });
    const { mean, scale } = analysis.fit.pipeline;
    for (const k of [1, 3]) {
      let [lost, total] = [0, 0];
      (await exported(analysis, { kind: 'rebuilt', k })).numbers.forEach((rebuilt, at) => {
        if (!rebuilt[p]) return;
        rows[at].forEach((value, i) => {
          lost += ((value - rebuilt[i]) / scale[i]) ** 2;
          total += ((value - mean[i]) / scale[i]) ** 2;
        });
      });
      expectClose(analysis.heldOut.errorRatios[k - 1], lost / total);
    }
    expect(analysis.heldOut.rows).toBe(n / 5);
  });
});

test('the seed decides the held-out rows, and a refit does not reuse other rows’ moments', async () => {
  const first = await fit(csvOf(randomRows(40, 3)), { holdout: { share: 0.25 } });
  const [same, other] = await Promise.all(
    [1, 2].map((seed) => refit(first.table, { holdout: { share: 0.25 }, seed }, first)),
  );
  expect(same.measures).toBe(first.measures);
  expect(other.fit.pipeline.mean).not.toEqual(first.fit.pipeline.mean);
  expect(lastColumn(await exported(other))).not.toEqual(lastColumn(await exported(first)));
});

describe('holding out by a label', () => {
  const table = 'set,a,b,c\ntrain,1,2,\ntest ,9,1,4\ntrain,2,5,\ntrain,4,3,\ntest,0,7,5\n';

  test('takes the rows with that value', async () => {
    const analysis = await fit(table, {
      holdout: { column: 0, value: 'test' },
      roles: { 3: 'label' },
    });
    expect(lastColumn(await exported(analysis))).toEqual([0, 1, 0, 0, 1]);
  });

  test('sets aside a feature that has values in those rows alone', async () => {
    const analysis = await fit(table, {
      holdout: { column: 0, value: 'test' },
      roles: { 3: 'feature' },
      missing: 'mean',
    });
    expect(analysis.fit.pipeline.constants.map(({ name }) => name)).toEqual(['c']);
  });

  test('refuses a value that no row has', async () => {
    expect(await failure(fit(table, { holdout: { column: 0, value: 'Test' } }))).toBe(
      'No row has “Test” in “set”, so none can be held out.',
    );
  });
});

test('a fit needs two rows that are not withheld', async () => {
  const leftOut = rowSetOf([0, 1, 3], 4);
  expect(await failure(fit(csvOf(randomRows(4, 2)), { leftOut }))).toMatch(
    /^Only one of the 4 rows is left/,
  );
});

test('a sample holds only fitted rows, and they are gathered from their places', async () => {
  const rows = randomRows(30, 2);
  rows[4][0] = 'NA';
  const analysis = await fit(csvOf(rows), { leftOut: rowSetOf([0, 9], 30) });
  const all = await sampleFitted(analysis, 100, work());
  expect(all).toEqual([...rows.keys()].filter((row) => ![0, 4, 9].includes(row)));
  const some = await sampleFitted(analysis, 10, work());
  expect(some.filter((row) => all.includes(row))).toHaveLength(10);
  expectClose(
    (await gatherRows(analysis, some, work())).values,
    some.map((row) => rows[row]),
    0,
  );
});

test('row sets add, subtract and count', () => {
  const [a, b] = [rowSetOf([0, 7, 8, 20], 21), rowSetOf([7, 19], 21)];
  expect([...rowsIn(unionOf(a, b))]).toEqual([0, 7, 8, 19, 20]);
  expect([...rowsIn(without(a, b))]).toEqual([0, 8, 20]);
  expect(countRows(a)).toBe(4);
});
