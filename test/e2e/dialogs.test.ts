import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fixture } from '../support';
import { expect, test, type App } from './app';
import { setUpFigure } from './figure-dialog';
import { button, chooseMore, exported, settled, show } from './screen';

const filter = (name: string, extensions: string) => ({ name, extensions: extensions.split(' ') });
const CSV = filter('CSV', 'csv');
const WORKBOOK = filter('Excel workbook', 'xlsx');
const PARQUET = filter('Parquet', 'parquet');
const PDF = filter('PDF document', 'pdf');
const ALL = filter('All files', '*');
const TABLES =
  'csv tsv tab txt data dat xlsx xlsm xls ods parquet sav zsav dta npy npz arff gz zip';

/** The app with `trial.csv` open from the test's folder. Each dialog is dismissed. */
async function launchWithTable(launch: (file: string) => Promise<App>, folder: string) {
  await copyFile(fixture('tables.csv'), join(folder, 'trial.csv'));
  const app = await launch(join(folder, 'trial.csv'));
  await app.answerSaveDialog(null);
  await app.answerOpenDialog(null);
  await settled(app.window);
  return app;
}

/** What the native dialog that `act` opens is given. */
async function dialogAfter(app: App, act: () => Promise<unknown>) {
  const before = (await app.dialogsShown()).length;
  await act();
  const shown = async () => (await app.dialogsShown()).slice(before).find(({ title }) => title);
  await expect.poll(shown).toBeDefined();
  return shown();
}

test('each save dialog suggests a name beside the input, and its own types', async ({
  launch,
  folder,
}) => {
  const app = await launchWithTable(launch, folder);
  const { window } = app;
  async function expectOffer(act: () => Promise<unknown>, name: string, ...filters: object[]) {
    expect(await dialogAfter(app, act)).toEqual({
      title: 'Save as',
      defaultPath: join(folder, name),
      filters,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    await settled(window);
  }

  for (const [command, name, ...filters] of [
    ['exportReduced', 'trial-reduced-k4.csv', CSV, WORKBOOK, PARQUET],
    ['exportRebuilt', 'trial-rebuilt-k4.csv', CSV, WORKBOOK, PARQUET],
    ['saveProject', 'trial.scree', filter('Scree project', 'scree')],
    ['saveModel', 'trial-k4.model.json', filter('Scree model', 'json')],
    ['saveReport', 'trial-report.html', filter('Web page', 'html')],
    ['saveReportPdf', 'trial-report.pdf', PDF],
  ] as const)
    await expectOffer(() => app.clickMenu(command), name, ...filters);

  for (const [form, name] of [
    [WORKBOOK, 'trial-tables-k4.xlsx'],
    [PARQUET, 'trial-scores-k4.parquet'],
  ] as const) {
    await chooseMore(window, 'Export tables…');
    await window.getByRole('radio', { name: form.name }).check();
    await expectOffer(() => button(window, /^Export \d+ tables?…/).click(), name, form);
  }

  await setUpFigure(window, 'Scree plot');
  for (const form of [filter('PNG picture', 'png'), filter('SVG drawing', 'svg'), PDF]) {
    const [extension] = form.extensions;
    const save = () => button(window, `Save as ${extension.toUpperCase()}…`).click();
    await expectOffer(save, `trial-scree-plot.${extension}`, form);
  }
});

test('each open dialog offers what it can take, and starts in the last folder', async ({
  launch,
  folder,
}) => {
  const app = await launchWithTable(launch, folder);
  const { window } = app;
  await exported(app, join(folder, 'work.scree'), 'Save project');
  const expectOffer = async (act: () => Promise<unknown>, title: string, filters?: object[]) =>
    expect(await dialogAfter(app, act)).toEqual({
      title,
      defaultPath: folder,
      filters,
      properties: ['openFile'],
    });
  const tables = [filter('Tables', TABLES), ALL];

  await expectOffer(() => app.clickMenu('open'), 'Open a table', [
    filter('Tables, projects and models', `${TABLES} scree json`),
    ALL,
  ]);
  await show(window, 'Data');
  await expectOffer(
    () => button(window, 'Add labels from a file…').click(),
    'Open a table',
    tables,
  );
  await expectOffer(() => app.clickMenu('applyModel'), 'Open a table', tables);

  await rm(join(folder, 'trial.csv'));
  await app.answerQuestion(true);
  await expectOffer(() => app.clickMenu('recent0'), 'Find trial.csv');
});

test('new rows are saved under their own name', async ({ launch, folder }) => {
  const app = await launchWithTable(launch, folder);
  await copyFile(fixture('tables.csv'), join(folder, 'new.csv'));
  await app.answerOpenDialog(join(folder, 'new.csv'));
  await app.clickMenu('applyModel');
  await button(app.window, 'Another file…').waitFor();
  await settled(app.window);
  expect(await dialogAfter(app, () => app.clickMenu('exportReduced'))).toMatchObject({
    defaultPath: join(folder, 'new-reduced.csv'),
    filters: [CSV, WORKBOOK, PARQUET],
  });
});

test('for several files, a folder is asked for', async ({ launch, folder }) => {
  const app = await launchWithTable(launch, folder);
  const expectOffer = async ({ window }: App, name: RegExp, buttonLabel: string) =>
    expect(await dialogAfter(app, () => button(window, name).click())).toEqual({
      title: 'Choose a folder for the files',
      buttonLabel,
      defaultPath: folder,
      properties: ['openDirectory', 'createDirectory'],
    });

  await chooseMore(app.window, 'Export tables…');
  await app.window.getByRole('radio', { name: 'CSV' }).check();
  await expectOffer(app, /^Export \d+ tables…/, 'Export here');
  await show(app.window, 'Compare');
  await expectOffer(app, /^Export all/, 'Export here');
});

test('the samples are offered to the folder of documents', async ({ app, window }) => {
  await app.answerOpenDialog(null);
  const save = () => button(window, 'Save the sample files…').click();
  expect(await dialogAfter(app, save)).toMatchObject({
    buttonLabel: 'Save here',
    defaultPath: await app.electron.evaluate(({ app }) => app.getPath('documents')),
    properties: ['openDirectory', 'createDirectory'],
  });
});
