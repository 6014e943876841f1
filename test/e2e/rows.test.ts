import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, test } from './app';
import {
  button,
  cellsOf,
  choose,
  enter,
  exported,
  field,
  fileWith,
  grid,
  open,
  settled,
  show,
  statusBar,
} from './screen';
import { noiseTable } from './tables';

const PLANTED = 37;

/** Six features that follow one size. In the planted row, `girth` goes against it. */
function plantedLines(): string[] {
  const random = xoroshiro128plus(3);
  const body = Array.from({ length: 120 }, (_, row) => {
    const size = uniformInt(random, 100, 200);
    const cells = Array.from({ length: 6 }, () => size + uniformInt(random, -50, 50) / 10);
    if (row + 1 === PLANTED) cells[2] = size > 150 ? 101.5 : 198.5;
    return `item ${row + 1},${cells.join()}\n`;
  });
  return ['name,length,width,girth,depth,mass,span\n', ...body];
}

/** Every third row lies far to the right of the others on PC1. */
function twoClusters(rows: number): string {
  const random = xoroshiro128plus(4);
  const line = (_: unknown, row: number) => {
    const cells = [0, 0, 0].map(() => uniformInt(random, 0, 99) / 10 + (row % 3 === 2 ? 100 : 0));
    return `r${row + 1},${cells.join()}\n`;
  };
  return `name,a,b,c\n${Array.from({ length: rows }, line).join('')}`;
}

const cellsIn = (csv: string) =>
  csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
const card = (window: Page, name: string | RegExp) => window.getByRole('region', { name });
const bar = (window: Page) => card(window, 'Selected and left-out rows');

async function explore(window: Page, section: 'Rows' | 'Labels' | 'Outliers') {
  await settled(window);
  await show(window, 'Explore');
  await button(window, section).click();
}

/** Drags through places given as shares of the plot's width and height. */
async function drag(window: Page, plot: Locator, ...places: [number, number][]) {
  await expect(plot).toBeVisible();
  await expect(window.locator('[aria-busy="true"]')).toHaveCount(0);
  const { x, y, width, height } = (await plot.boundingBox())!;
  for (const [at, [across, down]] of places.entries()) {
    await window.mouse.move(x + across * width, y + down * height);
    if (at === 0) await window.mouse.down();
  }
  await window.mouse.up();
}

test('a planted outlier is found and explained, left out of a refit, and brought back by Undo', async ({
  launch,
  folder,
}) => {
  const lines = plantedLines();
  const app = await launch(await fileWith(folder, 'planted.csv', lines.join('')));
  const { window } = app;
  const save = async (name: string) => {
    await settled(window);
    await app.answerSaveDialog(join(folder, name));
    await button(window, 'Export reduced CSV…').click();
    await expect(window.getByRole('status').filter({ hasText: name })).toBeVisible();
    return cellsIn(await readFile(join(folder, name), 'utf8'));
  };
  await explore(window, 'Outliers');
  await enter(window, 'Components (k)', '1');
  const before = await save('before.csv');

  const worst = cellsOf(grid(window, 'Outliers'), 1);
  await expect(worst.nth(0)).toHaveText(`item ${PLANTED}`);
  await expect(worst.nth(1)).toHaveText('Q');
  await worst.first().click();
  await expect(card(window, `Contributions for row ${PLANTED} (item ${PLANTED})`)).toContainText(
    'girth adds most to Q',
  );

  await button(window, 'Leave out of the fit').click();
  await expect(statusBar(window)).toContainText('120 rows read · 119 used · 1 left out');
  await expect(window.getByText('limits of their own: 1 of 1 lies beyond')).toBeVisible();
  const [header, ...refitted] = await save('refitted.csv');
  expect(header).toEqual(['name', 'PC1', 'left_out']);
  expect(refitted.map(([name]) => name)).toEqual(before.slice(1).map(([name]) => name));
  expect(refitted.filter((row) => row[2] === '1')).toEqual([
    [`item ${PLANTED}`, expect.stringMatching(/\d/), '1'],
  ]);

  await bar(window).getByRole('button', { name: 'Undo' }).click();
  await expect(statusBar(window)).toContainText('120 used · 0 left out');
  expect(await save('undone.csv')).toEqual(before);

  // The refit was that of a table without the row.
  const clean = lines.filter((_, line) => line !== PLANTED).join('');
  await open(app, await fileWith(folder, 'clean.csv', clean));
  await expect(statusBar(window)).toContainText('119 rows read');
  await enter(window, 'Components (k)', '1');
  const alone = (await save('alone.csv')).slice(1);
  expect(refitted.filter((row) => row[2] === '0').map((row) => Number(row[1]))).toEqual(
    alone.map((row) => expect.closeTo(Number(row[1]), 10)),
  );
});

test('the outliers sort, follow the confidence, and can be left out by keyboard', async ({
  launch,
  folder,
}) => {
  const { window } = await launch(await fileWith(folder, 'noise.csv', noiseTable(300, 5)));
  await explore(window, 'Outliers');
  await enter(window, 'Components (k)', '2');
  await enter(window, 'Confidence', '80');
  await expect(window.getByText('80% limit. Chance alone would put about 108')).toBeVisible();
  const list = grid(window, 'Outliers');
  const column = async (at: number) =>
    Promise.all(
      [1, 2, 3, 4].map(
        async (row) => +(await cellsOf(list, row).nth(at).innerText()).replace('−', '-'),
      ),
    );
  await list.getByRole('button', { name: 'T²' }).click();
  const highest = await column(2);
  expect(highest).toEqual([...highest].sort((a, b) => b - a));
  await list.getByRole('button', { name: 'T²' }).click();
  expect(Math.max(...(await column(2)))).toBeLessThan(highest[3]);

  for (const key of ['Space', 'Shift+ArrowDown', 'Shift+ArrowDown']) await list.press(key);
  await button(window, 'Leave out of the fit').press('Enter');
  await expect(statusBar(window)).toContainText('297 used · 3 left out');
  await button(window, 'Put back').press('Enter');
  await expect(statusBar(window)).toContainText('300 used · 0 left out');
});

test('a box or a lasso takes undrawn rows too, and the tables show them', async ({
  launch,
  folder,
}) => {
  const { window } = await launch(await fileWith(folder, 'tall.csv', twoClusters(30_000)));
  await explore(window, 'Rows');
  await expect(card(window, 'Scores')).toContainText('of 30,000 rows: a sample');
  const plot = window.getByRole('application');
  await drag(window, plot, [0.55, 0.05], [0.999, 0.9]);
  await expect(bar(window)).toContainText('10,000 rows selected');

  const table = grid(window, 'Reduced table');
  await field(window, 'Selected only').check();
  await expect(cellsOf(table, 2).first()).toHaveText('r6');

  await button(window, 'Select by lasso').click();
  await drag(window, plot, [0.5, 0.05], [0.01, 0.05], [0.01, 0.9], [0.5, 0.9]);
  await expect(bar(window)).toContainText('20,000 rows selected');
  await expect(cellsOf(table, 3).first()).toHaveText('r4');

  await show(window, 'Data');
  const marked = grid(window, 'Table as read').locator('[aria-selected="true"]');
  await expect(marked.nth(2).getByRole('rowheader')).toHaveText('4');
});

test('scores come with ellipses, shades and names, as a grid, and in 3D to turn by keys', async ({
  window,
}) => {
  await button(window, /^Palmer penguins/).click();
  await explore(window, 'Rows');
  const scores = card(window, 'Scores');
  await field(window, '95% ellipses').check();
  await expect(scores).toContainText('An ellipse holds about 95% of its group’s fitted rows');
  await choose(window, 'Colour by', 'Shade: Body Mass (g)');
  await expect(scores.getByRole('listitem')).toContainText([/2,700.*6,300/]);

  const canvasOf = (name: RegExp) => scores.getByRole('img', { name });
  const pictureOf = (name: RegExp) =>
    canvasOf(name).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const equal = await pictureOf(/across/);
  await field(window, 'Equal axes').uncheck();
  await expect.poll(() => pictureOf(/across/)).not.toBe(equal);

  await enter(window, 'Components (k)', '3');
  await button(window, 'Scatter matrix').click();
  await expect(scores.getByRole('img')).toHaveCount(3);
  await enter(window, 'Components (k)', '4');
  await expect(scores.getByRole('img')).toHaveCount(6);
  await button(window, 'PC2 and PC4').click();
  await expect(scores.getByRole('img')).toHaveAccessibleName(/PC2.*PC4/);

  await button(window, '3D').click();
  await expect(canvasOf(/in 3D/)).toHaveAttribute('style');
  const picture = () => pictureOf(/in 3D/);
  const first = await picture();
  await window.getByRole('application').press('ArrowLeft');
  await expect.poll(picture).not.toBe(first);
  await button(window, 'Reset the view').click();
  await expect.poll(picture).toBe(first);
  await choose(window, 'Names beside the points', 'Names: Island');
  await expect.poll(picture).not.toBe(first);
});

test('a cell of the heat map of labels opens its plot, and the choice is kept', async ({
  launch,
  folder,
}) => {
  const { csv, related } = JSON.parse(
    await readFile(join(ROOT, 'test', 'fixtures', 'associations.json'), 'utf8'),
  );
  // R fits without this row, and without the columns of numbers that are no features.
  const lines = csv
    .toSpliced(20, 1)
    .map((line) => line.replace(/,[^,]*,[^,]*(,[^,]*),[^,]*/, '$1'));
  const app = await launch(await fileWith(folder, 'trial.csv', lines.join('\n')));
  const { window } = app;
  await explore(window, 'Labels');
  await enter(window, 'Components (k)', '2');
  const share = (r2: number) => `${(100 * r2).toFixed(1)}%`;
  await expect(
    window.getByText(`PC1 mostly follows site (r² = ${related.site.r2[0].toFixed(2)}).`),
  ).toBeVisible();
  const plot = card(window, 'Scores');
  await expect(plot.getByRole('img')).toHaveAccessibleName(/^A box plot of the scores on PC1/);
  await expect(plot).toContainText(`site accounts for ${share(related.site.r2[0])}`);

  const map = card(window, 'Components against labels').getByRole('img', {
    name: /PC1 and PC2 across/,
  });
  const { x, y, width, height } = (await map.boundingBox())!;
  await window.mouse.click(x + 0.8 * width, y + 0.7 * height);
  await expect(plot.getByRole('img')).toHaveAccessibleName(/^The scores on PC2 against day/);
  await expect(plot).toContainText(`day accounts for ${share(related.day.r2[1])}`);

  await button(window, 'Rows').click();
  await button(window, 'Over time').click();
  await choose(window, 'Order of the rows', 'Order: site');
  await exported(app, join(folder, 'trial.scree'), 'Save project');
  await app.close();
  const again = (await launch(join(folder, 'trial.scree'))).window;
  await explore(again, 'Labels');
  await expect(again.getByRole('img', { name: /^The scores on PC2 against day/ })).toBeVisible();
  await button(again, 'Rows').click();
  await expect(again.getByRole('img', { name: /site across, PC2/ })).toBeVisible();
});

test('a plot that cannot be drawn says why', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'two.csv', noiseTable(20, 2)));
  const { window } = app;
  await explore(window, 'Rows');
  await button(window, '3D').click();
  await expect(card(window, 'Scores')).toContainText('three components, and this table has only 2');
  await button(window, 'Outliers').click();
  await expect(card(window, 'T² of each row')).toContainText(
    'At k = 2 every component that can be resolved is kept',
  );
  await enter(window, 'Components (k)', '1');
  await expect(card(window, 'T² against Q').getByRole('img')).toBeVisible();

  await open(app, await fileWith(folder, 'wide.csv', noiseTable(5, 12)));
  await expect(statusBar(window)).toContainText('5 rows read');
  await explore(window, 'Outliers');
  await enter(window, 'Components (k)', '4');
  await expect(window.getByText('At k = 4 the components pass through every')).toBeVisible();

  await enter(window, 'Components (k)', '2');
  await choose(window, 'Rotation', 'Varimax');
  await button(window, 'Rows').click();
  await button(window, 'Scatter matrix').click();
  await expect(card(window, 'Scores')).toContainText('a rotation has only the k = 2 that are kept');
});
