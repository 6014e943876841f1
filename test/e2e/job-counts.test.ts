import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { figureDialog, previewed, readSvg, savedFigure, setUpFigure } from './figure-dialog';
import { button, choose, enter, field, headline, settled, show } from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

const TREATED = '#cc0000';
const publicText = (name: string) => readFileSync(join(SHARED_DATA, name), 'utf8');
const rowsOf = (text: string, separator: string) =>
  text
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(separator));

test('gene counts end in a figure by treatment, and show which component is the cell line', async ({
  launch,
  folder,
}) => {
  test.skip(!hasSharedData, 'The public files are not at hand');
  const job = JSON.parse(publicText('jobs.json')).find(({ arguments: given }) =>
    given.includes('airway_counts.csv.gz'),
  );
  const samples = rowsOf(publicText('airway_samples.csv'), ',');

  const app = await launch(join(SHARED_DATA, 'airway_counts.csv.gz'));
  const { window } = app;
  async function copiedRows() {
    await expect(button(window, 'Copied')).toBeVisible();
    const text = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
    return rowsOf(text, '\t');
  }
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
  // R kept only the genes that were seen in every sample.
  await enter(window, 'Share of rows', '1');
  await settled(window);
  await show(window, 'Reduce');
  await enter(window, 'Components (k)', '3');
  await expect(headline(window)).toContainText(/^3 components keep .* 500 features/);
  await button(window, 'Table').click();
  await button(window, 'Copy the table “Eigenvalues”').click();
  const eigenvalues = (await copiedRows()).slice(0, 5).map((row) => Number(row[1]));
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

  await show(window, 'Explore');
  await button(window, 'Labels').click();
  await expect(window.getByText('PC2 mostly follows celltype')).toContainText(
    'PC1 mostly follows dex',
  );
  await button(window, 'Save or copy the chart “Components against labels”').click();
  await window.getByRole('menuitem', { name: 'Show the numbers' }).click();
  await window.getByRole('dialog').getByRole('button', { name: 'Copy' }).click();
  const associations = await copiedRows();
  for (const label of ['dex', 'celltype']) {
    const r2 = associations.filter(([name]) => name === label).map((row) => Number(row[4]));
    expect(r2).toEqual(job.r2[label].map((value) => expect.closeTo(value, 8)));
  }
});
