// Follows the tutorial and the recipes as they are worded, and holds each export to the page's command.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import { callsIn, linesOf, textOf } from '../cli/manual-pages';
import { SCREE } from '../cli/scree';
import { expect, test as base, type App } from './app';
import { explore, textsIn } from './explore';
import { card, startFrom } from './jobs';
import {
  button,
  cellsOf,
  choose,
  chooseMore,
  enter,
  exported,
  field,
  grid,
  headline,
  settled,
  show,
  statusBar,
} from './screen';

const DIAGNOSTICS = 'Add T², Q and an outlier mark to exports';

const test = base.extend<{ samples: string }>({
  samples: async ({ app, window, folder }, use) => {
    await app.answerOpenDialog(folder);
    await button(window, 'Save the sample files…').click();
    await expect(window.getByText(/^Saved \d+ sample files/)).toBeVisible();
    await use(join(folder, 'scree-samples'));
  },
});

const expectText = (window: Page, text: string | RegExp) =>
  expect(window.locator('#app')).toContainText(text, { timeout: 60_000 });
const aim = (window: Page, name: string) => window.getByRole('radio', { name }).check();

async function openSample(window: Page, name: RegExp) {
  await button(window, 'Samples for the recipes').click();
  await button(window, name).click();
  await settled(window);
}

async function nameComponents(window: Page, names: string[], flipped: number[] = []) {
  await button(window, 'Name or flip components…').first().click();
  for (const [at, name] of names.entries()) await enter(window, `Name of PC${at + 1}`, name);
  for (const number of flipped) await field(window, `Flip PC${number}`).check();
  await window.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
}

async function applyTo(app: App, path: string) {
  await app.answerOpenDialog(path);
  await chooseMore(app.window, 'Apply to another file…');
  await expectText(app.window, basename(path));
}

/** Runs the page's block of commands that writes `file`. */
async function expectSameAsCommand(app: App, cwd: string, file: string) {
  const blocks = (textOf('docs/tutorial.md') + textOf('docs/recipes.md')).split(/```(?:sh)?/);
  for (const call of callsIn(linesOf(blocks.find((block) => block.includes(`-o ${file}`)))))
    execFileSync(process.execPath, [SCREE, ...call], { cwd, stdio: 'pipe' });
  await settled(app.window);
  expect(await exported(app, join(cwd, `window-${file}`))).toBe(
    readFileSync(join(cwd, file), 'utf8'),
  );
}

test('the tutorial', async ({ app, window, folder }) => {
  await button(window, /^Palmer penguins/).click();
  await expect(headline(window)).toHaveText(
    '3 components keep 97.3% of the variance in 4 features',
  );
  await show(window, 'Data');
  await expect(statusBar(window)).toContainText('342 used · 2 left out');
  await button(window, '2 notes').click();
  await expectText(window, '2 rows are left out');
  for (const [scaling, result] of [
    ['None', '1 component keeps 99.9'],
    ['Standardise', '3 components keep'],
  ]) {
    await show(window, 'Prepare');
    await choose(window, 'Scaling', scaling);
    await show(window, 'Reduce');
    await expect(headline(window)).toContainText(result);
  }
  await choose(window, 'Label to predict', 'Species');
  await expectText(window, '99% correct in unseen rows');
  await expect(card(window, 'Predicting Species')).toBeVisible();
  await show(window, 'Compare');
  await aim(window, 'Predict a label');
  await show(window, 'Explore');
  await nameComponents(window, ['Size']);
  await expectText(window, 'Size (68.8%) rises most with Flipper Length');
  await explore(window, 'Outliers');
  await expectText(window, 'Chance alone would put');
  await expectSameAsCommand(app, folder, 'penguins-reduced.csv');
});

test('spectra', async ({ app, window, samples }) => {
  await openSample(window, /^Flour spectra \(synthetic\)/);
  await startFrom(window, 'Spectra');
  await show(window, 'Reduce');
  await choose(window, 'Label to predict', 'protein');
  await aim(window, 'Predict a label');
  await expectText(window, 'R² 0.97 in unseen rows');
  await expect(headline(window)).toContainText('2 components');
  await applyTo(app, join(samples, 'flour-new.csv'));
  await button(window, 'Monitoring').click();
  await expect(card(window, 'Contributions for row 9 (N09)')).toContainText('breaks the pattern');
  await field(window, DIAGNOSTICS).check();
  await expectSameAsCommand(app, samples, 'flour-scores.csv');
  await button(window, 'Back to Flour spectra (synthetic)').click();
});

test('counts', async ({ app, window, samples }) => {
  await openSample(window, /^Gene counts \(synthetic\)/);
  await button(window, 'Swap rows and columns').click();
  await expect(statusBar(window)).toContainText('12 rows read');
  await show(window, 'Data');
  await app.answerOpenDialog(join(samples, 'genes-sheet.csv'));
  await button(window, 'Add labels from a file…').click();
  await expectText(window, '3 labels');
  // The dialog starts where the files were saved.
  expect((await app.dialogsShown()).at(-1).defaultPath).toBe(samples);
  await startFrom(window, 'Counts');
  await show(window, 'Reduce');
  await aim(window, 'Find structure');
  await expect(headline(window)).toContainText(/^2 components .* 500 features/);
  await explore(window, 'Labels');
  await expectText(window, /PC1 mostly follows treatment.*PC2 mostly follows batch/);
  await expectSameAsCommand(app, samples, 'genes-scores.csv');
});

test('a survey', async ({ app, window, samples }) => {
  await openSample(window, /^Staff survey \(synthetic\)/);
  await expectText(window, '99 rows are left out');
  await startFrom(window, 'Survey');
  await explore(window, 'Features');
  await expect(card(window, 'Sampling adequacy')).toContainText(/KMO\D*0\.8/);
  await aim(window, 'Find structure');
  await expect(field(window, 'Components (k)')).toHaveValue('3');
  await choose(window, 'Rotation', 'Oblimin');
  await nameComponents(window, ['Pay', 'Team', 'Time'], [1, 2]);
  await explore(window, 'Loadings table');
  await expect
    .poll(() => textsIn(window, 'Pattern matrix'))
    .toEqual(
      expect.arrayContaining([
        ['fair_pay', '0.81', '', '', '0.72'],
        ['helpful_team', '', '0.81', '', '0.69'],
        ['Cronbach’s α', '0.84', '0.81', '0.75', ''],
      ]),
    );
  await expectSameAsCommand(app, samples, 'survey-scores.csv');
});

test('an index', async ({ app, window, samples }) => {
  await openSample(window, /^Towns \(synthetic\)/);
  await aim(window, 'Find structure');
  await explore(window, 'Ranking');
  await expectText(window, 'k = 2, higher values of unemployment and air_pollution lower');
  for (const name of ['unemployment', 'air_pollution'])
    await choose(window, `Direction of ${name}`, 'Less is better');
  await expect(window.getByText('lower the composite')).toHaveCount(0);
  await expect(cellsOf(grid(window, 'Ranking'), 1).nth(1)).toHaveText('Elmbridge');
  await field(window, 'Add composite and rank to exports and the report').check();
  await expectSameAsCommand(app, samples, 'towns-ranked.csv');
});

test('a time series', async ({ app, window, samples }) => {
  await openSample(window, /^US employment/);
  await startFrom(window, 'Time series');
  await explore(window, 'Components');
  await enter(window, 'Components (k)', '2');
  await expectText(window, 'professional_and_business_services, construction and durable_goods');
  await explore(window, 'Rows');
  await button(window, 'Over time').click();
  await explore(window, 'Outliers');
  await expect(card(window, /^Contributions for .*\(2010-05-01\)/)).toContainText(
    'government adds most to T²: it is 427',
  );
  await field(window, DIAGNOSTICS).check();
  await expectSameAsCommand(app, samples, 'employment-scores.csv');
});

test('features for a model', async ({ app, window, samples }) => {
  await openSample(window, /^Motors \(synthetic\)/);
  await expect(headline(window)).toContainText('5 components keep 96.0%');
  await choose(window, 'Label to predict', 'fault');
  await expectText(window, '5 components predict fault in 84% of rows, where 9 reach 97%');
  await aim(window, 'Predict a label');
  await expect(headline(window)).toContainText('9 components');
  await expectSameAsCommand(app, samples, 'train.csv');
  await applyTo(app, join(samples, 'motors-test.csv'));
  await expect(headline(window)).toContainText('The model keeps 99.6%');
  await expectSameAsCommand(app, samples, 'test.csv');
});
