import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { chooseK, rankOf, spectrumOf } from '#shared/decompose/spectrum';
import { dealFolds, FOLDS } from '#shared/diagnose/rules/folds';
import { sumOf } from '#shared/numeric/matrix';
import { LOG_FIRST, stepFrom } from '#shared/prepare/step-choice';
import { modelSchema } from '#shared/stored/model';
import { rowSetOf } from '#shared/table/row-set';
import { storedModelOf } from '#engine/export/model-file';
import { matchModel } from '#engine/fit/apply/match-model';
import { limitsOf } from '#engine/queries/rows/limits';
import { crossValidateQ } from '#engine/queries/rules/cross-validate';
import { suggestK } from '#engine/queries/rules/suggest-k';
import { csvOf, expectClose, randomRows } from '../support';
import { ask, exported, failure, fit, notesByCode, read, refit, work } from './tables';

// Steps that no flag offers, to show that a step may learn, drop features and work along rows.
vi.mock('#shared/prepare/steps/registry', async (original) => ({
  STEPS: {
    ...(await original()).STEPS,
    belowMax: {
      options: {},
      mixes: 'nothing',
      learn: { max: ({ max }) => max },
      apply: (rows, _options, { max }) => ({
        ...rows,
        values: rows.values.map((value, at) => max[at % rows.columns] + 30 - value),
      }),
      undo:
        (feature, _options, { max }) =>
        (value) =>
          max[feature] + 30 - value,
    },
    dropLowest: {
      options: {},
      mixes: 'a row',
      learn: { stays: ({ max }) => max.map((value) => Number(value > Math.min(...max))) },
      features: (before, { stays }) => before.filter((_, at) => stays[at]),
      apply: ({ rows, columns, values }, _options, { stays }) => ({
        rows,
        columns: stays.filter(Boolean).length,
        values: values.filter((_, at) => stays[at % columns]),
      }),
    },
    shares: {
      options: {},
      mixes: 'a row',
      apply(rows) {
        for (let row = 0; row < rows.rows; row++) {
          const values = rows.values.subarray(row * rows.columns, (row + 1) * rows.columns);
          const total = values.reduce((sum, value) => sum + value);
          values.forEach((value, i) => (values[i] = value / total));
        }
      },
    },
  },
}));

const step = (name, options = {}) => ({ name, options });
const [LOG2, BELOW_MAX, DROP_LOWEST, SHARES] = [
  step('log', { base: 2, offset: 3 }),
  ...['belowMax', 'dropLowest', 'shares'].map((name) => step(name)),
];
const positiveRows = (n, p, seed) =>
  randomRows(n, p, seed).map((row) => row.map((value) => value + 20));
const eigenvaluesOf = ({ fit }) => fit.decomposition.eigenvalues;

const pipelines = fc.record({
  steps: fc.shuffledSubarray([LOG2, BELOW_MAX, DROP_LOWEST, SHARES]),
  missing: fc.constantFrom('drop', 'mean'),
  scale: fc.constantFrom('standard', 'none'),
  shape: fc.constantFrom([30, 6], [12, 20]),
  seed: fc.nat(1000),
});
const forAnyPipeline = (check) =>
  fc.assert(
    fc.asyncProperty(pipelines, ({ shape: [n, p], seed, ...preparation }) => {
      const rows = positiveRows(n, p, seed).map((row) => [...row, 25, '']);
      rows[1][2] = 'NA';
      return check(rows, preparation);
    }),
    { seed: 1, numRuns: 40 },
  );

describe('under any pipeline', () => {
  test('a saved model gives the fitted rows their own scores, and rebuilds them alike', () =>
    forAnyPipeline(async (rows, preparation) => {
      const analysis = await fit(csvOf(rows), preparation);
      const stored = await storedModelOf(analysis, { k: 2, scores: 'centred' }, work());
      const reread = v.parse(modelSchema, JSON.parse(JSON.stringify(stored)));
      const applied = await matchModel(reread, analysis.table, work());
      for (const kind of ['reduced', 'rebuilt'])
        expect((await exported(applied, { kind, k: 2 })).text).toBe(
          (await exported(analysis, { kind, k: 2 })).text,
        );
    }));

  test('rows that are left out change nothing that is learned', () =>
    forAnyPipeline(async (rows, preparation) => {
      const odd = rows[0].map((value, i) => value + (i % 3) * 4);
      const leftOut = rowSetOf([rows.length], rows.length + 1);
      const { pipeline } = (await fit(csvOf([...rows, odd]), { ...preparation, leftOut })).fit;
      const alone = (await fit(csvOf(rows), preparation)).fit.pipeline;
      const learnedBy = ({ stages, mean, scale }) => [
        stages.flatMap(({ learned }) => Object.values(learned)),
        mean,
        scale,
      ];
      expect(pipeline.features).toEqual(alone.features);
      expectClose(learnedBy(pipeline), learnedBy(alone));
    }));

  test('a refit without one feature is the same as a fresh fit', () =>
    forAnyPipeline(async (rows, preparation) => {
      const first = await fit(csvOf(rows), preparation);
      const choices = { ...preparation, roles: { 0: 'ignored' } };
      const [again, fresh] = [
        await refit(first.table, choices, first),
        await refit(first.table, choices),
      ];
      expectClose(eigenvaluesOf(again), eigenvaluesOf(fresh));
    }));
});

test('moments are reused unless a step mixes the features that are left', async () => {
  const isReused = async (steps, change) => {
    const first = await fit(csvOf(positiveRows(30, 5)), { steps });
    return (await refit(first.table, { steps, ...change }, first)).measures === first.measures;
  };
  const fewer = { roles: { 0: 'ignored' } };
  expect(await isReused([LOG2, BELOW_MAX], fewer)).toBe(true);
  expect(await isReused([SHARES], { scale: 'none' })).toBe(true);
  expect(await isReused([SHARES], fewer)).toBe(false);
  expect(await isReused([LOG2], { steps: [LOG_FIRST] })).toBe(false);
});

test.each([
  ['tall', 28, 5],
  ['wide', 14, 20],
])('each fold of a %s table is judged by a pipeline that has not seen it', async (_, n, p) => {
  const rows = positiveRows(n, p);
  rows[3][1] = rows[8][1] = 'NA';
  const preparation = { missing: 'mean', steps: [BELOW_MAX, SHARES, DROP_LOWEST] };
  const folds = dealFolds(n, 1);
  const q = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = [...rows.keys()].filter((row) => folds[row] === fold);
    const analysis = await fit(csvOf(rows), { ...preparation, leftOut: rowSetOf(held, n) });
    const { numbers } = await exported(analysis, { k: 2, diagnostics: { confidence: 0.95 } });
    q.push(...held.map((row) => numbers[row].at(-2)));
  }
  const { first } = await crossValidateQ(await fit(csvOf(rows), preparation), work());
  expectClose(first[2], sumOf(q), 1e-7);
});

test('rebuilt rows are in the units that follow the last step that cannot be undone', async () => {
  const rows = positiveRows(20, 4);
  const rebuilt = async (steps) =>
    (await exported(await fit(csvOf(rows), { steps }), { kind: 'rebuilt' })).numbers;
  expectClose(await rebuilt([LOG2, BELOW_MAX]), rows);
  expectClose(
    await rebuilt([SHARES, LOG2]),
    rows.map((row) => row.map((value) => value / sumOf(row))),
    1e-7,
  );
});

test('a step may drop a feature', async () => {
  const rows = positiveRows(20, 4).map((row) =>
    row.map((value, i) => (i === 1 ? value - 15 : value)),
  );
  const { header } = await exported(await fit(csvOf(rows), { steps: [DROP_LOWEST] }), {
    kind: 'rebuilt',
  });
  expect(header).toEqual(['x1', 'x3', 'x4']);
});

test.each([
  ['a row that is left out', { leftOut: rowSetOf([2], 5) }, '4,-7'],
  ['a row with a gap', {}, 'NA,-7'],
  ['a row whose gap is filled', { missing: 'mean' }, 'NA,-7'],
  ['a fitted row, at the very bound', {}, '4,-3'],
])('a value outside a step is named in %s', async (_, choices, line) => {
  const table = `a,b\n1.5,2\n5,3\n${line}\n2,9\n7,1\n`;
  expect(await failure(fit(table, { steps: [LOG2], ...choices }))).toMatch(
    /^The logarithm log2\(3 \+ x\) needs 3 \+ x to be above 0, but “b” is -\d in line 4\./,
  );
});

test('a constant that a step cannot take is only set aside', async () => {
  const rows = positiveRows(10, 2).map((row) => [...row, -999.5]);
  const { numbers } = await exported(await fit(csvOf(rows), { steps: [LOG2] }), {
    kind: 'rebuilt',
  });
  expectClose(numbers, rows);
});

test('leading eigenvalues alone keep their shares, and give no rank, rule or limit of Q', async () => {
  const whole = await fit(csvOf(randomRows(80, 6)));
  const { eigenvalues, totalVariance, components, errorRatios } = whole.fit.decomposition;
  const spectrum = spectrumOf(eigenvalues.slice(0, 3), totalVariance);
  const leading = { ...whole, fit: { ...whole.fit, decomposition: { ...spectrum, components } } };
  expectClose(spectrum.errorRatios, errorRatios.slice(0, 3));
  expect([rankOf(spectrum), chooseK(spectrum, { variance: 0.9999 })]).toEqual([null, 3]);
  expect((await suggestK(leading, 'kaiser', work())).k).toBeNull();
  expect((await limitsOf(leading, 2, 0.95, work())).training.q).toBeNull();
  const rmseOf = async (analysis) => (await ask('featureRmse', analysis, { ks: [3] }))[3];
  expectClose(await rmseOf(leading), await rmseOf(whole));
});

test('a fold that a step refuses leaves its rule and the limit for new rows undefined', async () => {
  const rows = positiveRows(20, 4);
  rows[3][0] += 100;
  const analysis = await fit(csvOf(rows), { steps: [BELOW_MAX, LOG2] });
  expect(await suggestK(analysis, 'crossValidation', work())).toMatchObject({
    k: null,
    reason: { code: 'foldOutsideStep' },
  });
  expect((await limitsOf(analysis, 2, 0.95, work())).newRows.q).toBeNull();
});

describe('new rows under a logarithm', () => {
  const rows = positiveRows(20, 3).map((row) => [...row.map((value) => value / 1e4), 7.5]);
  async function applied(newRows) {
    const analysis = await fit(csvOf(rows), { steps: [stepFrom('log')], scale: 'none' });
    const stored = await storedModelOf(analysis, { k: 2, scores: 'centred' }, work());
    return matchModel(stored, (await read(csvOf(newRows))).table, work());
  }

  test('are refused where a constant that counts in their error leaves its domain', async () => {
    const faulty = [rows[0], [...rows[1].slice(0, 3), -5]];
    expect(await failure(applied(faulty))).toContain('“x4” is -5 in line 3');
  });

  test('draw a warning where their units are others, and only there', async () => {
    const warned = async (newRows) => 'appliedUnits' in notesByCode((await applied(newRows)).notes);
    expect(await warned(rows)).toBe(false);
    expect(await warned(rows.map(([first, ...rest]) => [1000 * first, ...rest]))).toBe(true);
  });
});

test('a step along rows refuses a feature that only withheld rows have', async () => {
  const rows = positiveRows(10, 3).map((row, at) => [...row, at < 8 ? 'NA' : at + 0.5]);
  const choices = {
    steps: [SHARES],
    missing: 'mean',
    roles: { 3: 'feature' },
    leftOut: rowSetOf([8, 9], 10),
  };
  expect(await failure(fit(csvOf(rows), choices))).toMatch(/^The fitted rows have no value in x4,/);
});
