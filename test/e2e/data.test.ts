import { expect, test } from './app';
import {
  button,
  cellsOf,
  choose,
  chosen,
  enter,
  field,
  fileWith,
  grid,
  headline,
  settled,
  show,
  showNotes,
  statusBar,
} from './screen';
import { noiseTable, PEOPLE } from './tables';

test('each column shows its gaps and its histogram, and missing cells are marked', async ({
  launch,
  folder,
}) => {
  const { window } = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await show(window, 'Data');
  const mass = window.getByRole('region', { name: 'Columns' }).getByRole('listitem').nth(2);
  await expect(mass).toContainText('1 missing');
  await expect(mass.getByRole('img')).toHaveAccessibleName('Values from 52.3 to 90.2');
  await expect(cellsOf(grid(window, 'Table as read'), 3).nth(2)).toHaveText('missing');
});

test('roles change singly, by range and by search', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'wide.csv', noiseTable(20, 700)));
  await show(window, 'Data');
  const columns = window.getByRole('region', { name: 'Columns' });

  await field(window, 'Role of f1').selectOption({ label: 'Label' });
  await expect(columns).toContainText('699 features · 2 labels · 0 ignored');

  await field(window, 'Select f2').click();
  await field(window, 'Select f5').click({ modifiers: ['Shift'] });
  await button(window, 'Ignored').click();
  await expect(columns).toContainText('695 features · 2 labels · 4 ignored');

  await field(window, 'Search the columns').fill('F69');
  await expect(columns).toContainText('11 found');
  await button(window, 'Label').click();
  await field(window, 'Select f699').click();
  await expect(
    grid(window, 'Table as read').getByRole('columnheader', { name: 'f699 Label' }),
  ).toBeVisible();

  await show(window, 'Reduce');
  await expect(headline(window)).toContainText('in 684 features');
});

test('the reading controls are live, and each goes back to the guess', async ({
  launch,
  folder,
}) => {
  const text = `Survey\n\n${PEOPLE.replaceAll(',', ';').replaceAll('.', ',').replace('62\n', '-999\n')}`;
  const { window } = await launch(await fileWith(folder, 'survey.csv', text));
  await show(window, 'Data');
  await expect(window.getByRole('region', { name: 'Raw file' })).toContainText('Survey');
  await expect(chosen(window, 'Separator')).toHaveText('Semicolon');
  await expect(chosen(window, 'Decimal mark')).toHaveText('Comma: 1,5');
  await expect(field(window, 'Header row')).toHaveValue('3');

  await enter(window, 'Also missing', '-999');
  await expect(statusBar(window)).toContainText('6 rows read · 4 used · 2 left out');
  await button(window, 'More options').click();
  await enter(window, 'Skip last rows', '1');
  await expect(statusBar(window)).toContainText('5 rows read · 3 used');
  await button(window, 'Back to automatic: Skip last rows').click();
  await expect(statusBar(window)).toContainText('6 rows read');

  await button(window, '4 data').hover();
  await button(window, 'Use line 4 as the header row').click();
  await expect(field(window, 'Role of Ann')).toBeVisible();
  await button(window, 'Back to automatic: Header row').click();
  await field(window, 'Swap rows and columns').check();
  await expect(statusBar(window)).toContainText('3 rows read');
});

test('another encoding is applied at once', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'people.csv', PEOPLE.replace('Bo', 'Bé')));
  await show(window, 'Data');
  await choose(window, 'Encoding', 'windows-1252');
  await expect(cellsOf(grid(window, 'Table as read'), 2).first()).toHaveText('BÃ©');
});

test('role choices outlive a wrong separator', async ({ launch, folder }) => {
  const { window } = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await show(window, 'Data');
  await choose(window, 'Role of age', 'Label');
  await choose(window, 'Separator', 'Tab');
  await expect(window.getByRole('alert')).toContainText('no numeric column');
  await expect(button(window, 'Export reduced CSV…')).toBeDisabled();

  await button(window, 'Back to automatic: Separator').click();
  await settled(window);
  await expect(chosen(window, 'Role of age')).toHaveText('Label');
});

test('one click on a note overrules a role, a preparation or a reading', async ({
  launch,
  folder,
}) => {
  const rows = PEOPLE.trim()
    .split('\n')
    .map((line, i) => `${i === 0 ? 'id' : 7000 + i * i},${line}`);
  const { window } = await launch(
    await fileWith(folder, 'people.csv', `${rows.join('\n')}\nSource: a survey\n`),
  );
  await expect(headline(window)).toContainText('in 3 features');

  await showNotes(window);
  await button(window, 'Use as a feature').click();
  await expect(headline(window)).toContainText('in 4 features');

  await button(window, 'Fill with the mean').click();
  await expect(statusBar(window)).toContainText('6 rows read · 6 used');

  await button(window, 'Read as data').click();
  await expect(statusBar(window)).toContainText('7 rows read');
});
