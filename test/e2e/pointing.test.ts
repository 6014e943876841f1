import { expect, test } from './app';
import { button, enter, field, fileWith, show, statusBar } from './screen';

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
