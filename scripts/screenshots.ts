// Regenerates the pictures in the docs from the real app: `npm run screenshots`.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from '../test/e2e/app';
import { button, choose, enter, settled, show } from '../test/e2e/screen';
import { ROOT } from './lib/paths.mjs';

async function capture(window: Page, name: string) {
  await settled(window);
  await expect(window.locator('[aria-busy="true"]')).toHaveCount(0);
  await expect(window.getByText('working…')).toHaveCount(0);
  await window.mouse.move(0, 0);
  await window.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await window.evaluate(() => document.fonts.ready);
  // Charts and pages of rows follow the text, and give no sign when they have been drawn.
  await window.waitForTimeout(2000);
  await window.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
}

test.beforeEach(({ window }) => window.emulateMedia({ colorScheme: 'light' }));

test('the tutorial', async ({ app, window }) => {
  test.slow();
  await app.resize(1366, 820);
  await button(window, /^Palmer penguins/).click();
  await capture(window, 'result');

  await show(window, 'Data');
  await capture(window, 'data');

  await show(window, 'Compare');
  await choose(window, 'Label to predict', 'Species');
  await capture(window, 'compare');

  await window.getByRole('radio', { name: 'Predict a label' }).check();
  await show(window, 'Explore');
  await capture(window, 'meaning');
});

test('the README', async ({ app, window }) => {
  await app.resize(1400, 900);
  await button(window, 'Samples for the recipes').click();
  await button(window, /^Motors/).click();
  await settled(window);
  await choose(window, 'Label to predict', 'fault');
  await expect(window.getByText('5 components predict fault')).toBeVisible();
  await enter(window, 'Component on the x axis', '4');
  await enter(window, 'Component on the y axis', '5');
  await capture(window, 'reduce');
});
