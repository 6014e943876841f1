import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectClose, fixture, scratchFolder } from '../support';
import { json, output, scree } from './scree';

const TABLE = fixture('stored/training.csv');

test('compare gives each k the figures that fit does, and finds the two planted components', () => {
  const { choices, suggestedK } = json('compare', TABLE, '-k', '3,1', '--holdout', '0.2');
  expect(choices.map(({ k }) => k)).toEqual([1, 3]);
  for (const choice of choices) {
    const fit = json('fit', TABLE, '-k', choice.k, '--holdout', '0.2');
    expectClose(
      [choice.variance, choice.errorRatio, choice.holdoutErrorRatio, choice.featureRmse],
      [1 - fit.errorRatio, fit.errorRatio, fit.holdoutErrorRatio, fit.featureRmse],
    );
  }
  expect(Object.keys(suggestedK)).toEqual([
    'kaiser',
    'brokenStick',
    'parallel',
    'gavishDonoho',
    'minka',
    'crossValidation',
  ]);
  expect(suggestedK).toMatchObject({ kaiser: 2, gavishDonoho: 2 });
});

test('what is not defined is null in JSON, and explained in text', () => {
  const { choices, suggestedK } = json('compare', TABLE, '--scale', 'none');
  expect([choices[0].holdoutErrorRatio, suggestedK.parallel]).toEqual([null, null]);
  expect(output('compare', TABLE, '--scale', 'none')).toMatch(/Parallel analysis .*standard/i);
});

test('reduce writes a file for each k, or none if one is out of range', () => {
  const folder = scratchFolder();
  expect(scree('reduce', TABLE, '-k', '2,9', '-o', join(folder, 'out.csv')).status).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
  output('reduce', TABLE, '-k', '1,4', '-o', join(folder, 'out.csv'));
  expect(readdirSync(folder)).toEqual(['out-k1.csv', 'out-k4.csv']);
  for (const k of [1, 4])
    expect(readFileSync(join(folder, `out-k${k}.csv`), 'utf8')).toBe(
      output('reduce', TABLE, '-k', k, '-o', '-'),
    );
});
