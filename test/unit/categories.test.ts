import { expect, test } from 'vitest';
import { stepFrom } from '#shared/prepare/step-choice';
import { sumOf } from '#shared/numeric/matrix';
import { storedModelOf } from '#engine/export/model-file';
import { featureNames } from '#engine/fit/analysis';
import { matchModel } from '#engine/fit/apply/match-model';
import { gatherRows } from '#engine/queries/gather/gather-rows';
import { csvOf, expectClose, randomRows } from '../support';
import { exported, failure, fit, notesByCode, read, work } from './tables';

const KINDS = ['oak', 'ash', 'oak', 'elm', 'ash', 'oak', 'none', 'elm'];
const tableOf = (kinds) =>
  csvOf(
    randomRows(kinds.length, 2).map((row, at) => [...row, kinds[at]]),
    ['a', 'b', 'kind'],
  );
const categories = ['kind'];

test.each(['n-1', 'n'])(
  'a column of m levels has the variance m − 1 under the divisor %s, whatever the scaling',
  async (divisor) => {
    const analysis = await fit(tableOf(KINDS), { categories, divisor, scale: 'none' });
    expect(featureNames(analysis)).toEqual([
      'a',
      'b',
      'kind=ash',
      'kind=elm',
      'kind=none',
      'kind=oak',
    ]);
    expectClose(sumOf(analysis.fit.pipeline.variance.slice(2)), 3);
  },
);

test('two categories alone give the eigenvalues 1 ± r of correspondence analysis', async () => {
  const cells = { 'x,p': 5, 'x,q': 1, 'y,p': 2, 'y,q': 4 };
  const text = `one,two\n${Object.entries(cells)
    .map(([line, count]) => `${line}\n`.repeat(count))
    .join('')}`;
  const { fit: found } = await fit(text, { categories: ['one', 'two'], reading: { headerRow: 1 } });
  const r = (5 * 4 - 1 * 2) / Math.sqrt(6 * 6 * 7 * 5);
  expectClose(found.decomposition.eigenvalues.slice(0, 2), [1 + r, 1 - r]);
});

test('a new row with an unknown level has no scores, and letter case does not make one', async () => {
  const analysis = await fit(tableOf(KINDS), { categories });
  const stored = await storedModelOf(analysis, { k: 2, scores: 'centred' }, work());
  const applied = await matchModel(
    stored,
    (await read(tableOf(KINDS.with(0, 'OAK ').with(1, 'yew')))).table,
    work(),
  );
  const [own, anew] = [await exported(analysis, { k: 2 }), await exported(applied, { k: 2 })];
  const scores = ({ text }) => text.split('\n').map((line) => line.replace(/^[^,]*/, ''));
  expect(scores(anew)).toEqual(scores(own).with(2, ',,'));
  expect(notesByCode(applied.notes).unknownLevels).toContain('(yew)');
  expect(notesByCode(applied.notes).appliedLabels).toBeUndefined();
});

test('a new value outside a model’s step does not ask for another step', async () => {
  const analysis = await fit('a,b\n1.5,2\n5,3\n4,9\n', { steps: [stepFrom('log')] });
  const stored = await storedModelOf(analysis, { k: 1, scores: 'centred' }, work());
  const { table } = await read('a,b\n2.5,2\n0,3\n');
  expect(await failure(matchModel(stored, table, work()))).toMatch(
    /line 3. Correct or remove that row.$/,
  );
});

test('a gap costs the row, or is filled with the shares', async () => {
  const text = tableOf(KINDS.with(6, 'NA'));
  expect((await fit(text, { categories })).fit.pipeline.rows).toBe(7);
  const filled = await fit(text, { categories, missing: 'mean' });
  expectClose([...(await gatherRows(filled, [6], work())).values.slice(2)], [2 / 7, 2 / 7, 3 / 7]);
});

test('more than 200 levels are refused, with advice', async () => {
  const text = tableOf(Array.from({ length: 201 }, (_, at) => `kind ${at}`));
  expect(await failure(fit(text, { categories }))).toMatch(/201 levels.*at most 200.*label/);
});
