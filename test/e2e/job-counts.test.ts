import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { figureDialog, previewed, readSvg, savedFigure, setUpFigure } from './figure-dialog';
import { button, choose, enter, field, headline, settled, show } from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

const TREATED = '#cc0000';
const publicText = (name: string) => readFileSync(join(SHARED_DATA, name), 'utf8');

test('gene counts end in a figure by treatment, and show which component is the cell line', async ({
  launch,
  folder,
}) => {
  test.skip(!hasSharedData, 'The public files are not at hand');
  const job = JSON.parse(publicText('jobs.json')).find(({ arguments: given }) =>
    given.includes('airway_counts.csv.gz'),
  );
  const samples = publicText('airway_samples.csv')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));

  const app = await launch(join(SHARED_DATA, 'airway_counts.csv.gz'));
  const { window } = app;
  await settled(window);
  await show(window, 'Data');
  await field(window, 'Swap rows and columns').check();
  await settled(window);
  await app.answerOpenDialog(join(SHARED_DATA, 'airway_samples.csv'));
  await button(window, 'Add labels from a file…').click();
  await expect(button(window, 'Labels from airway_samples.csv')).toBeVisible();
  await settled(window);

  await show(window, 'Prepare');
  await window.getByRole('group', { name: 'Start from' }).getByRole('button').click();
  await window.getByRole('menuitem', { name: 'Counts' }).click();
  await settled(window);
  await show(window, 'Reduce');
  await enter(window, 'Components (k)', '3');
  await expect(headline(window)).toContainText(/^3 components keep .* 500 features/);
  await button(window, 'Table').click();
  await button(window, 'Copy the table “Eigenvalues”').click();
  await expect(button(window, 'Copied')).toBeVisible();
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
  const eigenvalues = copied
    .split('\n')
    .slice(1, 6)
    .map((line) => Number(line.split('\t')[1]));
  expect(eigenvalues).toEqual(job.eigenvalues.map((value) => expect.closeTo(value, 6)));

  await choose(window, 'Colour by', 'Colour: dex');
  await expect(window.getByRole('listitem').filter({ hasText: 'treated' })).toBeVisible();
  await setUpFigure(window, 'Scores');
  await button(window, 'One column').click();
  await enter(window, 'Title', 'Airway cells under dexamethasone');
  await field(window, 'Colour of treated').fill(TREATED);
  await choose(window, 'Named points', 'All');
  await expect.poll(() => previewed(window)).toContain(samples[0][0]);
  await expect(figureDialog(window)).not.toContainText('no room');
  const svg = String(await savedFigure(app, join(folder, 'airway.svg')));
  const { size, texts, points, overlapping } = await readSvg(window, svg);
  expect(size[0]).toBe('85mm');
  expect(overlapping).toEqual([]);
  expect(texts).toEqual(
    expect.arrayContaining([
      'Airway cells under dexamethasone',
      'control',
      'treated',
      ...samples.map(([id]) => id),
    ]),
  );

  // Each name stands by a point of its own treatment's colour.
  for (const [id, treatment] of samples) {
    const [x, y] = new RegExp(`<text x="(.*?)" y="(.*?)"[^>]*>${id}<`)
      .exec(svg)
      .slice(1)
      .map(Number);
    const far = (point) => Math.hypot(point.x - x, point.y - y);
    const [nearest] = [...points].sort((a, b) => far(a) - far(b));
    expect(nearest.colour === TREATED, id).toBe(treatment === 'treated');
  }
  // The share of the points' spread across that lies between the two colours is R's r² for PC1.
  const across = (chosen) => chosen.map(({ x }) => x);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const middle = mean(across(points));
  const between = (mean(across(points.filter(({ colour }) => colour === TREATED))) - middle) ** 2;
  expect(between / mean(across(points).map((x) => (x - middle) ** 2))).toBeCloseTo(
    job.r2.dex[0],
    2,
  );
});
