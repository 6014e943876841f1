import { expect, test } from 'vitest';
import { stabilityCaption } from '#shared/charts/compare/stability-caption';
import { splitAgreement } from '#shared/diagnose/compare/stability';
import { matrixOf } from '#shared/numeric/matrix';
import { drawPositions, seededRandom } from '#shared/numeric/random';
import { DEFAULT_PREPARATION } from '#shared/prepare/preparation';
import { stabilities } from '#engine/queries/compare/stability';
import { csvOf, expectClose, randomRows } from '../support';
import { fit, work } from './tables';

// From test/fixtures/stability.R.
test.each([
  [41, 5, [0.990452457248, 0.664841296936, 0.608736136825, 0.995218927932]],
  [14, 30, [0.348019441023, 0.121052883898, 0.071301040484, 0.051000715264]],
])('the halves of %i × %i agree as much as in R', (count, features, expected) => {
  const half = Math.floor(count / 2);
  const drawn = new Set(drawPositions(count, half, seededRandom(3)));
  let [first, second] = [0, half];
  const rows = Array.from({ length: count }, (_, row) => {
    const i = drawn.has(row) ? ++first : ++second;
    return Array.from(
      { length: features },
      (_, at) => (at + 1) * Math.sin(i * (at + 1)) + 3 * Math.cos(i * i),
    );
  });
  const split = { rows: matrixOf(rows), scaling: DEFAULT_PREPARATION, seed: 3 };
  expectClose(splitAgreement({ ...split, ks: [1, 2, 3, 4] }), expected);
});

test.each([
  [400, 20],
  [60, 200],
])('in %i × %i, two planted components are stable and more are not', async (count, features) => {
  const rows = randomRows(count, features).map((noise, row) =>
    noise.map((value, at) => value + 20 * (at % 2 ? Math.sin(row) : Math.cos(row * 7))),
  );
  const [two, six] = await stabilities(await fit(csvOf(rows)), [2, 6], work());
  expect(two).toBeGreaterThan(0.99);
  expect(six).toBeLessThan(0.8);
});

test('it is 1 where k spans every feature, and undefined beyond the rank of a half', async () => {
  expectClose(await stabilities(await fit(csvOf(randomRows(50, 4))), [4], work()), [1]);
  const wide = await fit(csvOf(randomRows(10, 20)));
  expect(await stabilities(wide, [4, 5], work())).toEqual([expect.any(Number), null]);
});

test('a k has the same stability whatever else is pinned', async () => {
  const analysis = await fit(csvOf(randomRows(80, 9)));
  const [alone] = await stabilities(analysis, [3], work());
  expect((await stabilities(analysis, [1, 3, 8], work()))[1]).toBe(alone);
});

test('the caption tells of a sample only where there is one', () => {
  expect(stabilityCaption({ rows: 600, features: 18 })).not.toContain('sample');
  expect(stabilityCaption({ rows: 1e6, features: 50 })).toContain('40,000 of 1,000,000 rows');
});
