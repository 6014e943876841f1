import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nearestRows } from '#shared/diagnose/compare/neighbours';
import { exportSize } from '#shared/output/sizes';
import { LOG_FIRST } from '#shared/prepare/step-choice';
import { rowSetOf } from '#shared/table/row-set';
import { analyse } from '#engine/fit/analyse';
import { measureChoices } from '#engine/queries/compare/measure-choices';
import { remembered } from '#engine/runtime/remembered';
import {
  csvOf,
  expectClose,
  fixture,
  hasPublicFiles,
  publicFile,
  randomRows,
  readJson,
} from '../support';
import { ask, exported, fit, work } from './tables';

const sum = (values) => values.reduce((a, b) => a + b, 0);

describe('neighbours kept', () => {
  test.each(readJson(fixture('neighbours.json')))(
    'agree with scikit-learn at k = $ks',
    async ({ csv, ks, kept }) => {
      const choices = await measureChoices(await fit(csv), ks, work());
      expectClose(
        choices.map((choice) => choice.neighboursKept),
        kept,
      );
    },
  );

  test('ties go to the earlier row', () => {
    const values = Float64Array.from({ length: 31 }, (_, row) => (row % 3) / 10 + 7);
    const nearest = nearestRows({ rows: 31, columns: 1, values });
    expect([...nearest.subarray(10, 20)]).toEqual([4, 7, 10, 13, 16, 19, 22, 25, 28, 0]);
  });

  test('are all kept at the rank, even among rows that tie', async () => {
    const ratings = randomRows(200, 4).map((row) => row.map(Math.round));
    const [choice] = await measureChoices(
      await fit(csvOf(ratings), { scale: 'none' }),
      [4],
      work(),
    );
    expect(choice.neighboursKept).toBe(1);
  });

  test('are not defined under 30 rows, and are sampled above 2,000', async () => {
    const among = async (rows) =>
      ask('neighboursKept', await fit(csvOf(randomRows(rows, 3))), { ks: [3] });
    expect(await among(29)).toEqual({ searched: 29, shares: { 3: null } });
    expect(await among(2100)).toEqual({ searched: 2000, shares: { 3: 1 } });
  });
});

test.skipIf(!hasPublicFiles)('the red wines match their reference', async () => {
  const reference = readJson(publicFile('winequality_reference.json'));
  const analysis = await fit(readFileSync(publicFile(reference.file)), { roles: { 11: 'label' } });
  const [choice] = await measureChoices(analysis, [4], work());
  expectClose(choice.featureRmse, reference.featureRmse);
  const { rebuilt } = await ask('rebuiltRow', analysis, { ks: [4], row: 0, as: 'series' });
  expectClose(rebuilt[4].values, reference.firstRowRebuilt);
});

describe.each([
  [60, 6, {}],
  [60, 6, { steps: [LOG_FIRST], scale: 'pareto', divisor: 'n' }],
  [35, 50, { scale: 'range' }],
])('for %i rows of %i features with %o', async (n, p, preparation) => {
  const ks = [1, 3];
  const rows = randomRows(n, p).map((row) => row.map((value) => value + 20));
  rows[0][1] = NaN;
  const named = rows.map((row, at) => [`r${at}`, ...row.map((value) => value || 'NA')]);
  const analysis = await fit(csvOf(named), { ...preparation, leftOut: rowSetOf([5], n) });
  const fitted = [...rows.keys()].filter((row) => row !== 0 && row !== 5);
  const rebuiltAt = async (k) =>
    (await exported(analysis, { kind: 'rebuilt', k })).numbers.map((row) => row.slice(1, p + 1));
  const warp = preparation.steps ? Math.log1p : Number;
  const { scale, mean } = analysis.fit.pipeline;

  test.each(ks)('losses at k = %i are those of the rebuilt table', async (k) => {
    const rebuilt = await rebuiltAt(k);
    const squares = (of) => rows[0].map((_, i) => sum(fitted.map((row) => of(row, i) ** 2)));
    const whole = squares((row, i) => warp(rows[row][i]) - mean[i]);
    const shares = squares((row, i) => warp(rows[row][i]) - warp(rebuilt[row][i])).map(
      (lost, i) => lost / whole[i],
    );
    const losses = (await ask('featureLosses', analysis, { ks }))[k];
    expectClose(losses.shares, shares);
    expect(losses.worst).toEqual([...shares.keys()].sort((a, b) => shares[b] - shares[a]));
    expectClose(
      (await ask('featureRmse', analysis, { ks }))[k],
      squares((row, i) => rows[row][i] - rebuilt[row][i]).map((lost) =>
        Math.sqrt(lost / fitted.length),
      ),
    );
    const map = await ask('lossMap', analysis, { pick: 'worst' });
    expect(map.features).toHaveLength(Math.min(p, 20));
    expectClose(
      map.features.map((_, at) => map.shares[at * map.ks.length + k - 1]),
      map.features.map((feature) => shares[feature]),
    );
  });

  test.each(ks)('a feature and a row at k = %i are those of the rebuilt table', async (k) => {
    const rebuilt = await rebuiltAt(k);
    const feature = await ask('rebuiltFeature', analysis, { ks, feature: 2 });
    expect(feature.rows).toEqual(fitted);
    expectClose(
      feature.original,
      fitted.map((row) => rows[row][2]),
    );
    expectClose(
      feature.rebuilt[k],
      fitted.map((row) => rebuilt[row][2]),
    );
    const row = await ask('rebuiltRow', analysis, { ks, row: 5, as: 'series' });
    expect(row).toMatchObject({ name: 'r5', use: 2 });
    expectClose([row.original, row.rebuilt[k].values], [rows[5], rebuilt[5]]);
  });

  test.each(ks)('the worst rows at k = %i have the largest errors in Z', async (k) => {
    const rebuilt = await rebuiltAt(k);
    const errors = rows.map((row, at) =>
      sum(row.map((value, i) => ((warp(value) - warp(rebuilt[at][i])) / scale[i]) ** 2)),
    );
    const usual = sum(fitted.map((row) => errors[row])) / fitted.length;
    const expected = [...rows.keys()]
      .slice(1)
      .sort((a, b) => errors[b] - errors[a])
      .slice(0, 10);
    const worst = (await ask('worstRows', analysis, { ks }))[k];
    expect(worst.map(({ row, name }) => [row, name])).toEqual(
      expected.map((row) => [row, `r${row}`]),
    );
    expectClose(
      worst.map(({ times }) => times),
      expected.map((row) => errors[row] / usual),
    );
  });

  test('a row with a gap is not rebuilt, and is not the first to be shown', async () => {
    expect((await ask('rebuiltRow', analysis, { ks, row: 0, as: 'plain' })).rebuilt).toEqual({});
    expect((await ask('rebuiltRow', analysis, { ks, row: null, as: 'plain' })).row).toBe(1);
  });

  test('a row is found by its name, in full before in part', async () => {
    const found = ['R3', '34', 'nobody'].map((name) => ask('rowNamed', analysis, { name }));
    expect(await Promise.all(found)).toEqual([3, 34, null]);
  });

  test('the size of an export is estimated to within a tenth', async () => {
    const labelBytes = await ask('labelBytes', analysis);
    const { columns, bytes } = exportSize({ rows: n, scored: n }, 3, {
      labels: 1,
      labelBytes,
      extras: ['left_out'],
    });
    const { header, text } = await exported(analysis, { k: 3, digits: 15 });
    expect(columns).toBe(header.length);
    expectClose(bytes / text.length, 1, 0.1);
  });
});

test('choices need only the components up to the largest k', async () => {
  const holdout = { share: 0.2 };
  const whole = await fit(csvOf(randomRows(80, 8)), { holdout });
  const request = {
    roles: {},
    preparation: whole.fit.pipeline.preparation,
    holdout,
    wanted: { k: 3 },
  };
  const partial = await analyse(whole.table, request, work());
  const numbersOf = async (analysis) =>
    (await measureChoices(analysis, [3, 1], work(), [0.1, 0.2, 0.3])).flatMap(Object.values);
  expectClose(await numbersOf(partial), await numbersOf(whole));
});

test('at the rank nothing is lost and no row is worst', async () => {
  const analysis = await fit(csvOf(randomRows(12, 1).map(([x]) => [x, 2 * x + 1])));
  expect([...(await ask('featureRmse', analysis, { ks: [1] }))[1]]).toEqual([0, 0]);
  expect(await ask('worstRows', analysis, { ks: [1] })).toEqual({ 1: [] });
  await expect(ask('featureLosses', analysis, { ks: [1, 2] })).rejects.toThrow();
  await expect(ask('rebuiltFeature', analysis, { ks: [1], feature: 2 })).rejects.toThrow();
});

test('a picture has its constant pixels in their places, and a filled gap stays a gap', async () => {
  const rows = randomRows(9, 2).map(([a, b]) => [7, a, 0, b]);
  rows[1][1] = 'NA';
  const analysis = await fit(csvOf(rows), { missing: 'mean' });
  const pictureOf = (row) => ask('rebuiltRow', analysis, { ks: [2], row, as: 'image' });
  expectClose((await pictureOf(0)).rebuilt[2].values, rows[0]);
  expectClose((await pictureOf(1)).original, [7, NaN, 0, rows[1][3]]);
});

test.each(['series', 'plain'])('a long %s row is thinned without losing its peak', async (as) => {
  const rows = randomRows(12, 2500);
  rows[0][1234] = 9999;
  const { drawn, original } = await ask('rebuiltRow', await fit(csvOf(rows)), {
    ks: [1],
    row: 0,
    as,
  });
  expect(drawn.length).toBeLessThanOrEqual(1000);
  // One of n values can lie no further than (n − 1)/√n deviations from their mean.
  expect(original[drawn.indexOf(1234)]).toBeCloseTo(as === 'plain' ? 11 / Math.sqrt(12) : 9999, 3);
});

test('remembered work is done once, and taken over when its first asker is called off', async () => {
  let runs = 0;
  const recall = remembered(async (_analysis, { signal }) => {
    await Promise.resolve(runs++);
    signal.throwIfAborted();
    return 'found';
  });
  const [analysis, first] = [{}, new AbortController()];
  const asked = [work({ signal: first.signal }), work(), work()].map((each) =>
    recall(analysis, each),
  );
  first.abort();
  const outcomes = await Promise.allSettled(asked);
  expect(outcomes.map(({ value }) => value)).toEqual([undefined, 'found', 'found']);
  expect(runs).toBe(2);
});
