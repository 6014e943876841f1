import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvOf, parseCsv, readJson } from '../support';
import { expect, test } from './app';
import {
  button,
  cellsOf,
  choose,
  chooseMore,
  exported,
  field,
  fileWith,
  grid,
  headline,
  settled,
} from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

const tableIn = (name) => parseCsv(readFileSync(join(SHARED_DATA, name), 'utf8'));

test.skip(!hasSharedData, 'It needs the public files');

test('training and test files are reduced alike, at the k that the classes need', async ({
  launch,
  folder,
}) => {
  const jobs = readJson(join(SHARED_DATA, 'jobs.json'));
  const accuracies = jobs.find((job) => job.arguments.includes('Class')).outcomeScores;
  const [training, testing] = ['vehicle_train.csv', 'vehicle_test.csv'].map(tableIn);
  const features = training.header.slice(0, -1);

  const app = await launch(join(SHARED_DATA, 'vehicle_train.csv'));
  const { window } = app;
  await settled(window);
  await choose(window, 'Label to predict', 'Class');
  await window.getByRole('radio', { name: 'Predict a label' }).check();
  await expect(window.getByRole('complementary')).toContainText('correct in unseen rows');
  await settled(window);
  const k = Number(await field(window, 'Components (k)').inputValue());
  expect(accuracies[k - 1]).toBeGreaterThan(Math.max(...accuracies) - 0.04);
  expect(k).toBeLessThan(features.length);

  await button(window, 'Columns and CSV style').click();
  await window.getByRole('checkbox', { name: 'Original features' }).check();
  await window.keyboard.press('Escape');
  const reduced = parseCsv(await exported(app, join(folder, 'train.csv')));
  const scores = Array.from({ length: k }, (_, j) => `PC${j + 1}`);
  expect(reduced.header).toEqual(['Class', ...features, ...scores]);
  await expect(cellsOf(grid(window, 'Reduced table'), 1).nth(1)).toHaveText(
    Number(reduced.rows[0][19]).toFixed(4).replace('-', '−'),
  );

  // The last row is one of the training rows, whose scores are known.
  const rows = [...testing.rows, training.rows[0]];
  const backwards = csvOf(
    rows.map((row) => row.toReversed()),
    testing.header.toReversed(),
  );
  await app.answerOpenDialog(await fileWith(folder, 'backwards.csv', backwards));
  await chooseMore(window, 'Apply to another file…');
  await expect(headline(window)).toContainText(`of these ${rows.length} rows`);
  await settled(window);
  const applied = parseCsv(await exported(app, join(folder, 'test.csv')));
  expect(applied.header).toEqual(reduced.header);
  expect(applied.rows.map((row) => row.slice(0, 19))).toEqual(
    rows.map((row) => [row.at(-1), ...row.slice(0, -1)]),
  );
  for (const [j, score] of applied.numbers.at(-1).slice(19).entries())
    expect(score).toBeCloseTo(reduced.numbers[0][19 + j], 10);
});
