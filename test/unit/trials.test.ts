import { expect, test } from 'vitest';
import { sayPreparationsApart } from '#shared/charts/prepare/preparation-text';
import { sayTrialCaveats } from '#shared/charts/prepare/trial-figures';
import { formatScoreFinely } from '#shared/diagnose/outcome/outcome-text';
import { sayProblem } from '#shared/messages/problem';
import { DEFAULT_PREPARATION } from '#shared/prepare/preparation';
import { answer } from '#engine/queries/answer';
import { dealRows } from '#engine/queries/outcome/deal-rows';
import { csvOf, expectClose, randomRows } from '../support';
import { ask, fit, refit, work } from './tables';

const outcome = { column: 'x1', kind: null, foldBy: null };
const roles = { 0: 'label' };
const step = (name, options = {}) => ({ name, options });
const questionOf = (change) => ({
  fit: { roles, preparation: { ...DEFAULT_PREPARATION, ...change } },
  isFitted: false,
  outcome,
});
const tried = (analysis, change) => ask('tryPreparation', analysis, questionOf(change));

test.each([
  [60, 8],
  [30, 70],
])('a trial of %i × %i is a fresh fit, and leaves the one in use as it was', async (...shape) => {
  const current = await fit(csvOf(randomRows(...shape)), { roles });
  const before = structuredClone(current.fit.decomposition);
  for (const change of [{ scale: 'none' }, { steps: [step('snv'), step('top', { count: 5 })] }]) {
    const { spectrum, outcome: curve } = (await tried(current, change)).value;
    const fresh = await refit(current.table, { roles, ...change });
    expectClose(spectrum.eigenvalues, fresh.fit.decomposition.eigenvalues);
    expect(spectrum.maxK).toBe(fresh.fit.decomposition.maxK);
    expectClose(curve.scores, (await ask('scoreOutcome', fresh, outcome)).scores);
  }
  expect(current.fit.decomposition).toEqual(before);
});

test('trials that fit as many rows, but other ones, say so', async () => {
  const rows = randomRows(40, 5);
  rows[20][4] = '';
  const current = await fit(csvOf(rows), { roles });
  const trials = [];
  for (const change of [{}, { scale: 'none' }, { missing: 'mean', steps: [step('diff')] }])
    trials.push((await tried(current, change)).value);
  expect(trials.map((trial) => trial.rows)).toEqual([39, 39, 39]);
  expect(sayTrialCaveats(trials.slice(0, 2))).not.toContain('same rows');
  expect(sayTrialCaveats(trials)).toContain('do not all fit the same rows');
});

test('predictions that rest on a sample say so', async () => {
  const { value } = await tried(await fit(csvOf(randomRows(21_000, 3)), { roles }), {});
  expect(sayTrialCaveats([value])).toContain('about 20,000 of 21,000 rows');
});

test('a step that drops features changes neither the sample nor its folds', async () => {
  // So many rows and features that only a sample is scored, whose size goes by the features.
  const small = await fit(csvOf(randomRows(3000, 3)), { roles });
  const sieved = [[...Array(20_000).keys()], small.feed.columns];
  const [whole, narrowed] = await Promise.all(
    [sieved[0], sieved[1]].map((columns) =>
      dealRows({ ...small, sieved, feed: { ...small.feed, columns } }, outcome, work()),
    ),
  );
  expect(whole.sampledFrom).toBe(3000);
  expect(narrowed).toEqual(whole);
});

test('a preparation that fails gives its reason, and one that is called off gives nothing', async () => {
  const current = await fit(csvOf(randomRows(30, 4)), { roles });
  const { problem } = await tried(current, { steps: [step('sqrt')] });
  expect(sayProblem(problem)).toContain('needs values of 0 or more');
  const signal = AbortSignal.abort(new Error('called off'));
  await expect(answer(current, 'tryPreparation', questionOf({}), work({ signal }))).rejects.toThrow(
    'called off',
  );
});

test('preparations that would read alike tell what they differ in', () => {
  const smooth = (window) => [step('savgol', { window, order: 2, derivative: 0 })];
  const changes = [
    { steps: smooth(11) },
    { steps: smooth(21) },
    {},
    { divisor: 'n' },
    { scale: 'none' },
  ];
  expect(
    sayPreparationsApart(changes.map((each) => ({ ...DEFAULT_PREPARATION, ...each }))),
  ).toEqual([
    'Savitzky–Golay smoothing. Standardised. (Window 11)',
    'Savitzky–Golay smoothing. Standardised. (Window 21)',
    'Standardised. (Divisor n − 1)',
    'Standardised. (Divisor n)',
    'Centred only.',
  ]);
});

test('a finely given score looks perfect only if it is', () => {
  const shown = (kind) => [1, 0.9996, 0.7844].map((each) => formatScoreFinely(kind, each));
  expect(shown('classes')).toEqual(['100.0%', '99.9%', '78.4%']);
  expect(shown('number')).toEqual(['1.000', '0.999', '0.784']);
});
