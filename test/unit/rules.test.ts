import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { correlation, EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { ruleFigure } from '#shared/charts/rules/rule-figure';
import { spectrumOf } from '#shared/decompose/spectrum';
import { costOf, MOST_COST, noiseRuns } from '#shared/diagnose/rules/cost';
import { omega } from '#shared/diagnose/rules/gavish-donoho';
import { minka } from '#shared/diagnose/rules/minka';
import { isNearTie } from '#shared/diagnose/rules/near-tie';
import { noiseSpectrum, quickNoiseSpectrum } from '#shared/diagnose/rules/parallel';
import { RULES } from '#shared/diagnose/rules/rule';
import { sayOutcome } from '#shared/diagnose/rules/rule-text';
import { brokenStick, kaiser } from '#shared/diagnose/rules/thresholds';
import { drawChiSquared } from '#shared/numeric/draws';
import { quantile } from '#shared/numeric/quantile';
import { seededRandom } from '#shared/numeric/random';
import { SCALINGS } from '#shared/prepare/preparation';
import { suggestK } from '#engine/queries/rules/suggest-k';
import * as support from '../support';
import { normalRows, plantedRows } from './planted';
import { fit, work } from './tables';

const { csvOf, expectClose, fixture, hasPublicFiles, publicFile, readJson } = support;

/** Each rule's k, or the code of its reason. */
async function answers(analysis, rules = RULES) {
  const found = {};
  for (const rule of rules) {
    const outcome = await suggestK(analysis, rule, work());
    found[rule] = outcome.k ?? outcome.reason.code;
  }
  return found;
}

describe.each([
  ['tall', 400, 24],
  ['wide', 60, 200],
])('on a %s table', (_, rows, columns) => {
  test.each([0, 1, 4])('three rules find a planted rank of %i', async (rank) => {
    const wanted = { parallel: rank, gavishDonoho: rank, crossValidation: rank };
    for (const seed of [1, 2, 3]) {
      const analysis = await fit(csvOf(plantedRows(rows, columns, rank, seed)));
      expect(await answers(analysis, Object.keys(wanted))).toEqual(wanted);
    }
  });
});

test.skipIf(!hasPublicFiles)('the red wines get the answers of the reference', async () => {
  const { suggestedK } = readJson(publicFile('winequality_reference.json'));
  const analysis = await fit(readFileSync(publicFile('winequality_red.csv')), {
    roles: { 11: 'label' },
  });
  expect(await answers(analysis, Object.keys(suggestedK))).toEqual(suggestedK);
});

test('Minka’s evidence and k are those of scikit-learn', () => {
  for (const { rows, eigenvalues, evidence, k } of readJson(fixture('minka.json')).cases) {
    const outcome = minka(spectrumOf(eigenvalues), { rows, features: eigenvalues.length });
    expect(outcome.k).toBe(k);
    expectClose(outcome.curve.evidence, evidence);
  }
});

test('ω has its published values, and tends to √2 for a very long table', () => {
  expectClose([0.1, 0.5, 1, 1e-8].map(omega), [1.6088, 2.1712, 2.8584, Math.SQRT2], 5e-5);
});

test('Kaiser divides the trace by the features, and the stick is broken into the spectrum', () => {
  const spectrum = spectrumOf([7, 3.5, 1.5]);
  expect([3, 4, 12].map((features) => kaiser(spectrum, features).k)).toEqual([1, 2, 3]);
  expectClose(brokenStick(spectrum).curve.thresholds, [22 / 3, 10 / 3, 4 / 3]);
  // The second and third pass, but the first does not.
  expect(brokenStick(spectrum).k).toBe(0);
});

test('a near tie needs a gap under λₖ·√(2/n), and something beyond k', () => {
  const spectrum = spectrumOf([10, 9.1, 8, 0]);
  expect([1, 2, 3].map((k) => isNearTie(spectrum, 200, k))).toEqual([true, false, false]);
  expect(isNearTie(spectrum, 300, 1)).toBe(false);
});

describe('the noise of parallel analysis', () => {
  test('χ² draws have the quantiles that R gives', () => {
    const random = seededRandom(1);
    // qchisq(c(0.5, 0.95), df)
    const expected = { 1: [0.4549, 3.8415], 2: [1.3863, 5.9915], 30: [29.336, 43.773] };
    for (const [df, quantiles] of Object.entries(expected)) {
      const drawn = Array.from({ length: 40_000 }, () => drawChiSquared(Number(df), random));
      expectClose([quantile(drawn, 0.5), quantile(drawn, 0.95)], quantiles, 0.03);
    }
  });

  test.each([
    [12, 5],
    [5, 9],
  ])('has the spectrum of whole tables of %i × %i', (rows, features) => {
    const random = seededRandom(2);
    const drawn = Array.from({ length: 2000 }, (_, seed) =>
      noiseSpectrum({ rows, features }, seed),
    );
    const whole = drawn.map(() => {
      const r = correlation(new Matrix(normalRows(rows, features, random)));
      return new EigenvalueDecomposition(r, { assumeSymmetric: true }).realEigenvalues.reverse();
    });
    const medians = (runs) =>
      [...drawn[0].keys()].map((j) =>
        quantile(
          runs.map((run) => run[j]),
          0.5,
        ),
      );
    expectClose(medians(drawn), medians(whole), 0.03);
  });

  test.each([
    [2000, 150],
    [151, 150],
    [151, 600],
  ])('quick noise of %i rows and %i features has the exact one’s limits', (rows, features) => {
    const [exact, quick] = [noiseSpectrum, quickNoiseSpectrum].map((draw) =>
      Array.from({ length: 200 }, (_, seed) => draw({ rows, features }, seed)),
    );
    for (const j of [0, 1, 10, 40, 75]) {
      const at = (runs, share) =>
        quantile(
          runs.map((run) => run[j]),
          share,
        );
      const spread = at(exact, 0.95) - at(exact, 0.05);
      expect(Math.abs(at(quick, 0.5) - at(exact, 0.5))).toBeLessThan(0.2 * spread);
      expect(Math.abs(at(quick, 0.95) - at(exact, 0.95))).toBeLessThan(0.3 * spread);
    }
  });

  test('is the same for the same seed, which the outcome states', async () => {
    const table = csvOf(plantedRows(30, 5, 1, 1));
    const outcome = async (seed) => suggestK(await fit(table, { seed }), 'parallel', work());
    const first = await outcome(5);
    expect(first.random).toEqual({ runs: 200, seed: 5 });
    expect(await outcome(5)).toEqual(first);
    expect((await outcome(6)).curve).not.toEqual(first.curve);
  });
});

describe('a rule says why it has no answer', () => {
  test('for one feature, or two rows', async () => {
    for (const rows of [plantedRows(20, 1, 0, 1), plantedRows(2, 5, 0, 1)]) {
      const found = await answers(await fit(csvOf(rows)));
      expect(new Set(Object.values(found))).toEqual(new Set(['oneComponent']));
    }
  });

  test('for few rows, or another scaling', async () => {
    expect(
      await answers(await fit(csvOf(plantedRows(6, 8, 1, 1)), { scale: 'none' })),
    ).toMatchObject({
      parallel: 'needsStandard',
      minka: 'needsMoreRows',
      crossValidation: 'tooFewRows',
    });
  });

  test('for tied eigenvalues, where rounding keeps nothing', async () => {
    const design = Array.from({ length: 8 }, (_, i) => [i & 1, i & 2, i & 4].map((x) => x * 0.1));
    expect(await answers(await fit(csvOf(design)))).toMatchObject({
      kaiser: 0,
      minka: 'tiedEigenvalues',
    });
  });

  test('for repeated columns, where Gavish–Donoho does not count rounding', async () => {
    const rows = plantedRows(50, 3, 1, 1).map((row) => [...row, ...row, ...row]);
    expect(await answers(await fit(csvOf(rows)))).toMatchObject({
      gavishDonoho: 3,
      minka: 'dependentFeatures',
    });
  });

  test('for a table that is large on both sides, but not on one', async () => {
    const analysis = await fit(csvOf(plantedRows(20, 3, 1, 1)));
    const pipeline = { ...analysis.fit.pipeline, rows: 9000, features: Array(4000) };
    const large = { ...analysis, fit: { ...analysis.fit, pipeline } };
    expect(sayOutcome(await suggestK(large, 'crossValidation', work()))).toBe(
      'This rule would take too long for 9,000 rows and 4,000 features.',
    );
    for (const [rows, features] of [
      [1e6, 50],
      [200, 20_000],
      [70_000, 784],
    ]) {
      expect(RULES.filter((rule) => costOf(rule, { rows, features }) > MOST_COST)).toEqual([]);
      expect(noiseRuns({ rows, features })).toBeGreaterThanOrEqual(20);
    }
  });
});

test('a curve takes a log scale only where an even one would hide its least value', () => {
  const isLog = (errors) =>
    ruleFigure('crossValidation', { k: 2, curve: { kind: 'errors', errors } }).y.log;
  expect(isLog([1, 0.002, 0.001, 0.003])).toBe(true);
  expect(isLog([1, 0.5, 0.4, 0.6])).toBeUndefined();
  expect(isLog([1, 0.5, 0, 0.6])).toBeUndefined();
});

test('on any small table k is within the rank, and every curve can be drawn', async () => {
  const tables = fc.integer({ min: 1, max: 10 }).chain((columns) => {
    const cell = fc.constantFrom(0.5, 0.5, 0.5, 1.5, -7.25);
    const row = fc.array(cell, { minLength: columns, maxLength: columns });
    return fc.array(row, { minLength: 1, maxLength: 12, size: 'max' });
  });
  const property = fc.asyncProperty(tables, fc.constantFrom(...SCALINGS), async (rows, scale) => {
    const analysis = await fit(csvOf([rows[0].map(() => 2.5), ...rows]), { scale });
    for (const rule of RULES) {
      const outcome = await suggestK(analysis, rule, work());
      expect(sayOutcome(outcome)).toMatch(/\.$/);
      if (outcome.k === null) continue;
      expect(outcome.k).toBeGreaterThanOrEqual(0);
      expect(outcome.k).toBeLessThanOrEqual(analysis.fit.decomposition.maxK);
      const { y, series, markers } = ruleFigure(rule, outcome);
      const drawn = [...series, ...markers].flatMap((part) => part.y);
      expect(drawn.filter((value) => !(value >= y.min && value <= y.max))).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});
