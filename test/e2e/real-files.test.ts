import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { button, choose, enter, field, headline, settled, show, statusBar } from './screen';
import { hasSharedData, SHARED_DATA } from './tables';

interface Expected {
  file: string;
  flags: string[];
  featuresByDefault: boolean;
  features: string[];
  rows: number;
  rowsUsed: number;
  eigenvalues: number[];
  k95: number;
  k99: number;
}

const entries = hasSharedData
  ? (JSON.parse(readFileSync(join(SHARED_DATA, 'expected.json'), 'utf8')) as Expected[])
  : [];

/** Does with the controls what a flag does on the command line. */
async function applyFlag(window: Page, [flag, value]: string[]) {
  if (flag === '--transpose') await field(window, 'Swap rows and columns').check();
  else if (flag === '--header-row') await enter(window, 'Header row', value);
  else if (flag === '--sheet') await choose(window, 'Sheet', value);
  else throw new Error(`No control is known for ${flag}`);
}

async function useOnly(window: Page, features: string[]) {
  await button(window, 'Label').click();
  for (const name of features) {
    await field(window, 'Search the columns').fill(name);
    await field(window, `Role of ${name}`).selectOption({ label: 'Feature' });
  }
}

test('there are real files to open', () => {
  test.skip(!hasSharedData, 'The shared data is absent');
  expect(entries).not.toHaveLength(0);
});

for (const { file, flags, features, rows, rowsUsed, ...expected } of entries) {
  test(`${file} gives R's result in the window`, async ({ launch }) => {
    const { window } = await launch(join(SHARED_DATA, file));
    await show(window, 'Data');
    if (flags.length > 0) {
      await applyFlag(window, flags);
      await settled(window);
    }
    if (!expected.featuresByDefault) await useOnly(window, features);
    await settled(window);
    await show(window, 'Reduce');

    const count = (number: number) => number.toLocaleString('en');
    await expect(statusBar(window)).toContainText(
      `${count(rows)} rows read · ${count(rowsUsed)} used`,
    );
    await expect(headline(window)).toContainText(`in ${features.length} features`);
    await expect(field(window, 'Components (k)')).toHaveValue(String(expected.k95));
    await button(window, '99%').click();
    await expect(field(window, 'Components (k)')).toHaveValue(String(expected.k99));

    await enter(window, 'Components (k)', '1');
    await button(window, 'Table').click();
    const first = window.getByRole('row', { selected: true }).getByRole('gridcell').first();
    const eigenvalue = Number(await first.getAttribute('title'));
    expect(eigenvalue / expected.eigenvalues[0]).toBeCloseTo(1, 9);
  });
}
