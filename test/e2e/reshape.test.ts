import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { execFileSync } from 'node:child_process';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, test } from './app';
import {
  button,
  cellsOf,
  choose,
  chooseMore,
  chosen,
  exported,
  field,
  fileWith,
  grid,
  headings,
  headline,
  open,
  settled,
  show,
} from './screen';

const GENES = Array.from({ length: 12 }, (_, at) => {
  const counts = [3, 5, 7, 11].map((step) => (at + 2) ** 3 + ((at * step) % 13));
  return `g${at},${900 + ((at * 37) % 11)},${counts.join()}\n`;
});

test('a table is transposed and joined, and a project remembers it', async ({ launch, folder }) => {
  const counts = await fileWith(
    folder,
    'counts.csv',
    `gene,Length,wt1,wt2,ko1,ko2\n${GENES.join('')}`,
  );
  const sheet = await fileWith(
    folder,
    'sheet.csv',
    'sample,diet\nko2,rich\nko1,rich\nwt1,poor\nwt2,poor\n',
  );
  const app = await launch(counts);
  const { window } = app;
  const table = grid(window, 'Table as read');
  await settled(window);
  await show(window, 'Data');
  await expect(cellsOf(table, 1).first()).toBeVisible();
  await expect(
    grid(window, 'Swapped, the table would begin').getByRole('row').nth(1),
  ).toContainText('wt1');

  // The first column keeps its name, and its role would take the samples' names from the export.
  await choose(window, 'Role of gene', 'Ignored');
  await settled(window);
  await field(window, 'Swap rows and columns').check();
  await button(window, 'Annotation columns (1)…').click();
  await field(window, 'ko2').check();
  await button(window, 'Use these').click();
  await expect(button(window, 'Annotation columns (2)…')).toBeVisible();
  await settled(window);
  await button(window, 'Undo').click();
  await expect(button(window, 'Annotation columns (1)…')).toBeVisible();
  await settled(window);

  await app.answerOpenDialog(sheet);
  await button(window, 'Add labels from a file…').click();
  await expect(chosen(window, 'Key there')).toHaveText('sample');
  await settled(window);
  const written = await exported(app, join(folder, 'out.csv'));
  expect(written).toMatch(/^gene,diet,PC1.*\nwt1,poor,/);
  await chooseMore(window, 'Copy as command');
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain(sheet);

  await app.answerSaveDialog(sheet);
  await button(window, 'Export reduced CSV…').click();
  await expect(window.getByRole('alert')).toContainText('sheet.csv');
  expect(await readFile(sheet, 'utf8')).toMatch(/^sample,diet/);

  const project = join(folder, 'work.scree');
  expect(JSON.parse(await exported(app, project, 'Save project')).joined.relativePath).toBe(
    'sheet.csv',
  );

  const command = [join(ROOT, 'dist', 'cli.cjs'), 'reduce', project, '-o', '-'];
  expect(String(execFileSync(process.execPath, command, { stdio: 'pipe' }))).toBe(written);

  await open(
    app,
    await fileWith(
      folder,
      'long.csv',
      'site,what,n\na,x,1.5\na,y,7\nb,x,4\nb,y,2\nc,x,3\nc,y,9\nc,z,1\nc,w,2\nc,v,8\nc,u,4\nc,t,5\n',
    ),
  );
  await expect(headline(window)).toContainText('in 1 feature');
  await show(window, 'Data');
  await field(window, 'Make a long table wide').check();
  await choose(window, 'Names from', 'what');
  await choose(window, 'Values from', 'n');
  await expect(headings(table).filter({ hasText: /^y/ })).toBeVisible();

  await rename(sheet, join(folder, 'moved.csv'));
  await app.answerQuestion(false);
  await open(app, project);
  await expect(window.getByText('The table to join, sheet.csv, cannot be read')).toBeVisible();
  expect(await app.lastQuestion()).toContain('sheet.csv');
  await app.answerOpenDialog(join(folder, 'moved.csv'));
  await button(window, 'Labels from sheet.csv').click();
  await expect(chosen(window, 'Key there')).toHaveText('sample');
  await settled(window);
  expect(await exported(app, join(folder, 'again.csv'))).toBe(written);
});
