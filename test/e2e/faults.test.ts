import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, keptText, test } from './app';
import {
  button,
  changeSettings,
  exported,
  fileWith,
  open,
  prepare,
  settled,
  show,
  statusBar,
} from './screen';
import { noiseTable, PEOPLE } from './tables';

const needsPipes = () => test.skip(process.platform === 'win32', 'It needs named pipes');
const alert = (window, text) => window.getByRole('alert').filter({ hasText: text });

/** The first thread starts before a test can see it, so another table takes that one. */
async function launchWithMortalThreads(launch, folder, path) {
  const app = await launch();
  await app.electron.evaluate(() => {
    globalThis.threads = [];
    process.on('worker', (thread) => globalThis.threads.push(thread));
  });
  await open(app, await fileWith(folder, 'first.csv', PEOPLE));
  await settled(app.window);
  await open(app, path);
  await expect(app.window).toHaveTitle(/second/);
  const endThreads = () =>
    app.electron.evaluate(() => globalThis.threads.forEach((thread) => void thread.terminate()));
  return { app, endThreads };
}

/** Exports a file for each k. The last is a pipe that nobody reads, which holds the export up. */
async function heldUpExport(app, parent, name) {
  const folder = join(parent, 'out');
  await mkdir(folder);
  const older = await fileWith(folder, `${name}-reduced-k1.csv`, 'old');
  const pipe = join(folder, `${name}-reduced-summary.csv`);
  execFileSync('mkfifo', [pipe]);
  await show(app.window, 'Compare');
  await app.answerOpenDialog(folder);
  await app.answerQuestion(true);
  await button(app.window, 'Export all 3…').click();
  await expect.poll(async () => (await readdir(folder)).length).toBe(5);
  let reader;
  const letGo = () => (reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK));
  const expectUntouched = async () => {
    await expect.poll(() => readdir(folder)).toHaveLength(2);
    expect(await readFile(older, 'utf8')).toBe('old');
    if (reader) closeSync(reader);
  };
  return { letGo, expectUntouched };
}

test('after its thread has died, one click reads the table again as it was', async ({
  launch,
  folder,
}) => {
  const path = await fileWith(folder, 'second.csv', PEOPLE);
  const { app, endThreads } = await launchWithMortalThreads(launch, folder, path);
  await changeSettings(app, 1);
  const before = await exported(app, join(folder, 'before.csv'));

  await endThreads();
  await expect(alert(app.window, 'has to be read again')).toBeVisible();
  await expect(button(app.window, 'Export reduced CSV…')).toBeDisabled();
  await button(app.window, 'Read it again with my settings').click();
  await settled(app.window);
  await expect(statusBar(app.window)).toContainText('Pareto');
  expect(await exported(app, join(folder, 'after.csv'))).toBe(before);
});

test('a thread that dies during an export leaves the folder as it was', async ({
  launch,
  folder,
}) => {
  needsPipes();
  const path = await fileWith(folder, 'second.csv', PEOPLE);
  const { app, endThreads } = await launchWithMortalThreads(launch, folder, path);
  await settled(app.window);
  const { letGo, expectUntouched } = await heldUpExport(app, folder, 'second');
  await endThreads();
  letGo();
  await expect(alert(app.window, 'has to be read again')).toBeVisible();
  await expectUntouched();
});

test('Cancel late in an export of several files changes none', async ({ launch, folder }) => {
  needsPipes();
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await settled(app.window);
  const { letGo, expectUntouched } = await heldUpExport(app, folder, 'people');
  await button(app.window, 'Cancel').click();
  // Requests keep their order, so the engine has heard of the Cancel once it answers this.
  await prepare(app.window, 'Scaling', 'Pareto');
  await expect(app.window.getByRole('contentinfo')).toContainText('Pareto');
  letGo();
  await settled(app.window);
  await expectUntouched();
  await expect(app.window.getByRole('alert')).toBeHidden();
});

test('a running export is not dropped: the menu says so, and closing waits for it', async ({
  launch,
  folder,
}) => {
  needsPipes();
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await settled(app.window);
  const { letGo } = await heldUpExport(app, folder, 'people');
  await app.clickMenu('exportReduced');
  await expect(app.window.getByText('An export is still running')).toBeVisible();

  const closed = app.electron.waitForEvent('close');
  await app.closeWindow('Finish, then close');
  await expect.poll(() => app.lastQuestion()).toBe('An export is still running');
  const reader = letGo();
  await closed;
  closeSync(reader);
  expect(await readFile(join(folder, 'out', 'people-reduced-k1.csv'), 'utf8')).toMatch(/^name,PC1/);
});

test('work that the disk will not take is said to be in danger, and can still be restored', async ({
  launch,
  folder,
  profile,
}) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  const { window } = app;
  await expect.poll(() => keptText(profile)).toContain('people.csv');
  // A folder in the file's place fails on every system, as a full disk would.
  const kept = (await readdir(profile)).find((name) => name.endsWith('.scree'));
  await rm(join(profile, kept));
  await mkdir(join(profile, kept));
  await changeSettings(app, 1);
  await button(window, 'Work is not kept').click();
  await expect(alert(window, 'cannot keep your work')).toContainText(kept);

  await open(app, await fileWith(folder, 'second.csv', PEOPLE));
  await expect(window).toHaveTitle(/second/);
  await app.closeWindow('Cancel');
  await expect.poll(() => app.lastQuestion()).toContain('people.csv could not be kept');
  await button(window, 'Unsaved work').click();
  await window.getByRole('menuitem', { name: 'Restore people.csv' }).click();
  await expect(statusBar(window)).toContainText('Pareto');
});

test('Cancel while a report is worked out leaves no file', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'slow.csv', noiseTable(1200, 1200)));
  await settled(app.window);
  await app.answerSaveDialog(join(folder, 'report.html'));
  await app.clickMenu('saveReport');
  await button(app.window, 'Cancel').click();
  await settled(app.window);
  expect(await readdir(folder)).toEqual(['slow.csv']);
});

test('Cancel while a report is printed leaves no file', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await settled(app.window);
  await app.answerSaveDialog(join(folder, 'report.pdf'));
  // Printing is over too soon for a click, so the page asks as it begins.
  const printed = app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    await new Promise((resolve) => app.once('browser-window-created', resolve));
    await webContents.executeJavaScript('scree.cancel({ job: "export" })');
  });
  await app.clickMenu('saveReportPdf');
  await printed;
  await settled(app.window);
  expect(await readdir(folder)).toEqual(['people.csv']);
});

test('a deleted source and a failed export cost none of the work', async ({ launch, folder }) => {
  const path = await fileWith(folder, 'people.csv', PEOPLE);
  const app = await launch(path);
  await settled(app.window);
  await rm(path);
  await changeSettings(app, 1);
  await app.answerSaveDialog(join(folder, 'gone', 'out.csv'));
  await button(app.window, 'Export reduced CSV…').click();
  await expect(alert(app.window, 'Choose another folder')).toBeVisible();
  expect(await exported(app, join(folder, '结果 1.csv'))).toMatch(/^name,PC1\nAnn,/);
});

test('a window that crashes says so, and offers the work again', async ({
  launch,
  folder,
  profile,
}) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await changeSettings(app, 1);
  await expect.poll(() => keptText(profile)).toContain('{"k":1}');
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
  });
  // Playwright gives up a page that has crashed.
  const inPage = (code) =>
    app.electron.evaluate(
      ({ BrowserWindow }, code) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
      code,
    );
  const text = () => inPage('document.body.innerText');
  await expect.poll(text).toMatch(/Restore people\.csv.*stopped unexpectedly/s);
  await inPage(
    `[...document.querySelectorAll('button')].find((b) => /Restore/.test(b.innerText)).click()`,
  );
  await expect.poll(text).toMatch(/1 component keeps.*Pareto/s);
});

test('quitting ends, even when a thread never does', async ({ launch, folder }) => {
  needsPipes();
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  await settled(app.window);
  const { expectUntouched } = await heldUpExport(app, folder, 'people');
  const exited = once(app.electron.process(), 'exit');
  await app.close();
  await exited;

  const again = await launch(join(folder, 'people.csv'));
  await settled(again.window);
  await exported(again, join(folder, 'out', 'next.csv'));
  await rm(join(folder, 'out', 'next.csv'));
  await expectUntouched();
});

test('the app quits when the memory of a closed table is collected at the last moment', async ({
  launch,
  folder,
}) => {
  const app = await launch(await fileWith(folder, 'first.csv', PEOPLE));
  await settled(app.window);
  await app.electron.evaluate(({ app }) => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    app.on('quit', () => process.getBuiltinModule('vm').runInNewContext('gc()'));
  });
  await open(app, await fileWith(folder, 'second.csv', PEOPLE));
  await expect(app.window).toHaveTitle(/second/);
  const child = app.electron.process();
  await app.close();
  expect(child.exitCode).toBe(0);
});
