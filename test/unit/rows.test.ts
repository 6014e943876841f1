import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { flatPlane, spaceFigure, turnedPlane } from '#shared/charts/rows/cloud-figures';
import { drawnRowsInside } from '#shared/charts/rows/drawn-rows-inside';
import { pointsAround } from '#shared/charts/rows/points-around';
import { expectedByChance, placesInOrder } from '#shared/diagnose/outliers/outliers';
import { LOG_FIRST } from '#shared/prepare/step-choice';
import { rowSetOf, rowsIn } from '#shared/table/row-set';
import {
  csvOf,
  expectClose,
  fixture,
  hasPublicFiles,
  publicFile,
  randomRows,
  readJson,
} from '../support';
import { plantedRows } from './planted';
import { ask, exported, fit } from './tables';

const diagnostics = { confidence: 0.95 };
const rowsWhere = (numbers, passes) => numbers.flatMap((row, at) => (passes(row, at) ? [at] : []));
const outlineOf = (...corners) => corners.map(([x, y]) => ({ x, y }));
const box = (left, bottom, right, top) =>
  outlineOf([left, bottom], [right, bottom], [right, top], [left, top]);

describe('against R', () => {
  const r = readJson(fixture('rows.json'));
  const rows = r.rows.map((row, at) => [r.group[at], ...row]);
  const groups = { column: 0, names: ['a', 'b', 'c'] };
  const flat = ({ centre, covariance, reach }) => [centre, covariance, reach];

  test('each group of three rows or more has its ellipse', async () => {
    const analysis = await fit(csvOf(rows));
    const [a, b, c] = await ask('ellipses', analysis, { x: 0, y: 1, groups });
    const [all] = await ask('ellipses', analysis, { x: 0, y: 1, groups: null });
    expectClose([a, b, all].map(flat), Object.values(r.ellipses).map(flat));
    expect(c).toBeNull();
  });

  test('rows that are left out or have a gap do not move an ellipse', async () => {
    const more = [...rows, ['a', 90, -90, 90, -90, 90], ['a', 1, 'NA', 1, 1, 1]];
    const analysis = await fit(csvOf(more), { leftOut: rowSetOf([30], 32) });
    const [a] = await ask('ellipses', analysis, { x: 0, y: 1, groups });
    expectClose(flat(a), flat(r.ellipses.a));
  });

  test('the outline of an ellipse lies at its Mahalanobis distance', () => {
    const { centre, covariance, reach } = r.ellipses.b;
    const [xx, xy, yy] = covariance;
    const { x, y } = pointsAround(r.ellipses.b);
    const distances = x.map((_, i) => {
      const [u, v] = [x[i] - centre[0], y[i] - centre[1]];
      return (yy * u * u - 2 * xy * u * v + xx * v * v) / (xx * yy - xy * xy);
    });
    expectClose(distances, Array(x.length).fill(reach));
  });

  test('each feature has its contribution to T² and to Q', async () => {
    const analysis = await fit(csvOf(rows));
    const byFeature = ({ parts }) =>
      [...parts].sort((a, b) => a.name.localeCompare(b.name)).map(({ amount }) => amount);
    for (const row of rows.keys()) {
      const { t2, q } = await ask('contributions', analysis, { k: 2, row });
      expectClose(
        [byFeature(t2), byFeature(q), t2.total],
        [r.t2Parts[row], r.qParts[row], r.t2[row]],
      );
    }
  });
});

test.skipIf(!hasPublicFiles)('red wines have the reference’s T², Q and limits', async () => {
  const reference = readJson(publicFile('winequality_reference.json'));
  const text = readFileSync(publicFile(reference.file), 'utf8');
  const question = { k: reference.k, confidence: reference.confidence };
  const roles = { 11: 'label' };
  const { t2, q, limits } = await ask('outliers', await fit(text, { roles }), question);
  expectClose([t2.slice(0, 3), q.slice(0, 3)], [reference.firstT2, reference.firstQ]);
  expectClose(Object.values(limits.training), [reference.t2LimitTraining, reference.qLimit]);

  // A copy of the first wine, left out, is a new row to the same fit.
  const withCopy = `${text.trimEnd()}\n${text.split('\n')[1]}\n`;
  const analysis = await fit(withCopy, { roles, leftOut: rowSetOf([1599], 1600) });
  const again = await ask('outliers', analysis, question);
  expectClose(
    [again.limits.newRows.t2, again.t2[1599], again.q[1599]],
    [reference.t2LimitNew, reference.firstT2[0], reference.firstQ[0]],
  );
});

describe.each([
  [40, 12],
  [10, 30],
])('for %i rows of %i features', (n, p) => {
  test.each([{}, { divisor: 'n', scale: 'pareto' }, { steps: [LOG_FIRST], missing: 'mean' }])(
    'with %o, contributions sum to the exported T² and Q',
    async (preparation) => {
      const rows = randomRows(n, p).map((row) => row.map((value) => value + 20));
      rows[4][1] = 'NA';
      const analysis = await fit(csvOf(rows), { ...preparation, leftOut: rowSetOf([2], n) });
      const { numbers } = await exported(analysis, { k: 3, diagnostics });
      const sumOf = ({ parts, rest }) =>
        parts.reduce((sum, part) => sum + part.amount, rest.amount);
      for (const row of rows.keys()) {
        const found = await ask('contributions', analysis, { k: 3, row });
        const sums = found ? [sumOf(found.t2), sumOf(found.q)] : [NaN, NaN];
        expectClose(sums, numbers[row].slice(-3, -1));
      }
    },
  );
});

test('a planted cell takes the blame, and is told in its own units', async () => {
  const rows = plantedRows(200, 12, 2, 1).map((row) => row.map((value) => value + 50));
  rows[77][5] += 25;
  const analysis = await fit(csvOf(rows), { steps: [LOG_FIRST] });
  const { worst } = await ask('outliers', analysis, { k: 2, confidence: 0.99 });
  expect(worst[0].row).toBe(77);
  const [{ name, value, rebuilt }] = (await ask('contributions', analysis, { k: 2, row: 77 })).q
    .parts;
  const { numbers } = await exported(analysis, { kind: 'rebuilt', k: 2 });
  expect(name).toBe('x6');
  expectClose([value, rebuilt], [rows[77][5], numbers[77][5]]);
});

describe('a table of several blocks, of which a plot draws a sample', () => {
  const ROWS = 24_000;
  const [GAP, LEFT_OUT] = [5, [0, 13_000, ROWS - 1]];
  /** The export's columns. */
  const [PC1, PC2, PC3, MARK, T2, Q, OUTLIER] = [1, 2, 3, 4, 5, 6, 7];
  let analysis, written, numbers;

  beforeAll(async () => {
    const rows = plantedRows(ROWS, 14, 3, 2).map((row, at) => [`r${at}`, ...row]);
    rows[GAP][2] = 'NA';
    analysis = await fit(csvOf(rows), { leftOut: rowSetOf(LEFT_OUT, ROWS) });
    written = await exported(analysis, { k: 3, diagnostics });
    numbers = written.numbers;
    expect(analysis.table.blocks.length).toBeGreaterThan(1);
  }, 60_000);

  test('rows that are left out keep their place, their scores and a mark', () => {
    expect(rowsWhere(written.rows, ([name], at) => name !== `r${at}`)).toEqual([]);
    expect(rowsWhere(numbers, (row) => row[MARK] === 1)).toEqual(LEFT_OUT);
    expect(rowsWhere(numbers, (row) => Number.isNaN(row[PC1]))).toEqual([GAP]);
  });

  test('every point has the scores and the name of its own row', async () => {
    const cloud = await ask('scoreCloud', analysis, { count: 4, colourBy: null });
    const rows = [...cloud.rows];
    expectClose(
      cloud.scores.slice(0, 3),
      [PC1, PC2, PC3].map((column) => rows.map((row) => numbers[row][column])),
    );
    const texts = await ask('rowTexts', analysis, { rows, columns: [0] });
    expect(texts).toEqual(rows.map((row) => [`r${row}`]));
  });

  test('scattered rows of the reduced table are those of the export', async () => {
    const rows = [0, GAP, 9000, 13_000, ROWS - 1];
    const columns = { start: 0, count: 8 };
    const { cells } = await ask('reducedRowsAt', analysis, { k: 3, diagnostics, rows, columns });
    expect(cells.map(([name]) => name)).toEqual(rows.map((row) => `r${row}`));
    expectClose(
      cells.map((row) => row.slice(1).map((value) => value ?? NaN)),
      rows.map((row) => numbers[row].slice(1)),
    );
  });

  test('a box takes all rows inside it, drawn or not', async () => {
    const question = { plane: flatPlane({ x: 0, y: 2 }), outline: box(-1, 0, 2, 9), byRow: false };
    const found = [...rowsIn(await ask('rowsInScores', analysis, question))];
    expect(found).toEqual(
      rowsWhere(numbers, (row) => row[PC1] > -1 && row[PC1] < 2 && row[PC3] > 0 && row[PC3] < 9),
    );
    const pair = { x: 0, y: 2, scores: 'centred', colourBy: null };
    const drawn = new Set((await ask('scorePoints', analysis, pair)).rows);
    expect(found.filter((row) => !drawn.has(row)).length).toBeGreaterThan(1000);
  });

  test('a lasso leaves out its hollow', async () => {
    const outline = outlineOf([-2, -2], [2, -2], [2, 2], [0, 0], [-2, 2]);
    const question = { plane: flatPlane({ x: 0, y: 1 }), outline, byRow: false };
    expect([...rowsIn(await ask('rowsInScores', analysis, question))]).toEqual(
      rowsWhere(numbers, ([, x, y]) => Math.abs(x) < 2 && y > -2 && y < Math.abs(x)),
    );
  });

  test('a box in the turned 3D view takes the drawn rows that it seems to', async () => {
    const cloud = await ask('scoreCloud', analysis, { count: 4, colourBy: null });
    const plane = turnedPlane(cloud, { turn: 0.8, tilt: -0.4 }, {});
    const outline = box(0, -1, 3, 2);
    const seen = drawnRowsInside(spaceFigure(cloud, plane, {}), outline).sort((a, b) => a - b);
    const found = await ask('rowsInScores', analysis, { plane, outline, byRow: false });
    expect(seen.length).toBeGreaterThan(100);
    expect([...rowsIn(found)].filter((row) => cloud.rows.includes(row))).toEqual(seen);
  });

  test('a box takes rows by T² and Q, or by T² and their number', async () => {
    const inside = async (outline, byRow) => [
      ...rowsIn(await ask('rowsInDistances', analysis, { k: 3, outline, byRow })),
    ];
    expect(await inside(box(4, 2, 99, 99), false)).toEqual(
      rowsWhere(numbers, (row) => row[T2] > 4 && row[Q] > 2),
    );
    expect(await inside(box(-1, 13_000.5, 99, 13_002.5), true)).toEqual([13_000, 13_001]);
  });

  test('the count of outliers is the export’s, and near what chance gives', async () => {
    const { tallies, limits } = await ask('outliers', analysis, { k: 3, ...diagnostics });
    const { training, newRows } = tallies;
    expect([training.rows, newRows.rows]).toEqual([ROWS - 4, 3]);
    expect(rowsWhere(numbers, (row) => row[OUTLIER])).toHaveLength(training.found + newRows.found);
    expect(training.found / expectedByChance(training.rows, limits.training, 0.95)).toBeCloseTo(
      1,
      1,
    );
  });

  test('the list has every outlier, in any order', async () => {
    const { flagged, worst, limits } = await ask('outliers', analysis, { k: 3, confidence: 0.95 });
    const all = rowsWhere(numbers, (row) => row[OUTLIER]).map((row) => {
      const [t2, q] = [numbers[row][T2], numbers[row][Q]];
      const own = LEFT_OUT.includes(row) ? limits.newRows : limits.training;
      return { row, t2, q, excess: Math.max(t2 / own.t2, q / own.q) };
    });
    expect(all.length).toBeGreaterThan(1000);
    const sortedBy = (key, sign) =>
      [...all].sort((a, b) => sign * (a[key] - b[key])).map(({ row }) => row);
    for (const key of ['row', 't2', 'q', 'excess']) {
      for (const sign of [1, -1]) {
        const places = placesInOrder(flagged, { key, descending: sign < 0 });
        expect(Array.from(places, (at) => flagged.row[at])).toEqual(sortedBy(key, sign));
      }
    }
    expect(worst.map(({ row }) => row)).toEqual(sortedBy('excess', -1).slice(0, 15));
  });
});
