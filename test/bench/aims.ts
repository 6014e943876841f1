// How long after a fit its aims have their k: `npm run bench:window`. It judges no figure.
import { mkdirSync } from 'node:fs';
import { expect, test } from '../e2e/app';
import { choose } from '../e2e/screen';
import { FOLDER } from './folder.mjs';
import { tableFile, TALL } from './tables.mjs';

/** The tall table, and a last column of three classes. */
const LABELLED = {
  ...TALL,
  name: 'labelled',
  columns: TALL.columns + 1,
  cell: (value, column) =>
    column < TALL.columns
      ? TALL.cell(value, column)
      : ['low', 'middle', 'high'][Number(value > -0.5) + Number(value > 0.5)],
};

test('the aims of the tall table', async ({ launch }) => {
  test.setTimeout(600_000);
  mkdirSync(FOLDER, { recursive: true });
  const { window } = await launch(await tableFile(LABELLED));
  const shows = (selector, text) =>
    window.waitForFunction(
      ([selector, text]) => new RegExp(text).test(document.querySelector(selector)?.textContent),
      [selector, text],
      { timeout: 120_000 },
    );
  async function report(what, text) {
    const start = Date.now();
    await shows('aside', text);
    console.log(`| ${what} | ${Date.now() - start} ms |`);
  }

  await shows('h1', 'in 50 features');
  await report('From the fit to the recommended k', 'Find structure\\s*k =');
  await choose(window, 'Label to predict', 'x51');
  await report('From choosing a label of text to its curve', 'correct in unseen rows');
  await choose(window, 'Label to predict', 'x1');
  await shows('h1', 'in 49 features');
  await report('From the fit to the curve of a number, beside the rules', 'R²');
  await expect(window.getByRole('complementary')).toContainText('sample');
});
