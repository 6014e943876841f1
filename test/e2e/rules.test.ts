import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { button, choose, enter, field, fileWith, open, settled } from './screen';
import { noiseTable } from './tables';

const row = (window: Page, rule: string) =>
  window.getByRole('listitem').filter({ has: button(window, `About ${rule}`) });

test('a rule’s k is adopted, its curve is opened, and slow rules are cancelled and resumed', async ({
  app,
  window,
  folder,
}) => {
  await button(window, /^Palmer penguins/).click();
  // R gives the eigenvalues 2.75, 0.77, 0.37 and 0.11.
  await button(window, 'Use k = 1, from Kaiser').click();
  await expect(field(window, 'Components (k)')).toHaveValue('1');

  await enter(window, 'Components (k)', '3');
  await button(window, 'About Parallel analysis').press('Enter');
  const dialog = window.getByRole('dialog', { name: 'Parallel analysis' });
  await expect(dialog).toContainText('200 tables of noise, drawn with seed 1.');
  await expect(dialog.getByRole('img', { name: /The first passes/ })).toBeVisible();
  await dialog.getByRole('button', { name: 'Use k = 1' }).press('Enter');
  await expect(field(window, 'Components (k)')).toHaveValue('1');
  await expect(button(window, 'About Parallel analysis')).toBeFocused();

  await app.resize(1024, 700);
  // Before a click Playwright may scroll the panel, which would take the button away.
  const below = button(window, /^\d+ (notes?|warnings?) below$/);
  await expect(below).toBeInViewport({ ratio: 1 });
  await below.dispatchEvent('click');
  await expect(window.getByRole('group', { name: /^Notes/ })).toBeInViewport();

  await choose(window, 'Scaling', 'None');
  await expect(row(window, 'Parallel analysis')).toContainText('does not apply');
  await button(window, 'About Parallel analysis').click();
  await expect(dialog).toContainText('only when the features are standardised');
  await window.keyboard.press('Escape');
  await expect(dialog).toBeHidden();

  await open(app, await fileWith(folder, 'noise.csv', noiseTable(600, 500)));
  await expect(window.getByRole('banner')).toContainText('500 features');
  await expect(row(window, 'Gavish–Donoho')).toContainText('only noise');
  await button(window, 'Cancel the remaining rules').click();
  await expect(row(window, 'Parallel analysis')).toContainText('stopped');
  await settled(window);
  await enter(window, 'Components (k)', '100');
  await expect(window.getByText(/PC100 and PC101 are nearly tied/)).toBeVisible();
  await expect(row(window, 'Parallel analysis')).toContainText('stopped');

  await button(window, 'Resume the remaining rules').click();
  for (const rule of ['Cross-validation', 'Parallel analysis'])
    await expect(row(window, rule)).toContainText('only noise', { timeout: 60_000 });
  await expect(button(window, /the remaining rules$/)).toBeHidden();
});
