import { join } from 'node:path';
import { expect, test } from './app';
import { button, enter, exported, field, fileWith, settled, show, statusBar } from './screen';

const rows = Array.from({ length: 600 }, (_, row) => `s${row},${row % 7},${row % 11},${row % 13}`);

test('the table is pointed at with the mouse and the keyboard', async ({ launch, folder }) => {
  const text = ['Survey', 'site,a,b,c', ...rows].join('\n');
  const { window } = await launch(await fileWith(folder, 'long.csv', text));
  await show(window, 'Data');

  await button(window, '5 data').hover();
  await button(window, 'Use line 5 as the first row').click();
  await expect(statusBar(window)).toContainText('598 rows read');
  await expect(button(window, '4 skipped')).toBeAttached();

  await button(window, 'End').click();
  await expect(button(window, '602 data')).toBeFocused();
  await window.keyboard.press('ArrowUp');
  await expect(button(window, '601 data')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await window.keyboard.press(key);
  await expect(field(window, 'Last row')).toHaveValue('601');
  await expect(statusBar(window)).toContainText('597 rows read');

  await enter(window, 'Last row', '350');
  await expect(button(window, '351 skipped')).toBeAttached();

  await field(window, 'No header').check();
  await expect(field(window, 'Role of V2')).toBeVisible();
  await field(window, 'No header').uncheck();
  await expect(field(window, 'Header row')).toHaveValue('2');
});

test('a warning leads to the lines that it names, however far down', async ({ launch, folder }) => {
  const spaced = rows.map((row) => row.replaceAll(',', ' '));
  [spaced[298], spaced[398]] = ['New York 1 2 3', 'San Marino 4 5 6'];
  const text = ['site a b c', ...spaced].join('\n');
  const { window } = await launch(await fileWith(folder, 'spaced.txt', text));
  await settled(window);
  for (const [line, name] of [
    [300, 'York'],
    [400, 'Marino'],
  ] as const) {
    await button(window, 'Show in the file').click();
    await expect(button(window, `${line} check`)).toBeFocused();
    await expect(window.getByRole('region', { name: 'Raw file' }).getByText(name)).toBeInViewport();
  }
});

test('blank rows at either end of pasted cells keep their places', async ({
  app,
  window,
  folder,
}) => {
  await button(window, /^Palmer penguins/).waitFor();
  const cells = 'a\tb\n\t\n1.5\t7\n4\t2\n3\t9\n\t\n';
  await app.electron.evaluate(({ clipboard, BrowserWindow }, cells) => {
    clipboard.writeText(cells);
    BrowserWindow.getAllWindows()[0].webContents.paste();
  }, cells);
  await expect(statusBar(window)).toContainText('5 rows read · 3 used');
  await settled(window);
  const lines = (await exported(app, join(folder, 'scores.csv'))).split(/\r?\n/).slice(1, -1);
  expect(lines.map((line) => /\d/.test(line))).toEqual([false, true, true, true, false]);
});
