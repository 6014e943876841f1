import { expect, test } from 'vitest';
import { aimNotes, choiceFor } from '#shared/diagnose/aim';
import { noiseIn, recommend, restsOnUnsmoothed } from '#shared/diagnose/rules/recommend';
import { sayRange } from '#shared/diagnose/rules/rule-text';
import { seededRandom } from '#shared/numeric/random';
import { sayNote } from '#shared/table/note';
import { evidenceFor } from '#engine/queries/outcome/evidence-for';
import { csvOf } from '../support';
import { normalRows, plantedRows } from './planted';
import { fit, work } from './tables';

const keep = { aim: 'structure' };
const evidenceOf = async (rows, preparation) =>
  evidenceFor(await fit(csvOf(rows), preparation), { keep, outcome: null }, work());

/** The deviation of component j of `rank`, in each feature, where that of the noise is about 1. */
const STRENGTHS = {
  flat: () => 0.9,
  decaying: (j, rank) => 1.5 * 0.4 ** (j / (rank - 1)),
  dominant: (j) => (j === 0 ? 3 : 0.7),
};

function planted([rows, columns], rank, strength, isEven, random) {
  const [weights, factors] = [normalRows(columns, rank, random), normalRows(rows, rank, random)];
  const levels = weights.map(() => (isEven ? 1 : 0.5 + random()));
  const signal = (row, i) =>
    weights[i].reduce((sum, weight, j) => sum + weight * strength(j, rank) * factors[row][j], 0);
  return normalRows(rows, columns, random).map((noise, row) =>
    noise.map((value, i) => signal(row, i) + levels[i] * value),
  );
}

test('the recommendation finds at least 95% of planted ranks', async () => {
  const random = seededRandom(15);
  const missed = [];
  let tables = 0;
  for (const shape of [
    [300, 30],
    [120, 50],
    [50, 120],
  ])
    for (const rank of [2, 3, 5])
      for (const [name, strength] of Object.entries(STRENGTHS))
        for (const isEven of [true, false]) {
          const { suggestions } = await evidenceOf(planted(shape, rank, strength, isEven, random));
          const found = recommend(suggestions);
          if (found.k !== rank) missed.push({ shape, rank, name, isEven, found });
          tables++;
        }
  expect(missed.length, JSON.stringify(missed)).toBeLessThanOrEqual(0.05 * tables);
}, 120_000);

test.each([
  [[2, 9, 4], { k: 4, low: 2, high: 9 }],
  [[5, 2, null], { k: 5, low: 2, high: 5 }],
  [[null, 3, null], { k: 3, low: 3, high: 3 }],
  [[0, 1, 0], { k: 0, low: 0, high: 1 }],
  [[null, null, null], null],
])('cross-validation, Gavish–Donoho and parallel analysis at %j', (ks, wanted) => {
  const [crossValidation, gavishDonoho, parallel] = ks.map((k) => ({ k }));
  expect(recommend({ crossValidation, gavishDonoho, parallel, kaiser: { k: 20 } })).toEqual(wanted);
});

test('where nothing stands out one component is kept, and a warning tells the likely cause', async () => {
  const inLargeUnits = plantedRows(200, 12, 0, 1).map(([first, ...rest]) => [1e4 * first, ...rest]);
  for (const [scale, code] of [
    ['standard', 'onlyNoise'],
    ['none', 'nothingShared'],
  ]) {
    const evidence = await evidenceOf(inLargeUnits, { scale });
    expect(choiceFor(keep, evidence)).toEqual({ k: 1 });
    expect(aimNotes(keep, 1, evidence)).toMatchObject([{ code }]);
  }
});

test('with categories Gavish–Donoho alone answers, and takes no zero for noise', async () => {
  const rows = plantedRows(300, 10, 2, 1).map((row, at) => [
    ...row,
    ...[2, 3, 5, 7].flatMap((period) =>
      [0, 1, 2].map((by) => (Math.floor(at / period ** (by + 1)) % 2 ? 'a' : 'b')),
    ),
  ]);
  const categories = Array.from({ length: 12 }, (_, at) => `x${at + 11}`);
  const { suggestions } = await evidenceOf(rows, { categories });
  expect(suggestions.crossValidation.reason.code).toBe('hasCategories');
  expect(recommend(suggestions)).toEqual({ k: 2, low: 2, high: 2 });
});

const savgol = (derivative) => ({ name: 'savgol', options: { window: 11, order: 2, derivative } });

test.each([0, 1])(
  'after smoothing to derivative %i, the rank is counted without it',
  async (order) => {
    const { suggestions } = await evidenceOf(plantedRows(150, 40, 3, 1), {
      steps: [savgol(order)],
    });
    const recommended = recommend(suggestions);
    expect(recommended).toEqual({ k: 3, low: 3, high: 3 });
    expect(sayRange(recommended, suggestions)).toBe(
      'The rules agree. Counted without the smoothing.',
    );
    // Its level belongs to other eigenvalues than those on the chart.
    expect(noiseIn(suggestions)).toBeNull();
  },
);

test('smoothed noise is not taken for structure, and a step that is off does not count', async () => {
  const rows = plantedRows(150, 40, 0, 1);
  expect(recommend((await evidenceOf(rows, { steps: [savgol(0)] })).suggestions).k).toBe(0);
  const { suggestions } = await evidenceOf(rows, { steps: [{ ...savgol(0), isOff: true }] });
  expect(restsOnUnsmoothed(suggestions)).toBe(false);
});

test('where a later step needs the smoothing, no k is given, and a warning says why', async () => {
  const rows = plantedRows(150, 40, 3, 1).map((row) => row.map((value) => 100 + value));
  rows[5][20] = -1;
  const evidence = await evidenceOf(rows, { steps: [savgol(0), { name: 'sqrt', options: {} }] });
  expect(aimNotes(keep, 5, evidence).map(sayNote)).toEqual([
    'No rule can tell smoothed noise from structure. So k is the fewest that keep 95% of the variance.',
  ]);
});

test('the noise line is that of the rule nearest to the recommendation', () => {
  const rule = (k) => ({ k, curve: { kind: 'thresholds', thresholds: [k] } });
  const lineAt = (k) =>
    noiseIn({ crossValidation: { k }, gavishDonoho: rule(19), parallel: rule(3) });
  expect([23, 15, 4, 2].map(lineAt)).toEqual([[19], [19], [3], [3]]);
});

test.each(['standard', 'none'])(
  'under scaling %s the noise line parts off the rank',
  async (scale) => {
    const analysis = await fit(csvOf(plantedRows(300, 20, 3, 1)), { scale });
    const { suggestions } = await evidenceFor(analysis, { keep, outcome: null }, work());
    const { eigenvalues } = analysis.fit.decomposition;
    expect(noiseIn(suggestions).findIndex((level, at) => eigenvalues[at] < level)).toBe(3);
  },
);
