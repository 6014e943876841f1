import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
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

const step = (text, more = {}) => {
  const [name, values] = text.split(':');
  return { ...stepFrom(name, values?.split(',')), ...more };
};
const [LOG2, REVERSE, TOP, SHARES] = ['log:2,3', 'reverse', 'top:5', 'total'].map((text) =>
  step(text),
);
const positiveRows = (n, p, seed) =>
  randomRows(n, p, seed).map((row) => row.map((value) => value + 20));
const eigenvaluesOf = ({ fit }) => fit.decomposition.eigenvalues;

/** Those that need positive values come first. Each list is shuffled. */
const stepLists = [
  [step('present:0.9'), step('range:2,19')],
  [LOG2, REVERSE, SHARES, step('sqrt', { columns: ['x2', 'x4'] }), step('top:7')],
  [step('clr:1')],
  [
    step('snv'),
    step('msc'),
    step('savgol:3,1,1'),
    step('diff'),
    TOP,
    step('reverse', { columns: ['x3'] }),
  ],
];
const pipelines = fc.record({
  steps: fc
    .tuple(...stepLists.map((list) => fc.shuffledSubarray(list)))
    .map((lists) => lists.flat()),
  missing: fc.constantFrom('drop', 'mean', 'pca'),
  scale: fc.constantFrom('standard', 'none'),
  categories: fc.constantFrom([], ['kind']),
  shape: fc.constantFrom([30, 8], [12, 20]),
  seed: fc.nat(1000),
});
const tableOf = (rows) => csvOf(rows).replace(/,x\d+\n/, ',kind\n');
const forAnyPipeline = (check) =>
  fc.assert(
    fc.asyncProperty(pipelines, ({ shape: [n, p], seed, ...preparation }) => {
      const rows = positiveRows(n, p, seed).map((row, at) => [...row, 25, '', 'abc'[at % 3]]);
      rows[1][2] = rows[6][4] = rows[9][p + 2] = 'NA';
      return check(rows, preparation);
    }),
    { seed: 1, numRuns: 60 },
  );

describe('under any pipeline', () => {
  test('a saved model gives the fitted rows their own scores, and rebuilds them alike', () =>
    forAnyPipeline(async (rows, preparation) => {
      const analysis = await fit(tableOf(rows), preparation);
      const stored = await storedModelOf(analysis, { k: 2, scores: 'centred' }, work());
      const reread = v.parse(modelSchema, JSON.parse(JSON.stringify(stored)));
      const applied = await matchModel(reread, analysis.table, work());
      for (const kind of ['reduced', 'rebuilt'])
        expect((await exported(applied, { kind, k: 2 })).text).toBe(
          (await exported(analysis, { kind, k: 2 })).text,
        );
    }));

  test('rows that are held out or left out change nothing that is learned', () =>
    forAnyPipeline(async (rows, preparation) => {
      const odd = rows[0].map((value, i) =>
        typeof value === 'number' ? value + (i % 3) * 4 : value,
      );
      const leftOut = rowSetOf([rows.length], rows.length + 1);
      const withheld =
        rows.length > 20 ? { leftOut } : { holdout: { column: odd.length - 1, value: 'new' } };
      const { pipeline } = (
        await fit(tableOf([...rows, odd.with(-1, 'new')]), { ...preparation, ...withheld })
      ).fit;
      const alone = (await fit(tableOf(rows), preparation)).fit.pipeline;
      const learnedBy = ({ stages, categories, mean, scale }) => [
        categories.flatMap(({ shares }) => shares),
        stages.flatMap(({ learned }) => Object.values(learned)),
        mean,
        scale,
      ];
      expect(pipeline.features).toEqual(alone.features);
      expectClose(learnedBy(pipeline), learnedBy(alone));
    }));

  test('a refit without one feature is the same as a fresh fit', () =>
    forAnyPipeline(async (rows, preparation) => {
      const first = await fit(tableOf(rows), preparation);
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
  expect(await isReused([LOG2, REVERSE], fewer)).toBe(true);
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
  const preparation = { missing: 'mean', steps: [REVERSE, SHARES, step('top:4')] };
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
  expectClose(await rebuilt([LOG2, REVERSE]), rows);
  expectClose(
    await rebuilt([SHARES, LOG2]),
    rows.map((row) => row.map((value) => value / sumOf(row))),
    1e-7,
  );
});

test('a step that drops features changes no unit, so the steps before it are undone', async () => {
  const rows = positiveRows(20, 4).map((row) => row.with(1, 20 + row[1] / 1e3));
  const steps = [REVERSE, step('sqrt', { columns: ['x3'] }), step('top:3')];
  const { header, numbers } = await exported(await fit(csvOf(rows), { steps }), {
    kind: 'rebuilt',
  });
  expect(header).toEqual(['x1', 'x3', 'x4']);
  expectClose(
    numbers,
    rows.map((row) => row.toSpliced(1, 1)),
  );
});

test('a row that is left out and holds a value outside a step only loses its scores', async () => {
  const where = [{ column: 'b', relation: '>', value: '0' }];
  const analysis = await fit('a,b\n1.5,2\n5,3\n4,-7\n2,9\n7,1\n', { steps: [LOG2], where });
  expect((await exported(analysis)).text.split('\n')[3]).toBe(',,1');
  expect(notesByCode(analysis.notes).leftOutOutsideStep).toContain('1 holds');
});

test.each([
  ['a row that is held out', { holdout: { column: 0, value: '4' }, roles: { 0: 'label' } }, '4,-7'],
  [
    'a row that is left out, where the next is made from it',
    { leftOut: rowSetOf([2], 5), steps: [LOG2, step('diff')] },
    '4,-7',
  ],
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
  const analysis = await fit(csvOf(rows), { steps: [REVERSE, LOG2] });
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
