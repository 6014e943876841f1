import { describe, expect, test } from 'vitest';
import { figureAsTable } from '#shared/charts/figure-as-table';
import { valueAt } from '#shared/charts/layout';
import { contributionsFigure } from '#shared/charts/rows/contributions-figure';
import { markSelected } from '#shared/charts/rows/mark-selected';
import { nameRows } from '#shared/charts/rows/name-rows';
import { countSentences } from '#shared/charts/rows/outlier-sentences';
import { scoresFigure } from '#shared/charts/rows/scores-figure';
import { pannedBy, seenThrough, zoomedBy } from '#shared/charts/zoom';
import { ROW_USE } from '#shared/prepare/row-use';
import { rowSetOf } from '#shared/table/row-set';
import { expectClose } from '../../support';
import { layOut } from './sample-figures';

/** A crowd of 2,000 rows along a short diagonal, then two far rows. The last is left out. */
const ROWS = 2002;
const rows = Float64Array.from({ length: ROWS }, (_, row) => row);
const places = rows.map((row) => (row < 2000 ? row / 2000 : (row - 1999) * 20));
const uses = Uint8Array.from(rows, (row) => (row === 2001 ? ROW_USE.leftOut : ROW_USE.fitted));
const points = { rows, uses, total: ROWS, groups: null, x: places, y: places, shares: [0.6, 0.3] };
const figure = scoresFigure(points, { x: 0, y: 1 });

test('zooming keeps what is under the pointer there, and panning follows the pointer', () => {
  const layout = layOut(figure, 600, 400);
  const under = ({ x, y }, pixel) => [valueAt(x, pixel.x), valueAt(y, pixel.y)];
  const through = (viewport) => ({
    x: { ...layout.x, ...viewport.x },
    y: { ...layout.y, ...viewport.y },
  });
  const pixel = { x: 200, y: 120 };
  const zoomed = zoomedBy(layout, 4, pixel);
  expectClose(under(through(zoomed), pixel), under(layout, pixel));
  expectClose((layout.x.max - layout.x.min) / (zoomed.x.max - zoomed.x.min), 4);
  const panned = through(pannedBy(layout, { x: 30, y: -10 }));
  expectClose(under(panned, { x: 230, y: 110 }), under(layout, pixel));
});

test('the axes make room for a row that is left out, unless asked not to', () => {
  expect(figure.x.max).toBeGreaterThan(40);
  expect(scoresFigure(points, { x: 0, y: 1 }, { ignoresLeftOut: true }).x.max).toBeLessThan(22);
});

test('a few selected rows are ringed, and among many the others fade', () => {
  const few = markSelected(figure, rowSetOf([7, 2001], ROWS)).series;
  expect(few.filter(({ shape }) => shape === 'ring').flatMap((s) => s.x)).toEqual([7 / 2000, 40]);
  expect(figureAsTable({ ...figure, series: few }).rows).toHaveLength(
    figureAsTable(figure).rows.length,
  );
  const many = markSelected(figure, rowSetOf(rows.slice(0, 100), ROWS)).series;
  const strong = many.filter(({ opacity }) => opacity > 0.3);
  expect(strong.flatMap((each) => each.rows)).toEqual([...rows.slice(0, 100)]);
});

test('a selected row is in the figure’s numbers once, with its group', () => {
  const table = figureAsTable(markSelected(figure, rowSetOf([2001], ROWS)));
  expect(table.rows.filter(([, row]) => row === 2002)).toEqual([['Left out', 2002, 40, 40]]);
});

describe('names', () => {
  const written = (shown, selected = null) =>
    nameRows(shown, (row) => `r${row}`, selected).series.flatMap(({ texts, x }) =>
      texts.flatMap((text, i) => (text ? [[text, x[i]]] : [])),
    );

  test('go to the rows that stand apart', () => {
    expect(written(figure)).toEqual([
      ['r2000', 20],
      ['r2001', 40],
    ]);
  });

  test('go to a crowd once it is zoomed into', () => {
    const span = { min: 0.4999, max: 0.5006 };
    expect(written(seenThrough(figure, { x: span, y: span }))).toEqual([
      ['r1000', 0.5],
      ['r1001', 0.5005],
    ]);
  });

  test('go to the selected rows alone', () => {
    expect(written(figure, rowSetOf([500], ROWS))).toEqual([['r500', 0.25]]);
  });
});

test('the count of outliers comes with that of chance, and a missing limit is told', () => {
  const tallies = { training: { rows: 400, found: 41 }, newRows: { rows: 100, found: 9 } };
  const limits = { training: { t2: 6, q: 2 }, newRows: { t2: 6.1, q: null } };
  expect(countSentences({ tallies, limits }, 0.95)).toEqual([
    '41 of 400 fitted rows lie beyond a 95% limit. Chance alone would put about 39 there.',
    'Rows outside the fit have limits of their own: 9 of 100 lie beyond, against about 5 by chance.',
    expect.stringContaining('judged by T² alone'),
  ]);
});

test('the other features share one bar, unless it would flatten those that are named', () => {
  const parts = [5, 3].map((amount, feature) => ({ name: `f${feature}`, amount }));
  const drawn = (amount) => {
    const breakdown = { total: 8 + amount, parts, rest: { features: 900, amount } };
    const { x, y } = contributionsFigure('q', breakdown);
    return [x.title, ...y.names];
  };
  expect(drawn(4)).toEqual(['Contribution to Q (total 12)', 'f0', 'f1', '900 others']);
  expect(drawn(400)).toEqual(['The 2 largest parts of Q (total 408)', 'f0', 'f1']);
});
