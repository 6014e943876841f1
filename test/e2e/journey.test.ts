import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { expectScoresOfR } from './scores-of-r';
import {
  button,
  chosen,
  enter,
  exported,
  grid,
  headings,
  headline,
  open,
  show,
  statusBar,
} from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

/** Moves k to 1, and checks that everything on screen follows. */
async function expectAllToFollowK(window: Page, columns: string[], kept: string, lost: string) {
  const charts = [/^Scree plot/, /^Reconstruction error/].map((name) =>
    window.getByRole('img', { name }),
  );
  const pixels = (chart: (typeof charts)[number]) =>
    chart.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect(window.getByText(/PC1 and PC2 are both kept/)).toBeVisible();
  const before = await Promise.all(charts.map(pixels));

  await enter(window, 'Components (k)', '1');

  await expect(headline(window)).toContainText(`1 component keeps ${kept}`);
  await expect(charts[0]).toHaveAccessibleName(new RegExp(`keeps? ${kept}`));
  await expect(charts[1]).toHaveAccessibleName(new RegExp(`loses ${lost}`));
  for (const [i, chart] of charts.entries()) {
    await expect.poll(() => pixels(chart)).not.toBe(before[i]);
  }
  await expect(window.getByText('PC1 is kept at k = 1, but PC2 is not.')).toBeVisible();
  await button(window, 'Table').click();
  await expect(window.getByRole('row', { selected: true })).toContainText(kept);
  await expect(headings(grid(window, 'Reduced table'))).toHaveText(['Row', ...columns]);
}

test('the breast cancer table goes from Open to an export that matches R', async ({
  app,
  window,
  folder,
}) => {
  test.skip(!hasSharedData, 'The shared data is absent');
  await open(app, join(SHARED_DATA, 'breast_cancer_kaggle.csv'));
  await expect(headline(window)).toHaveText(
    '10 components keep 95.2% of the variance in 30 features',
  );
  await expect(statusBar(window)).toContainText('569 rows read · 569 used · 0 left out');

  await show(window, 'Data');
  await expect(chosen(window, 'Role of id')).toHaveText('Label');
  await expect(chosen(window, 'Role of diagnosis')).toHaveText('Label');
  await show(window, 'Reduce');

  await expectAllToFollowK(window, ['id', 'diagnosis', 'PC1'], '44.3%', '55.7%');
  await button(window, '95%').click();
  const csv = await exported(app, join(folder, 'out.csv'));
  await expectScoresOfR(csv, ['id', 'diagnosis'], 'breast-cancer.json');
});

test('a sample goes from the first screen to an export that matches R', async ({
  app,
  window,
  folder,
}) => {
  const labels = ['Species', 'Island', 'Sex'];
  await expect(button(window, /^Palmer penguins/)).toContainText('Kristen Gorman');
  await button(window, /^Palmer penguins/).click();
  await expect(headline(window)).toHaveText(
    '3 components keep 97.3% of the variance in 4 features',
  );
  await expect(statusBar(window)).toContainText('344 rows read · 342 used · 2 left out');

  await expectAllToFollowK(window, ['Species', 'PC1', 'Island', 'Sex'], '68.8%', '31.2%');
  await button(window, '95%').click();
  await expectScoresOfR(await exported(app, join(folder, 'out.csv')), labels, 'penguins.json');
});
