import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, type App } from './app';
import { setUpFigure } from './figure-dialog';
import { button, chooseMore, fileWith, open, settled, show } from './screen';
import { PEOPLE } from './tables';

export async function setTheme({ electron, window }: App, theme: 'light' | 'dark') {
  await electron.evaluate(({ nativeTheme }, theme) => (nativeTheme.themeSource = theme), theme);
  await window.waitForFunction(
    (theme) => matchMedia(`(prefers-color-scheme: ${theme})`).matches,
    theme,
  );
}

/** Sets the window's size in points, and the zoom of the page in it. */
export async function setRoom(app: App, width: number, height: number, zoom: number) {
  await app.electron.evaluate(
    ({ BrowserWindow }, [width, height, zoom]) => {
      const [window] = BrowserWindow.getAllWindows();
      window.setSize(width, height);
      window.webContents.setZoomFactor(zoom);
    },
    [width, height, zoom],
  );
  await app.window.waitForFunction((width) => Math.abs(innerWidth - width) < 20, width / zoom);
}

/** Waits until nothing is dimmed, on its way or fading. */
export async function atRest(window: Page) {
  await expect(window.locator('[aria-busy="true"], main .after-a-moment')).toHaveCount(0);
  await window.waitForFunction(() => document.getAnimations().length === 0);
}

/** Goes through every view, section, menu and dialog with a sample, and stops at each. */
export async function tour(app: App, folder: string, stop: (name: string) => Promise<void>) {
  const { window } = app;
  const press = (name: string | RegExp) => button(window, name).first().click();
  async function visit(name: string) {
    await atRest(window);
    await stop(name);
  }
  async function visitAndClose(name: string) {
    await visit(name);
    await window.keyboard.press('Escape');
  }

  await button(window, /^Cars/).waitFor();
  await visit('start');
  await press(/^Cars/);
  await settled(window);

  await show(window, 'Data');
  await visit('data');
  await press(/^Histogram of/);
  await visitAndClose('histogram');

  await show(window, 'Prepare');
  await visit('prepare');

  await show(window, 'Reduce');
  await visit('reduce');
  await press(/^Save or copy the chart/);
  await visit('chart menu');
  await window.getByRole('menuitem', { name: 'Show the numbers' }).click();
  await visitAndClose('numbers');
  await setUpFigure(window, 'Scores');
  await visitAndClose('figure');
  await press('More');
  await visitAndClose('more');
  await press('Columns and CSV style');
  await visitAndClose('CSV style');
  await chooseMore(window, 'Export tables…');
  await visitAndClose('tables');
  const isFolded = await button(window, /^Settings/).isVisible();
  if (isFolded) await press(/^Settings/);
  await press('Why?');
  await button(window, /^Cross-validation k/).waitFor();
  await visitAndClose('rule');
  if (isFolded) await visitAndClose('settings');

  await show(window, 'Compare');
  await visit('compare');
  for (const name of ['Losses', 'One row']) {
    await press(name);
    await visit(`compare ${name}`);
  }

  await show(window, 'Explore');
  for (const name of ['Components', 'Loadings table', 'Features', 'Ranking', 'Outliers', 'Rows']) {
    await window.getByRole('group', { name: 'Sections' }).getByRole('button', { name }).click();
    await visit(name.toLowerCase());
  }
  await window.getByRole('rowheader', { name: '2', exact: true }).click();
  const layouts = window.getByRole('main').getByRole('group').nth(1).getByRole('button');
  await layouts.nth(1).click();
  await visit('pairs');
  await layouts.nth(2).click();
  await visit('space');

  const stored = (name: string) => join(ROOT, 'test/fixtures/stored', name);
  await open(app, stored('version-1.model.json'));
  await button(window, 'Choose a table…').waitFor();
  await visit('model');
  await app.answerOpenDialog(stored('new-rows.csv'));
  await press('Choose a table…');
  await window.getByRole('region', { name: 'Scores' }).waitFor();
  await visit('applied');
  await app.answerOpenDialog(await fileWith(folder, 'people.csv', PEOPLE));
  await press('Another file…');
  await window.getByRole('alert').waitFor();
  await visit('trouble');
}
