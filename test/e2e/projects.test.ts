import { execFileSync } from 'node:child_process';
import { appendFile, copyFile, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, keptText, test } from './app';
import {
  button,
  changeSettings,
  chooseMore,
  enter,
  exported,
  field,
  fileWith,
  headline,
  open,
  settled,
  show,
  statusBar,
} from './screen';

const stored = (name) => join(ROOT, 'test', 'fixtures', 'stored', name);
const saveAs = (app, path) => exported(app, path, 'Save project');

async function training(folder, name = 'training.csv') {
  await copyFile(stored('training.csv'), join(folder, name));
  return join(folder, name);
}

async function expectSettings({ window }) {
  await expect(headline(window)).toContainText('3 components keep');
  await expect(statusBar(window)).toContainText('Pareto');
}

/** Runs what is on the clipboard in a shell, and gives the file that it writes. */
async function runCopied(app, folder, output) {
  await expect(app.window.getByText('Copied the command')).toBeVisible();
  const command = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
  const script = `scree() { "$NODE" "$SCREE" "$@"; }; ${command}`;
  const env = { ...process.env, NODE: process.execPath, SCREE: join(ROOT, 'dist', 'cli.cjs') };
  execFileSync('sh', ['-c', script], { cwd: folder, env, stdio: 'pipe' });
  return { command, written: await readFile(join(folder, output), 'utf8') };
}

test('undo and redo walk through the settings', async ({ launch, folder }) => {
  const app = await launch(await training(folder));
  const { window } = app;
  await settled(window);
  const first = await headline(window).innerText();
  await expect(button(window, 'Undo')).toBeDisabled();
  await changeSettings(app, 3);

  await button(window, 'Undo').click();
  await expect(field(window, 'Components (k)')).not.toHaveValue('3');
  await app.clickMenu('undo');
  await expect(statusBar(window)).toContainText('Standardise');
  await expect(headline(window)).toHaveText(first);
  await expect(button(window, 'Undo')).toBeDisabled();

  await button(window, 'Redo').click();
  await button(window, 'Redo').click();
  await expectSettings(app);
});

test('a project of format 1 opens whole, and exports what the command line does', async ({
  launch,
  folder,
}) => {
  const app = await launch(stored('version-1.scree'));
  await expectSettings(app);
  await expect(statusBar(app.window)).toContainText('2 left out');
  const csv = await exported(app, join(folder, 'out.csv'));
  expect(csv).toMatch(/^plot,yield,PC1,PC2,PC3,held_out,left_out,T2,Q,outlier\n/);
  test.skip(process.platform === 'win32', 'The rest needs sh');
  await chooseMore(app.window, 'Copy as command');
  const { command, written } = await runCopied(app, folder, 'training-reduced-k3.csv');
  expect(command).toContain('version-1.scree');
  expect(written).toBe(csv);
});

test('the copied command writes the bytes that the window does', async ({ launch, folder }) => {
  test.skip(process.platform === 'win32', 'It needs sh');
  const app = await launch(await training(folder, "Jo's $(data) 表.csv"));
  await changeSettings(app, 3);
  const csv = await exported(app, join(folder, 'out.csv'));
  await app.clickMenu('copyCommand');
  const { command, written } = await runCopied(app, folder, "Jo's $(data) 表-reduced-k3.csv");
  expect(command).toContain('-k 3 --scale pareto -o');
  expect(written).toBe(csv);
});

test('a table that has moved is asked for, and one that has changed is reported', async ({
  launch,
  folder,
}) => {
  const [table, moved, project] = [
    await training(folder),
    join(folder, 'moved.csv'),
    join(folder, 'work.scree'),
  ];
  const app = await launch(table);
  await changeSettings(app, 3);
  await saveAs(app, project);
  await app.close();

  await rename(table, moved);
  await appendFile(moved, 'T61,10,40,5000,7,90\n');
  const again = await launch();
  await again.answerQuestion(true);
  await again.answerOpenDialog(moved);
  await again.clickMenu('recent0');
  await expectSettings(again);
  await expect(again.window.getByRole('alert')).toContainText('moved.csv has changed');
  await expect(again.window).toHaveTitle(/not saved/);
});

test('unsaved work outlasts a table of text, more openings and a restart', async ({
  launch,
  folder,
  profile,
}) => {
  const app = await launch();
  const { window } = app;
  const cells = (await readFile(stored('training.csv'), 'utf8')).replaceAll(',', '\t');
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), cells);
  await button(window, 'Open a table…').waitFor();
  await window.keyboard.press('ControlOrMeta+V');
  await changeSettings(app, 3);

  await open(app, await fileWith(folder, 'words.csv', 'a,b\nx,y\nz,w\nq,r\n'));
  await button(window, 'Restore Pasted cells').click();
  await expectSettings(app);

  for (const name of ['first.csv', 'second.csv']) {
    await open(app, await training(folder, name));
    await expect.poll(() => keptText(profile)).toContain(name);
  }
  await app.close();

  const again = await launch(join(folder, 'first.csv'));
  await settled(again.window);
  await button(again.window, 'Unsaved work').click();
  await expect(again.window.getByRole('menuitem')).toHaveText(['Restore Pasted cells']);
  await again.window.getByRole('menuitem').click();
  await expectSettings(again);
});

test('restored work knows its project, and closing asks about its changes', async ({
  launch,
  folder,
}) => {
  const [table, project] = [await training(folder), join(folder, 'work.scree')];
  const app = await launch(table);
  const { window } = app;
  await changeSettings(app, 2);
  await saveAs(app, project);
  await enter(window, 'Components (k)', '3');
  await expect(window).toHaveTitle(/not saved/);
  await app.closeWindow('Cancel');
  await expect.poll(() => app.lastQuestion()).toBe('Save the changes to work.scree?');

  await button(window, 'Recent files and samples').click();
  await button(window, /^Palmer penguins/).click();
  await expect(window).toHaveTitle(/penguins/);
  await settled(window);
  await button(window, 'Recent files and samples').click();
  await button(window, /^training\.csv.*changes to work\.scree/).click();
  await expect(window).toHaveTitle('training.csv – work.scree (not saved) – Scree');
  await expectSettings(app);
  expect(await readFile(project, 'utf8')).toContain('{"k":2}');
  await Promise.all([app.electron.waitForEvent('close'), app.closeWindow('Save')]);
  expect(await readFile(project, 'utf8')).toContain('{"k":3}');
});

test('no command names a project that has been renamed', async ({ launch, folder }) => {
  test.skip(process.platform === 'win32', 'It needs sh');
  await training(folder);
  await copyFile(stored('version-1.scree'), join(folder, 'old.scree'));
  const app = await launch(join(folder, 'old.scree'));
  await settled(app.window);
  const csv = await exported(app, join(folder, 'out.csv'));
  await rename(join(folder, 'old.scree'), join(folder, 'renamed.scree'));
  await app.answerSaveDialog(join(folder, 'report.html'));
  await app.clickMenu('saveReport');
  await expect(app.window.getByText('It has no command that reproduces it')).toBeVisible();

  await app.answerQuestion(true);
  await app.answerSaveDialog(join(folder, 'renamed.scree'));
  await app.clickMenu('copyCommand');
  expect((await runCopied(app, folder, 'training-reduced-k3.csv')).written).toBe(csv);
});

test('rows stay left out until they may have moved, and Undo does not put the mark on others', async ({
  launch,
  folder,
}) => {
  const table = await training(folder);
  await copyFile(stored('version-1.scree'), join(folder, 'work.scree'));
  const app = await launch(join(folder, 'work.scree'));
  const { window } = app;
  await settled(window);
  await show(window, 'Data');
  await enter(window, 'Also missing', '-1');
  await expect(window).toHaveTitle(/not saved/);
  await settled(window);
  await expect(statusBar(window)).toContainText('2 left out');

  const [header, ...rows] = (await readFile(table, 'utf8')).trim().split('\n');
  await writeFile(table, `${[header, ...rows.reverse()].join('\n')}\n`);
  await app.clickMenu('copyCommand');
  await expect(window.getByRole('alert')).toContainText('has changed since it was opened');
  await button(window, 'Undo').click();
  await expect(window.getByRole('alert')).toContainText('back in the fit');
  await expect(statusBar(window)).toContainText('0 left out');
  await expect(button(window, 'Undo')).toBeDisabled();
});

test('nothing else is saved over a project', async ({ launch, folder }) => {
  const app = await launch(await training(folder));
  await settled(app.window);
  const before = await saveAs(app, join(folder, 'work.scree'));
  await chooseMore(app.window, 'Save model…');
  await expect(app.window.getByRole('alert')).toContainText('is a saved project');
  expect(await readFile(join(folder, 'work.scree'), 'utf8')).toBe(before);
});

test('a damaged project is refused, and the open work stays', async ({ launch, folder }) => {
  const app = await launch(await training(folder));
  await changeSettings(app, 3);
  const text = await readFile(stored('version-1.scree'), 'utf8');
  for (const [content, reason] of [
    [text.slice(0, 300), 'is cut off'],
    [text.replace('pareto', 'range'), 'checksum does not match'],
    [text.replace('"version": 1', '"version": 7'), 'a newer Scree'],
  ]) {
    await open(app, await fileWith(folder, 'bad.scree', content));
    await expect(app.window.getByRole('alert')).toContainText(reason);
    await expectSettings(app);
  }
});
