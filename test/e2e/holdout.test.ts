import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import {
  button,
  choose,
  enter,
  exported,
  inPrepare,
  prepare,
  settled,
  show,
  statusBar,
} from './screen';

const holdOut = (window: Page, label: string) =>
  inPrepare(window, async () => {
    await choose(window, 'Hold out', 'By a label');
    await window.getByRole('combobox', { name: /^Value/ }).selectOption({ label });
  });

test('rows are held out at random or by a label, and the export marks them', async ({
  app,
  window,
  folder,
}) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);

  await inPrepare(window, async () => {
    await choose(window, 'Hold out', 'At random');
    await enter(window, 'Share', '25');
  });
  await expect(statusBar(window)).toContainText(/25[678] used · 8[456] held out/);
  await expect(window.getByText('Held-out rows', { exact: true })).toBeVisible();

  await holdOut(window, 'Chinstrap (68 rows)');
  await expect(statusBar(window)).toContainText('274 used · 68 held out · 2 left out');
  await expect(window.getByText(/The 68 held-out rows lose/)).toBeVisible();
  await settled(window);

  const [header, ...lines] = (await exported(app, join(folder, 'out.csv'))).trim().split('\n');
  expect(header).toMatch(/,held_out$/);
  expect(lines.map((line) => line.endsWith(',1'))).toEqual(
    lines.map((line) => line.includes('Chinstrap')),
  );
});

test('the status bar counts the held-out rows that have a gap', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await holdOut(window, 'Adelie (152 rows)');
  await expect(statusBar(window)).toContainText(
    '191 used · 152 held out (1 has a gap) · 1 left out',
  );
  await expect(window.getByText(/The 151 held-out rows lose/)).toBeVisible();
});

test('Undo withdraws the complaint under a typed field', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await prepare(window, 'Hold out', 'At random');
  await expect(statusBar(window)).toContainText('held out');
  await settled(window);
  await show(window, 'Explore');
  await button(window, 'Outliers').click();
  for (const [view, name, typed] of [
    ['Explore', 'Confidence', '7'],
    ['Prepare', 'Share', 'half'],
  ] as const) {
    await show(window, view);
    await enter(window, name, typed);
    await expect(window.getByRole('alert')).toHaveCount(1);
    await window.getByRole('button', { name: /^Undo/ }).click();
    await expect(statusBar(window)).not.toContainText('held out');
    await expect(window.getByRole('alert')).toHaveCount(0);
    await button(window, 'Redo').click();
    await expect(statusBar(window)).toContainText('held out');
  }
});
