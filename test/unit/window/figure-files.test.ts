import { expect, test } from 'vitest';
import { drawSheet } from '#shared/charts/draw/draw-sheet';
import { figureAsSvg } from '#shared/charts/draw/figure-as-svg';
import { figureAsTable } from '#shared/charts/figure-as-table';
import { pixelOf } from '#shared/charts/layout';
import { clipboardText } from '#shared/table/write/clipboard-text';
import { axis, cells, figureOf, line, namedAxis, points, RAMP, times } from './sample-figures';

const SIZE = { width: 640, height: 420 };

test('the points of an SVG lie where the layout says, and those out of range are left out', () => {
  const figure = figureOf([points([2, 7, 11], [9, 3, 5])]);
  const { x, y } = drawSheet(figure, SIZE).layout;
  const circles = [...figureAsSvg(figure, SIZE).matchAll(/<circle cx="(.*?)" cy="(.*?)"/g)];
  expect(circles.flatMap(([, cx, cy]) => [Number(cx), Number(cy)])).toEqual(
    [pixelOf(x, 2), pixelOf(y, 9), pixelOf(x, 7), pixelOf(y, 3)].map((at) => expect.closeTo(at, 1)),
  );
});

test('the cells of an SVG are runs of one colour, counted from the top left', () => {
  const changes = { x: axis(0, 3), y: axis(0, 2), ramp: RAMP, legend: false };
  const svg = figureAsSvg(figureOf([cells(3, [0, 1, 1, 1, 1, 0])], changes), SIZE);
  expect(svg).toContain('<path fill="#ffffff" d="m0 0h2v1h-2zm1 1h2v1h-2z"/>');
  expect(svg).toContain('<path fill="#000000" d="m2 0h1v1h-1zm-2 1h1v1h-1z"/>');
});

test('text stays text in an SVG, which has no id to clash with another', () => {
  const text = '<script>&"\0\ud800😀';
  const series = { ...points([0], [5]), name: text, texts: [text] };
  const changes = { title: text, description: text, x: namedAxis([text]), y: axis(0, 10, text) };
  const svg = figureAsSvg(figureOf([series], changes), SIZE);
  // Title twice, description, legend, both axes, and the point's name with its halo.
  expect(svg.split('>&lt;script&gt;&amp;&quot;\ufffd\ufffd😀<')).toHaveLength(9);
  expect(svg).not.toMatch(/<script| id=|NaN|undefined/);
});

test('large figures make files of a modest size', () => {
  const noise = (i: number) => (Math.sin(i * i) + 1) / 2;
  const cloud = points(
    times(10_000, noise),
    times(10_000, (i) => noise(i + 0.5)),
  );
  expect(figureAsSvg(figureOf([cloud]), SIZE).length).toBeLessThan(500_000);
  const changes = { x: axis(0, 400), y: axis(0, 250), ramp: RAMP };
  const map = figureOf([cells(400, times(100_000, noise))], changes);
  expect(figureAsSvg(map, SIZE).length).toBeLessThan(1_500_000);
});

test('lines over the same positions are tabulated side by side', () => {
  const series = [{ ...line([0, 1], [5, NaN]), name: 'Original' }, line([0, 1], [6, 7])];
  expect(figureAsTable(figureOf(series, { x: namedAxis(['a', 'b']) }))).toEqual({
    headings: ['Name', 'Original', 'Height'],
    rows: [
      ['a', 5, 6],
      ['b', null, 7],
    ],
  });
});

test('points are tabulated with their rows, counted from 1', () => {
  const series = { ...points([2], [3]), name: 'setosa', rows: [41], values: [0.5] };
  expect(figureAsTable(figureOf([series], { ramp: RAMP }))).toEqual({
    headings: ['Series', 'Row', 'Length', 'Height', 'Brightness'],
    rows: [['setosa', 42, 2, 3, 0.5]],
  });
});

test('a heat map is tabulated as a matrix', () => {
  const series = { ...cells(2, [1, 2]), x: [-0.5, 0.5, 1.5], y: [-0.5, 0.5] };
  const changes = { x: namedAxis(['PC1', 'PC2']), y: namedAxis(['area']) };
  expect(figureAsTable(figureOf([series], changes))).toEqual({
    headings: ['', 'PC1', 'PC2'],
    rows: [['area', 1, 2]],
  });
});

test('copied cells keep every digit, and none can run as a formula', () => {
  const rows = [
    ['=1+1', 'a\tb', 'v1.5'],
    [0.1 + 0.2, null, -1.5e-9],
  ];
  const names = '\'=1+1\t"a\tb"\tv1.5\n';
  expect(clipboardText(rows, 'plain')).toBe(`${names}0.30000000000000004\t\t-1.5e-9`);
  expect(clipboardText(rows, 'excel-semicolon')).toBe(`${names}0,30000000000000004\t\t-1,5e-9`);
});
