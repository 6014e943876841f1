import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { appCommand, expect, test, type App } from './app';
import { ask } from './ask';

const TABLE = 'name,height,mass,age\na,1.5,52,31\nb,1.8,80,25\nc,1.7,61,47\nd,1.6,70,38\n';
const RESULT = /keeps? .+ of the variance in 3 features/;

async function writeTable(folder: string, name = 'people.csv'): Promise<string> {
  await writeFile(join(folder, name), TABLE);
  return join(folder, name);
}

const expectResult = (window: Page) => expect(window.getByText(RESULT).first()).toBeVisible();

async function recentNames({ window }: App): Promise<string[]> {
  const { value } = await ask(window, 'listSources');
  return value.recent.map(({ name }) => name);
}

test('a file named at launch opens, whatever characters its name has', async ({
  launch,
  folder,
}) => {
  const app = await launch(await writeTable(folder, '身高 & mass.csv'));
  await expectResult(app.window);
  expect(await recentNames(app)).toEqual(['身高 & mass.csv']);
});

test('a second launch hands its file to the running app', async ({ window, folder, profile }) => {
  const { executablePath, args } = appCommand(profile, await writeTable(folder));
  await promisify(execFile)(executablePath, args);
  await expectResult(window);
});

test('File > Open offers every form of table, and returns to the last folder', async ({
  app,
  folder,
}) => {
  await app.answerOpenDialog(await writeTable(folder));
  await app.clickMenu('open');
  await expectResult(app.window);

  await app.answerOpenDialog(null);
  expect(await ask(app.window, 'chooseSource')).toEqual({ ok: true, value: null });
  const [, second] = await app.dialogsShown();
  expect(second.defaultPath).toBe(folder);
  expect(second.filters?.flatMap(({ extensions }) => extensions)).toEqual(
    expect.arrayContaining(['csv', 'tsv', 'gz', 'xlsx', 'parquet', '*']),
  );
});

test('a dropped file opens', async ({ window, folder }) => {
  await window.getByText('Palmer penguins').first().waitFor();
  const devTools = await window.context().newCDPSession(window);
  const data = { items: [], files: [await writeTable(folder)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  }
  await expectResult(window);
});

for (const [command, kind, header] of [
  ['exportReduced', 'reduced', /^name,PC1/],
  ['exportRebuilt', 'rebuilt', /^name,height,mass,age/],
] as const) {
  test(`the menu exports the ${kind} table, suggesting a name beside the input`, async ({
    launch,
    folder,
  }) => {
    const app = await launch(await writeTable(folder));
    await expectResult(app.window);
    const output = join(folder, 'out.csv');
    await app.answerSaveDialog(output);
    await app.clickMenu(command);

    await expect.poll(() => existsSync(output)).toBe(true);
    expect(await readFile(output, 'utf8')).toMatch(header);
    const [{ defaultPath }] = await app.dialogsShown();
    expect(defaultPath?.replace(/k\d+\.csv$/, 'kN.csv')).toBe(
      join(folder, `people-${kind}-kN.csv`),
    );
  });
}

test('the menus have the usual shortcuts, and offer no export before a table is open', async ({
  app,
}) => {
  const items = await app.electron.evaluate(({ Menu }) =>
    ['open', 'exportReduced', 'showData'].map((id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      return [item?.accelerator, item?.enabled];
    }),
  );
  expect(items).toEqual([
    ['CmdOrCtrl+O', true],
    ['CmdOrCtrl+E', false],
    ['CmdOrCtrl+1', false],
  ]);
});

test('View > Zoom In enlarges the page', async ({ app, window }) => {
  const pixelRatio = () => window.evaluate(() => devicePixelRatio);
  const before = await pixelRatio();
  await app.clickMenu('zoomIn');
  await expect.poll(pixelRatio).toBeGreaterThan(before);
});

test('recent files and preferences outlast a restart', async ({ launch, folder }) => {
  const first = await launch(await writeTable(folder));
  await expectResult(first.window);
  await ask(first.window, 'savePreferences', { csvStyle: 'excel' });
  await first.close();

  const second = await launch();
  await expect(second.window.getByText('people.csv').first()).toBeVisible();
  await second.clickMenu('recent0');
  await expectResult(second.window);
  expect((await ask(second.window, 'start')).value.preferences).toEqual({ csvStyle: 'excel' });
});

test('a recent file that has gone is reported, and leaves the list', async ({ launch, folder }) => {
  const file = await writeTable(folder);
  const app = await launch(file);
  await expectResult(app.window);
  await rm(file);
  await app.clickMenu('recent0');
  await expect(app.window.getByText('does not exist').first()).toBeVisible();
  expect(await recentNames(app)).toEqual([]);
});

test('every sample is credited and can be read, and none enters the recent files', async ({
  app,
}) => {
  const { samples } = (await ask(app.window, 'listSources')).value;
  const rows = [];
  for (const { id, credit } of samples) {
    expect(credit).toBeTruthy();
    const { value } = await ask(app.window, 'readTable', { source: id, reading: {} });
    rows.push('table' in value && value.table.rows);
  }
  expect(rows).toEqual([344, 406, 2922, 600, 80, 2000, 400, 40, 120, 450]);
  expect(await recentNames(app)).toEqual([]);
});

test('the app starts with damaged settings', async ({ launch, folder, profile }) => {
  await writeFile(join(profile, 'settings.json'), '{ "version": 1, "sett');
  const app = await launch(await writeTable(folder));
  await expectResult(app.window);
  await expect(app.window.getByRole('alert')).toContainText('could not read all of its settings');
  expect(await recentNames(app)).toEqual(['people.csv']);
});

test('quitting during an export leaves no half-written file', async ({ launch, folder }) => {
  const [header, ...rows] = TABLE.split(/(?<=\n)/);
  const copies = 500_000;
  const [input, output] = [join(folder, 'in.csv'), join(folder, 'out.csv')];
  await writeFile(input, header + rows.join('').repeat(copies));
  await writeFile(output, 'old\n');
  const app = await launch(input);
  await expectResult(app.window);

  const watcher = watch(folder);
  const writingBegan = once(watcher, 'change').finally(() => watcher.close());
  await app.answerSaveDialog(output);
  await app.clickMenu('exportRebuilt');
  await writingBegan;
  await app.close();

  expect((await readdir(folder)).sort()).toEqual(['in.csv', 'out.csv']);
  // A fast machine may finish first, and then the new file is whole.
  const lines = (await readFile(output, 'utf8')).trimEnd().split('\n');
  expect([1, 1 + rows.length * copies]).toContain(lines.length);
});
