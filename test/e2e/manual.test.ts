import { once } from 'node:events';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { DIST } from '../../scripts/lib/paths.mjs';
import { expect, test, type App } from './app';
import { explore } from './explore';
import { button, chooseMore, headline, settled, show } from './screen';

async function manualAfter({ electron }: App, act: () => Promise<unknown>): Promise<Page> {
  const [manual] = await Promise.all([electron.waitForEvent('window'), act()]);
  await manual.waitForURL(/^scree:\/\/manual\//);
  return manual;
}

const link = (manual: Page, name: string) => manual.getByRole('link', { name, exact: true });

test('Help opens the manual at the part for what is on screen', async ({ app, window }) => {
  const manual = await manualAfter(app, () => button(window, /Follow the tutorial/).click());
  const expectAt = (name: string) =>
    expect(manual.getByRole('heading', { name, exact: true })).toBeInViewport();
  const helpLeadsTo = async (name: string) => {
    await button(window, 'Manual').click();
    await expect(manual.locator(':target')).toHaveText(name);
    await expectAt(name);
  };
  await expectAt('Tutorial');

  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await helpLeadsTo('Choose k');
  await show(window, 'Data');
  await button(window, 'Manual').press('Enter');
  await expectAt('Reading data');
  await show(window, 'Prepare');
  await helpLeadsTo('Prepare the data');
  await show(window, 'Compare');
  await helpLeadsTo('Compare values of k');
  for (const [section, heading] of [
    ['Components', 'See what the components mean'],
    ['Loadings table', 'Print a table of loadings'],
    ['Features', 'See what the components mean'],
    ['Rows', 'Plot and select the rows'],
    ['Ranking', 'Rank the rows'],
    ['Labels', 'Relate them to labels'],
    ['Outliers', 'Find outliers'],
  ]) {
    await explore(window, section);
    await helpLeadsTo(heading);
  }
  await app.answerOpenDialog(join(DIST, 'samples', 'penguins.csv'));
  await chooseMore(window, 'Apply to another file…');
  await expect(headline(window)).toContainText('The model keeps');
  await helpLeadsTo('Apply a result to new rows');

  await link(manual, 'Method').first().click();
  await expectAt('Method');
  await app.clickMenu('showManual');
  await expectAt('Apply a result to new rows');
  expect(app.electron.windows()).toHaveLength(2);
});

test('the manual can be read by keyboard, in both themes, and reaches nothing else', async ({
  app,
  window,
  consoleErrors,
}) => {
  await expect(button(window, /^Palmer penguins/)).toBeVisible();
  const manual = await manualAfter(app, () => app.clickMenu('showManual'));
  manual.on('console', (message) => consoleErrors.push(message.text()));
  await expect(button(manual, '← Back')).toBeDisabled();
  const widths = await manual
    .getByRole('img')
    .evaluateAll((all: HTMLImageElement[]) => all.map(({ naturalWidth }) => naturalWidth));
  expect(widths.length).toBeGreaterThan(0);
  expect(widths).not.toContain(0);
  expect(await manual.evaluate(() => 'scree' in globalThis)).toBe(false);

  await manual.evaluate(axe.source);
  const backgrounds = new Set();
  for (const colorScheme of ['dark', 'light'] as const) {
    await manual.emulateMedia({ colorScheme });
    const { violations } = await manual.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    expect(violations).toEqual([]);
    backgrounds.add(await manual.evaluate('getComputedStyle(document.documentElement).background'));
  }
  expect(backgrounds.size).toBe(2);

  await manual.keyboard.press('Tab');
  await expect(link(manual, 'Skip to the text')).toBeFocused();
  await link(manual, 'recipe').press('Enter');
  await expect(headline(manual)).toHaveText('Recipes');
  await link(manual, 'turn them into numbers').press('Enter');
  await expect(manual.getByRole('heading', { name: 'Turn words into numbers' })).toBeInViewport();
  await manual.waitForLoadState();
  await manual.keyboard.press('Alt+ArrowLeft');
  await expect(headline(manual)).toHaveText('Recipes');
  await button(manual, '← Back').click();
  await expect(headline(manual)).toHaveText('Tutorial');

  // The page is gone before the key comes up.
  await Promise.all([
    manual.waitForEvent('close'),
    manual.keyboard.press('Escape').catch(() => {}),
  ]);

  await app.clickMenu('language.zh-Hans');
  const guide = await manualAfter(app, () => button(window, /请阅读指南/).click());
  await expect(headline(guide)).toHaveText('简明指南');
  await expect(link(guide, 'Tutorial')).toBeVisible();

  // The manual does not keep the app alive.
  const ended = once(app.electron.process(), 'exit');
  await app.electron.evaluate(({ BrowserWindow }) => {
    const main = BrowserWindow.getAllWindows().find(
      ({ webContents }) => !webContents.getURL().startsWith('scree://manual/'),
    );
    setImmediate(() => main.close());
  });
  await ended;
});
