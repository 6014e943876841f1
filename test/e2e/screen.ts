import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, type App } from './app';

export const headline = (window: Page) => window.getByRole('heading', { level: 1 });
export const statusBar = (window: Page) => window.getByRole('contentinfo');
export const button = (window: Page, name: string | RegExp) =>
  window.getByRole('button', { name, exact: true });
export const field = (window: Page, name: string) => window.getByLabel(name, { exact: true });
export const grid = (window: Page, name: string) => window.getByRole('table', { name });
export const headings = (table: Locator) => table.getByRole('columnheader');

/** The cells of a row in view, counted from 1. */
export const cellsOf = (table: Locator, row: number) =>
  table.locator(`[aria-rowindex="${row + 1}"]`).getByRole('cell');

export function show(
  window: Page,
  view: 'Data' | 'Prepare' | 'Reduce' | 'Compare' | 'Explore',
): Promise<void> {
  return window.getByRole('navigation').getByRole('button', { name: view }).click();
}

export function showCompared(window: Page, name: string): Promise<void> {
  return window.getByRole('group', { name: 'What to compare' }).getByText(name).click();
}

/** Unfolds the notes that only inform. They stay so for as long as the window is open. */
export async function showNotes(window: Page): Promise<void> {
  const unfold = button(window, /^\d+ (more warning|note)/);
  if ((await unfold.getAttribute('aria-expanded')) === 'false') await unfold.click();
}

export async function enter(window: Page, name: string, text: string): Promise<void> {
  await field(window, name).fill(text);
  await field(window, name).press('Enter');
}

export async function choose(window: Page, name: string, label: string): Promise<void> {
  await window.getByRole('combobox', { name }).selectOption({ label });
}

export const chosen = (window: Page, name: string) =>
  window.getByRole('combobox', { name }).locator('option:checked');

/** Does something in the Prepare view, and goes back to the view that was on screen. */
export async function inPrepare(window: Page, act: () => Promise<unknown>): Promise<void> {
  const tabs = window.getByRole('navigation', { name: 'Views' });
  const name = await tabs.locator('[aria-current]').innerText();
  await show(window, 'Prepare');
  await act();
  await tabs.getByRole('button', { name }).click();
}

export const prepare = (window: Page, name: string, label: string) =>
  inPrepare(window, () => choose(window, name, label));

/** Waits until a result is in, and nothing is about to replace it. */
export function settled(window: Page): Promise<void> {
  return expect(button(window, 'Export reduced CSV…')).toBeEnabled({ timeout: 60_000 });
}

export async function open(app: App, path: string): Promise<void> {
  await app.answerOpenDialog(path);
  await button(app.window, /^Open( a table)?…$/).click();
}

export async function chooseMore(window: Page, name: string): Promise<void> {
  await window.getByRole('banner').getByRole('button', { name: 'More', exact: true }).click();
  await window.getByRole('menuitem', { name, exact: true }).click();
}

/** The reduced table, or what an item of the More menu saves. */
export async function exported(app: App, path: string, item?: string) {
  await app.answerSaveDialog(path);
  await (item ? chooseMore(app.window, item) : button(app.window, 'Export reduced CSV…').click());
  await expect(app.window.getByRole('status').filter({ hasText: basename(path) })).toBeVisible();
  return readFile(path, 'utf8');
}

export async function fileWith(folder: string, name: string, content: string | Uint8Array) {
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

/** Sets Pareto scaling and a k, so that there is work to lose. */
export async function changeSettings({ window }: App, k: number): Promise<void> {
  await settled(window);
  await prepare(window, 'Scaling', 'Pareto');
  await settled(window);
  await enter(window, 'Components (k)', String(k));
  await expect(headline(window)).toContainText(
    k === 1 ? '1 component keeps' : `${k} components keep`,
  );
}
