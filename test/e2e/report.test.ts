import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, test } from './app';
import { button, changeSettings, exported, fileWith, headline, settled } from './screen';

const TRAINING = join(ROOT, 'test', 'fixtures', 'stored', 'training.csv');
const AS_HTML = 'Save report…';
const AS_PDF = 'Save report as PDF…';

const windowCount = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

test('the report is of what is on screen, and is the one that the command writes', async ({
  launch,
  folder,
}) => {
  const app = await launch(TRAINING);
  await changeSettings(app, 3);

  const html = await exported(app, join(folder, 'report.html'), AS_HTML);
  expect((await app.dialogsShown()).at(-1).defaultPath).toMatch(/training-report\.html$/);
  expect(html).toContain(await headline(app.window).innerText());
  const call = ['report', TRAINING, '-k', '3', '--scale', 'pareto', '-o', '-'];
  const options = { encoding: 'utf8', stdio: 'pipe' } as const;
  expect(html).toBe(execFileSync('node', [join(ROOT, 'dist', 'cli.cjs'), ...call], options));
});

test('the PDF has A4 pages, and is printed in a window that runs no script', async ({
  launch,
  folder,
}) => {
  const app = await launch(TRAINING);
  await settled(app.window);
  await app.electron.evaluate(({ app }) => {
    globalThis.printedWith = [];
    app.on('web-contents-created', (_event, contents) =>
      contents.once('did-finish-load', () =>
        globalThis.printedWith.push(contents.getLastWebPreferences()),
      ),
    );
  });

  for (const name of ['first.pdf', 'second.pdf']) {
    const pdf = await exported(app, join(folder, name), AS_PDF);
    expect(pdf).toMatch(/^%PDF-[^]*%%EOF\s*$/);
    const pages = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
    expect(pages.length).toBeGreaterThan(2);
    for (const [, width, height] of pages)
      expect(Math.hypot(width - 595.3, height - 841.9)).toBeLessThan(2);
  }
  const hardened = { javascript: false, sandbox: true, nodeIntegration: false };
  expect(await app.electron.evaluate(() => globalThis.printedWith)).toMatchObject([
    hardened,
    hardened,
  ]);
  expect(await windowCount(app)).toBe(1);
  expect(await readdir(folder)).toEqual(['first.pdf', 'second.pdf']);
});

test('neither form is written over the table', async ({ launch, folder }) => {
  const content = await readFile(TRAINING, 'utf8');
  const table = await fileWith(folder, 'table.csv', content);
  const app = await launch(table);
  await app.answerSaveDialog(table);
  for (const [at, item] of ['saveReport', 'saveReportPdf'].entries()) {
    await settled(app.window);
    await app.clickMenu(item);
    await expect.poll(async () => (await app.dialogsShown()).length).toBe(at + 1);
    await expect(app.window.getByRole('alert')).toContainText('table.csv');
    expect(await readFile(table, 'utf8')).toBe(content);
  }
});

test('a sample has no command until it is saved as a project', async ({ app, window, folder }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  const without = await exported(app, join(folder, 'without.html'), AS_HTML);
  expect(without).toContain('No command can be given without a saved project');
  await expect(window.getByText('It has no command that reproduces it')).toBeVisible();

  await exported(app, join(folder, 'penguins.scree'), 'Save project');
  const html = await exported(app, join(folder, 'with.html'), AS_HTML);
  expect(html).toMatch(/<code>scree reduce [^<]*penguins\.scree/);
});
