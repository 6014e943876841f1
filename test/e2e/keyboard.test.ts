import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './app';
import { button, field, fileWith, headline, settled, show } from './screen';
import { noiseTable, PEOPLE } from './tables';
import { atRest } from './tour';

const MOST_STOPS = 150;

/** What has the focus, and whether a user could tell. */
function focusOf(window: Page) {
  return window.evaluate(() => {
    const focused = document.activeElement ?? document.body;
    const rings = [
      getComputedStyle(focused, '::after'),
      ...[focused, ...focused.querySelectorAll('.ring')].map((each) => getComputedStyle(each)),
    ];
    const { left, top, right, bottom } = focused.getBoundingClientRect();
    const middle = (from: number, to: number, room: number) =>
      (Math.max(from, 0) + Math.min(to, room)) / 2;
    const onTop = document.elementFromPoint(
      middle(left, right, innerWidth),
      middle(top, bottom, innerHeight),
    );
    return {
      html: focused.outerHTML.slice(0, 200),
      part: focused.closest('header, aside, main')?.localName,
      hasRing: rings.some(({ outlineStyle }) => outlineStyle !== 'none'),
      isInSight: focused.contains(onTop),
    };
  });
}

const expectFocusShown = (window: Page) =>
  expect
    .poll(() => focusOf(window))
    .toEqual({
      html: expect.any(String),
      part: expect.any(String),
      hasRing: true,
      isInSight: true,
    });

const hasFocus = (control: Locator) => control.evaluate((each) => each === document.activeElement);

async function tabTo(control: Locator, key = 'Tab') {
  for (let stops = 0; !(await hasFocus(control)); stops++) {
    expect(stops, `Stops on the way to ${String(control)}`).toBeLessThan(MOST_STOPS);
    await control.page().keyboard.press(key);
  }
  await expectFocusShown(control.page());
}

async function use(control: Locator, key?: string) {
  await tabTo(control, key);
  await control.page().keyboard.press('Enter');
}

test('the main job is done by keyboard alone', async ({ app, window, folder }) => {
  const { keyboard } = window;
  await app.answerOpenDialog(await fileWith(folder, 'wide.csv', noiseTable(30, 300)));
  await use(button(window, 'Open a table…'));
  await settled(window);
  await expectFocusShown(window);

  await use(button(window, 'Data'), 'Shift+Tab');
  await use(button(window, 'Skip to the view'));
  await expect(window.getByRole('main')).toBeFocused();
  await tabTo(field(window, 'Select name'));
  await keyboard.press('End');
  await expect(field(window, 'Select f300')).toBeFocused();
  await keyboard.press('ArrowUp');
  await tabTo(field(window, 'Role of f299'));
  await keyboard.press('ArrowDown');
  await expect(window.getByRole('banner')).toContainText('299 features · 2 labels');
  // One more stop leaves the list, however long it is.
  await keyboard.press('Tab');
  await expect(window.getByRole('listitem').locator(':focus')).toHaveCount(0);
  await settled(window);

  await use(button(window, 'Reduce'), 'Shift+Tab');
  await tabTo(field(window, 'Components (k)'));
  await keyboard.type('4\n');
  await expect(headline(window)).toContainText('4 components keep');

  await use(button(window, 'Compare'), 'Shift+Tab');
  await use(button(window, 'Skip to the view'));
  await tabTo(field(window, 'Pin k'));
  await keyboard.type('3\n');
  await use(button(window, 'Use this k: 3'));
  await expect(field(window, 'Components (k)')).toHaveValue('3');
  await use(button(window, 'Unpin k = 3'));
  await expectFocusShown(window);

  await app.answerSaveDialog(join(folder, 'reduced.csv'));
  await use(button(window, 'Export reduced CSV…'), 'Shift+Tab');
  await expect(window.getByRole('status').filter({ hasText: 'reduced.csv' })).toBeVisible();
  await expect(button(window, 'Export reduced CSV…')).toBeFocused();
  expect(await readFile(join(folder, 'reduced.csv'), 'utf8')).toMatch(/^name,f299,PC1,PC2,PC3\s/);
});

test('Tab goes through the header, the settings and each view, always in sight', async ({
  app,
  window,
}) => {
  test.slow();
  await app.resize(1024, 700);
  await button(window, /^Cars/).click();
  await window.getByText(/^What stands out from noise\. /).waitFor();

  async function walk() {
    await atRest(window);
    await button(window, 'Recent files and samples').focus();
    const stops = [];
    do {
      await window.keyboard.press('Tab');
      stops.push(await focusOf(window));
      expect(stops.length).toBeLessThan(MOST_STOPS);
    } while (stops.at(-1)?.part && !(await hasFocus(button(window, 'Recent files and samples'))));
    stops.pop();
    expect(stops.filter(({ hasRing, isInSight }) => !hasRing || !isInSight)).toEqual([]);
    const parts = stops.map(({ part }) => part).filter((part, at, all) => part !== all[at - 1]);
    expect(parts).toEqual(['header', 'aside', 'main']);
  }

  for (const view of ['Data', 'Prepare', 'Reduce', 'Compare', 'Explore'] as const) {
    await show(window, view);
    await walk();
  }
  for (const name of ['Features', 'Rows', 'Outliers']) {
    await window.getByRole('group', { name: 'Sections' }).getByRole('button', { name }).click();
    await walk();
  }
});

test('the focus outlives a control that is disabled or goes', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  const { window } = app;
  await settled(window);
  await use(button(window, '80%'));
  await use(button(window, 'Undo'), 'Shift+Tab');
  await expect(button(window, 'Undo')).toBeDisabled();
  await expectFocusShown(window);
  await window.keyboard.press('Tab');
  await expect(button(window, 'Redo')).toBeFocused();

  await use(button(window, 'Skip to the view'));
  await window.keyboard.press('Tab');
  await app.clickMenu('showCompare');
  await expect(field(window, 'Pin k')).toBeVisible();
  await expect(window.getByRole('main')).toBeFocused();
});

test('terms are explained to the keyboard', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'people.csv', PEOPLE));
  const { window } = app;
  const hint = window.getByRole('tooltip');
  await settled(window);
  await show(window, 'Reduce');

  await show(window, 'Prepare');
  await tabTo(window.getByRole('combobox', { name: 'Scaling' }));
  await expect(hint).toContainText('by its standard deviation');
  await window.keyboard.press('ArrowDown');
  await expect(hint).toContainText('by its largest value minus its smallest');
  await window.keyboard.press('Escape');
  await expect(hint).toBeHidden();

  await show(window, 'Reduce');
  await tabTo(button(window, 'Explain “Scree plot”'));
  await expect(hint).toContainText('the variance along a component');
  await button(window, 'Explain “Scores”').click();
  await expect(hint).toContainText('where a row lies');
});
