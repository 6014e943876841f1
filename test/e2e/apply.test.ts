import { execFileSync } from 'node:child_process';
import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/paths.mjs';
import { expect, test } from './app';
import {
  button,
  cellsOf,
  chooseMore,
  enter,
  exported,
  field,
  fileWith,
  grid,
  headings,
  headline,
  open,
  settled,
  statusBar,
} from './screen';
import { noiseTable } from './tables';

const fixture = (name) => join(ROOT, 'test', 'fixtures', name);
const [TRAINING, NEW_ROWS, MODEL] = ['training.csv', 'new-rows.csv', 'version-1.model.json'].map(
  (name) => fixture(`stored/${name}`),
);
const text = (path) => readFile(path, 'utf8');
const readR = async () => JSON.parse(await text(fixture('predict.json')));
const scree = (...args) =>
  execFileSync(process.execPath, [join(ROOT, 'dist', 'cli.cjs'), ...args], {
    stdio: 'pipe',
    maxBuffer: Infinity,
  }).toString();

/** The numbers that follow the two labels of new-rows.csv. */
function expectNumbers(csv, expected) {
  const rows = csv.trim().split(/\r?\n/).slice(1);
  expect(rows.map((row) => row.split(',').slice(2).map(Number))).toEqual(
    expected.map((row) => row.map((value) => expect.closeTo(value, 8))),
  );
}

async function chooseTable(app, path) {
  await app.answerOpenDialog(path);
  await button(app.window, /^(Choose a table|Another file)…$/).click();
}

async function applyResult(app, path) {
  await settled(app.window);
  await app.answerOpenDialog(path);
  await chooseMore(app.window, 'Apply to another file…');
}

async function rebuilt(app, path) {
  await app.answerSaveDialog(path);
  await button(app.window, 'Export rebuilt table…').click();
  await expect(app.window.getByRole('status').filter({ hasText: 'rebuilt.csv' })).toBeVisible();
  return text(path);
}

test('a fit is saved, reopened after a quit, and gives new rows the scores of R’s predict', async ({
  launch,
  folder,
}) => {
  const R = await readR();
  const [training, project, model] = ['training.csv', 'work.scree', 'fit.model.json'].map((name) =>
    join(folder, name),
  );
  await copyFile(TRAINING, training);
  const first = await launch(training);
  await settled(first.window);
  await enter(first.window, 'Components (k)', '2');
  await exported(first, project, 'Save project');
  await exported(first, model, 'Save model…');
  await first.close();

  const app = await launch(project);
  const { window } = app;
  await expect(headline(window)).toContainText('2 components keep');
  await applyResult(app, NEW_ROWS);
  const kept = (100 - 100 * R.errorRatio).toFixed(1);
  await expect(headline(window)).toContainText(`keeps ${kept}% of the variance of these 12 rows`);
  const flags = R.t2.map((t2, row) => Number(t2 > R.t2Limit || R.q[row] > R.qLimit));
  const found = flags.filter(Boolean).length;
  await expect(window.getByRole('main')).toContainText(
    new RegExp(`${found} new rows? lies? beyond a 95% limit, against about 1 by chance`),
  );
  await expect(field(window, 'Component on the y axis')).toHaveAttribute('max', '2');
  const table = grid(window, 'Reduced table');
  await expect(headings(table)).toHaveText('Row site plot PC1 PC2'.split(' '));
  await field(window, 'Add T², Q and an outlier mark to exports').check();
  await expect(headings(table)).toHaveText('Row site plot PC1 PC2 T2 Q outlier'.split(' '));
  await expect(cellsOf(table, 2)).toHaveText([
    ...['south', 'N2'],
    ...[...R.scores[1], R.t2[1], R.q[1]].map((value) => value.toFixed(4)),
    String(flags[1]),
  ]);

  const fromProject = await exported(app, join(folder, 'from-project.csv'));
  expectNumbers(
    fromProject,
    R.scores.map((scores, row) => [...scores, R.t2[row], R.q[row], flags[row]]),
  );
  expect(fromProject).toBe(scree('apply', model, NEW_ROWS, '--diagnostics', '-o', '-'));

  await button(window, 'Back to training.csv').click();
  await expect(headline(window)).toContainText('2 components keep');
  await open(app, model);
  await expect(headline(window)).toHaveText('This model reduces 5 features to 2 components');
  await chooseTable(app, NEW_ROWS);
  expect(await exported(app, join(folder, 'from-model.csv'))).toBe(fromProject);

  await field(window, 'Add T², Q and an outlier mark to exports').uncheck();
  const features = await rebuilt(app, join(folder, 'rebuilt.csv'));
  expectNumbers(features, R.rebuilt);
  expect(features).toBe(scree('apply', model, NEW_ROWS, '--rebuild', '-o', '-'));
});

test('the open work keeps its settings, selection and history', async ({ launch, folder }) => {
  const app = await launch(TRAINING);
  const { window } = app;
  await settled(window);
  await enter(window, 'Components (k)', '4');
  await cellsOf(grid(window, 'Reduced table'), 3).first().click();
  const before = await exported(app, join(folder, 'before.csv'));

  await app.answerOpenDialog(NEW_ROWS);
  await app.clickMenu('applyModel');
  const card = window.getByRole('region', { name: 'Scores' });
  await expect(card.getByRole('listitem')).toHaveText(['Training rows', 'New rows']);
  await enter(window, 'Component on the y axis', '4');
  await expect(card.getByRole('img')).toHaveAccessibleName(/12 rows: PC1 \(56.0%\) across, PC4/);
  await card.getByRole('application').click();
  await card.getByRole('application').press('Escape');
  await button(window, '99%').click();
  await expect(window.getByRole('main')).toContainText('beyond a 99% limit');

  await button(window, 'Back to training.csv').click();
  await expect(window.getByText('1 row selected')).toBeVisible();
  expect(await exported(app, join(folder, 'after.csv'))).toBe(before);
  await app.clickMenu('undo');
  await expect(field(window, 'Components (k)')).not.toHaveValue('4');
});

test('outliers are named by their label, and any form of table can be saved', async ({
  launch,
  folder,
}) => {
  const app = await launch(TRAINING);
  const { window } = app;
  await settled(window);
  await enter(window, 'Components (k)', '2');
  const lines = [
    'site,plot,length,width,mass,acidity,yield',
    'north,far,90,1,1,1,1',
    'north,farther,1,900,1,1,1',
  ];
  await applyResult(app, await fileWith(folder, 'far.csv', lines.join('\n')));
  await expect(headline(window)).toContainText('of these 2 rows');
  async function numbersOf(title) {
    await window.keyboard.press('Escape');
    await button(window, `Save or copy the chart “${title}”`).click();
    await window.getByRole('menuitem', { name: 'Show the numbers' }).click();
    return window.getByRole('dialog').innerText();
  }
  await expect.poll(() => numbersOf('T² against Q')).toMatch(/\bfar\b.*farther/s);
  expect(await numbersOf('Scores')).toContain('training rows are rounded');
  await window.keyboard.press('Escape');

  expect(await exported(app, join(folder, 'far.parquet'))).toMatch(/^PAR1/);
  const { filters } = (await app.dialogsShown()).at(-1);
  expect(filters.flatMap(({ extensions }) => extensions)).toEqual(['csv', 'xlsx', 'parquet']);
});

test('new rows are monitored along their dates, whatever their order in the file', async ({
  launch,
  folder,
}) => {
  const R = await readR();
  const [header, ...lines] = (await text(NEW_ROWS)).trim().split(/\r?\n/);
  const dayOf = (row) => 13 + ((row * 5) % lines.length);
  const dated = [`day,${header}`, ...lines.map((line, row) => `${dayOf(row)}/02/2024,${line}`)];
  const app = await launch(MODEL);
  const { window } = app;
  await chooseTable(app, await fileWith(folder, 'dated.csv', dated.join('\n')));
  await button(window, 'Monitoring').click();
  for (const [name, values, limit] of [
    ['T²', R.t2, R.t2Limit],
    ['Q', R.q, R.qLimit],
  ]) {
    await button(window, `Save or copy the chart “${name} over day”`).click();
    await window.getByRole('menuitem', { name: 'Show the numbers' }).click();
    await window.getByRole('dialog').getByRole('button', { name: /^Copy/ }).click();
    await expect(button(window, 'Copied')).toBeVisible();
    const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
    const [heads, ...drawn] = copied.split(/\r?\n/).map((line) => line.split('\t'));
    const [day, height] = ['day', name].map((heading) => heads.indexOf(heading));
    const placeOf = (isIt) =>
      drawn.filter(isIt).map((cells) => [cells[0], cells[day], Number(cells[height])]);
    for (const [row, value] of values.entries())
      expect(placeOf((cells) => cells[1] === String(row + 1))).toEqual([
        [
          value > limit ? 'Beyond a limit' : 'Within the limits',
          `2024-02-${dayOf(row)}`,
          expect.closeTo(value, 8),
        ],
      ]);
    expect(placeOf(([series]) => series === 'Limits')[0][2]).toBeCloseTo(limit, 8);
    await window.keyboard.press('Escape');
  }
});

test('a lacking feature is named, and the reading can be mended', async ({ launch, folder }) => {
  const rows = (await text(NEW_ROWS))
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const sideways = [4, 0, 2, 3, 5, 6].map((column) => rows.map((row) => row[column]).join(';'));
  const app = await launch(MODEL);
  const { window } = app;
  const renamed = (await text(NEW_ROWS)).replace('mass', 'weight');
  await chooseTable(app, await fileWith(folder, 'renamed.csv', renamed));
  await expect(window.getByRole('alert')).toContainText('a feature that the model needs: mass.');
  await expect(button(window, 'Export reduced CSV…')).toBeDisabled();

  const file = await fileWith(folder, 'sideways.csv', sideways.join('\n'));
  await chooseTable(app, file);
  await expect(window.getByRole('alert')).toContainText('lacks 5 features');
  await window.getByRole('checkbox', { name: 'Swap rows and columns' }).click();
  await expect(headline(window)).toContainText('these 12 rows');
  await app.answerSaveDialog(join(folder, 'out.csv'));
  await app.clickMenu('exportReduced');
  await expect(window.getByRole('status')).toContainText('Saved out.csv: 12 rows');
  expect(await text(join(folder, 'out.csv'))).toBe(
    scree('apply', MODEL, file, '--transpose', '--diagnostics', '-o', '-'),
  );
  await button(window, 'Back to the start').click();
  await expect(button(window, 'Open a table…')).toBeVisible();
});

test('a table of scores is rebuilt, but never over the model', async ({ launch, folder }) => {
  const scores = await fileWith(folder, 'scores.csv', scree('apply', MODEL, NEW_ROWS, '-o', '-'));
  const model = await fileWith(folder, 'fit.model.json', await text(MODEL));
  const app = await launch(model);
  const { window } = app;
  await chooseTable(app, scores);
  await expect(headline(window)).toHaveText('This table holds scores on 2 components');
  const R = await readR();
  await expect(cellsOf(grid(window, 'Rebuilt table'), 1).nth(2)).toHaveText(
    R.rebuilt[0][0].toFixed(4),
  );
  expectNumbers(await rebuilt(app, join(folder, 'rebuilt.csv')), R.rebuilt);

  await app.answerSaveDialog(model);
  await button(window, 'Export rebuilt table…').click();
  await expect(window.getByRole('alert')).toContainText('fit.model.json');
  expect(await text(model)).toBe(await text(MODEL));
});

test('a damaged model is refused, and the open work stays', async ({ launch, folder }) => {
  const app = await launch(TRAINING);
  await settled(app.window);
  const before = await headline(app.window).innerText();
  const edited = (await text(MODEL)).replace('"rows": 60', '"rows": 61');
  await open(app, await fileWith(folder, 'edited.json', edited));
  await expect(app.window.getByRole('alert')).toContainText('its checksum does not match');
  await expect(headline(app.window)).toHaveText(before);
  await settled(app.window);
});

test('one component is drawn against the row, with the labels in a tooltip', async ({
  launch,
  folder,
}) => {
  const app = await launch(TRAINING);
  const { window } = app;
  await settled(window);
  await enter(window, 'Components (k)', '1');
  const lines = ['plot,length,width,mass,acidity,yield', 'gap,,1,1,1,1', 'only,10,40,4950,7,89'];
  await applyResult(app, await fileWith(folder, 'two.csv', lines.join('\n')));
  await expect(headline(window)).toContainText('of this row');
  await expect(window.getByRole('main')).toContainText('1 row has no scores');

  const plot = window.getByRole('region', { name: 'Scores' });
  const sensor = plot.getByRole('application');
  const { width, height } = await sensor.boundingBox();
  // The row lies near the mean, and so near the middle.
  for (let step = 0; step < 400 && !(await window.getByRole('tooltip').isVisible()); step++) {
    const [x, y] = [(step % 20) / 20, 0.4 + Math.floor(step / 20) / 20];
    await sensor.hover({ position: { x: x * width, y: y * height } });
  }
  await expect(window.getByRole('tooltip')).toContainText(/Row 2\s*plot\s*only\s*PC1/);
  await window.mouse.down();
  await window.mouse.up();
  await expect(
    window.getByRole('region', { name: 'Contributions for row 2 (only)' }),
  ).toContainText('adds most to');
});

test('many new rows are all judged and exported, and a sample is drawn', async ({
  launch,
  folder,
}) => {
  const model = join(folder, 'noise.model.json');
  scree(
    'fit',
    await fileWith(folder, 'few.csv', noiseTable(2000, 12)),
    '-k',
    '3',
    '--model',
    model,
  );
  const many = await fileWith(folder, 'many.csv', noiseTable(150_000, 12));
  const app = await launch(model);
  const { window } = app;
  await chooseTable(app, many);
  await expect(statusBar(window)).toContainText('150,000 projected', { timeout: 60_000 });
  const name = await window.getByRole('img', { name: /with their limits/ }).ariaSnapshot();
  expect(Number(/([\d,]+) rows/.exec(name)[1].replace(',', ''))).toBeLessThan(12_000);

  const written = await exported(app, join(folder, 'out.csv'));
  expect(written === scree('apply', model, many, '--diagnostics', '-o', '-')).toBe(true);
  const flagged = written.match(/,1\r?\n/g).length.toLocaleString('en');
  await expect(window.getByRole('main')).toContainText(
    `${flagged} new rows lie beyond a 95% limit`,
  );

  await button(window, 'Monitoring').click();
  await expect(window.getByRole('region', { name: 'Outliers' })).toContainText(`${flagged} rows`);
  await window.getByRole('grid', { name: 'Outliers' }).press('End');
  const mildest = window.getByRole('grid', { name: 'Outliers' }).getByRole('row').last();
  await expect(mildest).toContainText(/r\d+/);
  const row = (await mildest.getByRole('rowheader').innerText()).trim();
  const title = `Contributions for row ${row} (r${row.replace(',', '')})`;
  await expect(window.getByRole('region', { name: title })).toBeVisible();
});

test('a Q limit that is wider than the fitted one is explained', async ({ launch, folder }) => {
  const wide = await fileWith(folder, 'wide.csv', noiseTable(20, 40));
  const fit = JSON.parse(scree('fit', wide, '-k', '3', '--diagnostics', '--json'));
  const app = await launch(wide);
  await settled(app.window);
  await enter(app.window, 'Components (k)', '3');
  await applyResult(app, wide);
  const note = await app.window.getByText(/^The training rows had a Q limit/).innerText();
  expect(parseFloat(note.split('limit of ')[1])).toBeCloseTo(fit.qLimit, 1);
});
