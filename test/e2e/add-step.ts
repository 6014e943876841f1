import type { Page } from '@playwright/test';

/** In the Prepare view. */
export async function addStep(window: Page, name: string): Promise<void> {
  await window.getByRole('button', { name: 'Add a step' }).click();
  await window.getByRole('menuitem', { name, exact: true }).click();
}
