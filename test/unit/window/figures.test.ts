import { expect, test } from 'vitest';
import { pixelOf, valueAt } from '#shared/charts/layout';
import { circleFigure } from '#shared/charts/meaning/plane-figures';
import { nearestPoint } from '#shared/charts/nearest-point';
import { errorFigure } from '#shared/charts/reduce/error-figure';
import { screeFigure } from '#shared/charts/reduce/scree-figure';
import { scoresFigure } from '#shared/charts/rows/scores-figure';
import { spectrumOf } from '#shared/decompose/spectrum';
import { layOut, ticksOf } from './sample-figures';

const falling = (length: number) => spectrumOf(Array.from({ length }, (_, i) => 1 / (i + 1)));

const scores = scoresFigure(
  {
    rows: Float64Array.of(0, 4, 9),
    x: Float64Array.of(-10, 0, 30),
    y: Float64Array.of(1, -2, 0.5),
    shares: [0.5, 0.25],
    uses: null,
    total: 3,
    groups: { names: ['a', ''], codes: Int32Array.of(1, -1, 0) },
  },
  { x: 0, y: 1 },
);

test.each([1, 2, 30, 51, 5000])('a spectrum of %i values is drawn whole, in few points', (rank) => {
  for (const figure of [screeFigure(falling(rank), rank), errorFigure(falling(rank), rank)]) {
    const { x, y } = layOut(figure, 340, 220);
    for (const series of figure.series) {
      expect([series.x[0], series.x.at(-1)]).toEqual([1, rank]);
      expect(series.x.length).toBeLessThan(400);
      expect(Math.max(...series.y)).toBeLessThanOrEqual(y.max);
    }
    expect(x.ticks[0].label).toBe('1');
    expect(valueAt(x, pixelOf(x, rank))).toBeCloseTo(rank, 6);
  }
});

test('the marker never seems to reach a threshold that it misses', () => {
  const spectrum = spectrumOf([94.97, 5.03]);
  expect(screeFigure(spectrum, 1).description).toContain('keep 94.97%');
  expect(errorFigure(spectrum, 1).markers[0].label).toBe('k = 1 · 5.03%');
});

test.each([
  [600, 300],
  [300, 600],
])('scores have equal scales at %i × %i', (width, height) => {
  const { x, y } = layOut(scores, width, height);
  expect(pixelOf(x, 1) - pixelOf(x, 0)).toBeCloseTo(pixelOf(y, 0) - pixelOf(y, 1), 9);
});

test('groups differ in shape as well as colour, and blank and rare values are named', () => {
  expect(scores.series).toMatchObject([
    { name: 'a', shape: 'circle', colour: 'group-1', rows: [9] },
    { name: '(blank)', shape: 'triangle', colour: 'group-2', rows: [0] },
    { name: '(all others)', shape: 'ring', colour: 'other', rows: [4] },
  ]);
});

test('only a point within reach is found', () => {
  const layout = layOut(scores, 600, 300);
  const near = (offset: number) =>
    nearestPoint(
      scores,
      layout,
      { x: pixelOf(layout.x, 0) + offset, y: pixelOf(layout.y, -2) },
      10,
    );
  expect(near(5)?.series.rows).toEqual([4]);
  expect(near(15)).toBeNull();
});

test.each([
  [-0.31, 0.31, ['−0.2', '0', '0.2']],
  [-3e-9, 3e-9, ['−2e−9', '0', '2e−9']],
  [0, 5e9, ['0', '2B', '4B']],
  [1e8, 1e8 + 4, ['100,000,000', '100,000,001', '100,000,002', '100,000,003', '100,000,004']],
])('ticks from %d to %d are round and told apart', (min, max, labels) => {
  const ticks = ticksOf({ title: '', unit: 'number', min, max }, 4);
  expect(ticks.map(({ label }) => label)).toEqual(labels);
});

test('a low chart has ticks on both sides of 0, where both are large', () => {
  for (let below = 0.25; below < 0.76; below += 0.05)
    for (const span of [0.7, 1, 1.35, 2, 3]) {
      const y = { ...scores.y, min: -below * span, max: (1 - below) * span };
      const { ticks } = layOut({ ...scores, y, equalScales: false }, 640, 160).y;
      expect([ticks[0], ticks.at(-1)].map(({ value }) => Math.sign(value))).toEqual([-1, 1]);
    }
});

test('the correlation circle has no tick beyond 1, in a chart of any shape', () => {
  const circle = circleFigure({
    components: [0, 1],
    shares: [0.6, 0.3],
    names: ['a'],
    values: [[0.6], [0.5]],
  });
  for (const size of [
    [650, 350],
    [300, 700],
    [1400, 200],
  ]) {
    const { x, y } = layOut(circle, ...size);
    for (const { ticks } of [x, y]) expect([ticks[0].value, ticks.at(-1).value]).toEqual([-1, 1]);
  }
});

test('the outline of correlated components holds the features that they explain wholly', () => {
  const [r, plane] = [0.6, { components: [0, 1], shares: [0.6, 0.3], names: [], values: [[], []] }];
  const [{ x, y }] = circleFigure({ ...plane, correlation: r }).series;
  // R² of a regression on two predictors.
  const explained = x.map((a, i) => (a * a + y[i] * y[i] - 2 * r * a * y[i]) / (1 - r * r));
  expect(explained).toEqual(x.map(() => expect.closeTo(1, 10)));
  expect(Math.max(...x.map((a, i) => Math.hypot(a, y[i])))).toBeCloseTo(Math.sqrt(1 + r), 3);
});
