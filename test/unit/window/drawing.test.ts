import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawPlot } from '../../../src-shared/figures/draw/draw-plot';
import type { Mark, TextMark } from '../../../src-shared/figures/draw/marks';
import { PIN_COLOURS, type Figure } from '../../../src-shared/figures/figure';
import { layOut, pixelOf, valueAt } from '../../../src-shared/figures/lay-out';
import { legendEntries } from '../../../src-shared/figures/legend';
import { LIGHT_PALETTE } from '../../../src-shared/figures/palette';
import { textWidth } from '../../../src-shared/figures/text-width';
import { ticksOf } from '../../../src-shared/figures/ticks';
import { axis, cells, figureOf, line, namedAxis, points, RAMP, times } from './sample-figures';

function drawn(figure: Figure, width = 400, height = 300) {
  const layout = layOut(figure, width, height);
  return { layout, ...drawPlot(figure, layout, LIGHT_PALETTE) };
}

const pathOf = (mark: Mark) => (mark.kind === 'path' ? mark.d : '');
const numbersIn = (path: string) => path.match(/-?[\d.]+/g)?.map(Number) ?? [];
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 1));

function boxOf({ text, x, y, anchor }: TextMark) {
  const left = x - textWidth(text) * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { left, right: left + textWidth(text), top: y - 5.5, bottom: y + 5.5 };
}

function expectApart(marks: Mark[]) {
  const boxes = marks.filter((mark) => mark.kind === 'text').map(boxOf);
  const overlaps = boxes.filter((a, i) =>
    boxes
      .slice(0, i)
      .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
  expect(overlaps).toEqual([]);
  return boxes;
}

test('a line breaks at a gap and ends at the edge of the plot', () => {
  const { layout, series } = drawn(figureOf([line([1, 2, 3, 5, 15], [1, 2, NaN, 4, 8])]));
  const pixel = (x: number, y: number) => [pixelOf(layout.x, x), pixelOf(layout.y, y)];
  expect(pathOf(series[0]).replace(/[^ML]/g, '')).toBe('MLML');
  expect(numbersIn(pathOf(series[0]))).toEqual(
    near([...pixel(1, 1), ...pixel(2, 2), ...pixel(5, 4), ...pixel(10, 6)]),
  );
});

test('a long line is thinned, but keeps a spike of one point', () => {
  const x = times(20_000, (i) => i / 2000);
  const y = times(20_000, (i) => (i === 12_345 ? 9 : 1));
  const { layout, series } = drawn(figureOf([line(x, y)]));
  const heights = numbersIn(pathOf(series[0])).filter((_, i) => i % 2 === 1);
  expect(heights.length).toBeLessThan(1600);
  expect(Math.min(...heights)).toBeCloseTo(pixelOf(layout.y, 9), 1);
});

test('a negative lying bar runs left from zero, beside its name on a reversed axis', () => {
  const bars = { ...line([-4], [0]), kind: 'bars', horizontal: true } as const;
  const y = { ...namedAxis(['first', 'second']), reversed: true };
  const { layout, series } = drawn(figureOf([bars], { x: axis(-5, 5), y }));
  const [left, top, right, bottom] = numbersIn(pathOf(series[0]));
  expect([left, right, (top + bottom) / 2]).toEqual(
    near([pixelOf(layout.x, -4), pixelOf(layout.x, 0), pixelOf(layout.y, 0)]),
  );
  expect(valueAt(layout.y, layout.plot.top)).toBe(-0.5);
});

test.each([false, true])('cells keep their places when reversed is %s', (reversed) => {
  const changes = { x: axis(0, 2), y: { ...axis(0, 2), reversed }, ramp: RAMP, equalScales: true };
  const { series, layout } = drawn(figureOf([cells(2, [0, 1, NaN, 7])], changes));
  const rows = [
    ['#000000', '#ffffff'],
    [LIGHT_PALETTE.faint, '#ffffff'],
  ];
  expect(series[0]).toMatchObject({ colours: (reversed ? rows : rows.reverse()).flat() });
  const { left, right, top, bottom } = layout.plot;
  expect(right - left).toBeCloseTo(bottom - top, 9);
});

test('names of points never overlap or leave the plot, and the first has its place', () => {
  const place = fc.double({ min: 0, max: 10, noNaN: true });
  const named = fc.record({ x: place, y: place, text: fc.stringMatching(/^[a-zW東]{1,40}$/) });
  const property = fc.property(fc.array(named, { minLength: 1, size: 'medium' }), (all) => {
    const [x, y] = [all.map((each) => each.x), all.map((each) => each.y)];
    const { layout, notes } = drawn(
      figureOf([{ ...points(x, y), texts: all.map((each) => each.text) }]),
    );
    const boxes = expectApart(notes);
    expect(notes[0]).toMatchObject({ text: expect.stringMatching(`^${all[0].text[0]}`) });
    expect(Math.min(...boxes.map(({ left }) => left))).toBeGreaterThan(layout.plot.left);
    expect(Math.max(...boxes.map(({ right }) => right))).toBeLessThan(layout.plot.right);
    expect(Math.min(...boxes.map(({ top }) => top))).toBeGreaterThan(layout.plot.top);
    expect(Math.max(...boxes.map(({ bottom }) => bottom))).toBeLessThan(layout.plot.bottom);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([0, 5, 9.7])('four markers close to %d all have a label to themselves', (at) => {
  const markers = PIN_COLOURS.map((colour, i) => ({
    x: at + i / 10,
    y: at,
    label: `k = ${i} · 12.5%`,
    colour,
    labelSide: 'above' as const,
  }));
  expect(expectApart(drawn(figureOf([], { markers }), 500, 170).notes)).toHaveLength(4);
});

test('names are turned, cut and thinned to fit, and short ones stay upright', () => {
  const long = namedAxis(times(300, (i) => `a very long name of a feature, number ${i}`));
  const { x, y } = layOut(figureOf([], { x: long, y: long }), 400, 300);
  expect(x.turned).toBe(true);
  expect(y.ticks.length).toBeLessThan(20);
  for (const { value, label } of y.ticks) {
    expect(label).toMatch(new RegExp(`^a very.*….* ${value}$`));
    expect(textWidth(label)).toBeLessThan(y.depth);
  }
  const short = layOut(figureOf([], { x: namedAxis(['PC1', 'PC2']) }), 400, 300).x;
  expect(short).toMatchObject({ turned: false, ticks: [{ label: 'PC1' }, { label: 'PC2' }] });
});

test.each([
  [3, 3],
  [Infinity, -Infinity],
  [NaN, NaN],
])('an axis from %d to %d still has ticks', (min, max) => {
  expect(layOut(figureOf([], { x: axis(min, max) }), 200, 110).x.ticks.length).toBeGreaterThan(1);
});

test('a log axis has ticks below one, and only within its range', () => {
  const ticks = ticksOf({ ...axis(0.005, 300), log: true }, 5);
  expect(ticks.map(({ label }) => label)).toEqual(['0.01', '0.1', '1', '10', '100']);
});

test('the legend passes over unnamed series, and tells dashed from solid', () => {
  const solid = { ...line([], []), name: 'a' };
  const entries = legendEntries(figureOf([solid, line([], []), { ...solid, dashed: true }]));
  expect(entries).toHaveLength(2);
  expect(entries[0].key).not.toBe(entries[1].key);
});
