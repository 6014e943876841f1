import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './app';
import {
  button,
  choose,
  chosen,
  enter,
  exported,
  field,
  fileWith,
  headline,
  open,
  prepare,
  settled,
  show,
  showCompared,
} from './screen';
import { noiseTable, PEOPLE } from './tables';

const pinned = (window) => window.getByRole('textbox', { name: /^Pinned k/ });
const pinnedKs = (window) =>
  pinned(window).evaluateAll((fields) => fields.map(({ value }) => Number(value)));
const expectPins = (window, ks) => expect.poll(() => pinnedKs(window)).toEqual(ks);
const chart = (window, name) => window.getByRole('img', { name });

/** Two bumps of varying height, over wavelengths from 400 to 598 nm. */
function spectra() {
  const waves = Array.from({ length: 100 }, (_, at) => 400 + 2 * at);
  const bump = (wave, centre) => Math.exp(-(((wave - centre) / 20) ** 2));
  const lines = Array.from({ length: 40 }, (_, row) => {
    const values = waves.map(
      (wave) =>
        (row % 7) * bump(wave, 450) + (row % 5) * bump(wave, 540) + Math.sin(row * wave) / 50,
    );
    if (row === 17) values[30] += 3;
    return [`batch ${row + 1}a`, ...values].join();
  });
  return [['batch', ...waves.map((wave) => `${wave} nm`)].join(), ...lines].join('\n');
}

test('values of k are pinned, moved, unpinned and used', async ({ app, window, folder }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await show(window, 'Compare');
  await expectPins(window, [1, 2, 3, 4]);
  // R's prcomp gives a cumulative share of 0.8816.
  await expect(window.getByRole('group', { name: 'k = 2' }).nth(1)).toContainText(
    /variance88\.2%error11\.8%neighbours\d+%stability[01]\.\d\d50% of the columns5 columns, ~\d+ kB/,
  );
  await expect(window.getByRole('group', { name: 'k = 4' }).nth(1)).toContainText('neighbours100%');

  await button(window, 'Use this k: 2').click();
  await expect(window.getByRole('group', { name: 'k = 2' }).first()).toContainText('In use');
  for (const k of [1, 2, 3, 4]) await button(window, `Unpin k = ${k}`).click();
  await expect(headline(window)).toHaveText('Pin a k to see what it keeps and loses.');

  await enter(window, 'Pin k', '9');
  await expect(window.getByRole('alert')).toHaveText('k is a whole number from 1 to 4.');
  await enter(window, 'Pin k', '1');
  await choose(window, 'Pin from a rule', 'In use: k = 2');
  const curve = await chart(window, /^Reconstruction error/).boundingBox();
  await window.mouse.click(curve.x + curve.width - 30, curve.y + 40);
  await expectPins(window, [1, 2, 4]);
  await pinned(window).nth(1).press('ArrowUp');
  await expectPins(window, [1, 3, 4]);
  for (const [name, typed, complaint] of [
    ['Pinned k, column 1', '4', 'k = 4 is already pinned.'],
    ['Pinned k, column 2', 'two', 'k is a whole number from 1 to 4.'],
    ['Pin k', '3', 'k = 3 is already pinned.'],
  ]) {
    await enter(window, name, typed);
    await expect(window.getByRole('alert')).toHaveText(complaint);
  }
  await expectPins(window, [1, 3, 4]);

  await showCompared(window, 'One feature');
  await window.getByRole('combobox', { name: 'Feature', exact: true }).fill('mass');
  await window.keyboard.press('Enter');
  await expect(chart(window, /^Body Mass \(g\) in 342 rows/)).toHaveCount(3);
  await showCompared(window, 'One row');
  await enter(window, 'Row number or name', '4');
  await expect(window.getByText(/^Row 4 .*has a missing value/)).toBeVisible();

  await open(app, await fileWith(folder, 'people.csv', PEOPLE));
  await expect(headline(window)).not.toContainText('From k');
  await show(window, 'Compare');
  await expectPins(window, [1, 2, 3]);
  await expect(
    window.getByText('Neighbours are not measured for fewer than 30 rows.'),
  ).toBeVisible();
  await showCompared(window, 'One row');
  await enter(window, 'Row number or name', '3');
  await prepare(window, 'Missing values', 'Fill in the mean');
  await expect(window.getByText(/^Row 3 .*Gaps in the original are missing values/)).toBeVisible();
});

test('spectra are drawn as curves, and pixels as pictures', async ({ app, window, folder }) => {
  await button(window, /^Shapes \(synthetic\)/).click();
  await settled(window);
  await show(window, 'Compare');
  await expect(field(window, 'Width')).toHaveValue('20');
  await expect(chart(window, /^Row 1 \(triangle\) as a picture, rebuilt/)).toHaveCount(4);
  await enter(window, 'Pinned k, column 1', '2');
  // 600 × 400 pixels, against 600 × 2 scores, 2 × 324 entries and 400 means.
  await expect(window.getByText('110:1 compression')).toBeVisible();
  await choose(window, 'Draw as', 'Features');
  await expect(chart(window, /^Row 1 \(triangle\), and its rebuilding/).first()).toBeInViewport();

  await open(app, await fileWith(folder, 'spectra.csv', spectra()));
  await expect(headline(window)).not.toContainText('From k');
  await show(window, 'Compare');
  await expect(chosen(window, 'Draw as')).toHaveText('A curve');
  await prepare(window, 'Scaling', 'None');
  await settled(window);
  await enter(window, 'Pin k', '2');
  const worst = window.getByRole('combobox', { name: 'Worst-rebuilt rows' });
  const first = worst.locator('optgroup[label="Worst at k = 2"] option').first();
  await expect(first).toContainText('Row 18 (batch 18a)');
  await worst.selectOption({ label: await first.textContent() });
  await expect(chart(window, /^Row 18 \(batch 18a\), less its rebuilding/)).toHaveCount(4);
  await enter(window, 'Row number or name', 'batch 7a');
  await expect(field(window, 'Row number or name')).toHaveValue('7');
  await showCompared(window, 'Losses');
  await expect(chart(window, /^The share of variance lost along the series/)).toHaveCount(4);
});

test('held-out error stands beside the training error', async ({ app, window, folder }) => {
  // The training rows lie on a diagonal, and the held-out ones at right angles to it.
  const lines = [
    'part,a,b',
    'fit,-2,-1',
    'fit,-1,-2',
    'fit,1,2',
    'fit,2,1',
    'new,3,-3',
    'new,-1,1',
  ];
  await open(app, await fileWith(folder, 'parts.csv', lines.join('\n')));
  await settled(window);
  await show(window, 'Prepare');
  await choose(window, 'Hold out', 'By a label');
  await window.getByRole('combobox', { name: /^Value/ }).selectOption({ label: 'new (2 rows)' });
  await show(window, 'Compare');
  await expect(window.getByRole('group', { name: 'k = 1' }).nth(1)).toContainText(
    /error10\.0%.*held-out error100\.0%/,
  );
  await expect(
    window.getByRole('region', { name: 'Reconstruction error' }).getByRole('listitem'),
  ).toHaveText(['Training rows', 'Held-out rows']);
  await showCompared(window, 'One row');
  await enter(window, 'Row number or name', '5');
  await expect(window.getByText('This row is held out of the fit.')).toBeVisible();
});

test('pins are dragged along the curve, and charts choose the feature', async ({ window }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await show(window, 'Compare');
  for (const k of [1, 2, 3]) await button(window, `Unpin k = ${k}`).click();
  const curve = await chart(window, /^Reconstruction error/).boundingBox();
  await enter(window, 'Pin k', '3');
  // A sweep from the right finds the pin at 4, where the pointer changes.
  const sensor = window.getByRole('region', { name: 'Reconstruction error' }).locator('.moving');
  for (let x = curve.width * 0.92; (await sensor.count()) === 0 && x > 0; x -= 5)
    await window.mouse.move(curve.x + x, curve.y + 40);
  await window.mouse.down();
  await window.mouse.move(curve.x + 60, curve.y + 40, { steps: 4 });
  await window.mouse.up();
  await expectPins(window, [1, 3]);

  const feature = window.getByRole('combobox', { name: 'Feature', exact: true });
  await button(window, 'Use this k: 1').click();
  await showCompared(window, 'One feature');
  await expect(feature).toHaveValue('Beak Depth (mm)');
  await showCompared(window, 'Losses');
  await expect(chosen(window, 'Worst first at')).toHaveText('k = 1');
  await button(window, 'Use this k: 3').click();
  await expect(chosen(window, 'Worst first at')).toHaveText('k = 3');
  await showCompared(window, 'One row');
  const row = chart(window, /^Row 1 .*, and its rebuilding from k = 1/);
  await row.scrollIntoViewIfNeeded();
  const box = await row.boundingBox();
  await window.mouse.move(box.x + box.width / 2, box.y + 8);
  await expect(window.getByRole('tooltip')).toContainText('Beak Length (mm)');
  await window.mouse.click(box.x + box.width / 2, box.y + 8);
  await expect(feature).toHaveValue('Beak Length (mm)');

  await button(window, 'Use this k: 1').click();
  await window
    .getByRole('complementary')
    .getByRole('combobox')
    .first()
    .selectOption({ label: 'Species' });
  await button(window, 'Compare the two').click();
  await expect(window.getByRole('group', { name: 'k = 1' }).nth(1)).toContainText(/accuracy\d+%/);
  await button(window, /^Use k = \d$/).click();
  await expect(button(window, 'Compare the two')).toBeHidden();
  await expect(button(window, /^In use: k = [2-4]$/)).toBeVisible();
});

test('one action exports every pinned k, with a summary', async ({ app, window, folder }) => {
  await button(window, /^Palmer penguins/).click();
  await settled(window);
  await show(window, 'Compare');
  for (const k of [1, 4]) await button(window, `Unpin k = ${k}`).click();
  await app.answerOpenDialog(folder);
  await button(window, 'Export both…').click();
  await expect(window.getByRole('status').filter({ hasText: 'Saved' })).toBeVisible();
  const names = (await readdir(folder)).sort();
  expect(names).toEqual([
    expect.stringMatching(/-k2\.csv$/),
    expect.stringMatching(/-k3\.csv$/),
    expect.stringMatching(/-summary\.csv$/),
  ]);
  const [two, three, summary] = await Promise.all(
    names.map((name) => readFile(join(folder, name), 'utf8')),
  );
  expect(three).toContain('PC1,PC2,PC3');
  // R's prcomp gives cumulative shares of 0.8816 and 0.9729.
  expect(summary).toMatch(/^2,0\.881[56].*\s+^3,0\.972[89]/m);

  await button(window, 'Use this k: 2').click();
  expect(await exported(app, join(folder, 'alone.csv'))).toBe(two);
});

test('at 1440 × 900 every tab is seen whole', async ({ launch, folder }) => {
  const app = await launch(await fileWith(folder, 'noise.csv', noiseTable(300, 30)));
  const { window } = app;
  // A Mac keeps a window within its screen, but the page can be given any size.
  await window.setViewportSize({ width: 1440, height: 900 });
  await settled(window);
  await show(window, 'Compare');
  await expect(chart(window, /^Reconstruction error/)).toBeInViewport({ ratio: 1 });
  for (const [tab, name, count] of [
    ['Scores', /^Scores of 300 rows/, 4],
    ['Loadings', /^At k = /, 4],
    ['One feature', /in 300 rows: the original across/, 4],
    ['One row', /^Row 1 .*and its rebuilding/, 4],
    ['Every k', /^A heat map/, 1],
  ]) {
    await showCompared(window, tab);
    await expect(chart(window, name)).toHaveCount(count);
    const hidden = (main) => main.scrollHeight - main.clientHeight;
    expect(await window.getByRole('main').evaluate(hidden), tab).toBe(0);
  }
});
