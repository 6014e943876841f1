// Regenerates the pictures in the docs from the real app: `npm run screenshots`.
import { join } from 'node:path';
import { expect, test } from '../test/e2e/app';
import { ROOT } from './lib/paths.mjs';

test('the four views with a sample', async ({ app, window }) => {
  const capture = async (name: string) => {
    await expect(window.locator('[aria-busy="true"]')).toHaveCount(0);
    await window.evaluate(() => document.fonts.ready);
    // Charts and pages of rows follow the text, and give no sign when they have been drawn.
    await window.waitForTimeout(1500);
    await window.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
  };

  await window.emulateMedia({ colorScheme: 'light' });
  await app.resize(1440, 900);
  await window.getByRole('button', { name: /^Cars/ }).click();
  await window.mouse.move(0, 0);
  await expect(window.getByText(/of the variance in \d+ features/).first()).toBeVisible();
  await capture('reduce');

  await app.clickMenu('showData');
  await expect(window.getByText('How the file is read')).toBeVisible();
  await capture('data');

  await app.clickMenu('showCompare');
  await capture('compare');

  await window.emulateMedia({ colorScheme: 'dark' });
  await app.clickMenu('showExplore');
  await window.getByRole('button', { name: 'Outliers' }).click();
  await window.mouse.move(0, 0);
  await capture('explore');
});
