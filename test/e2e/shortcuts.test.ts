import { once } from 'node:events';
import { basename, join } from 'node:path';
import { fixture } from '../support';
import { expect, test, type App } from './app';
import { enter, exported, field, headline, settled, show } from './screen';

test.skip(process.platform === 'darwin', 'Its menus hear only the keys that the system delivers');
test.use({ launchFile: fixture('tables.csv') });
test.beforeEach(({ window }) => settled(window));

/** Playwright's own keys end in the page. These go on to the menus, as the keyboard's do. */
function press({ electron }: App, shortcut: string): Promise<void> {
  const [keyCode, ...modifiers] = shortcut.split('+').reverse();
  return electron.evaluate(
    ({ BrowserWindow }, key) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, ...key });
    },
    { keyCode, modifiers },
  );
}

test('keys open, save, export and print', async ({ app, window, folder }) => {
  async function expectDialog(shortcut: string, name: string) {
    await settled(window);
    const before = (await app.dialogsShown()).length;
    await press(app, shortcut);
    const names = async () =>
      (await app.dialogsShown()).slice(before).map(({ defaultPath }) => basename(defaultPath));
    await expect.poll(names, shortcut).toEqual([name]);
  }
  await app.answerSaveDialog(null);
  await expectDialog('Ctrl+E', 'tables-reduced-k4.csv');
  await expectDialog('Ctrl+Shift+E', 'tables-rebuilt-k4.csv');
  await expectDialog('Ctrl+P', 'tables-report.pdf');

  // Once there is a project, Save asks nothing and Save As does.
  await exported(app, join(folder, 'work.scree'), 'Save project');
  await app.answerSaveDialog(null);
  await enter(window, 'Components (k)', '2');
  await expect(window).toHaveTitle(/not saved/);
  await press(app, 'Ctrl+S');
  await expect(window).not.toHaveTitle(/not saved/);
  await expectDialog('Ctrl+Shift+S', 'tables.scree');

  await app.answerOpenDialog(null);
  await expectDialog('Ctrl+O', basename(folder));
});

test('keys go to each view, and to the manual', async ({ app, window }) => {
  const current = window.getByRole('navigation', { name: 'Views' }).locator('[aria-current]');
  for (const [at, view] of ['Data', 'Prepare', 'Reduce', 'Compare', 'Explore'].entries()) {
    await press(app, `Ctrl+${at + 1}`);
    await expect(current).toContainText(view);
  }
  const [manual] = await Promise.all([app.electron.waitForEvent('window'), press(app, 'F1')]);
  await expect(manual).toHaveURL(/^scree:\/\/manual\/analysing/);
});

test('keys undo, redo and copy the command', async ({ app, window }) => {
  await enter(window, 'Components (k)', '2');
  await expect(headline(window)).toContainText('2 components');
  await press(app, 'Ctrl+Z');
  await expect(headline(window)).toContainText('4 components');
  await press(app, process.platform === 'win32' ? 'Ctrl+Y' : 'Ctrl+Shift+Z');
  await expect(headline(window)).toContainText('2 components');

  await press(app, 'Ctrl+Shift+C');
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^scree reduce .*tables\.csv.* -k 2/s);
});

test('keys select, cut, copy, paste and undo in a field', async ({ app, window }) => {
  await show(window, 'Data');
  const search = field(window, 'Search the columns');
  await search.pressSequentially('ab');
  for (const [shortcuts, text] of [
    [['Ctrl+A', 'Ctrl+X'], ''],
    [['Ctrl+V', 'Ctrl+V'], 'abab'],
    [['Ctrl+A', 'Ctrl+C', 'End', 'Ctrl+V'], 'abababab'],
    [['Ctrl+Z'], 'abab'],
  ] as const) {
    for (const shortcut of shortcuts) await press(app, shortcut);
    await expect(search).toHaveValue(text);
  }
});

test('keys zoom, fill the screen and quit', async ({ app }) => {
  const zoomLevel = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getZoomLevel(),
    );
  for (const [shortcut, level] of [
    ['Ctrl+Plus', 0.5],
    ['Ctrl+=', 1],
    ['Ctrl+0', 0],
    ['Ctrl+-', -0.5],
  ] as const) {
    await press(app, shortcut);
    await expect.poll(zoomLevel, shortcut).toBeCloseTo(level);
  }

  await press(app, 'F11');
  await expect
    .poll(() =>
      app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen()),
    )
    .toBe(true);

  // Windows has no key for Quit.
  if (process.platform === 'win32') return;
  const [[status]] = await Promise.all([
    once(app.electron.process(), 'exit'),
    press(app, 'Ctrl+Q'),
  ]);
  expect(status).toBe(0);
});
