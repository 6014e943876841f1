import { describe, expect, test } from 'vitest';
import { arraysOf, matrixOf } from '#shared/numeric/matrix';
import { polynomialWeights } from '#shared/numeric/polynomial-weights';
import { multiply } from '#shared/numeric/products';
import { shapeOf } from '#shared/prepare/feature-shape';
import { stepFrom } from '#shared/prepare/step-choice';
import { afterSteps } from '#engine/fit/after-steps';
import { featureNames } from '#engine/fit/analysis';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import { csvOf, expectClose, fixture, randomRows, readJson } from '../support';
import { failure, fit, notesByCode, refit, work } from './tables';

const R = readJson(fixture('steps.json'));

const stepsOf = (...texts) =>
  texts.map((text) => stepFrom(text.split(':')[0], text.split(':')[1]?.split(',')));

/** The rows as they enter the PCA. */
async function prepared(text, choices) {
  const analysis = await fit(text, choices);
  return arraysOf(await gatherRows(analysis, [...Array(analysis.table.rows).keys()], work()));
}
const isScored = (row) => !row.some(Number.isNaN);

test.each(Object.keys(R.steps))('%s agrees with R', async (text) => {
  const rows = await prepared(csvOf(R.table), { steps: stepsOf(text) });
  expectClose(rows.filter(isScored), R.steps[text], 1e-9);
});

test('the Savitzky–Golay weights hold for the widest window and the highest order', () => {
  const places = Array.from({ length: 201 }, (_, at) => (at - 70) / 100);
  const slopes = multiply(matrixOf([places.map((x) => x ** 10)]), polynomialWeights(201, 10, 1));
  expectClose(
    [...slopes.values],
    places.map((x) => x ** 9 / 10),
    1e-9,
  );
});

describe('filling gaps by PCA', () => {
  const gapped = R.table.map((row, i) =>
    row.map((value, j) => (R.gaps.some((gap) => String(gap) === `${i},${j}`) ? 'NA' : value)),
  );

  test('reaches the fixed point that R does', async () => {
    expectClose(await prepared(csvOf(gapped), { missing: 'pca' }), R.filled, 1e-7);
  });

  test('refuses more components than leave any noise', async () => {
    expect(await failure(fit(csvOf(gapped), { missing: 'pca', imputeK: 9 }))).toContain(
      'at most 8',
    );
  });

  test('is not learned again for another scaling', async () => {
    const first = await fit(csvOf(gapped), { missing: 'pca' });
    const again = await refit(first.table, { missing: 'pca', scale: 'none' }, first);
    expect(again.fit.pipeline.stages[0]).toBe(first.fit.pipeline.stages[0]);
  });
});

describe('a change from the row above', () => {
  test('reaches across blocks, twice over', async () => {
    const rows = Array.from({ length: 150_000 }, (_, at) => [
      at ** 2 + 0.5,
      (at % 7) * 1e9 + 0.25,
      3.5 * (at % 2),
    ]);
    const analysis = await fit(csvOf(rows), { steps: stepsOf('diff', 'diff') });
    const starts = analysis.table.blocks
      .slice(1)
      .flatMap(({ firstRow }) => [firstRow, firstRow + 1]);
    expect(starts.length).toBeGreaterThan(0);
    expect(analysis.fit.pipeline.rows).toBe(rows.length - 2);
    expectClose(
      arraysOf(await gatherRows(analysis, starts, work())),
      starts.map((at) => [1, 2].map((i) => rows[at][i] - 2 * rows[at - 1][i] + rows[at - 2][i])),
    );
  });

  test('gives no scores to the first row, nor to one under a gap or an empty row', async () => {
    const text = 'a,b\n1.5,2\n5,3\n4,NA\n2,9\n7,1\nNA,NA\n3,3\n8,2\n';
    const scored = async (missing) =>
      (await prepared(text, { missing, steps: stepsOf('diff') }))
        .map((row) => Number(isScored(row)))
        .join('');
    expect([await scored('drop'), await scored('mean')]).toEqual(['01001001', '01111001']);
  });
});

test('changes over dates that run backwards draw a warning', async () => {
  const rows = ['30.01.2022,1.5,2', '31.01.2022,5,3', '01.02.2022,4,9', '02.02.2022,2,1'];
  const warns = async (lines, steps) =>
    (await fit(['day,a,b', ...lines].join('\n'), { steps })).notes.some(
      ({ code }) => code === 'newestFirst',
    );
  const backwards = [...rows].reverse();
  expect(await warns(backwards, stepsOf('diff'))).toBe(true);
  expect(await warns(rows, stepsOf('diff'))).toBe(false);
  expect(await warns(backwards, [])).toBe(false);
});

test('at the head of the list, present drops a column before its gaps cost rows', async () => {
  const rows = R.table.map((row, at) => [
    ...row.slice(0, 3),
    at % 3 ? row[3] : 'NA',
    at % 2 ? row[4] : 0,
  ]);
  for (const missing of ['drop', 'mean']) {
    const analysis = await fit(csvOf(rows), { missing, steps: stepsOf('present:0.8') });
    expect([featureNames(analysis), analysis.fit.pipeline.rows]).toEqual([['x1', 'x2', 'x3'], 14]);
    expect([0, 1].map((count) => afterSteps(analysis, count).features.length)).toEqual([5, 3]);
  }
});

test('top gives a tie to the earlier feature', async () => {
  const values = [0.1, 0.7, 0.2, 1.9, 0.4];
  const rows = values.map((value, at) => [
    value,
    values[4 - at],
    values[(at + 2) % 5],
    at % 2 ? 0.5 : 0.25,
  ]);
  expect(featureNames(await fit(csvOf(rows), { steps: stepsOf('top:2') }))).toEqual(['x1', 'x2']);
});

test.each([
  ['sqrt', '4,-1,2', 'The square root needs values of 0 or more, but “b” is -1 in line 3.'],
  ['clr', '4,2,0', 'needs x to be above 0, but “c” is 0 in line 3.'],
  ['total', '0.1,0.2,-0.3', 'sum to differ from 0, which is not so in line 3.'],
  ['msc', '0.7,0.7,0.7', 'MSC needs a row to vary with the mean row, which is not so in line 3.'],
  ['savgol', '4,2,1', 'needs at least 11 features, and only 3 reach it'],
  ['range:1,2', '4,2,1', 'places on an axis'],
])('%s refuses %s', async (text, line, message) => {
  const table = `a,b,c\n1.5,2,7\n${line}\n2,9,3\n7,1,5\n`;
  expect(await failure(fit(table, { steps: stepsOf(text) }))).toContain(message);
});

test('a step that is off does nothing, and one that names no feature says so', async () => {
  const text = 'name,a,b\np,1.5,2\nq,5,3\nr,2,9\n';
  const [sqrt] = stepsOf('sqrt');
  expectClose(await prepared(text, { steps: [{ ...sqrt, isOff: true }] }), await prepared(text));
  const { notes } = await fit(text, { steps: [{ ...sqrt, columns: ['NAME', 'a'] }] });
  expect(notesByCode(notes).stepColumnsIdle).toContain('kept to name');
  expect(await failure(fit(text, { steps: [{ ...sqrt, columns: ['c'] }] }))).toContain(
    'no column “c”',
  );
});

test('a value outside a step is named in a wide table too, in any column', async () => {
  const rows = randomRows(4, 9).map((row) => row.map((value) => value + 20));
  rows[2][5] = -1;
  expect(await failure(fit(csvOf(rows), { steps: stepsOf('sqrt') }))).toContain(
    '“x6” is -1 in line 4',
  );
});

test('a zero under a logarithm asks for an offset, and a negative value for a correction', async () => {
  const refusalOf = (cell) =>
    failure(fit(`a,b\n1.5,2\n${cell},7\n4,3\n`, { steps: stepsOf('log') }));
  expect(await refusalOf(0)).toContain('is 0 in line 3. Give the step an offset');
  expect(await refusalOf(-1)).toContain('is -1 in line 3. Correct that cell');
});

test('sorted gene codes are no axis', () => {
  const features = [3, 5, 419, 457, 460, 938].map((id) => `ENSG${String(id).padStart(11, '0')}`);
  expect(shapeOf(features, { features, constants: [] }).kind).toBe('plain');
});
