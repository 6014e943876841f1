import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Mark, TextMark } from '#shared/charts/draw/marks';
import { PIN_COLOURS } from '#shared/charts/figure';
import { pixelOf, valueAt } from '#shared/charts/layout';
import { legendEntries } from '#shared/charts/legend';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { textWidth } from '#shared/charts/text-width';
import {
  axis,
  cells,
  drawn,
  figureOf,
  layOut,
  line,
  namedAxis,
  points,
  RAMP,
  ticksOf,
  times,
} from './sample-figures';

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
  const path = series.map(pathOf).join('');
  expect(path.replace(/[^ML]/g, '')).toBe('MLML');
  expect(numbersIn(path)).toEqual(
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

test('a short axis has ticks on both sides of 0', () => {
  const { ticks } = layOut(figureOf([], { x: axis(-1.6, 1.1) }), 190, 140).x;
  expect(ticks.map(({ label }) => label)).toEqual(['−1', '0', '1']);
});

test('a line keeps its slope in a deep zoom', () => {
  const { layout, series } = drawn(figureOf([line([-1e4, 1e4], [-4998, 5002])]));
  const pixel = (x: number, y: number) => [pixelOf(layout.x, x), pixelOf(layout.y, y)];
  expect(numbersIn(pathOf(series[0]))).toEqual(near([...pixel(0, 2), ...pixel(10, 7)]));
});

test('series lie in their order, whether chart.js draws them or not', () => {
  const [low, high] = (['group-2', 'group-3'] as const).map((colour) => ({
    ...line([1, 2], [1, 2]),
    colour,
  }));
  expect(drawn(figureOf([low, points([1], [1]), high, points([2], [2])])).series).toMatchObject([
    { stroke: LIGHT_PALETTE['group-2'] },
    { kind: 'stamps' },
    { stroke: LIGHT_PALETTE['group-3'] },
    { kind: 'stamps' },
  ]);
});

test('a point between two gaps, or on a long falling axis, is drawn', () => {
  const alone = drawn(figureOf([line([1, 2, 3, 4], [1, 2, NaN, 4])])).series;
  expect(alone.filter((mark) => mark.kind === 'path' && mark.fill)).toHaveLength(1);
  const falling = line(
    times(5000, (i) => 10 - i / 500),
    times(5000, (i) => (i === 1234 ? 9 : 1)),
  );
  const { layout, series } = drawn(figureOf([falling]));
  expect(numbersIn(pathOf(series[0]))).toContainEqual(expect.closeTo(pixelOf(layout.y, 9), 1));
});

test('scales come out equal, however the margins change with the labels', () => {
  const span = fc.record({
    middle: fc.integer({ min: -2e5, max: 2e5 }),
    power: fc.integer({ min: -3, max: 5 }),
  });
  const side = fc.integer({ min: 200, max: 900 });
  const property = fc.property(span, span, side, side, (across, up, width, height) => {
    const [x, y] = [across, up].map(({ middle, power }) =>
      axis(middle - 10 ** power, middle + 10 ** power),
    );
    const layout = layOut(figureOf([], { x, y, equalScales: true }), width, height);
    const [inX, inY] = [layout.x, layout.y].map(
      ({ min, max, from, to }) => Math.abs(to - from) / (max - min),
    );
    expect(inX / inY).toBeCloseTo(1, 2);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
