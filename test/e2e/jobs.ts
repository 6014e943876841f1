import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, type App } from './app';
import { button, settled, show } from './screen';
import { SHARED_DATA } from './tables';

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** What R and SciPy get for a job on the public files. */
export const jobNamed = (start: string) =>
  readJson(SHARED_DATA, 'jobs.json').find(({ name }) => name.startsWith(start));

/** NumPy's T² and Q. */
export const MONITORING = readJson(ROOT, 'test', 'fixtures', 'monitoring.json');

export const card = (window: Page, name: string | RegExp) =>
  window.getByRole('region', { name, exact: true });

export async function startFrom(window: Page, name: string): Promise<void> {
  await show(window, 'Prepare');
  await window.getByRole('group', { name: 'Start from' }).getByRole('button').click();
  await window.getByRole('menuitem', { name }).click();
  await settled(window);
}

/** A table's lines under its headings, as its Copy button gives them. */
export async function copiedTable({ window, electron }: App, name: string): Promise<string[][]> {
  await button(window, `Copy the table “${name}”`).click();
  await expect(button(window, 'Copied')).toBeVisible();
  const text = await electron.evaluate(({ clipboard }) => clipboard.readText());
  return text
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'));
}

/** Each line of a CSV without quotes, by its headings. */
export function recordsOf(csv: string): Record<string, string>[] {
  const [headings, ...lines] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return lines.map((cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]])));
}

export const near = (values: number[], digits = 8) =>
  values.map((value) => expect.closeTo(value, digits));
