import type { Page } from '@playwright/test';
import { plantedRows } from '../unit/planted';
import { addStep } from './add-step';
import { expect, test } from './app';
import {
  button,
  choose,
  enter,
  exported,
  field,
  fileWith,
  headline,
  inPrepare,
  open,
  settled,
  show,
  showCompared,
} from './screen';
import { noiseTable } from './tables';

const aim = (window: Page, name: string) => window.getByRole('radio', { name });
const panel = (window: Page) => window.getByRole('complementary');

test('k follows the chosen aim, says why, and is undone', async ({ app, window, folder }) => {
  await app.resize(1024, 700);
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  const k = field(window, 'Components (k)');
  // R gives the eigenvalues 2.75, 0.77, 0.37 and 0.11.
  await aim(window, 'Find structure').check();
  await expect(headline(window)).toContainText('1 component keeps');

  await button(window, 'Why?').press('Enter');
  const dialog = window.getByRole('dialog');
  await dialog.getByRole('button', { name: /^Parallel analysis/ }).click();
  await expect(dialog).toContainText('200 tables of noise, drawn with seed 1.');
  await expect(dialog.getByRole('img', { name: /The first passes/ })).toBeVisible();
  await dialog.getByRole('button', { name: 'Use k = 1' }).press('Enter');
  await expect(aim(window, 'Set k yourself')).toBeChecked();
  await expect(button(window, 'Why?')).toBeFocused();

  await choose(window, 'Label to predict', 'Species');
  await expect(window.getByRole('main')).toContainText(/1 component predicts Species in \d+% of/);
  await aim(window, 'Predict a label').check();
  await expect(k).toHaveValue(/^[34]$/);
  await expect(panel(window)).toContainText(/9\d(\.\d)?% correct in unseen rows/);
  await expect(panel(window).getByRole('combobox', { name: 'Scores' })).toBeInViewport({
    ratio: 1,
  });

  // A feature that is to be predicted leaves the fit, and Undo brings it back.
  await choose(window, 'Label to predict', 'Body Mass (g)');
  await expect(headline(window)).toContainText('in 3 features');
  await expect(panel(window)).toContainText(/R² 0\.7\d in unseen rows/);
  await settled(window);
  const [header] = (await exported(app, `${folder}/out.csv`)).split('\n');
  expect(header).toMatch(new RegExp(`Body Mass.*PC${await k.inputValue()}\\s*$`));
  await app.clickMenu('undo');
  await expect(headline(window)).toContainText('in 4 features');
  await expect(panel(window)).toContainText('correct in unseen rows');
});

test('the search for k is cancelled and resumed, and finds only noise in noise', async ({
  app,
  window,
  folder,
}) => {
  await open(app, await fileWith(folder, 'noise.csv', noiseTable(600, 500)));
  await button(window, 'Cancel the search for k').click();
  await expect(panel(window)).toContainText('stopped');
  await settled(window);
  await enter(window, 'Components (k)', '100');
  await expect(window.getByText(/PC100 and PC101 are nearly tied/)).toBeVisible();
  await expect(button(window, 'Resume the search for k')).toBeVisible();

  await aim(window, 'Find structure').check();
  await expect(headline(window)).toContainText('1 component keeps', { timeout: 60_000 });
  await expect(window.getByRole('main')).toContainText('No component clearly stands out');
  await expect(button(window, /the search for k$/)).toBeHidden();
});

test('a smoothed series is counted without the smoothing, and its pins follow the aim', async ({
  launch,
  folder,
}) => {
  const names = Array.from({ length: 40 }, (_, at) => `${900 + 2 * at} nm`);
  const text = [names, ...plantedRows(150, 40, 3, 1)].map((row) => row.join(',')).join('\n');
  const { window } = await launch(await fileWith(folder, 'spectra.csv', text));
  await settled(window);
  await inPrepare(window, () => addStep(window, 'Savitzky–Golay smoothing'));
  await aim(window, 'Find structure').check();
  await expect(panel(window)).toContainText('The rules agree. Counted without the smoothing.');
  await expect(headline(window)).toContainText('3 components keep');

  await show(window, 'Compare');
  await showCompared(window, 'Loadings');
  const curves = window.getByRole('img', { name: /^At k = [234]\. .*as a curve over 40 features/ });
  await expect(curves).toHaveCount(3);
  await button(window, 'Use this k: 4').click();
  await expect(button(window, 'In use: k = 4')).toBeVisible();
  await expect(curves).toHaveCount(3);
});
