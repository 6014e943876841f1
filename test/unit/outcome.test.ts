import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { aimNotes } from '#shared/diagnose/aim';
import { dealStrata } from '#shared/diagnose/outcome/deal-strata';
import { scoresOver } from '#shared/diagnose/outcome/outcome-curve';
import { formatScore, sayReason } from '#shared/diagnose/outcome/outcome-text';
import { sumOf } from '#shared/numeric/matrix';
import { seededRandom } from '#shared/numeric/random';
import { dealRows } from '#engine/queries/outcome/deal-rows';
import * as support from '../support';
import { normalRows } from './planted';
import { ask, fit, refit, work } from './tables';

const { csvOf, expectClose, fixture, readJson } = support;

const choiceOf = (column, more = {}) => ({ column, kind: null, foldBy: null, ...more });
const score = (analysis, column, more) => ask('scoreOutcome', analysis, choiceOf(column, more));
const noise = (rows, columns, seed = 1) => normalRows(rows, columns, seededRandom(seed));
const top = (count) => [{ name: 'top', options: { count } }];

/** The labels `y` and `group` come first. */
function fitLabelled(rows, labelsOf, preparation = {}) {
  const names = ['y', 'group', ...rows[0].map((_, at) => `x${at}`)];
  const cells = rows.map((row, at) => [...[...labelsOf(at, row), ''].slice(0, 2), ...row]);
  return fit(csvOf(cells, names), { roles: { 0: 'label', 1: 'label' }, ...preparation });
}

test.each(['tall', 'wide'])('a %s table gets the scores of MASS::lda and lm', async (name) => {
  const wanted = readJson(fixture('outcome.json'))[name];
  const file = readFileSync(fixture(`outcome-${name}.csv`));
  const analysis = await fit(file, { roles: { 1: 'label' } });
  for (const column of ['class', 'yield']) {
    const curve = await score(analysis, column, { foldBy: 'fold' });
    expect(curve.rows).toBe(analysis.table.rows - 2);
    expect(curve.scores.every(Number.isFinite)).toBe(true);
    expectClose(curve.scores.slice(0, wanted[column].length), wanted[column]);
    if (column === 'class')
      expectClose(curve.standardErrors.slice(0, wanted.errors.length), wanted.errors);
  }
});

test('enough is the smallest k within one standard error of the best', () => {
  const folds = [
    [5, 3, 1, 2],
    [5, 2, 3, 2],
  ].map((losses) => ({ rows: 10, losses: new Float64Array(losses) }));
  const { scores, standardErrors, ...ks } = scoresOver(folds, 1);
  expectClose([scores, standardErrors], [0.5, 0.75, 0.8, 0.8, 0, 0.05, 0.1, 0]);
  expect(ks).toMatchObject({ bestK: 3, enoughK: 2 });
});

describe('a label that has nothing to do with the features stays at its baseline', () => {
  test.each([
    ['tall', 210, 12, []],
    ['wide', 70, 300, []],
    ['wide, after top', 70, 300, top(10)],
  ])('%s', async (_, rows, columns, steps) => {
    const [accuracies, squares, codes] = [[], [], []];
    for (const seed of [1, 2, 3, 4]) {
      const random = seededRandom(50 + seed);
      const labelsOf = (row) => [row % 2 ? 'a' : 'b', random()];
      const analysis = await fitLabelled(noise(rows, columns, seed), labelsOf, { steps });
      const [outcome, number] = [await score(analysis, 'y'), await score(analysis, 'group')];
      expect([outcome.baseline, number.baseline]).toEqual([0.5, 0]);
      accuracies.push(...outcome.scores.slice(0, 10));
      squares.push(...number.scores.slice(0, 10));
      codes.push(aimNotes({ k: 1 }, 1, { suggestions: {}, outcome: number })[0]?.code);
    }
    expect(Math.abs(sumOf(accuracies) / accuracies.length - 0.5)).toBeLessThan(0.06);
    expect(sumOf(squares) / squares.length).toBeLessThan(0);
    expect(new Set(codes)).toEqual(new Set(['outcomeUnpredicted']));
  });
});

test('a fold’s steps learn nothing from its own rows', async () => {
  // One row makes x0 the most variable. The fold that holds that row out must still pick x1.
  const rows = noise(70, 2).map(([a, b], row) => [row === 0 ? 1e4 : a, 10 * b]);
  const settings = { steps: top(1), scale: 'none' };
  const { scores } = await score(await fitLabelled(rows, (_, [, b]) => [b], settings), 'y');
  const withoutTop = await score(
    await fitLabelled(rows, (_, [, b]) => [b], { scale: 'none' }),
    'y',
  );
  expect(withoutTop.scores[1]).toBeCloseTo(1, 6);
  expect(scores[0]).toBeGreaterThan(0);
  expect(scores[0]).toBeLessThan(0.4);
});

test('replicates predict each other, unless they stay in one fold', async () => {
  const [samples, jitter] = [noise(28, 60), noise(84, 60, 2)];
  const rows = jitter.map((row, at) => row.map((value, i) => samples[at % 28][i] + value / 20));
  const analysis = await fitLabelled(rows, (row) => [row % 2 ? 'a' : 'b', `s${row % 28}`]);
  expect(Math.max(...(await score(analysis, 'y')).scores)).toBeGreaterThan(0.95);
  expect(Math.max(...(await score(analysis, 'y', { foldBy: 'group' })).scores)).toBeLessThan(0.8);
});

test('each class is spread evenly over the folds, by the seed', () => {
  const strata = Array.from({ length: 100 }, (_, row) => (row < 9 ? 0 : row % 3 ? 1 : 2));
  const folds = dealStrata(strata, null, 1);
  for (const stratum of [0, 1, 2, null]) {
    const sizes = Array(7).fill(0);
    strata.forEach((each, row) => (sizes[folds[row]] += Number(each === (stratum ?? each))));
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  }
  expect(dealStrata(strata, null, 1)).toEqual(folds);
  expect(dealStrata(strata, null, 2)).not.toEqual(folds);
});

test('preparations share their folds, though they fit other rows', async () => {
  const rows = noise(40, 4).map((row, at) => (at % 9 ? row : ['', ...row.slice(1)]));
  const plain = await fitLabelled(rows, (row) => [row % 3 ? 'a' : 'b']);
  const other = await refit(plain.table, { missing: 'mean', steps: top(2) });
  const [first, second] = await Promise.all(
    [plain, other].map((analysis) => dealRows(analysis, choiceOf('y'), work())),
  );
  expect(second.folds).toEqual(first.folds);
  expect([(await score(plain, 'y')).rows, (await score(other, 'y')).rows]).toEqual([35, 40]);
});

test('of very many rows a sample is scored, drawn from those that have an outcome', async () => {
  const labelsOf = (row, [x]) => [x > 0 ? 'a' : 'b', row % 300 ? '' : x];
  const analysis = await fitLabelled(noise(30_000, 2), labelsOf);
  expect(await score(analysis, 'y')).toMatchObject({ rows: 20_000, sampledFrom: 30_000 });
  expect(await score(analysis, 'group')).toMatchObject({ rows: 100, sampledFrom: null });
});

test.each([
  ['words', (row) => ['none', 'some', 'NA'][row % 3], null, 'classes', 28],
  ['ten whole numbers', (row) => row % 10, null, 'classes', 42],
  ['eleven whole numbers', (row) => row % 11, null, 'number', 42],
  ['a few fractions', (row) => (row % 3) / 2, null, 'number', 42],
  ['fractions, said to be classes', (row) => (row % 3) / 2, 'classes', 'classes', 42],
  ['codes, said to be a number', (row) => row % 3, 'number', 'number', 42],
])('the kind of %s', async (_, labelOf, chosen, kind, rows) => {
  const analysis = await fitLabelled(noise(42, 3), (row) => [labelOf(row)]);
  expect(await score(analysis, 'y', { kind: chosen })).toMatchObject({ kind, rows });
});

test('a feature that parts the classes perfectly predicts them all', async () => {
  const rows = noise(42, 2).map((row, at) => [at % 2, ...row]);
  const analysis = await fitLabelled(rows, (row) => [row % 2 ? 'a' : 'b']);
  expect((await score(analysis, 'y')).scores[2]).toBe(1);
});

const two = (row) => (row % 2 ? 'a' : 'b');
test.each([
  ['oneValue', () => ['a'], {}],
  ['fewRows', (row) => [row < 5 ? two(row) : ''], {}],
  ['manyClasses', (row) => [`name ${row}`], {}],
  ['smallClasses', (row) => [`pair ${row >> 1}`], {}],
  ['smallClasses', (row) => [row === 0 ? 'a' : 'b'], {}],
  ['notNumbers', (row) => [two(row)], { kind: 'number' }],
  ['notLabel', (row) => [two(row)], { column: 'x0' }],
  ['notLabel', (row) => [two(row)], { foldBy: 'gone' }],
  ['fewGroups', (row) => [two(row), two(row >> 1)], { foldBy: 'group' }],
  ['classesInOneFold', (row) => [`c${row % 4}`], { foldBy: 'y' }],
])('a label that cannot serve is told why: %s', async (code, labelsOf, more) => {
  const { reason } = await score(await fitLabelled(noise(40, 3), labelsOf), 'y', more);
  expect(reason.code).toBe(code);
  expect(sayReason(reason)).toMatch(/\b(y|x0|gone)\b/);
});

test('a score short of perfect never looks perfect', () => {
  const shown = (kind) => [1, 0.9996, 0.784, -0.001].map((each) => formatScore(kind, each));
  expect(shown('classes').slice(0, 3)).toEqual(['100%', '99.9%', '78%']);
  expect(shown('number')).toEqual(['1.00', '0.999', '0.78', '0.00']);
});
