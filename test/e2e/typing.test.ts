import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, type App } from './app';
import {
  button,
  choose,
  chosen,
  enter,
  exported,
  field,
  fileWith,
  headline,
  prepare,
  settled,
  show,
} from './screen';
import { PEOPLE } from './tables';
import { setRoom } from './tour';

async function openPenguins({ window }: App) {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
}

/** What `act` writes to the path, without the focus having been moved for it. */
async function written(app: App, path: string, act: () => Promise<void>) {
  await app.answerSaveDialog(path);
  await act();
  await expect.poll(() => existsSync(path)).toBe(true);
  await expect(app.window.getByRole('status')).toContainText('Saved');
  await settled(app.window);
  return readFile(path, 'utf8');
}

test('what is saved is what has been typed, or nothing', async ({ app, window, folder }) => {
  await openPenguins(app);
  const k = field(window, 'Components (k)');
  const byMenu = (id: string, name: string) =>
    written(app, join(folder, name), () => app.clickMenu(id));
  const pressExport = () => button(window, 'Export reduced CSV…').click({ delay: 50 });

  await k.fill('1');
  expect(await byMenu('exportReduced', 'one.csv')).toMatch(/,PC1\r?\n/);
  await k.selectText();
  await window.keyboard.insertText('２');
  expect(JSON.parse(await byMenu('saveModel', 'two.model.json')).components).toHaveLength(2);

  await app.answerSaveDialog(join(folder, 'refused.csv'));
  for (const act of [() => app.clickMenu('exportReduced'), pressExport]) {
    await k.fill('99');
    await act();
    await expect(window.getByText(/^Nothing was saved.*from 1 to 4\.$/)).toBeVisible();
    await button(window, 'Dismiss').click();
  }

  // Each of these starts a fit, which the command has to wait for.
  await show(window, 'Prepare');
  await choose(window, 'Hold out', 'At random');
  await settled(window);
  await field(window, 'Seed').fill('7');
  expect(JSON.parse(await byMenu('saveProject', 'seven.scree')).setup.seed).toBe(7);
  await field(window, 'Seed').fill('8');
  const pressed = await written(app, join(folder, 'pressed.csv'), pressExport);
  expect(pressed).toBe(await exported(app, join(folder, 'eight.csv')));
  await show(window, 'Data');
  await field(window, 'Last row').fill('301');
  expect((await byMenu('exportReduced', 'short.csv')).trim().split('\n')).toHaveLength(301);
  expect(existsSync(join(folder, 'refused.csv'))).toBe(false);
});

test('text that is being typed is kept with its work when another file opens', async ({
  launch,
  folder,
}) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  const { window } = app;
  await settled(window);
  for (const [view, name] of [
    ['Reduce', 'Components (k)'],
    ['Data', 'Also missing'],
  ] as const) {
    await button(window, 'Recent files and samples').click();
    await openPenguins(app);
    await show(window, view);
    await field(window, name).fill('1');
    await app.clickMenu('recent0');
    await expect(window.getByRole('banner')).toContainText('people.csv');
    await button(window, 'Unsaved work').click();
    await window.getByRole('menuitem').first().click();
    await expect(window.getByRole('banner')).toContainText('Palmer penguins');
    await show(window, view);
    await expect(field(window, name)).toHaveValue('1');
  }
});

test('a typed k or share stays as it was meant', async ({ app, window }) => {
  await openPenguins(app);
  const k = field(window, 'Components (k)');
  await enter(window, 'Components (k)', '3');
  await prepare(window, 'Scaling', 'None');
  await expect(headline(window)).toContainText('3 components keep 99.9');
  await prepare(window, 'Scaling', 'Standardise');
  // R's prcomp gives a cumulative share of 0.8816 for two components.
  await enter(window, 'Variance to keep', '88.2');
  await expect(k).toHaveValue('2');
  await enter(window, 'Variance to keep', '1.0');
  await expect(k).toHaveValue('4');

  const inputMethod = await window.context().newCDPSession(window);
  await k.selectText();
  await inputMethod.send('Input.imeSetComposition', {
    text: '２',
    selectionStart: 1,
    selectionEnd: 1,
  });
  await inputMethod.send('Input.insertText', { text: '２' });
  await k.press('Enter');
  await expect(headline(window)).toContainText('2 components keep');
});

test('a click on a pin’s heading counts, though the typed k moves the pins', async ({
  app,
  window,
}) => {
  await openPenguins(app);
  await show(window, 'Compare');
  await button(window, 'Unpin k = 4').click();
  await field(window, 'Pinned k, column 1').fill('4');
  await button(window, 'Use this k: 2').click({ delay: 50 });
  await expect(field(window, 'Components (k)')).toHaveValue('2');
  await expect(field(window, 'Pinned k, column 3')).toHaveValue('4');
});

test('Undo and a project have what the plot shows', async ({ app, window, folder, launch }) => {
  const showRows = async ({ window }: App) => {
    await show(window, 'Explore');
    await button(window, 'Rows').click();
  };
  await openPenguins(app);
  await showRows(app);
  await enter(window, 'Component on the y axis', '3');
  await choose(window, 'Names', 'Names: row number');
  await field(window, '95% ellipses').check();
  await app.clickMenu('undo');
  await expect(field(window, '95% ellipses')).not.toBeChecked();
  await app.clickMenu('redo');
  await expect(field(window, '95% ellipses')).toBeChecked();
  await written(app, join(folder, 'plot.scree'), () => app.clickMenu('saveProject'));
  await app.close();

  const again = await launch(join(folder, 'plot.scree'));
  await settled(again.window);
  await showRows(again);
  await expect(field(again.window, 'Component on the y axis')).toHaveValue('3');
  await expect(chosen(again.window, 'Names')).toHaveText('Names: row number');
  await expect(field(again.window, '95% ellipses')).toBeChecked();
});

test('the key for Undo takes back a setting that was typed, and not just its text', async ({
  app,
  window,
}) => {
  test.skip(process.platform === 'darwin', 'There the key goes to the menu first');
  await openPenguins(app);
  await enter(window, 'Components (k)', '2');
  await expect(headline(window)).toContainText('2 components');
  await window.keyboard.press('Control+z');
  await expect(headline(window)).toContainText('3 components');
  await expect(field(window, 'Components (k)')).toHaveValue('3');
});

test('a message covers nothing, and leaves unless it is being read', async ({
  app,
  window,
  folder,
}) => {
  await openPenguins(app);
  await window.clock.install();
  await exported(app, join(folder, 'out.csv'));
  const message = window.getByRole('status');
  for (const zoom of [2, 1]) {
    await setRoom(app, 1024, 700, zoom);
    await message.hover();
    const [above, own] = await Promise.all(
      [window.locator('.screen'), message].map((each) => each.boundingBox()),
    );
    expect(own.y).toBeGreaterThanOrEqual(above.y + above.height - 0.5);
    await expect(message).toBeInViewport({ ratio: 0.99 });
  }

  await window.clock.fastForward('01:00');
  await button(window, 'Dismiss').focus();
  await window.mouse.move(0, 0);
  await window.clock.fastForward('01:00');
  await expect(message).toBeVisible();
  await field(window, 'Components (k)').focus();
  await window.clock.fastForward('01:00');
  await expect(message).toBeHidden();
});
