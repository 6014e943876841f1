import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { addStep } from './add-step';
import { expect, test } from './app';
import { button, choose, chosen, exported, fileWith, headline, settled, show } from './screen';
import { hasSharedData, noiseTable, SHARED_DATA } from './tables';

const band = (window) => window.getByRole('region', { name: 'Compare preparations' });
const rowOf = (window, letter) =>
  band(window)
    .getByRole('row')
    .filter({ has: window.getByText(letter, { exact: true }) });

async function pin(window) {
  await settled(window);
  await button(window, 'Pin this one').click();
}

/** Expects each lettered row to hold what `scree compare` gives for its flags. */
async function expectAsCommand(window, common, flagsByLetter, { showsRows = false } = {}) {
  await settled(window);
  const heading = await band(window)
    .getByRole('columnheader', { name: /^R², k/ })
    .innerText();
  const k = Number(/\d+$/.exec(heading)[0]);
  const text = (score) => score.toFixed(3).replace('-', '−');
  for (const [letter, flags] of Object.entries(flagsByLetter)) {
    const call = [join(ROOT, 'dist', 'cli.cjs'), 'compare', ...common, ...flags, '--json'];
    const { rowsUsed, choices, outcome } = JSON.parse(
      execFileSync(process.execPath, call, { stdio: 'pipe' }).toString(),
    );
    const { scores, standardErrors, enoughK } = outcome;
    await expect(rowOf(window, letter).getByRole('cell')).toHaveText([
      ...(showsRows ? [String(rowsUsed)] : []),
      String(choices.find(({ errorRatio }) => errorRatio <= 0.05).k),
      text(scores[k - 1]),
      String(enoughK),
      `${text(scores[enoughK - 1])} ± ${text(standardErrors[enoughK - 1])}`,
      /use/i,
      '',
    ]);
  }
}

test('pinned preparations are scored as by the command, adopted, and kept in a project', async ({
  launch,
  folder,
}) => {
  const file = join(ROOT, 'test', 'fixtures', 'outcome-tall.csv');
  const common = [file, '--outcome', 'yield'];
  const flags = { A: [], B: ['--scale', 'none'], C: ['--scale', 'none', '--step', 'diff'] };
  const app = await launch(file);
  const { window } = app;
  await settled(window);
  await show(window, 'Prepare');
  await pin(window);
  await expect(band(window)).toContainText('Shares of variance are not comparable');
  await choose(window, 'Scaling', 'None');
  await pin(window);
  // It is a feature until it is chosen, so both pins must be fitted anew.
  await choose(window, 'Label to predict', 'yield');
  await expectAsCommand(window, common, { A: flags.A, B: flags.B });
  await expect(band(window).getByRole('img')).toHaveCount(2);
  await expect(band(window)).not.toContainText('the same rows');

  await addStep(window, 'Change from the row above');
  await pin(window);
  await expect(band(window)).toContainText('do not all fit the same rows');
  await addStep(window, 'Square root');
  await expect(rowOf(window, 'Now')).toContainText('needs values of 0 or more');
  await button(window, 'Pin this one').click();
  await button(window, 'Use preparation A').click();
  await expect(headline(window)).toContainText('With no steps');
  await expect(chosen(window, 'Scaling')).toHaveText('Standardise');
  await expect(rowOf(window, 'D')).toContainText('needs values of 0 or more');
  await settled(window);
  await button(window, 'Use preparation C').click();
  await expect(headline(window)).toContainText('After one step');
  await settled(window);
  await app.clickMenu('undo');
  await expect(rowOf(window, 'A')).toContainText('in use');
  await button(window, 'Unpin D').click();

  await choose(window, 'Hold out', 'At random');
  const share = await window.getByLabel('Share', { exact: true }).inputValue();
  await settled(window);
  const project = join(folder, 'pinned.scree');
  await exported(app, project, 'Save project');
  await app.close();
  const again = (await launch(project)).window;
  await settled(again);
  await show(again, 'Prepare');
  await expect(band(again)).toContainText('do not all fit the same rows');
  await expectAsCommand(again, [...common, '--holdout', share], flags, { showsRows: true });
  await expect(rowOf(again, 'D')).toBeHidden();
});

test('the comparison is cancelled and resumed', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'noise.csv', noiseTable(600, 500)));
  await settled(window);
  await show(window, 'Prepare');
  await pin(window);
  await choose(window, 'Scaling', 'None');
  await pin(window);
  await choose(window, 'Label to predict', 'f1');
  await button(window, 'Cancel the comparison').click();
  await expect(rowOf(window, 'B')).toContainText('stopped');
  await button(window, 'Resume the comparison').click();
  await expect(rowOf(window, 'B')).toContainText('±', { timeout: 60_000 });
  await expect(button(window, /the comparison$/)).toBeHidden();
});

test('preparations of the gasoline spectra predict octane as by the command', async ({
  launch,
}) => {
  test.skip(!hasSharedData);
  const file = join(SHARED_DATA, 'gasoline_nir.csv');
  const { window } = await launch(file);
  await settled(window);
  await show(window, 'Prepare');
  await choose(window, 'Scaling', 'None');
  await pin(window);
  await choose(window, 'Label to predict', 'octane');
  await addStep(window, 'MSC');
  await pin(window);
  await addStep(window, 'Savitzky–Golay smoothing');
  await choose(window, 'Derivative', '1');
  await expect(rowOf(window, 'Now')).toContainText(/first derivative.*±/s);
  await expectAsCommand(window, [file, '--outcome', 'octane', '--scale', 'none'], {
    A: [],
    B: ['--step', 'msc'],
    Now: ['--step', 'msc', '--step', 'savgol:11,2,1'],
  });
});
