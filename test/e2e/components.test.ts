import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, test } from './app';
import {
  button,
  cellsOf,
  choose,
  chosen,
  enter,
  exported,
  field,
  fileWith,
  grid,
  prepare,
  settled,
  show,
  statusBar,
} from './screen';
import { noiseTable } from './tables';

interface FromR {
  rows: number[][];
  varimax: { loadings: number[][] }[];
  covariance: number[][];
  correlation: number[][];
  kmo: number;
}

const r = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/components.json'), 'utf8')) as FromR;
const NAMES = ['ash', 'beech', 'cedar', 'elm', 'fir', 'larch', 'oak'];
const csv = (...rows: (string | number)[][]) => rows.map((row) => `${row.join()}\n`).join('');
const TREES = csv(NAMES, ...r.rows);
const MICE = 'a,b\n10,6\n11,4\n8,5\n3,3\n2,2.8\n1,1\n';

const card = (window: Page, name: string) => window.getByRole('region', { name, exact: true });
const chart = (window: Page, name: string | RegExp) => window.getByRole('img', { name });
const shown = (value: number) => value.toFixed(4).replace('-', '−');

async function explore(window: Page, section: 'Components' | 'Features') {
  await settled(window);
  await show(window, 'Explore');
  await window
    .getByRole('group', { name: 'Sections' })
    .getByRole('button', { name: section })
    .click();
}

test('varimax gives R’s loadings, and reaches the charts and the export', async ({
  launch,
  folder,
}) => {
  const app = await launch(await fileWith(folder, 'trees.csv', TREES));
  const { window } = app;
  await explore(window, 'Components');
  await enter(window, 'Components (k)', '3');
  await choose(window, 'Rotation', 'Varimax');
  await expect(chosen(window, 'Rotation')).toHaveText('Varimax');
  await expect(chosen(window, 'Scores')).toHaveText('Whitened');
  await expect(window.getByRole('contentinfo')).toContainText('rotated by varimax');

  const { loadings } = r.varimax[1];
  const second = NAMES[loadings[1].indexOf(Math.max(...loadings[1]))];
  await window.getByRole('grid', { name: 'Strongest features' }).press('ArrowDown');
  await expect(
    window.getByText(new RegExp(`^Rotated PC2 .* rises most with ${second}`)),
  ).toBeVisible();
  await expect(
    chart(window, `Rotated loadings of PC2, as bars for 7 features, from ${second}`),
  ).toBeVisible();
  await enter(window, 'Component on the y axis', '3');
  await expect(chart(window, /arrows for 7 features: Rotated PC1 .* Rotated PC3/)).toBeVisible();
  await expect(chart(window, /^The correlations of 7 features .* Rotated PC3/)).toBeVisible();

  await field(window, 'Find features').fill('ced');
  const cedar = loadings.map((each) => each[2]);
  const carried = cedar.reduce((sum, loading) => sum + 100 * loading ** 2, 0);
  await expect(cellsOf(grid(window, 'Rotated loadings'), 1)).toHaveText([
    'cedar',
    `${carried.toFixed(1)}%`,
    ...cedar.map(shown),
  ]);

  // A standardised feature's loading is its covariance with scores of variance 1.
  const lines = (await exported(app, join(folder, 'out.csv'))).trim().split('\n').slice(1);
  const products = lines.map((line, row) => Number(line.split(',')[1]) * r.rows[row][2]);
  const covariance = products.reduce((sum, product) => sum + product) / (lines.length - 1);
  expect(covariance / Math.sqrt(r.covariance[2][2])).toBeCloseTo(cedar[1], 5);
});

test('the matrices and KMO are R’s, and a cell leads to its pair', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'trees.csv', TREES));
  await explore(window, 'Features');
  await expect(card(window, 'Sampling adequacy')).toContainText(`(KMO) ${r.kmo.toFixed(2)}`);

  const heatMap = card(window, 'Correlations').locator('.sensor');
  const position = { x: 100, y: (await heatMap.boundingBox())!.height / 2 - 10 };
  await heatMap.click({ position });
  await expect(window.getByRole('tooltip')).toHaveText(
    `elm and ash: ${shown(r.correlation[3][0])}`,
  );
  await expect(chart(window, '40 rows, with ash across and elm up')).toBeVisible();

  await choose(window, 'Show as', 'Table');
  await expect(cellsOf(grid(window, 'Correlations'), 2).nth(1)).toHaveText(
    shown(r.correlation[1][0]),
  );
  await button(window, 'Covariances').click();
  await expect(cellsOf(grid(window, 'Covariances'), 3).nth(3)).toHaveText(
    shown(r.covariance[2][2]),
  );
});

test('with two features, each chart is drawn or says why not', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'mice.csv', MICE));
  await explore(window, 'Features');
  await prepare(window, 'Scaling', 'None');
  // The new fit moves k, which would replace what is being typed.
  await settled(window);
  await enter(window, 'Components (k)', '2');
  await expect(card(window, 'Two features')).toContainText('At this k nothing is lost');
  await enter(window, 'Components (k)', '1');
  await expect(card(window, 'Two features')).toContainText('PC2 (not kept)');
  await expect(chart(window, /^6 rows.* where 1 component rebuilds it/)).toBeVisible();

  await explore(window, 'Components');
  await window.getByRole('group', { name: 'Numbers to show' }).getByText('Eigenvectors').click();
  await expect(cellsOf(grid(window, 'Eigenvectors, highest'), 1).last()).toHaveText('0.9417');
  await expect(card(window, 'Biplot').getByRole('img')).toBeVisible();
  await choose(window, 'Rotation', 'Varimax');
  for (const name of ['Biplot', 'Correlation circle'])
    await expect(card(window, name)).toContainText('Raise k, or turn the rotation off');
});

test('of 20,000 features the strongest are shown, and any can be found', async ({
  launch,
  folder,
}) => {
  const { window } = await launch(await fileWith(folder, 'wide.csv', noiseTable(40, 20_000)));
  await explore(window, 'Components');
  await expect(card(window, 'Loadings of PC1')).toContainText('The 30 strongest of 20,000');
  await field(window, 'Find features').fill('"f12"');
  await expect(chart(window, 'as bars for 1 feature, from f12 down')).toBeVisible();
  await field(window, 'Find features').fill('none such');
  await expect(card(window, 'Heat map')).toContainText('No feature has such a name');

  await choose(window, 'Rotation', 'Varimax');
  await enter(window, 'Components (k)', '2');
  await expect(window.getByText(/^Rotated PC1 .* rises most with/)).toBeVisible();
});

test('the components of images are pictures, and can be curves', async ({ window }) => {
  await button(window, /shapes/i).click();
  await explore(window, 'Components');
  await card(window, 'Side by side').getByRole('button', { name: /^PC3 / }).click();
  await expect(
    card(window, 'Loadings of PC3').getByRole('img', { name: 'as a picture' }),
  ).toBeVisible();
  await choose(window, 'Draw as', 'A curve');
  await expect(chart(window, 'Loadings of PC3, as a curve over 324 features')).toBeVisible();
  await expect(card(window, 'Heat map')).toContainText('30 of 324 features, evenly spaced');
});

test('a lone component is not called rotated', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await choose(window, 'Rotation', 'Varimax');
  await show(window, 'Explore');
  await expect(window.getByRole('main')).toContainText('Rotated PC1');
  await expect(statusBar(window)).toContainText('rotated by varimax');
  await enter(window, 'Components (k)', '1');
  await expect(window.getByRole('main')).toContainText('Loadings of PC1');
  await expect(window.getByRole('main')).not.toContainText('Rotated');
  await expect(statusBar(window)).not.toContainText('rotated');
  await show(window, 'Reduce');
  await expect(window.getByRole('img', { name: /PC1/ })).not.toHaveAccessibleName(/Rotated/);
});
