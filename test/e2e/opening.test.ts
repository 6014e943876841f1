import { join } from 'node:path';
import writeWorkbook from 'write-excel-file/node';
import { addStep } from './add-step';
import { expect, test } from './app';
import {
  button,
  changeSettings,
  choose,
  chosen,
  enter,
  field,
  fileWith,
  headline,
  open,
  settled,
  show,
  statusBar,
} from './screen';
import { noiseTable, PEOPLE } from './tables';

test('a file dropped on an open table replaces it', async ({ window, folder }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  const devTools = await window.context().newCDPSession(window);
  const files = [await fileWith(folder, 'people.csv', PEOPLE)];
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    devTools.send('Input.dispatchDragEvent', {
      type,
      x: 100,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });

  await drag('dragEnter');
  await drag('dragOver');
  await expect(window.getByText('Drop the file to open it')).toBeVisible();
  await drag('drop');
  await expect(statusBar(window)).toContainText('6 rows read · 5 used · 1 left out');
  await expect(window.getByText('Drop the file to open it')).toBeHidden();
});

test('pasted cells open, unless they are pasted into a field', async ({ app, window }) => {
  const paste = (text: string) =>
    app.electron.evaluate(async ({ clipboard, BrowserWindow }, text) => {
      await clipboard.writeText(text);
      BrowserWindow.getAllWindows()[0].webContents.paste();
    }, text);

  await button(window, 'Open a table…').focus();
  await paste(PEOPLE.replaceAll(',', '\t'));
  await expect(headline(window)).toContainText('in 3 features');

  await show(window, 'Data');
  await field(window, 'Search the columns').focus();
  await paste('mass');
  await expect(field(window, 'Search the columns')).toHaveValue('mass');
  await expect(statusBar(window)).toContainText('6 rows read');
});

for (const [kind, content, message] of [
  ['an empty file', '', /empty/],
  ['a binary file', Uint8Array.from({ length: 4096 }, (_, i) => (i * i * 7) % 251), /binary/],
  ['one row', 'a,b\n1.5,2.5\n', /only one row/],
  ['no numeric column', 'a,b\nx,y\nz,w\nq,r\n', /no numeric column/],
  ['only constant columns', 'a,b\n1,2\n1,2\n1,2\n', /constant/],
  ['an unclosed quote', 'a,b,c\n1,2,3\n4,"5,6\n7,8,9\n', /line 3 is never closed/],
] as const) {
  test(`${kind} gets a plain message`, async ({ launch, folder }) => {
    const { window } = await launch(await fileWith(folder, 'bad.csv', content));
    await expect(window.getByRole('alert')).toContainText(message);
  });
}

test('a file that cannot be read leaves the open table as it was', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  const { window } = app;
  await enter(window, 'Components (k)', '1');

  await open(app, join(folder, 'absent.csv'));
  await expect(window.getByRole('alert')).toContainText('does not exist');
  await expect(headline(window)).toContainText('1 component keeps');

  await open(app, await fileWith(folder, 'quote.csv', 'a,b,c\n1,2,3\n4,"5,6\n7,8,9\n'));
  await expect(field(window, 'Separator')).toBeVisible();
  await expect(button(window, 'Export reduced CSV…')).toBeDisabled();
  await button(window, 'Continue with people.csv').click();
  await settled(window);
  await show(window, 'Reduce');
  await expect(field(window, 'Components (k)')).toHaveValue('1');
});

test('another sheet keeps the settings that still apply', async ({ launch, folder }) => {
  const rows = [
    ['a', 'b', 'c'],
    [1.5, 2, 9],
    [3.5, 5, 4],
    [4.5, 4, 7],
    [8.5, 1, 3],
    [2.5, -999, 5],
  ];
  const path = join(folder, 'years.xlsx');
  await writeWorkbook([
    { sheet: 'First', data: [['A title'], ...rows] },
    { sheet: 'Second', data: [...rows, [6.5, 3, 8]] },
  ]).toFile(path);
  const app = await launch(path);
  const { window } = app;
  await changeSettings(app, 2);
  await show(window, 'Data');
  await enter(window, 'Also missing', '-999');
  await expect(statusBar(window)).toContainText('5 rows read · 4 used');

  await choose(window, 'Sheet', 'Second');
  await expect(statusBar(window)).toContainText('6 rows read · 5 used');
  await show(window, 'Reduce');
  await expect(statusBar(window)).toContainText('Pareto');
  await expect(headline(window)).toContainText('2 components keep');
});

test('a change that fails hides the result until it is taken back', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE.replace('45', '-45')));
  const { window } = app;
  const log = window.getByRole('list', { name: 'Steps' });
  await settled(window);
  await show(window, 'Prepare');
  await addStep(window, 'ln(1 + x), before gaps are filled');
  await expect(log).toBeVisible();
  await show(window, 'Reduce');
  await expect(window.getByRole('alert')).toContainText('needs 1 + x to be above 0');
  await expect(headline(window)).toBeHidden();
  await app.clickMenu('exportReduced');
  await expect(window.getByText('There is no finished result to export yet.')).toBeVisible();
  expect(await app.dialogsShown()).toEqual([]);

  await button(window, 'Go back to the last result').click();
  await expect(headline(window)).toContainText('in 3 features');
  await show(window, 'Prepare');
  await expect(log).toBeHidden();
});

test.describe('during long work', () => {
  /** Its eigenproblem takes seconds on any machine. */
  const slowTable = () => noiseTable(2200, 2200);

  test('Cancel puts the controls back to the result on screen', async ({ launch, folder }) => {
    const { window } = await launch(await fileWith(folder, 'slow.csv', slowTable()));
    await settled(window);
    await show(window, 'Prepare');
    const before = await headline(window).innerText();

    await choose(window, 'Scaling', 'Pareto');
    await expect(button(window, 'Export reduced CSV…')).toBeDisabled();
    await button(window, 'Cancel').click();

    await settled(window);
    await expect(chosen(window, 'Scaling')).toHaveText('Standardise');
    await expect(statusBar(window)).toContainText('Standardised');
    await expect(headline(window)).toHaveText(before);
    await expect(window.getByRole('alert')).toBeHidden();
  });

  test('a first fit that is cancelled keeps the table, and can be taken up again', async ({
    launch,
    folder,
  }) => {
    const { window } = await launch(await fileWith(folder, 'slow.csv', slowTable()));
    await expect(statusBar(window)).toContainText('2,200 rows read');
    await button(window, 'Cancel').click();
    await expect(window.getByRole('status')).toContainText('Stopped before');

    await button(window, 'Find the components').click();
    await expect(button(window, 'Cancel')).toBeVisible();
  });

  test('a file opened later wins over a slow one', async ({ launch, folder }) => {
    const app = await launch(await fileWith(folder, 'slow.csv', slowTable()));
    await expect(app.window.getByRole('progressbar')).toBeVisible();
    await open(app, await fileWith(folder, 'people.csv', PEOPLE));

    await expect(headline(app.window)).toContainText('in 3 features');
    await expect(app.window.getByRole('progressbar')).toBeHidden();
    await expect(app.window.getByRole('alert')).toBeHidden();
  });
});

test('of several quick changes, the last is the one on screen', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'noise.csv', noiseTable(700, 600)));
  await settled(window);
  await show(window, 'Prepare');
  for (const scaling of ['Pareto', 'None', 'By range']) await choose(window, 'Scaling', scaling);
  await settled(window);
  await expect(statusBar(window)).toContainText('Scaled by range');
  await expect(window.getByRole('alert')).toBeHidden();
});
