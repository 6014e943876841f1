import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { componentCorrelations } from '#shared/decompose/basis';
import { namingsOf } from '#shared/decompose/naming';
import { ROTATIONS, SCORE_KINDS } from '#shared/decompose/settings';
import { modelOf } from '#shared/stored/model';
import { storedModelOf } from '#engine/export/model-file';
import { modelFor } from '#engine/queries/gather/model-for';
import { csvOf, expectClose, fixture, readJson } from '../support';
import { ask, exported, fit, work } from './tables';

const { rows } = readJson(fixture('components.json'));
const column = (table, at) => table.map((row) => row[at]);
const covariance = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0) / (a.length - 1);

describe.each(readJson(fixture('oblique.json')))('$rotation at k = $k, scaling $scale', (r) => {
  const { k, rotation, scale } = r;

  test('has the pattern and the correlations of R', async () => {
    const { basis } = await modelFor(await fit(csvOf(rows), { scale }), { k, rotation }, work());
    expectClose(
      basis.names.map((_, j) => [...basis.loading(j)]),
      r.loadings,
      1e-4,
    );
    expectClose(componentCorrelations(basis), r.correlations, 1e-4);
  });

  test('gives scores with those correlations and variance 1', async () => {
    const { numbers } = await exported(await fit(csvOf(rows), { scale }), { k, rotation });
    const scores = r.correlations.map((_, j) => column(numbers, j));
    const found = scores.map((a) => scores.map((b) => covariance(a, b)));
    expectClose(found, r.correlations, 1e-4);
  });
});

test('a flip changes the sign of its scores alone, and a model keeps names and flips', async () => {
  const analysis = await fit(csvOf(rows));
  const scorings = fc.record({
    rotation: fc.constantFrom(...ROTATIONS),
    scores: fc.constantFrom(...SCORE_KINDS),
    flips: fc.subarray([0, 1, 2]),
  });
  const holds = async ({ flips, ...scoring }) => {
    const namings = namingsOf({ flips, componentNames: ['', 'Size'] });
    const plain = await exported(analysis, { k: 3, ...scoring });
    const named = await exported(analysis, { k: 3, ...scoring, namings });
    expect(named.header).toEqual(['PC1', 'Size', 'PC3']);
    expectClose(
      named.numbers,
      plain.numbers.map((row) => row.map((score, j) => (flips.includes(j) ? -score : score))),
    );

    const request = { k: 3, ...scoring, namings };
    const { basis } = await modelFor(analysis, request, work());
    const saved = modelOf(await storedModelOf(analysis, request, work())).basis;
    expect(saved).toMatchObject({ names: basis.names, flips, rotation: scoring.rotation });
    for (const j of [0, 1, 2]) expectClose(saved.loading(j), [...basis.loading(j)]);
  };
  await fc.assert(fc.asyncProperty(scorings, holds), { seed: 16, numRuns: 20 });
});

describe('a name through a refit', () => {
  // Two independent traits: three measures of the first, two of the second, and one of neither.
  const traits = Array.from({ length: 200 }, (_, at) => {
    const [a, b] = [Math.sin(at * 0.7), Math.cos(at * 1.9)];
    const noise = (j) => Math.sin(at * (j + 2.3) ** 2) * 0.2;
    return [a + noise(0), a + noise(1), a + noise(2), b + noise(3), b + noise(4), noise(5)];
  });
  const scaled = (...factors) => csvOf(traits.map((row) => row.map((x, j) => x * factors[j])));
  const table = scaled(1, 1, 1, 1, 1, 1);

  async function naming(component, name, isFlipped = false) {
    const { likenesses } = await ask('placement', await fit(table), { described: [component] });
    return { component, name, isFlipped, likeness: likenesses[0] };
  }
  const placed = async (analysis, ...namings) => ask('placement', await analysis, { namings });

  test('follows its component to another place', async () => {
    const namings = [await naming(0, 'First'), await naming(1, 'Second', true)];
    expect(
      await placed(fit(scaled(1, 1, 1, 3, 3, 1), { scale: 'none' }), ...namings),
    ).toMatchObject({ componentNames: ['Second', 'First'], flips: [0], places: [1, 0] });
  });

  test('keeps its direction where the sign rule turns the component round', async () => {
    const opposed = (factor) => fit(scaled(1, 1, factor, 0.1, 0.1, 1), { scale: 'none' });
    const { likenesses } = await ask('placement', await opposed(-0.5), { described: [0] });
    const first = { component: 0, name: 'First', isFlipped: false, likeness: likenesses[0] };
    const { basis } = await modelFor(await opposed(-2), { namings: [first] }, work());
    expect(basis.names).toEqual(['First']);
    expect([...basis.loading(0).subarray(0, 3)].map(Math.sign)).toEqual([1, 1, -1]);
  });

  test('is set aside where its features have gone', async () => {
    const without = fit(table, { roles: { 3: 'ignored', 4: 'ignored' } });
    expect(
      await placed(without, await naming(0, 'First'), await naming(1, 'Second')),
    ).toMatchObject({ componentNames: ['First'], places: [0, null] });
  });

  test('is set aside where its component has taken in much of another', async () => {
    const merged = fit(
      csvOf(traits.map(([a, b, c, d, e, f]) => [a, b, c, d + a / 3, e + b / 3, f])),
    );
    expect((await placed(merged, await naming(0, 'First'))).places).toEqual([null]);
  });

  test('is set aside where the same features make other components', async () => {
    const other = fit(csvOf(traits.map(([a, b, c, d, e, f]) => [a, d, f, b, e, c])));
    expect((await placed(other, await naming(0, 'First'))).places).toEqual([null]);
  });
});
