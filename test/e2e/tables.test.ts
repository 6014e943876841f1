import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { output } from '../cli/scree';
import { csvOf, fixture, parseCsv, randomRows } from '../support';
import { expect, test } from './app';
import { button, chooseMore, fileWith, settled, show } from './screen';

const FILE = fixture('tables.csv');
const dialogOf = (window) => window.getByRole('dialog', { name: 'Export tables' });
const tick = (window, name) =>
  dialogOf(window).getByRole('checkbox', { name: new RegExp(`^${name}`) });
const chooseForm = (window, name) => dialogOf(window).getByRole('radio', { name }).check();
const saved = (window, text) =>
  expect(window.getByRole('status').filter({ hasText: text })).toBeVisible({ timeout: 30_000 });

test('the dialog exports what the command line does, in each form', async ({ launch, folder }) => {
  const app = await launch(FILE);
  const { window } = app;
  const at = (name) => join(folder, name);
  await settled(window);

  await app.answerSaveDialog(at('window.xlsx'));
  await chooseMore(window, 'Export tables…');
  await expect(dialogOf(window).getByRole('radio', { name: 'Excel workbook' })).toBeFocused();
  await button(window, 'Export 11 tables…').click();
  await saved(window, 'Saved 11 tables in window.xlsx.');
  output('export', FILE, '-o', at('cli.xlsx'));
  expect(await readWorkbook(at('window.xlsx'))).toEqual(await readWorkbook(at('cli.xlsx')));

  await app.answerSaveDialog(at('window.parquet'));
  await app.clickMenu('exportTables');
  await chooseForm(window, 'Parquet');
  await expect(tick(window, 'Loadings(?! table)')).toBeDisabled();
  await button(window, 'Export 1 table…').click();
  await saved(window, 'window.parquet');
  output('export', FILE, '-o', at('cli.parquet'));
  expect(await readFile(at('window.parquet'))).toEqual(await readFile(at('cli.parquet')));

  await app.answerOpenDialog(folder);
  await chooseMore(window, 'Export tables…');
  await chooseForm(window, 'CSV');
  await button(window, 'None').click();
  await expect(button(window, 'Export…')).toBeDisabled();
  await tick(window, 'Loadings(?! table)').check();
  await tick(window, 'Error by k').check();
  await dialogOf(window).getByRole('combobox').selectOption({ index: 2 });
  await button(window, 'Export 2 tables…').click();
  await saved(window, 'Saved 2 tables');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.csv')).sort();
  expect(names).toEqual(['tables-k4-errors.csv', 'tables-k4-loadings.csv']);
  expect(await readFile(at(names[1]), 'utf8')).toBe(
    output('export', FILE, '--tables', 'loadings', '--csv-style', 'excel-semicolon', '-o', '-'),
  );
});

test('a file is named for its format, and replaces no other unasked', async ({
  launch,
  folder,
}) => {
  const app = await launch(FILE);
  const { window } = app;
  const opening = (name) => readFile(join(folder, name), 'latin1');
  async function save(name, item) {
    await settled(window);
    await app.answerSaveDialog(join(folder, name));
    await chooseMore(window, item);
    if (item === 'Export tables…') await button(window, 'Export 11 tables…').click();
  }
  await fileWith(folder, 'x.csv', 'old');
  for (const [name, item, written, start] of [
    ['x.csv', 'Export tables…', 'x.xlsx', /^PK/],
    ['r.xls', 'Export rebuilt table…', 'r.csv', /^\w+,/],
    ['r.XLSX', 'Export rebuilt table…', 'r.XLSX', /^PK/],
    ['m.csv', 'Save model…', 'm.json', /scree-model/],
    ['run.2', 'Save project', 'run.2.scree', /scree-project/],
  ] as const) {
    await save(name, item);
    await saved(window, written);
    expect(await opening(written)).toMatch(start);
  }

  await app.answerQuestion(false);
  await save('x', 'Export rebuilt table…');
  await expect
    .poll(async () => (await app.dialogsShown()).at(-1))
    .toMatchObject({ detail: 'x.csv' });
  await settled(window);
  expect(await opening('x.csv')).toBe('old');
  await app.answerQuestion(true);
  await save('x', 'Export rebuilt table…');
  await expect.poll(() => opening('x.csv')).toMatch(/^\w+,/);
  expect(await readdir(folder)).toHaveLength(6);
});

test('what is too large for a workbook says why', async ({ launch, folder }) => {
  const text = `a,b\n${'1.5,2\n2.5,7\n4,3.5\n0.5,1\n'.repeat(2 ** 18)}`;
  const { window } = await launch(await fileWith(folder, 'tall.csv', text));
  await settled(window);
  await chooseMore(window, 'Export tables…');
  await expect(dialogOf(window)).toContainText('1,048,575 rows');
  await expect(tick(window, 'Scores')).toBeDisabled();
});

test('Cancel leaves no file of a large workbook', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'wide.csv', csvOf(randomRows(5, 4900))));
  const { window } = app;
  await settled(window);
  await chooseMore(window, 'Export tables…');
  await app.answerSaveDialog(join(folder, 'out.xlsx'));
  await button(window, 'Export 11 tables…').click();
  await expect(dialogOf(window)).toBeHidden();
  await expect(window.locator('progress')).toBeVisible();
  await button(window, 'Cancel').click();
  await settled(window);
  expect(await readdir(folder)).toEqual(['wide.csv']);
});

test('the cells as read, the losses and applied rows can be copied', async ({ launch }) => {
  const app = await launch(FILE);
  const { window, electron } = app;
  async function copied(table) {
    await button(window, new RegExp(`^Copy the table “${table}`)).click();
    await expect(button(window, 'Copied')).toBeVisible();
    const text = await electron.evaluate(({ clipboard }) => clipboard.readText());
    return text.split(/\r?\n/).map((line) => line.split('\t'));
  }
  await settled(window);
  await show(window, 'Data');
  const lines = (await readFile(FILE, 'utf8')).trim().split('\n');
  expect(await copied('')).toEqual(lines.map((line) => line.split(',')));

  await show(window, 'Compare');
  await button(window, 'Losses').click();
  await expect(window.getByRole('table').first()).toContainText('x1');
  await expect(window.getByRole('table').first()).not.toContainText('…');
  const [headings, ...rows] = await copied('What each feature loses');
  const k = /^RMSE at k = (\d)$/.exec(headings[2])[1];
  const { featureRmse } = JSON.parse(output('fit', FILE, '-k', k, '--json'));
  expect(rows.map((row) => Number(row[2]))).toEqual(featureRmse);

  await app.answerOpenDialog(FILE);
  await chooseMore(window, 'Apply to another file…');
  await expect(button(window, 'Another file…')).toBeVisible();
  const reduced = parseCsv(output('reduce', FILE, '-o', '-'));
  const [names, ...applied] = await copied('');
  expect(names.slice(0, 6)).toEqual(reduced.header);
  expect(applied.map((row) => row[2] && Number(row[2]))).toEqual(
    reduced.rows.map((row) => row[2] && expect.closeTo(Number(row[2]), 10)),
  );
});
