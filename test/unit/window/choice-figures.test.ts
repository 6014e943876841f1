import { expect, test } from 'vitest';
import { lossMapFigure, whereLost } from '#shared/charts/compare/loss-map-figure';
import {
  pinnedCurvesFigure,
  pinnedLoadingsFigures,
  pinnedScoresFigures,
} from '#shared/charts/compare/pinned-component-figures';
import { figureAsTable } from '#shared/charts/figure-as-table';
import { outcomeFigure } from '#shared/charts/reduce/outcome-figure';
import { resultText } from '#shared/charts/reduce/result-text';
import { screeFigure } from '#shared/charts/reduce/scree-figure';
import { spectrumOf } from '#shared/decompose/spectrum';

const spectrum = spectrumOf([3, 2, 0.6, 0.4]);
const curve = {
  ...{ column: 'Class', kind: 'classes', baseline: 0.25, bestK: 3, enoughK: 2 },
  ...{ scores: [0.4, 0.77, 0.78], standardErrors: [0.03, 0.02, 0.01] },
  ...{ rows: 600, sampledFrom: null, folds: 7, foldBy: null, seed: 1 },
};

test('the scree plot has the eigenvalues, the noise and the range of the rules', () => {
  const noise = [1.3, 1.1, 0.9, 0.7];
  const figure = screeFigure(spectrum, 3, { noise, range: { low: 1, high: 2 } });
  expect(figureAsTable(figure)).toMatchObject({
    headings: ['Component', 'pure noise', 'Eigenvalue'],
    rows: spectrum.eigenvalues.map((value, at) => [at + 1, noise[at], value]),
  });
  expect(figure.band).toMatchObject({ from: 0.6, to: 2.4, label: 'rules: 1 to 2' });
  expect(figure.markers).toMatchObject([{ x: 3, y: 0.6 }]);
});

test('its axis is logarithmic where one component dwarfs the next, unless the user chooses', () => {
  const steep = spectrumOf([1e6, 20, 1]);
  expect(screeFigure(spectrum, 1).y.log).toBeUndefined();
  expect(screeFigure(steep, 1).y.log).toBe(true);
  expect(screeFigure(steep, 1, { scale: 'linear' }).y.log).toBeUndefined();
});

test('the outcome curve gives its errors, and marks k only where it reaches', () => {
  expect(figureAsTable(outcomeFigure(curve, 1)).rows[1]).toEqual([2, 0.25, 0.77, 0.02]);
  const marked = (k) => outcomeFigure(curve, k).markers.map(({ x }) => x);
  expect([1, 2, 4].map(marked)).toEqual([[1, 2], [2], [2]]);
});

test.each([
  [0.8, {}, 'The fewest that reach 80%.'],
  [undefined, { recommended: { k: 2, low: 1, high: 3 } }, 'The rules give 1 to 3.'],
  [undefined, { outcome: curve }, 'predict Class about as well as the best k: 77%'],
])('the headline says why this k', (threshold, reason, words) => {
  const result = { spectrum, features: [...'abcd'], heldOut: null, notes: [] };
  expect(resultText(result, 2, threshold, reason).explanation).toContain(words);
});

test('the headline does not say that noise stands out', () => {
  const result = { spectrum, features: [...'abcd'], heldOut: null, notes: [] };
  const recommended = { k: 0, low: 0, high: 1 };
  expect(resultText(result, 1, undefined, { recommended }).explanation).toMatch(/^Rebuilding/);
});

test('the outcome curve has a point for every k', () => {
  const scores = Array.from({ length: 100 }, (_, at) => 0.5 + (at % 2) / 10);
  const jagged = { ...curve, scores, standardErrors: scores.map(() => 0.01) };
  expect(outcomeFigure(jagged, 1).series[1].y).toEqual(scores);
});

test('the heat map leaves out what loses next to nothing', () => {
  const shares = [0.9, 0.4, 0.001, 0, 0.002, 0.001, 0, 0, 0.5, 0.003, 0, 0];
  const map = whereLost({ features: [0, 1, 2], ks: [1, 2, 3, 4], shares });
  expect(map).toEqual({ features: [0, 2], ks: [1, 2], shares: [0.9, 0.4, 0.5, 0.003] });
  expect(lossMapFigure(map, [...'abc']).series[0].texts).toEqual(['90%', '40%', '50%', '']);
});

test('the plots of all pins share their scales', () => {
  const plot = (k, reach) => {
    const [rows, x] = [Float64Array.of(0, 1), Float64Array.of(-reach, reach)];
    return { k, points: { rows, x, y: x, shares: [0.5, 0.2], uses: null, total: 2 } };
  };
  const [two, pending, five] = pinnedScoresFigures([plot(2, 10), null, plot(5, 1)]);
  expect([pending, five.x.max, five.y.min]).toEqual([null, two.x.max, two.y.min]);
  expect(five.y.title).toContain('PC5');

  const page = (k, value) => ({
    k,
    weights: { kind: 'loadings', components: [0], names: ['a'], values: [[value]] },
  });
  const ramps = pinnedLoadingsFigures([page(1, 0.3), page(2, -0.9)]).map(({ ramp }) => ramp.max);
  expect(ramps).toEqual([0.9, 0.9]);
});

test('a pin of a series draws the loadings of its last two components, the last on top', () => {
  const values = [Float64Array.of(0.1, -0.2), Float64Array.of(0.9, 0.3)];
  const weights = { kind: 'loadings', components: [2, 1], shares: [0.1, 0.2], values };
  const { series, y } = pinnedCurvesFigure(weights, [900, 902], { k: 3, colour: 'pin-2' });
  expect(series).toMatchObject([
    { name: 'PC2', x: [900, 902], y: [0.9, 0.3], colour: 'muted' },
    { name: 'PC3', x: [900, 902], y: [0.1, -0.2], colour: 'pin-2' },
  ]);
  expect([y.min < -0.2, y.max > 0.9]).toEqual([true, true]);
});
