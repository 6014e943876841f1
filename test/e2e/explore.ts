import type { Page } from '@playwright/test';
import { show } from './screen';

export async function explore(window: Page, name: string): Promise<void> {
  await show(window, 'Explore');
  const sections = window.getByRole('group', { name: 'Sections' });
  await sections.getByRole('button', { name, exact: true }).click();
}

/** Of a table that is on the page whole, with its headings. */
export const textsIn = (window: Page, name: string): Promise<string[][]> =>
  window
    .getByRole('table', { name })
    .evaluate(({ rows }: HTMLTableElement) =>
      Array.from(rows, ({ cells }) => Array.from(cells, (cell) => cell.textContent.trim())),
    );
