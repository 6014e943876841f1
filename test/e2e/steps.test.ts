import { join } from 'node:path';
import { addStep } from './add-step';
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
  headline,
  settled,
  show,
  statusBar,
} from './screen';

test('steps are added, changed, removed and undone', async ({ launch, folder }) => {
  // Less 1, the values are 2 to the powers 0, 1, 2 and 3, in two equal features.
  const app = await launch(await fileWith(folder, 'powers.csv', 'a,b\n2,2\n3,3\n5,5\n9,9\n'));
  const { window } = app;
  const steps = window.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  await settled(window);
  await app.clickMenu('showPrepare');
  await choose(window, 'Scaling', 'None');
  await addStep(window, 'ln(x)');
  await addStep(window, 'ln(1 + x), before gaps are filled');
  await expect(steps).toHaveText([/^\s*ln\(1 \+ x\), before/, /^\s*ln\(x\)/]);
  await button(window, /^Remove the step ln\(1 \+ x\)/).click();

  await choose(window, 'Base', '2');
  await enter(window, 'Offset', 'some');
  await expect(window.getByRole('alert')).toContainText('Offset cannot be “some”');
  await enter(window, 'Offset', '-1');
  await settled(window);
  await expect(statusBar(window)).toContainText('log2(');
  const scores = (await exported(app, join(folder, 'out.csv'))).trim().split(/\r?\n/).slice(1);
  expect(scores.map(Number)).toEqual(
    [-1.5, -0.5, 0.5, 1.5].map((centred) => expect.closeTo(centred * Math.SQRT2, 8)),
  );

  await app.clickMenu('undo');
  await expect(field(window, 'Offset')).toHaveValue('0');
});

test('a table is prepared by pointer and keys, and a failed step leaves the last result', async ({
  app,
  window,
  folder,
}) => {
  const steps = window.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  const dialog = window.getByRole('dialog');
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await show(window, 'Prepare');
  await addStep(window, 'Square root');
  await addStep(window, 'SNV');
  await expect(window.getByRole('region', { name: 'After SNV' })).toBeVisible();

  await button(window, 'Move the step SNV').press('ArrowUp');
  await expect(button(window, 'Move the step SNV')).toBeFocused();
  await expect(window.getByRole('alert')).toContainText(/needs values of 0 or more.* in line 2/);
  await expect(window.getByRole('region', { name: 'After both steps' })).toBeVisible();
  await button(window, 'Switch the step off').click();
  await expect(field(window, 'Use the step Square root')).not.toBeChecked();
  await expect(headline(window)).toContainText('After one step');
  await button(window, 'Move the step SNV').dragTo(steps.last());
  await expect(steps).toHaveText([/Square root/, /SNV/]);
  await button(window, 'Remove the step SNV').click();

  await field(window, 'Use the step Square root').check();
  await button(window, 'On all features…').click();
  await dialog.getByRole('searchbox').fill('beak');
  await button(window, 'Tick all 2').click();
  await button(window, 'Use 2 columns').click();
  await expect(steps).toContainText(/On Beak.* and Beak/);

  await button(window, 'Choose columns…').click();
  await dialog.getByRole('checkbox', { name: 'Island' }).check();
  await button(window, 'Use 1 column').click();
  await button(window, 'Add a condition').click();
  await choose(window, 'Relation', '≠');
  await enter(window, 'Compared with', 'Chinstrap');
  await expect(headline(window)).toContainText('7 features of 274 rows');

  await settled(window);
  const before = await exported(app, join(folder, 'before.csv'));
  await show(window, 'Data');
  const table = grid(window, 'Table as read');
  const mass = table.getByRole('button', { name: /mass/i });
  await mass.dblclick();
  // The heaviest of all, and then of the Adelies. The species has scrolled out of view.
  await expect(cellsOf(table, 1)).toContainText(['221', '6300']);
  await expect(window.getByText('Exports keep every row')).toBeVisible();
  await button(window, 'Filter the rows').press('Enter');
  await field(window, 'Compared with').press('Escape');
  await expect(button(window, 'Filter the rows')).toBeFocused();
  await button(window, 'Filter the rows').click();
  await enter(window, 'Compared with', 'Adelie');
  await window.keyboard.press('Escape');
  await expect(cellsOf(table, 1)).toContainText(['197', '4775']);
  expect(await exported(app, join(folder, 'after.csv'))).toBe(before);
});

test('a table that gives no fit can still be sorted', async ({ launch, folder }) => {
  const { window } = await launch(
    await fileWith(folder, 'words.csv', 'tree,site\noak,north\nash,south\nelm,east\n'),
  );
  const table = grid(window, 'Table as read');
  await expect(window.getByText('No components can be found yet')).toBeVisible();
  await table.getByRole('button', { name: /^tree/ }).click();
  await expect(cellsOf(table, 1)).toContainText(['ash', 'south']);
});
