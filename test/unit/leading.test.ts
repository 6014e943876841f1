import { describe, expect, test } from 'vitest';
import { solveLeading } from '#shared/decompose/leading';
import { chooseRoute, mostLeading } from '#shared/decompose/route';
import { applySignRule } from '#shared/decompose/sign-rule';
import { isNearTie } from '#shared/diagnose/rules/near-tie';
import { fillNormal } from '#shared/numeric/draws';
import { rowOf, sumOf, zeros } from '#shared/numeric/matrix';
import { multiplyTransposed } from '#shared/numeric/products';
import { seededRandom } from '#shared/numeric/random';
import { measureLeading } from '#engine/fit/measure-leading';
import { csvOf, expectClose, randomRows } from '../support';
import { fit, work } from './tables';

const SIZE = 300;
const indexes = [...Array(SIZE).keys()];

/** A covariance with these eigenvalues. The solver starts at random, so a diagonal hides nothing. */
const covarianceWith = (values) => ({
  features: SIZE,
  length: SIZE,
  totalVariance: sumOf(values),
  times: async (vectors) => ({
    ...vectors,
    values: vectors.values.map((entry, at) => entry * values[at % SIZE]),
  }),
});
const solved = (values, wanted, most = SIZE) =>
  solveLeading(covarianceWith(values), wanted, most, () => {});

describe.each([
  ['slow decay', 10, indexes.map((j) => 0.999 ** j)],
  ['k inside the noise', 12, indexes.map((j) => (j < 3 ? 50 - j : 1.2 - j / 1000))],
  ['a tie across k', 4, indexes.map((j) => (j < 2 ? 9 - j : j < 7 ? 5 : 1 / j))],
  ['more ties than a block holds', 90, indexes.map((j) => (j < 80 ? 4 : 100 / j))],
  ['all alike', 5, indexes.map(() => 2)],
  ['one dominant component', 6, indexes.map((j) => (j === 0 ? 1e7 : 1 / j))],
  ['every component', SIZE, indexes.map((j) => 1 / (j + 1))],
])('with %s', (_name, k, values) => {
  test('the eigenvalues are right, and each vector is one to 1e-9 of the first', async () => {
    const { eigenvalues, components, errorRatios } = await solved(values, { k });
    expectClose(
      eigenvalues.map((value, j) => value / values[j]),
      eigenvalues.map(() => 1),
      1e-8,
    );
    expect(eigenvalues).toHaveLength(k);
    expectClose(errorRatios[k - 1], sumOf(values.slice(k)) / sumOf(values));
    eigenvalues.forEach((value, j) => {
      const residual = rowOf(components, j).map((entry, i) => entry * (values[i] - value));
      expect(Math.hypot(...residual)).toBeLessThan(1e-9 * values[0]);
    });
    const overlaps = multiplyTransposed(components, components).values;
    expectClose(overlaps, [...overlaps.map((_, at) => Number(at % (k + 1) === 0))], 1e-12);
  });
});

test('no k beyond the rank is on offer', async () => {
  const values = indexes.map((j) => (j < 4 ? 4 - j : 0));
  expect(await solved(values, { k: 8 })).toMatchObject({ maxK: 4, components: { rows: 4 } });
});

test.each([0.3, 0.9, 0.99])('a threshold of %d extends them until it is met', async (variance) => {
  const values = indexes.map((j) => 0.9 ** j);
  const k = Math.ceil(Math.log(1 - variance) / Math.log(0.9));
  expect((await solved(values, { variance })).maxK).toBe(k);
});

test('a threshold that lies deep in the noise is given up', async () => {
  const values = indexes.map((j) => (j < 3 ? 30 : 1 - j / 1000));
  expect(await solved(values, { variance: 0.95 }, 100)).toBeNull();
});

test('a near tie at k is seen without the next component', async () => {
  const values = indexes.map((j) => [9, 5, 4.99][j] ?? 1 / j);
  const ties = [1, 2].map(async (k) => isNearTie(await solved(values, { k }), 1000, k));
  expect(await Promise.all(ties)).toEqual([false, true]);
});

test('components that the first dwarfs are as exact as any', async () => {
  const values = indexes.map((at) => (at === 0 ? 9e12 : 4 - at / 200));
  const { eigenvalues, components } = await solved(values, { k: 10 });
  expectClose(eigenvalues.slice(1), values.slice(1, 10), 1e-12);
  for (let j = 1; j < 10; j++) {
    const [first, ...others] = rowOf(components, j).map(Math.abs);
    // The first feature enters a score with its deviation of three million.
    expect(3e6 * first).toBeLessThan(1e-6);
    expect(others[j - 1]).toBeCloseTo(1, 10);
  }
});

test.each([
  ['tall', 400, 150, 0],
  ['wide', 90, 300, 0],
  ['far from 0', 400, 150, 1e8],
  ['mostly zero', 401, 150, null],
])('a %s table gets the components of the full solver', async (_name, n, p, offset) => {
  const noise = zeros(n, p);
  fillNormal(noise.values, seededRandom(3));
  const rows = randomRows(n, 4).map((signal, row) =>
    [...rowOf(noise, row)].map((value, i) =>
      offset === null
        ? Math.max(0, Math.round(3 * value + signal[i % 4] - 3))
        : offset + (i + 1) * (value + signal[i % 4]),
    ),
  );
  const { table, measures, fit: full } = await fit(csvOf(rows));
  // Fewer features than were measured, as after one is set aside.
  const kept = await fit(csvOf(rows), { roles: { 0: 'ignored' } });
  const leading = await measureLeading(table, measures.feed, measures.names, work());
  for (const [{ pipeline, decomposition }, first] of [
    [full, 0],
    [kept.fit, 1],
  ]) {
    const positions = pipeline.features.map((_, at) => at + first);
    const found = await leading.decompose(positions, pipeline, { k: 7 }, work());
    applySignRule(found.components);
    expectClose(found.explained, decomposition.explained.slice(0, 7), 1e-10);
    expectClose(
      found.components.values,
      [...decomposition.components.values.subarray(0, 7 * positions.length)],
      1e-6,
    );
  }
});

test.each([
  [10_000, 30, { k: 10 }, 'tall'],
  [70_000, 784, { k: 10 }, 'tall'],
  [200, 20_000, { k: 10 }, 'wide'],
  [5000, 4000, { k: 10 }, 'leading'],
  [5000, 4000, { variance: 0.95 }, 'leading'],
  [5000, 4000, { k: 2000 }, 'tall'],
  [5000, 4000, { variance: 1 }, 'tall'],
  [5000, 4000, undefined, 'tall'],
  [1e6, 4000, { k: 10 }, 'tall'],
  [6000, 12_000, { variance: 1 }, 'leading'],
])('%i rows of %i features, for %j, take the %s route', (rows, features, wanted, route) => {
  expect(chooseRoute(rows, features, wanted)).toBe(route);
});

test('beyond the whole spectrum there are 500 components, of a table that can be held', () => {
  expect(mostLeading(6000, 12_000)).toBe(500);
  expect(() => chooseRoute(20_000, 12_000, { k: 2 })).toThrow('tooManyCells');
});
