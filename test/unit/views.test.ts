import { describe, expect, test } from 'vitest';
import { countHistograms } from '#engine/queries/cells/histograms';
import { cellPage } from '#engine/queries/cells/pages';
import { groupLabelOf } from '#engine/queries/gather/group-label';
import { nameLabelOf } from '#engine/queries/gather/name-label';
import { csvOf, randomRows } from '../support';
import { ask, exported, fit, read, work } from './tables';

const ROWS = 50_000;
const OUTLIER = 33_333;
const GAP = 20_000;

function largeTable() {
  const rows = randomRows(ROWS, 3).map((row, index) => [
    `r${index}`,
    index % 3 ? 'many' : 'few',
    ...row,
  ]);
  rows[OUTLIER].splice(2, 3, 40, -40, 40);
  rows[GAP][2] = 'NA';
  return csvOf(rows, ['name', 'group', 'a', 'b', 'c']);
}

describe('for a table of several blocks', () => {
  test('a page of the reduced table is what the export holds, across a block’s edge', async () => {
    const analysis = await fit(largeTable());
    const { rows } = await exported(analysis, { k: 3, scores: 'whitened' });
    for (const start of [analysis.table.blocks[1].firstRow - 2, GAP - 1, ROWS - 2]) {
      const { cells } = await ask('reducedPage', analysis, {
        k: 3,
        scores: 'whitened',
        rows: { start, count: 4 },
        columns: { start: 1, count: 3 },
      });
      const expected = rows
        .slice(start, start + 4)
        .map(([, group, a, b]) => [
          group,
          ...[a, b].map((score) => (score ? Number(score) : null)),
        ]);
      expect(cells).toEqual(expected);
    }
  });

  test('the points are a repeatable sample with the extremes, each on its own row', async () => {
    const analysis = await fit(largeTable());
    const request = { x: 0, y: 2, scores: 'centred', colourBy: groupLabelOf(analysis) };
    const points = await ask('scorePoints', analysis, request);
    const { rows } = await exported(analysis);
    expect(points.total).toBe(ROWS - 1);
    expect(points.rows.length).toBeGreaterThan(9000);
    expect(points.rows.length).toBeLessThan(10_500);
    expect(points.rows).toContain(OUTLIER);
    const drawn = [...points.rows].map((_, i) => [
      points.groups.names[points.groups.codes[i]],
      points.x[i],
      points.y[i],
    ]);
    expect(drawn).toEqual(
      [...points.rows].map((row) => [rows[row][1], Number(rows[row][2]), Number(rows[row][4])]),
    );
    expect(Math.min(...points.x)).toBe(Math.min(...rows.map((row) => Number(row[2]))));
    expect(await ask('scorePoints', analysis, request)).toEqual(points);
  });
});

test('a small table has a point for every row with scores', async () => {
  const analysis = await fit('a,b\n1,2\n,3\n5,1\n2,8\n');
  const { rows, groups } = await ask('scorePoints', analysis, {
    x: 0,
    y: 1,
    scores: 'centred',
    colourBy: null,
  });
  expect([[...rows], groups]).toEqual([[0, 2, 3], null]);
});

test('a page of cells marks the gaps', async () => {
  const { table } = await read('name,a\nNA,1\n,NA\nx,oops\ny,4\nz,2\n');
  const { missing } = cellPage(table, {
    rows: { start: 0, count: 3 },
    columns: { start: 0, count: 9 },
  });
  expect(missing).toEqual([
    [false, false],
    [true, true],
    [false, true],
  ]);
});

test('histograms count every number, with a bin for each of a few whole values', async () => {
  const { table } = await read('name,a,b\nw,1,0\nx,3,0.26\ny,3,1\nz,2,\n');
  const histogramOf = await countHistograms(table, work());
  expect([0, 1].map(histogramOf)).toEqual([null, { min: 1, max: 3, counts: [1, 1, 2] }]);
  expect(histogramOf(2).counts).toEqual([1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
});

test('rows are named by the label that best tells them apart', async () => {
  const rows = randomRows(40, 3).map((row, at) => [
    at + 1,
    `group ${at % 2}`,
    `town ${at % 11}`,
    `person ${at % 37}`,
    ...row,
  ]);
  const analysis = await fit(csvOf(rows, ['row', 'group', 'town', 'person', 'a', 'b', 'c']));
  expect(analysis.labels).toEqual([0, 1, 2, 3]);
  expect(nameLabelOf(analysis)).toBe(3);
  expect(nameLabelOf({ ...analysis, labels: [4, 3] })).toBe(3);
  expect(nameLabelOf({ ...analysis, labels: [0, 1] })).toBe(1);
  expect(nameLabelOf({ ...analysis, labels: [] })).toBeNull();
});
